//! Ids: the names from which puzzles are made.

use std::fmt;
use std::str::FromStr;

use super::{Level, NoSuchLevel, UnknownName, Variant};

/// The number of the recipe that turns an id into a puzzle.
pub(crate) const RECIPE: u32 = 1;

/// The name of a puzzle, such as `sandwich-tough-7`. It means the same puzzle in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Id {
    /// The kind of puzzle.
    pub variant: Variant,
    /// How many givens it keeps.
    pub level: Level,
    /// Which of that variant's and level's puzzles.
    pub seed: u64,
}

impl Id {
    /// The id with these parts. Not every id is offered.
    pub fn new(variant: Variant, level: Level, seed: u64) -> Self {
        Self { variant, level, seed }
    }
}

/// Why a text is not an id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseIdError {
    /// It does not have three parts.
    #[error("`{0}` is not an id; write VARIANT-LEVEL-SEED, such as sandwich-tough-7")]
    Shape(String),
    /// The variant or level is unknown.
    #[error(transparent)]
    Name(#[from] UnknownName),
    /// The seed is not an unsigned 64-bit number.
    #[error("`{0}` is not a seed; write a whole number from 0 to {max}", max = u64::MAX)]
    Seed(String),
    /// The variant does not have the level.
    #[error(transparent)]
    Level(#[from] NoSuchLevel),
}

pub(crate) fn parse_seed(text: &str) -> Result<u64, ParseIdError> {
    text.trim().parse().map_err(|_| ParseIdError::Seed(text.to_owned()))
}

impl FromStr for Id {
    type Err = ParseIdError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.splitn(3, '-').collect::<Vec<_>>()[..] {
            [variant, level, seed] => {
                let (variant, level): (Variant, _) = (variant.parse()?, level.parse()?);
                variant.goal(level)?;
                Ok(Self { variant, level, seed: parse_seed(seed)? })
            }
            _ => Err(ParseIdError::Shape(text.to_owned())),
        }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.variant, self.level, self.seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_spellings_become_the_plain_one() {
        assert_eq!("Kazaguruma-EASY-007".parse::<Id>().unwrap().to_string(), "windmill-gentle-7");
    }

    #[test]
    fn a_level_must_be_one_of_its_variants() {
        assert_eq!("sandwich-master-1".parse::<Id>().unwrap().level, Level::Master);
        let message = "classic-master-1".parse::<Id>().unwrap_err().to_string();
        assert_eq!(message, "classic has no level master; its levels are beginner, gentle, standard, tough, expert");
        assert_eq!(crate::generate(Id::new(Variant::Classic, Level::Sparse, 1)), Err(crate::LeftOut::NoSuchLevel));
    }

    #[test]
    fn a_seed_must_fit_64_bits() {
        assert_eq!("classic-hard-18446744073709551615".parse::<Id>().unwrap().seed, u64::MAX);
        for seed in ["18446744073709551616", "-1", "", "1e3"] {
            assert_eq!(format!("classic-hard-{seed}").parse::<Id>(), Err(ParseIdError::Seed(seed.into())));
        }
    }
}
