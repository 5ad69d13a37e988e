//! Small values of the book file, and how any value is read from its text.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Deserializer, Serialize};

use crate::catalog::{RatingRange, SeedRange};

/// The most characters in a title, a name or the play address.
pub(super) const LINE_LIMIT: usize = 300;

/// A whole number, with or without quotes: TOML's own integers stop short of the largest seeds.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Whole<T>(pub T);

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

/// Reads a value through its `FromStr`, from a string or a bare number.
pub(super) fn from_text<'de, D: Deserializer<'de>, T: FromStr<Err = anyhow::Error>>(from: D) -> Result<T, D::Error> {
    let text = match toml::Value::deserialize(from)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    };
    text.parse().map_err(serde::de::Error::custom)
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

deserialize_from_text!(RatingRange, SeedRange, PlayUrl, Whole<u16>, Whole<u64>, Whole<usize>);
