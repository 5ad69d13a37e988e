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
type Find = fn(&Board, &'static Unit) -> Option<Deduction>;

/// Where a change can give a technique something new to find from a unit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Unit,
    Grid,
}

/// An eliminating technique.
pub(super) struct Rung {
    pub technique: Technique,
    pub reach: Reach,
    pub find: Find,
}

const fn rung(technique: Technique, reach: Reach, find: Find) -> Rung {
    Rung { technique, reach, find }
}

/// From easy to hard.
pub(super) static LADDER: [Rung; 15] = [
    rung(Technique::SandwichCrusts, Reach::Unit, sandwich::crusts::by_digits),
    rung(Technique::SandwichSum, Reach::Unit, sandwich::sum::inside),
    rung(Technique::SandwichOutside, Reach::Unit, sandwich::sum::outside),
    rung(Technique::Pointing, Reach::Unit, locked::pointing),
    rung(Technique::Claiming, Reach::Unit, locked::claiming),
    rung(Technique::NakedPair, Reach::Unit, subset::naked::<2>),
    rung(Technique::HiddenPair, Reach::Unit, subset::hidden::<2>),
    rung(Technique::SandwichNotesSum, Reach::Unit, sandwich::fit::known_ends),
    rung(Technique::SandwichNotesCrusts, Reach::Unit, sandwich::crusts::by_notes),
    rung(Technique::NakedTriple, Reach::Unit, subset::naked::<3>),
    rung(Technique::HiddenTriple, Reach::Unit, subset::hidden::<3>),
    rung(Technique::SandwichCases, Reach::Unit, sandwich::fit::cases),
    rung(Technique::XWing, Reach::Grid, fish::find::<2>),
    rung(Technique::Swordfish, Reach::Grid, fish::find::<3>),
    rung(Technique::XyWing, Reach::Grid, xy_wing::find),
];
