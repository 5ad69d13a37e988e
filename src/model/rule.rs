//! The rules that some variants add to their units.
//!
//! No match on [`Rule`] or [`Constraint`] has a wildcard arm, so the compiler lists every place that a new rule lacks.

use std::fmt;

use super::{Cage, Figure, ParseCodeError, Puzzle, Sandwich, cage, named_enum, sandwich};

named_enum! {
    /// A kind of [`Constraint`].
    pub(crate) enum Rule as "rule" {
        Sandwich = "sandwich",
        Cage = "cage",
    }
}

/// Something that a solution must do, besides holding each digit once in every unit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constraint {
    /// A clue beside a line.
    Sandwich(Sandwich),
    /// A killer cage.
    Cage(Cage),
}

impl Constraint {
    /// Why the givens of `puzzle` plainly cannot meet it, if they cannot.
    pub(super) fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        match self {
            Self::Sandwich(sandwich) => sandwich.clash(puzzle),
            Self::Cage(cage) => cage.clash(puzzle),
        }
    }
}

impl Rule {
    /// Reads this rule's constraints from the next `parts` of a code.
    pub(super) fn parse<'a>(
        self,
        figure: &Figure,
        parts: &mut impl Iterator<Item = &'a str>,
    ) -> Result<Vec<Constraint>, ParseCodeError> {
        match self {
            Self::Sandwich => sandwich::parse(figure, parts),
            Self::Cage => cage::parse(figure, parts),
        }
    }

    /// Writes this rule's parts of a code, each after its separator.
    pub(super) fn write(self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sandwich => sandwich::write(puzzle, f),
            Self::Cage => cage::write(puzzle, f),
        }
    }
}
