//! The techniques, and the order in which the eliminating ones are tried.

pub(super) mod carry_over;
mod fish;
mod locked;
pub(super) mod sandwich;
pub(super) mod single;
mod subset;
#[cfg(test)]
mod tests;
pub(super) mod trial;
mod xy_wing;

use super::deduction::Deduction;
use super::{Board, Technique};
use crate::model::Unit;

/// Looks for a technique's pattern from one unit. It sees the position, never the answer.
type Find = fn(&Board, &Unit) -> Option<Deduction>;

/// Where a change can give a technique something new to find from a unit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Unit,
    Grid,
}

/// How to find an eliminating technique.
pub(super) struct Finder {
    pub technique: Technique,
    pub reach: Reach,
    pub find: Find,
}

const fn finder(technique: Technique, reach: Reach, find: Find) -> Finder {
    Finder { technique, reach, find }
}

/// From easy to hard.
pub(super) static FINDERS: [Finder; 15] = [
    finder(Technique::SandwichCrusts, Reach::Unit, sandwich::crusts::by_digits),
    finder(Technique::SandwichSum, Reach::Unit, sandwich::sum::inside),
    finder(Technique::SandwichOutside, Reach::Unit, sandwich::sum::outside),
    finder(Technique::Pointing, Reach::Unit, locked::pointing),
    finder(Technique::Claiming, Reach::Unit, locked::claiming),
    finder(Technique::NakedPair, Reach::Unit, subset::naked::<2>),
    finder(Technique::HiddenPair, Reach::Unit, subset::hidden::<2>),
    finder(Technique::SandwichNotesSum, Reach::Unit, sandwich::fit::known_ends),
    finder(Technique::SandwichNotesCrusts, Reach::Unit, sandwich::crusts::by_notes),
    finder(Technique::NakedTriple, Reach::Unit, subset::naked::<3>),
    finder(Technique::HiddenTriple, Reach::Unit, subset::hidden::<3>),
    finder(Technique::SandwichCases, Reach::Unit, sandwich::fit::cases),
    finder(Technique::XWing, Reach::Grid, fish::find::<2>),
    finder(Technique::Swordfish, Reach::Grid, fish::find::<3>),
    finder(Technique::XyWing, Reach::Grid, xy_wing::find),
];
