//! The words that change throughout a book for children, in symbols or of other puzzles than sudoku, and the words
//! that name a level.
//!
//! Each language has a `rewording.toml`. It spares a second copy of every lesson that differs in a verb or a noun.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;

use super::{Language, Phrases, capitalised};

/// By whole words, what takes their place. An entry also serves with a capital, and the longest one that fits wins.
type Table = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Rewording {
    /// From the formal address to the familiar one.
    pub for_children: Table,
    /// From digits to symbols.
    pub in_symbols: Table,
    /// From sudoku to puzzles of any kind, in a language that calls every puzzle a sudoku.
    pub for_any_puzzle: Table,
    level_titles: LevelTitles,
}

/// The words, in lower case, of a title that only names a level.
#[derive(Deserialize)]
struct LevelTitles {
    /// Each word for a difficulty, with the forms that it takes beside a noun.
    levels: BTreeMap<String, Vec<String>>,
    /// They are part of the name, as "very" is.
    qualifiers: Vec<String>,
    /// They are left out of the name, as "puzzles" is.
    nouns: Vec<String>,
}

impl Language {
    pub(super) fn rewording(self) -> &'static Rewording {
        static READ: [OnceLock<Rewording>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        READ[self as usize].get_or_init(|| {
            let text = match self {
                Self::English => include_str!("../en/rewording.toml"),
                Self::German => include_str!("../de/rewording.toml"),
                Self::French => include_str!("../fr/rewording.toml"),
                Self::Spanish => include_str!("../es/rewording.toml"),
            };
            toml::from_str(text).expect("the embedded rewordings are valid")
        })
    }

    /// Its phrases, all speaking of symbols if they are `in_symbols`, and all to a child if they are `for_children`.
    pub fn reworded(self, in_symbols: bool, for_children: bool) -> Phrases {
        let (mut phrases, rewording) = (self.phrases().clone(), self.rewording());
        // The table for symbols quotes the formal address, so it comes first.
        let tables = [in_symbols.then_some(&rewording.in_symbols), for_children.then_some(&rewording.for_children)];
        for table in tables.into_iter().flatten() {
            reword(phrases.0.values_mut(), table);
        }
        phrases
    }

    /// Makes its `phrases` speak of puzzles, except where the English one too names a sudoku, a windoku or the like.
    pub fn reword_for_any_puzzle(self, phrases: &mut Phrases) {
        let general = phrases.0.iter_mut().filter(|(key, _)| !Self::English.phrases().get(key).contains("doku"));
        reword(general.map(|(_, phrase)| phrase), &self.rewording().for_any_puzzle);
    }

    /// The level that a title names, if it says nothing else: "Very Easy" for "Very Easy Puzzles".
    pub fn level_in_title(self, title: &str) -> Option<String> {
        let LevelTitles { levels, qualifiers, nouns } = &self.rewording().level_titles;
        let (mut name, mut has_level) = (Vec::new(), false);
        for word in title.split_whitespace() {
            let lower = word.to_lowercase();
            let is_known = |part: &str| levels.contains_key(part) || qualifiers.iter().any(|known| known == part);
            if lower.split('-').all(is_known) {
                has_level |= lower.split('-').any(|part| levels.contains_key(part));
                name.push(word.to_owned());
            } else if let Some((level, _)) = levels.iter().find(|(_, forms)| forms.contains(&lower)) {
                has_level = true;
                name.push(if word.starts_with(char::is_uppercase) { capitalised(level) } else { level.clone() });
            } else if !nouns.contains(&lower) {
                return None;
            }
        }
        has_level.then(|| capitalised(&name.join(" ")))
    }
}

fn reword<'p>(phrases: impl Iterator<Item = &'p mut String>, table: &Table) {
    let capitals = Table::from_iter(table.iter().map(|(old, new)| (capitalised(old), capitalised(new))));
    let changes = Vec::from_iter(capitals.iter().chain(table).map(|(old, new)| (old.as_str(), new.as_str())));
    phrases.for_each(|phrase| *phrase = with_words_changed(phrase, &changes));
}

/// `phrase` with the old words of `changes` replaced by the new ones, wherever they stand whole. Words may swap places,
/// and the names of placeholders stay.
pub(crate) fn with_words_changed(phrase: &str, changes: &[(&str, &str)]) -> String {
    let present = Vec::from_iter(changes.iter().filter(|(old, _)| !old.is_empty() && phrase.contains(old)));
    let (mut changed, mut rest) = (String::new(), phrase);
    while let Some(next) = rest.chars().next() {
        let stands_here = |&&(old, new)| {
            let after = rest.strip_prefix(old).filter(|after: &&str| !after.starts_with(char::is_alphabetic))?;
            Some((new, after))
        };
        let starts_word = !changed.ends_with(|last: char| last.is_alphabetic() || "{_".contains(last));
        let longest =
            present.iter().filter(|_| starts_word).filter_map(stands_here).min_by_key(|(_, after)| after.len());
        let (words, after) = longest.unwrap_or(rest.split_at(next.len_utf8()));
        changed += words;
        rest = after;
    }
    changed
}

#[cfg(test)]
mod tests;
