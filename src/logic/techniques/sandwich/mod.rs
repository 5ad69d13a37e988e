//! Reasoning from a sandwich clue. The 1 and the 9 are the crusts, and the digits between them the filling.
//!
//! The plain steps use the clue, the digits placed in its line, and where the crusts may stand. The others also fit
//! the filling to the notes of the line's cells.

pub(super) mod crossing;
pub(super) mod crusts;
mod family;
pub(super) mod fit;
mod line;
pub(super) mod sum;

use self::family::Family;
use self::line::{Evidence, Line};
use crate::logic::{Board, SandwichWays, Technique};
use crate::model::{DigitSet, Unit};

/// What `technique` sees in a line, if it is a sandwich technique.
pub(in crate::logic) fn describe(technique: Technique, board: &Board, unit: &Unit) -> Option<SandwichWays> {
    let evidence = match technique {
        Technique::SandwichCrusts | Technique::SandwichSum | Technique::SandwichOutside => Evidence::Digits,
        Technique::SandwichNotesSum | Technique::SandwichNotesCrusts | Technique::SandwichCases => Evidence::Notes,
        _ => return None,
    };
    let line = Line::read(board, unit)?;
    let ends = line.ways(evidence).map(|(span, _)| [span.first, span.last].map(|place| unit.cells[place])).collect();
    let fillings = line.ways(evidence).fold(Family::NONE, |all, (_, fillings)| all | fillings);
    let mut sets: Vec<DigitSet> = fillings.sets().collect();
    sets.sort_by_cached_key(|set| (set.len(), Vec::from_iter(*set)));
    Some(SandwichWays { clue: line.clue, ends, sets })
}
