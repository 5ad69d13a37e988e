//! `[words]`: the user's own wording of printed phrases.

mod key;
mod list;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use serde::de::{self, DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use self::key::Key;
pub(crate) use self::list::Phrase;
use super::keys::{KeyValue, Kind};
use crate::language::{Language, Phrases, with_words_changed};
use crate::model::{Level, Variant, guess};
use crate::text::for_page;

/// In characters. The longest of our own phrases has about a fifth as many.
const PHRASE_LIMIT: usize = 5_000;
/// The endings of keys whose phrases take the plain key's place in some books.
const FORMS: [&str; 5] = ["-in-symbols", "-in-pictures", "-for-children", "-in-regions", "-without-boxes"];

/// All languages have the same keys and placeholders, so the words are checked before the language is settled.
#[derive(Clone, Debug, Default)]
pub(crate) struct Words {
    /// By dotted key.
    own: BTreeMap<String, String>,
    phrases: [OnceLock<Phrases>; Language::ALL.len()],
}

impl KeyValue for Words {
    fn kind() -> Kind {
        Kind::Phrases
    }

    fn to_toml(&self) -> Option<toml::Value> {
        (!self.own.is_empty()).then(|| self.own.clone().into())
    }

    /// The earlier wording stays for the phrases that the later one leaves alone.
    fn overlay(&mut self, later: Self, _: &toml::Value) {
        self.own.extend(later.own);
        self.phrases = Default::default();
    }
}

impl Words {
    pub(super) fn phrases(&self, language: Language) -> &Phrases {
        self.phrases[language as usize].get_or_init(|| self.applied_to(language.phrases()))
    }

    /// `ours`, with the user's own phrases in their place.
    pub fn applied_to(&self, ours: &Phrases) -> Phrases {
        let mut phrases = ours.clone();
        let renamed = |&level: &Level| Some((ours.level(level), self.own.get(&format!("level.{level}"))?.as_str()));
        let levels = Vec::from_iter(Level::ALL.iter().filter_map(renamed));
        for (key, phrase) in ours.iter() {
            let plain = FORMS.iter().find_map(|form| key.strip_suffix(form));
            let own = plain.and_then(|plain| self.own.get(plain));
            phrases.set(key, own.cloned().unwrap_or_else(|| with_words_changed(phrase, &levels)));
        }
        // A family that only has sizes, as futoshiki does, prints its name in theirs alone.
        for variant in Variant::ALL.iter().filter(|variant| !variant.is_sudoku()) {
            let key = format!("variant.{}", variant.family());
            if let Some(name) = self.own.get(&key) {
                phrases.set(&format!("variant.{variant}"), ours.variant(*variant).replace(ours.get(&key), name));
            }
        }
        // A chapter's own title inflects the variant's name, so a new name takes the title that suits any.
        for variant in Variant::ALL {
            if let Some(name) = self.own.get(&format!("variant.{variant}")) {
                let any = self.own.get("lessons.any").map_or(ours.get("lessons.any"), String::as_str);
                phrases.set(&format!("lessons.{variant}"), any.replace("{variant}", name));
            }
        }
        for (key, phrase) in &self.own {
            phrases.set(key, phrase.clone());
        }
        phrases
    }

    fn add(&mut self, typed_key: &str, phrase: &str) -> Result<()> {
        let Key { name, placeholders: Some(placeholders) } = Key::find(typed_key)? else { return Ok(()) };
        let length = phrase.chars().count();
        ensure!(length <= PHRASE_LIMIT, "`{name}` has {length} characters; shorten it to {PHRASE_LIMIT} at most");
        let phrase = for_page(phrase);
        check_braces(&name, &phrase, &placeholders)?;
        ensure!(!self.own.contains_key(&name), "`{name}` is reworded twice under [words]; remove one");
        self.own.insert(name, phrase);
        Ok(())
    }
}

fn check_braces(key: &str, phrase: &str, placeholders: &[&str]) -> Result<()> {
    let choices = match placeholders {
        [] => "this phrase has no placeholder, so remove the braces".to_owned(),
        names => format!("its placeholders are {{{}}}", names.join("}, {")),
    };
    let mut rest = phrase;
    while let Some(start) = rest.find(['{', '}']) {
        let enclosed = rest[start..].strip_prefix('{').and_then(|inside| inside.split_once('}'));
        let Some((name, after)) = enclosed.filter(|(name, _)| !name.contains('{')) else {
            bail!("`{key}` has a stray `{}`; {choices}", &rest[start..=start]);
        };
        ensure!(
            placeholders.contains(&name),
            "unknown placeholder `{{{name}}}` in `{key}`; {}{choices}",
            guess(name, placeholders.iter().copied())
        );
        rest = after;
    }
    Ok(())
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut words = Self::default();
        from.deserialize_map(Entry { words: &mut words, key: None })?;
        Ok(words)
    }
}

/// Reads what stands under a dotted key: a phrase, or a table of them. An error from here has that entry's own line.
struct Entry<'a> {
    words: &'a mut Words,
    /// Nothing for `[words]` itself.
    key: Option<String>,
}

impl<'de> DeserializeSeed<'de> for Entry<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Entry<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("words; write them in quotes under [words], as in level.gentle = \"Easy\"")
    }

    fn visit_str<E: de::Error>(self, phrase: &str) -> Result<(), E> {
        let Some(key) = &self.key else { return Err(E::invalid_type(de::Unexpected::Str(phrase), &self)) };
        self.words.add(key, phrase).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<(), A::Error> {
        while let Some(name) = table.next_key::<String>()? {
            let key = self.key.as_ref().map(|outer| format!("{outer}.{name}")).unwrap_or(name);
            table.next_value_seed(Entry { words: self.words, key: Some(key) })?;
        }
        Ok(())
    }
}
