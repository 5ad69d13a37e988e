//! The language and symbols that a link asks for.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::language::{Language, Narrator, Phrases, Symbols};
use crate::model::{Puzzle, Variant};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Voice {
    #[serde(deserialize_with = "or_default")]
    language: Language,
    #[serde(deserialize_with = "or_default")]
    symbols: Symbols,
}

impl Voice {
    pub fn words(&self) -> &'static Phrases {
        self.language.phrases()
    }

    /// Numbers for a variant that the symbols do not suit, since a reader may move on to any.
    pub fn symbols(&self, variant: Variant) -> &Symbols {
        if self.symbols.check(variant).is_ok() { &self.symbols } else { Symbols::NUMBERS }
    }

    pub fn narrator<'a>(&'a self, puzzle: &'a Puzzle) -> Narrator<'a> {
        Narrator { words: self.words(), figure: puzzle.figure(), symbols: self.symbols(puzzle.variant()) }
    }
}

/// A damaged query must not keep a reader from the puzzle.
fn or_default<'de, D: Deserializer<'de>, T: FromStr + Default>(deserializer: D) -> Result<T, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.and_then(|text| text.parse().ok()).unwrap_or_default())
}
