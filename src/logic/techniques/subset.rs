//! Naked and hidden pairs and triples: as many digits as cells, which belong to each other.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::logic::places::Places;
use crate::model::{Digit, DigitSet, Unit};

/// `SIZE` cells with only `SIZE` candidates between them, which the rest of the unit loses.
pub(super) fn naked<const SIZE: usize>(board: &Board, unit: &Unit) -> Option<Deduction> {
    let is_narrow = |&place: &usize| (2..=SIZE).contains(&board.candidates(unit.cells[place]).len());
    let narrow: Places = (0..unit.cells.len()).filter(is_narrow).collect();
    narrow.subsets(SIZE).find_map(|places| {
        let digits = places.cells(unit).fold(DigitSet::EMPTY, |digits, cell| digits | board.candidates(cell));
        if digits.len() != SIZE {
            return None;
        }
        let excluded = (Places::all(unit.cells.len()) - places).cells(unit).map(|cell| (cell, digits));
        Deduction::new(board, [unit], digits, places.cells(unit), excluded)
    })
}

/// `SIZE` digits with only `SIZE` places between them, which lose their other candidates.
pub(super) fn hidden<const SIZE: usize>(board: &Board, unit: &Unit) -> Option<Deduction> {
    let is_scarce = |&digit: &Digit| (2..=SIZE).contains(&board.places(unit, digit).len());
    let scarce: DigitSet = board.missing(unit).into_iter().filter(is_scarce).collect();
    scarce.subsets().filter(|digits| digits.len() == SIZE).find_map(|digits| {
        let places = digits.into_iter().fold(Places::NONE, |places, digit| places | board.places(unit, digit));
        if places.len() != SIZE {
            return None;
        }
        let excluded = places.cells(unit).map(|cell| (cell, board.candidates(cell) - digits));
        Deduction::new(board, [unit], digits, places.cells(unit), excluded)
    })
}
