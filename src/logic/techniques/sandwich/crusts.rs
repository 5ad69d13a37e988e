//! Where a clue lets the 1 and the 9 stand.

use super::line::{Evidence, Line};
use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::model::{Digit, DigitSet, Sandwich, Unit};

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
    Deduction::new(board, [unit], Sandwich::CRUSTS, line.filled.cells(unit), unit.cells.iter().copied().zip(excluded))
}
