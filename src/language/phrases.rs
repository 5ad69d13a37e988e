//! A folder of data files for each language, read into phrases by dotted key.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::OnceLock;

use crate::logic::Technique;
use crate::model::{Level, Variant, named_enum};

named_enum! {
    #[derive(Default)]
    pub(crate) enum Language as "language" {
        #[default]
        English = "en" | "english",
        German = "de" | "german" | "deutsch",
        French = "fr" | "french" | "français",
        Spanish = "es" | "spanish" | "español",
    }
}

impl Language {
    /// Whether only the browser player shows the phrase with this key, so that no book prints it.
    #[cfg(feature = "cli")]
    pub fn is_for_player_alone(key: &str) -> bool {
        ["hint.", "conflict.", "mark.", "refusal."].iter().any(|table| key.starts_with(table))
    }

    pub fn phrases(self) -> &'static Phrases {
        static READ: [OnceLock<Phrases>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        // The files of one language. The player's engine needs only names and steps, so it leaves out the others to
        // stay small.
        macro_rules! files_of {
            ($folder:literal) => {
                &[
                    include_str!(concat!($folder, "/book.toml")),
                    include_str!(concat!($folder, "/steps.toml")),
                    include_str!(concat!($folder, "/hints.toml")),
                    include_str!(concat!($folder, "/killer.toml")),
                    include_str!(concat!($folder, "/calcudoku.toml")),
                    include_str!(concat!($folder, "/futoshiki.toml")),
                    include_str!(concat!($folder, "/kakuro.toml")),
                    #[cfg(feature = "cli")]
                    include_str!(concat!($folder, "/cover.toml")),
                    #[cfg(feature = "cli")]
                    include_str!(concat!($folder, "/listing.toml")),
                    #[cfg(feature = "cli")]
                    include_str!(concat!($folder, "/feed.toml")),
                    #[cfg(feature = "cli")]
                    include_str!(concat!($folder, "/lessons.toml")),
                ]
            };
        }
        READ[self as usize].get_or_init(|| {
            Phrases::parse(match self {
                Self::English => files_of!("en"),
                Self::German => files_of!("de"),
                Self::French => files_of!("fr"),
                Self::Spanish => files_of!("es"),
            })
        })
    }
}

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Phrases(pub(super) BTreeMap<String, String>);

impl Phrases {
    /// Several files may add to one table.
    fn parse(files: &[&str]) -> Self {
        let tables = files.iter().flat_map(|text| -> BTreeMap<String, BTreeMap<String, String>> {
            toml::from_str(text).expect("the embedded language files are tables of strings")
        });
        let dotted = |(table, phrases): (String, BTreeMap<String, String>)| {
            phrases.into_iter().map(move |(key, phrase)| (format!("{table}.{key}"), phrase))
        };
        let mut phrases = Self(tables.flat_map(dotted).collect());
        for variant in Variant::ALL.iter().filter(|variant| variant.name() != variant.family()) {
            let (family, size) = (variant.family(), variant.spec().shape.grid_lengths().0);
            let form = Some(format!("sized.{family}")).filter(|key| phrases.find(key).is_some());
            let name = phrases.get(&format!("variant.{family}"));
            let sized = phrases.fill(form.as_deref().unwrap_or("sized.any"), &[("name", &name), ("size", &size)]);
            phrases.set(&format!("variant.{variant}"), sized);
        }
        // The `sized.` phrases only served to make others. They are removed, since a user who reworded one would change
        // nothing.
        phrases.0.retain(|key, _| !key.starts_with("sized."));
        phrases
    }

    pub fn get(&self, key: &str) -> &str {
        self.find(key).unwrap_or_else(|| panic!("the embedded language file has no phrase `{key}`"))
    }

    /// A phrase that only some variants have.
    pub fn find(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// Every key and its phrase, in the order of the keys.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, phrase)| (key.as_str(), phrase.as_str()))
    }

    pub fn set(&mut self, key: &str, phrase: String) {
        self.0.insert(key.to_owned(), phrase);
    }

    /// The phrase with each `{name}` replaced by its value.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let replace = |phrase: String, (name, value): &(&str, &dyn Display)| {
            phrase.replace(&format!("{{{name}}}"), &value.to_string())
        };
        values.iter().fold(self.get(key).to_owned(), replace)
    }

    pub fn variant(&self, variant: Variant) -> &str {
        let name = if variant == variant.listed() { variant.name() } else { variant.family() };
        self.get(&format!("variant.{name}"))
    }

    pub fn level(&self, level: Level) -> &str {
        self.get(&format!("level.{level}"))
    }

    pub fn technique(&self, technique: Technique) -> &str {
        self.get(&format!("technique.{technique}"))
    }

    /// "2, 3 and 5"
    pub fn all_of(&self, items: impl IntoIterator<Item: Display>) -> String {
        self.list("list.and", items)
    }

    /// "2, 3 or 5"
    pub fn one_of(&self, items: impl IntoIterator<Item: Display>) -> String {
        self.list("list.or", items)
    }

    fn list(&self, key: &str, items: impl IntoIterator<Item: Display>) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { self.fill(key, &[("others", &items.join(", ")), ("last", &last)]) }
    }
}
