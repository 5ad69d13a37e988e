//! Which phrase a key under `[words]` means.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use anyhow::{Result, bail};

use crate::language::Language;
use crate::model::{Variant, guess};

/// Every key that can be reworded, with its placeholders.
static KEYS: LazyLock<BTreeMap<String, Vec<&str>>> = LazyLock::new(|| {
    let placeholders = |phrase: &'static str| {
        let names = phrase.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        Vec::from_iter(BTreeSet::from_iter(names))
    };
    let ours = Language::default().phrases().iter().map(|(key, phrase)| (key.to_owned(), placeholders(phrase)));
    // Most variants have these put together from other phrases, unless they are given.
    let of_variant = |variant| {
        [
            (format!("rules.{variant}"), vec!["digits", "one"]),
            (format!("rules.{variant}-example"), vec!["digits", "one"]),
            (format!("lessons.{variant}"), Vec::new()),
        ]
    };
    ours.chain(Variant::ALL.iter().flat_map(of_variant)).collect()
});

/// By key, what once named it and may stand in a stored book file.
static FORMER: LazyLock<BTreeMap<String, Vec<String>>> =
    LazyLock::new(|| toml::from_str(include_str!("former.toml")).expect("the embedded table is valid"));

pub(super) struct Key {
    /// Such as `level.gentle`.
    pub name: String,
    /// Nothing if the key no longer prints.
    pub placeholders: Option<Vec<&'static str>>,
}

impl Key {
    /// `typed` is a dotted key, or else the phrase as we print it, or else a key without its table.
    pub fn find(typed: &str) -> Result<Self> {
        let spelt = typed.trim().to_lowercase().replace('_', "-");
        // The searches below read every phrase of every language, which is slow for a book that rewords hundreds.
        if let Some(placeholders) = KEYS.get(&spelt) {
            return Ok(Self { placeholders: Some(placeholders.clone()), name: spelt });
        }
        let keys = || KEYS.keys().chain(FORMER.keys()).map(String::as_str);
        let whole = BTreeSet::from_iter(keys().filter(|&key| key == spelt));
        let short = BTreeSet::from_iter(keys().filter(|key| split(key).1 == spelt));
        let once_meant = |names: &[String]| names.contains(&plain(typed)) || names.contains(&spelt);
        let former = BTreeSet::from_iter(FORMER.iter().filter(|(_, names)| once_meant(names)).map(|(key, _)| &**key));
        let found = [whole, former, printing(typed), short].into_iter().find(|found| !found.is_empty());
        match Vec::from_iter(found.unwrap_or_default())[..] {
            [] => bail!("unknown phrase `{typed}` under [words]; {}", remedy(&spelt)),
            [name] => Ok(Self { name: name.to_owned(), placeholders: KEYS.get(name).cloned() }),
            ref names => bail!("`{typed}` under [words] could be {}; write the one that you mean", names.join(" or ")),
        }
    }
}

/// The keys whose phrase is `words` in some language.
fn printing(words: &str) -> BTreeSet<&'static str> {
    let words = plain(words);
    let phrases = Language::ALL.iter().flat_map(|language| language.phrases().iter());
    phrases.filter(|(_, phrase)| plain(phrase) == words).map(|(key, _)| key).collect()
}

pub(super) fn plain(text: &str) -> String {
    text.trim().to_lowercase().replace('’', "'").replace('\u{a0}', " ")
}

/// A key's table, and the rest of it.
fn split(key: &str) -> (&str, &str) {
    key.split_once('.').unwrap_or(("", key))
}

fn remedy(key: &str) -> String {
    let keys = || KEYS.keys().map(|key| split(key));
    let (table, name) = split(key);
    match Vec::from_iter(keys().filter(|&(own, _)| own == table).map(|(_, name)| name)) {
        names if names.is_empty() => {
            let nearest = match table {
                "" => guess(name, keys().map(|(_, name)| name)),
                _ => guess(key, KEYS.keys().map(String::as_str)),
            };
            format!(
                "{nearest}write a name such as level.gentle, or the whole printed phrase in quotes; \
                 `gridpress words` lists them all"
            )
        }
        names => {
            format!("{}`gridpress words {table}.` lists the phrases of its kind", guess(name, names.iter().copied()))
        }
    }
}
