//! How digits print. It never changes an id, a code or a manifest.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};

use crate::model::{Digit, Variant};
use crate::rules::Rule;

/// What stands for each digit, from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Symbols {
    #[default]
    Numbers,
    Characters(Vec<char>),
    /// Picture files. In a text each has a stand-in character, which templates replace wherever they meet it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a book file can name pictures"))]
    Pictures(Vec<PathBuf>),
}

/// The shapes are outlines of one weight in our font. None is a cross, which in a lesson marks a blocked cell.
const NAMED: [(&str, &str); 3] = [("letters", "ABCDEFGHIJKLMNOP"), ("hex", "0123456789ABCDEF"), ("shapes", "○□△♡◇+")];

/// The last characters of Unicode's last private-use plane, far from those that icon fonts take.
static STAND_INS: [char; Symbols::MOST] = {
    let (mut all, mut index) = (['\0'; Symbols::MOST], 0);
    while index < all.len() {
        all[index] = char::from_u32(0x10_ffe0 + index as u32).unwrap();
        index += 1;
    }
    all
};

impl Symbols {
    pub const NUMBERS: &Self = &Self::Numbers;
    /// The digits of the largest grid.
    pub const MOST: usize = 16;

    pub fn are_numbers(&self) -> bool {
        matches!(self, Self::Numbers)
    }

    /// The text of a digit of a variant that has passed [`Self::check`].
    pub fn of(&self, digit: Digit) -> String {
        self.characters().map_or_else(|| digit.to_string(), |symbols| symbols[digit.index()].to_string())
    }

    /// The character of each digit from 1, unless they are numbers.
    pub fn characters(&self) -> Option<&[char]> {
        match self {
            Self::Numbers => None,
            Self::Characters(characters) => Some(characters),
            Self::Pictures(files) => Some(&STAND_INS[..files.len()]),
        }
    }

    /// The file of each digit from 1, if they are pictures.
    pub fn pictures(&self) -> &[PathBuf] {
        if let Self::Pictures(files) = self { files } else { &[] }
    }

    /// Whether a reader needs a legend of the symbols, because they are not numbers or letters in their usual order.
    #[cfg(feature = "cli")]
    pub fn needs_key(&self) -> bool {
        const PLAIN_ORDERS: [&str; 3] = ["ABCDEFGHIJKLMNOP", "0123456789ABCDEF", "123456789ABCDEFG"];
        let text = String::from_iter(self.characters().unwrap_or_default()).to_ascii_uppercase();
        !PLAIN_ORDERS.iter().any(|order| order.starts_with(&text))
    }

    /// `text` for a place that cannot show pictures, where each is called by the name of its file.
    #[cfg(feature = "cli")]
    pub fn spelt_out(&self, text: &str) -> String {
        self.pictures().iter().zip(STAND_INS).fold(text.to_owned(), |text, (file, stand_in)| {
            text.replace(stand_in, &file.file_stem().unwrap_or_default().to_string_lossy().replace(['-', '_'], " "))
        })
    }

    /// Refuses a variant that cannot be printed in these symbols.
    pub fn check(&self, variant: Variant) -> Result<()> {
        let Some(symbols) = self.characters() else { return Ok(()) };
        // Symbols have no values, so they cannot be used with a rule that adds or compares digits.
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

    /// Checks all the variants of one book or input. A user's own set may have no more characters than the largest grid
    /// needs, since the word that they spell would be cut short.
    pub fn check_all(&self, variants: impl IntoIterator<Item = Variant>) -> Result<()> {
        let variants = Vec::from_iter(variants);
        let Some(largest) = variants.iter().copied().max_by_key(|variant| variant.figure().size()) else {
            return Ok(());
        };
        self.check(largest)?;
        variants.into_iter().try_for_each(|variant| self.check(variant))?;
        let Some(symbols) = self.characters() else { return Ok(()) };
        let (text, count, size) = (String::from_iter(symbols), symbols.len(), largest.figure().size());
        ensure!(
            count == size || self.pictures().is_empty(),
            "`symbols` has {count} pictures, and {largest} has {size} digits; give {size}"
        );
        ensure!(
            count == size || NAMED.iter().any(|&(_, set)| set == text),
            "the symbols `{}` are {count} characters, and {largest} has {size} digits; give {size}, or letters, hex or shapes",
            text.escape_debug()
        );
        Ok(())
    }
}

impl fmt::Display for Symbols {
    /// A text that reads back as these symbols. No text can hold pictures, so the player shows numbers for those.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Characters(characters) = self else { return f.write_str("numbers") };
        let characters = String::from_iter(characters);
        f.write_str(NAMED.iter().find(|(_, set)| *set == characters).map_or(&characters, |(name, _)| name))
    }
}

impl FromStr for Symbols {
    type Err = anyhow::Error;

    /// The name of a set, or the user's own characters, with or without spaces or commas between them.
    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase();
        if ["numbers", "digits"].contains(&name.as_str()) {
            return Ok(Self::Numbers);
        }
        let characters = NAMED.iter().find(|(known, _)| *known == name).map_or(text, |(_, characters)| characters);
        let symbols: Vec<char> =
            characters.chars().filter(|symbol| !symbol.is_whitespace() && *symbol != ',').collect();
        if let Some(twice) = (1..symbols.len()).find(|&index| symbols[..index].contains(&symbols[index])) {
            let (text, twice) = (text.escape_debug(), symbols[twice].escape_debug());
            bail!(
                "the symbols `{text}` have `{twice}` twice; write letters, hex, shapes, or different characters, \
                 or in a book file a list of pictures such as [\"cat.png\", \"dog.svg\"]"
            );
        }
        Ok(Self::Characters(symbols))
    }
}
