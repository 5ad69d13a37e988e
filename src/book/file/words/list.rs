//! The phrases that `[words]` can change, as the window and `gridpress words` offer them.

use std::fmt;

use super::key::plain;
use crate::language::{Language, Symbols, Wording};
use crate::model::Variant;

/// A phrase as we print it. It displays as a line that can stand under `[words]`.
#[derive(serde::Serialize)]
pub(crate) struct Phrase {
    /// Such as `level.gentle`.
    name: String,
    text: String,
}

impl Phrase {
    /// All that a book in this language can print, in the order of their names.
    pub fn all(language: Language) -> Vec<Self> {
        let ours = language.phrases();
        // Most variants have their rules, and most sudokus the title of their lessons, put together from other phrases.
        let mut phrases = Wording::new(Symbols::NUMBERS).fit(ours);
        for &variant in Variant::ALL.iter().filter(|variant| variant.is_sudoku()) {
            let title = ours.fill("lessons.any", &[("variant", &ours.variant(variant))]);
            phrases.set(&format!("lessons.{variant}"), title);
        }
        // Fitting has filled in some placeholders, which a new wording should be able to keep.
        ours.iter().for_each(|(name, text)| phrases.set(name, text.to_owned()));

        let printed = phrases.iter().filter(|(name, text)| !text.is_empty() && !Language::is_for_player_alone(name));
        printed.map(|(name, text)| Self { name: name.to_owned(), text: text.to_owned() }).collect()
    }

    /// Whether its name or its text has these words, in any letter case and with any apostrophe or spacing.
    pub fn has(&self, words: &str) -> bool {
        let in_one_line = |text: &str| Vec::from_iter(plain(text).split_whitespace()).join(" ");
        let words = in_one_line(words);
        self.name.contains(&words.replace('_', "-")) || in_one_line(&self.text).contains(&words)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.name, toml::Value::from(&*self.text))
    }
}
