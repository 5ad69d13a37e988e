//! Small values of the book file, and how any value is read from its text.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::keys::{KeyValue, Kind, text_values};
use super::kind::Choice;
use super::mistakes::BACKSLASH_IN_PATH;
use super::{Day, Length};
use crate::catalog::{RatingRange, Record, SeedRange};
use crate::language::Symbols;
use crate::model::{Id, Puzzle};

/// The most characters in a title, a name or the play address.
pub(super) const LINE_LIMIT: usize = 300;

/// A whole number, with or without quotes: TOML's own integers stop short of the largest seeds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Whole<T>(pub T);

impl<T: fmt::Display> KeyValue for Whole<T> {
    fn kind() -> Kind {
        Kind::Number
    }

    fn to_toml(&self) -> Option<toml::Value> {
        let digits = self.0.to_string();
        Some(digits.parse::<i64>().map_or(digits.into(), toml::Value::from))
    }
}

impl<T: FromStr> FromStr for Whole<T> {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        text.trim()
            .parse()
            .ok()
            .map(Self)
            .with_context(|| format!("`{text}` is not a whole number in range; write one such as 20"))
    }
}

/// A puzzle, by its id or else by its code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PuzzleName {
    Id(Id),
    Code(Puzzle),
}

impl PuzzleName {
    pub fn of(record: &Record) -> Self {
        record.id().map_or_else(|| Self::Code(record.puzzle().clone()), Self::Id)
    }

    pub fn id(&self) -> Option<Id> {
        if let Self::Id(id) = self { Some(*id) } else { None }
    }
}

impl FromStr for PuzzleName {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(text.parse().map(Self::Code).or_else(|_| text.parse().map(Self::Id))?)
    }
}

impl fmt::Display for PuzzleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => id.fmt(f),
            Self::Code(puzzle) => puzzle.fmt(f),
        }
    }
}

/// A value of the library's own, read from its text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Text<T>(pub T);

impl From<Id> for Text<Id> {
    fn from(id: Id) -> Self {
        Self(id)
    }
}

impl KeyValue for Text<Id> {
    fn kind() -> Kind {
        Kind::Form("an id")
    }

    fn to_toml(&self) -> Option<toml::Value> {
        Some(self.0.to_string().into())
    }
}

impl<'de, T: FromStr<Err: fmt::Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from_text(from).map(Self)
    }
}

/// The address of the player, to which `#ID` is added.
#[derive(Clone, Debug)]
pub(crate) struct PlayUrl(pub String);

impl FromStr for PlayUrl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let url = text.trim().trim_end_matches('#');
        let host = url.split_once("://").filter(|(scheme, _)| ["http", "https"].contains(&&*scheme.to_lowercase()));
        ensure!(
            host.is_some_and(|(_, rest)| !rest.is_empty() && !rest.contains(['#', ' '])) && url.len() <= LINE_LIMIT,
            "`{text}` is not the address of a player; write one such as https://example.org/play/, with no `#` or space"
        );
        Ok(Self(url.to_owned()))
    }
}

impl fmt::Display for PlayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Symbols {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let symbols = match toml::Value::deserialize(from)? {
            toml::Value::Array(items) => listed_symbols(&items),
            other => text_of(other).parse(),
        };
        symbols.map_err(serde::de::Error::custom)
    }
}

/// A list has a picture's file for each digit, or else a character for each.
fn listed_symbols(items: &[toml::Value]) -> Result<Symbols> {
    let (count, names) = (items.len(), Vec::from_iter(items.iter().cloned().map(text_of)));
    ensure!(
        (1..=Symbols::MOST).contains(&count),
        "`symbols` lists {count}; give one for each digit of the largest grid, which is {} at most",
        Symbols::MOST
    );
    if names.iter().all(|name| name.chars().count() == 1) {
        return names.join(" ").parse();
    }
    ensure!(!names.iter().any(|name| name.contains(char::is_control)), BACKSLASH_IN_PATH);
    Ok(Symbols::Pictures(names.into_iter().map(PathBuf::from).collect()))
}

impl KeyValue for Symbols {
    fn kind() -> Kind {
        Kind::Symbols
    }

    fn suggestions() -> Vec<Choice> {
        vec![
            Choice::new("numbers", "Numbers"),
            Choice::new("letters", "Letters"),
            Choice::new("hex", "0 to 9, then A to F"),
            Choice::new("shapes", "Shapes (up to 6×6)"),
        ]
    }

    fn to_toml(&self) -> Option<toml::Value> {
        if let Self::Pictures(files) = self { files.to_toml() } else { Some(self.to_string().into()) }
    }

    fn for_each_path(&mut self, visit: &mut dyn FnMut(&mut PathBuf)) {
        if let Self::Pictures(files) = self {
            files.for_each_path(visit);
        }
    }

    fn inputs(&self) -> Vec<&Path> {
        self.pictures().iter().map(PathBuf::as_path).collect()
    }
}

/// Reads a value through its `FromStr`, from a string or a bare number.
pub(super) fn from_text<'de, D: Deserializer<'de>, T: FromStr<Err: fmt::Display>>(from: D) -> Result<T, D::Error> {
    text_of(toml::Value::deserialize(from)?).parse().map_err(serde::de::Error::custom)
}

fn text_of(value: toml::Value) -> String {
    match value {
        toml::Value::String(text) => text,
        toml::Value::Datetime(date) => date.to_string(),
        other => other.to_string(),
    }
}

macro_rules! deserialize_from_text {
    ($($type:ty),+) => {$(
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                $crate::book::file::values::from_text(from)
            }
        }
    )+};
}
pub(super) use deserialize_from_text;

deserialize_from_text!(Whole<u16>, Whole<u64>, Whole<usize>);
text_values! {
    RatingRange: Kind::Form("a range"),
    SeedRange: Kind::Form("a range"),
    PlayUrl: Kind::Form("a web address"),
    PuzzleName: Kind::Form("an id or a code"),
}

/// Lets the record of a build hold these values as a book file would state them.
macro_rules! serialize_as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}

serialize_as_text!(PuzzleName, Day, Length);
