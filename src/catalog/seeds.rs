//! Ranges of seeds, as users write them.

use std::fmt;
use std::str::FromStr;

use anyhow::ensure;

use crate::model::{Id, Level, Variant, parse_seed};

/// The seeds from `first` to `last`, both included. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeedRange {
    first: u64,
    last: u64,
}

impl SeedRange {
    pub fn starting_at(first: u64) -> Self {
        Self { first, last: u64::MAX }
    }

    /// How many seeds there are; the one range with 2⁶⁴ of them counts one short.
    pub fn count(self) -> u64 {
        (self.last - self.first).saturating_add(1)
    }

    pub fn first(self) -> u64 {
        self.first
    }

    pub fn last(self) -> u64 {
        self.last
    }

    /// The range that lies so many seeds further on, unless the seeds end before it does.
    pub fn shifted(self, seeds: u64) -> Option<Self> {
        Some(Self { first: self.first.checked_add(seeds)?, last: self.last.checked_add(seeds)? })
    }

    pub fn ids(self, variant: Variant, level: Level) -> impl Iterator<Item = Id> {
        (self.first..=self.last).map(move |seed| Id { variant, level, seed })
    }
}

impl FromStr for SeedRange {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let seed = |part| parse_seed(part).map_err(|error| anyhow::anyhow!("{error}, and a range as in 1..100"));
        let (first, last) = (seed(first)?, seed(last.strip_prefix('=').unwrap_or(last))?);
        ensure!(first <= last, "the range {first}..{last} is reversed; write {last}..{first}");
        Ok(Self { first, last })
    }
}

impl fmt::Display for SeedRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_are_included() {
        let count = |text: &str| text.parse::<SeedRange>().unwrap().count();
        assert_eq!([count("3..5"), count("3..=5"), count("7")], [3, 3, 1]);
        assert_eq!(count("1..18446744073709551615"), u64::MAX);
    }

    #[test]
    fn a_reversed_range_is_shown_the_right_way_round() {
        assert!("9..2".parse::<SeedRange>().unwrap_err().to_string().ends_with("write 2..9"));
    }
}
