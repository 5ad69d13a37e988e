//! Naked and hidden pairs and triples: as many digits as cells, which belong to each other.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::logic::places::Places;
use crate::model::{Digit, DigitSet, Unit};

/// `SIZE` cells with only `SIZE` candidates between them, which the rest of the unit loses.
pub(super) fn naked<const SIZE: usize>(board: &Board, unit: &'static Unit) -> Option<Deduction> {
    let narrow: Places =
        (0..9).filter(|&place| (2..=SIZE).contains(&board.candidates(unit.cells[place]).len())).collect();
    narrow.subsets(SIZE).find_map(|places| {
        let digits = places.cells(unit).fold(DigitSet::EMPTY, |digits, cell| digits | board.candidates(cell));
        let excluded = (!places).cells(unit).map(|cell| (cell, digits));
        (digits.len() == SIZE).then(|| Deduction::new(board, [unit], digits, places.cells(unit), excluded))?
    })
}

/// `SIZE` digits with only `SIZE` places between them, which lose their other candidates.
pub(super) fn hidden<const SIZE: usize>(board: &Board, unit: &'static Unit) -> Option<Deduction> {
    let places_of = |index| board.places(unit, Digit::from_index(index));
    let scarce: Places = (0..9).filter(|&index| (2..=SIZE).contains(&places_of(index).len())).collect();
    scarce.subsets(SIZE).find_map(|indices| {
        let places = indices.iter().fold(Places::NONE, |places, index| places | places_of(index));
        let digits: DigitSet = indices.iter().map(Digit::from_index).collect();
        let excluded = places.cells(unit).map(|cell| (cell, !digits));
        (places.len() == SIZE).then(|| Deduction::new(board, [unit], digits, places.cells(unit), excluded))?
    })
}
