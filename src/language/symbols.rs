//! How digits print. It never changes an id, a code or a manifest.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};

use crate::model::{Digit, Variant};
use crate::rules::Rule;

/// A character for each digit from 1, or else plain numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symbols(Option<Vec<char>>);

/// The shapes are outlines of one weight in our font. None is a cross, which in a lesson marks a blocked cell.
const NAMED: [(&str, &str); 3] = [("letters", "ABCDEFGHIJKLMNOP"), ("hex", "0123456789ABCDEF"), ("shapes", "○□△♡◇+")];

impl Symbols {
    pub const NUMBERS: &Self = &Self(None);

    pub fn are_numbers(&self) -> bool {
        self.0.is_none()
    }

    /// The text of a digit of a variant that has passed [`Self::check`].
    pub fn of(&self, digit: Digit) -> String {
        self.0.as_ref().map_or_else(|| digit.to_string(), |symbols| symbols[digit.index()].to_string())
    }

    /// The character of each digit from 1, unless they are numbers.
    pub fn characters(&self) -> Option<&[char]> {
        self.0.as_deref()
    }

    /// Refuses a variant that cannot be printed in these symbols.
    pub fn check(&self, variant: Variant) -> Result<()> {
        let Some(symbols) = &self.0 else { return Ok(()) };
        // Symbols have no values, so they suit only a rule to which one digit is as good as another.
        let uses_values =
            |rule: &Rule| !variant.figure().digits().is_subset(rule.definition().interchangeable_with(Digit::ONE));
        ensure!(
            !variant.rules().iter().any(uses_values),
            "{variant} uses the values of its digits, so they must print as numbers; remove `symbols` (--symbols)"
        );
        let (count, size) = (symbols.len(), variant.figure().size());
        ensure!(count >= size, "{variant} has {size} digits, and there are only {count} symbols; give {size}");
        Ok(())
    }

    /// Checks all the variants of one book or input. Own characters to spare are refused, as a word would be cut short.
    pub fn check_all(&self, variants: impl IntoIterator<Item = Variant>) -> Result<()> {
        let variants = Vec::from_iter(variants);
        let Some(largest) = variants.iter().copied().max_by_key(|variant| variant.figure().size()) else {
            return Ok(());
        };
        self.check(largest)?;
        variants.into_iter().try_for_each(|variant| self.check(variant))?;
        let Some(symbols) = &self.0 else { return Ok(()) };
        let (text, count, size) = (String::from_iter(symbols), symbols.len(), largest.figure().size());
        ensure!(
            count == size || NAMED.iter().any(|&(_, set)| set == text),
            "the symbols `{}` are {count} characters, and {largest} has {size} digits; give {size}, or letters, hex or shapes",
            text.escape_debug()
        );
        Ok(())
    }
}

impl fmt::Display for Symbols {
    /// A text that reads back as these symbols.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(characters) = self.0.as_ref().map(String::from_iter) else { return f.write_str("numbers") };
        f.write_str(NAMED.iter().find(|(_, set)| *set == characters).map_or(&characters, |(name, _)| name))
    }
}

impl FromStr for Symbols {
    type Err = anyhow::Error;

    /// The name of a set, or the user's own characters, with or without spaces or commas between them.
    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase();
        if ["numbers", "digits"].contains(&name.as_str()) {
            return Ok(Self(None));
        }
        let characters = NAMED.iter().find(|(known, _)| *known == name).map_or(text, |(_, characters)| characters);
        let symbols: Vec<char> =
            characters.chars().filter(|symbol| !symbol.is_whitespace() && *symbol != ',').collect();
        if let Some(twice) = (1..symbols.len()).find(|&index| symbols[..index].contains(&symbols[index])) {
            let (text, twice) = (text.escape_debug(), symbols[twice].escape_debug());
            bail!("the symbols `{text}` have `{twice}` twice; write letters, hex, shapes, or different characters");
        }
        Ok(Self(Some(symbols)))
    }
}
