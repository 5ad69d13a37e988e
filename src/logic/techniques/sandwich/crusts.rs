//! Where a clue lets the 1 and the 9 stand.

use super::line::{Evidence, Line};
use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::model::{Digit, DigitSet, Unit};
use crate::rules::Sandwich;

/// A crust that the clue and the placed digits leave one place.
pub(in crate::logic) fn only_place(board: &Board, unit: &Unit) -> Option<Deduction> {
    find(board, unit, Evidence::Digits).filter(Deduction::is_placing)
}

pub(in crate::logic) fn by_digits(board: &Board, unit: &Unit) -> Option<Deduction> {
    find(board, unit, Evidence::Digits)
}

pub(in crate::logic) fn by_notes(board: &Board, unit: &Unit) -> Option<Deduction> {
    find(board, unit, Evidence::Notes)
}

fn find(board: &Board, unit: &Unit, evidence: Evidence) -> Option<Deduction> {
    if (board.missing(unit) & Sandwich::CRUSTS).is_empty() {
        return None;
    }
    let line = Line::read(board, unit)?;
    let mut excluded = [Sandwich::CRUSTS; 9];
    for (span, _) in line.ways(evidence) {
        for (one, nine) in [(span.first, span.last), (span.last, span.first)] {
            if line.ones.contains(one) && line.nines.contains(nine) {
                excluded[one] -= DigitSet::of(Digit::ONE);
                excluded[nine] -= DigitSet::of(Digit::NINE);
            }
        }
    }
    let excluded = unit.cells.iter().copied().zip(excluded);
    let deduction = Deduction::new(board, [unit], Sandwich::CRUSTS, line.filled.cells(unit), excluded)?;
    Some(deduction.or_placing(board))
}
