//! Reasoning from a sandwich clue. The 1 and the 9 are the crusts, and the digits between them the filling.
//!
//! The plain steps use the clue, the digits placed in its line, and where the crusts may stand. The others also fit
//! the filling to the notes of the line's cells.

pub(in crate::logic) mod argument;
pub(super) mod crossing;
pub(super) mod crusts;
mod family;
pub(super) mod fit;
pub(in crate::logic) mod glance;
mod line;
pub(super) mod sum;

use self::family::Family;
use self::line::{Evidence, Line};
use crate::logic::{Board, SandwichWays, Technique};
use crate::model::{DigitSet, Unit};
use crate::rules::Sandwich;

/// How far down a person's list a unit comes: they begin with the largest and the smallest clues.
pub(in crate::logic) fn rank(board: &Board, unit: &Unit) -> u8 {
    board.clue(unit.id).map_or(u8::MAX, |clue| (clue + 1).min(Sandwich::FILLING.sum().saturating_sub(clue)))
}

/// What `technique` sees in a line, if it is a sandwich technique.
pub(in crate::logic) fn describe(technique: Technique, board: &Board, unit: &Unit) -> Option<SandwichWays> {
    let evidence = evidence(technique)?;
    let line = Line::read(board, unit)?;
    let ends = line.ways(evidence).map(|(span, _)| [span.first, span.last].map(|place| unit.cells[place])).collect();
    let fillings = line.ways(evidence).fold(Family::NONE, |all, (_, fillings)| all | fillings);
    Some(SandwichWays { clue: line.clue, ends, sets: listed(fillings) })
}

/// What a technique takes into account, if it reasons from one clue.
fn evidence(technique: Technique) -> Option<Evidence> {
    use Technique::*;
    match technique {
        SandwichEnd | SandwichLastCell | SandwichCrusts | SandwichSum | SandwichOutside => Some(Evidence::Digits),
        SandwichNotesSum | SandwichNotesCrusts | SandwichCases => Some(Evidence::Notes),
        _ => None,
    }
}

/// The smallest first.
fn listed(family: Family) -> Vec<DigitSet> {
    let mut sets = Vec::from_iter(family.sets());
    sets.sort_by_cached_key(|set| (set.len(), Vec::from_iter(*set)));
    sets
}
