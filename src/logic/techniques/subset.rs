//! Patterns in which a few things belong to as many others: cells to digits in pairs and triples, and lines to lines
//! in the X-wing and the swordfish.

use crate::logic::{Board, Deduction, Places};
use crate::model::{Digit, DigitSet, Unit};

/// `SIZE` cells with only `SIZE` candidates between them, which the rest of each of their units and groups loses.
pub(crate) fn naked<const SIZE: usize>(board: &Board, unit: &Unit) -> Option<Deduction> {
    let is_narrow = |&place: &usize| (2..=SIZE).contains(&board.candidates(unit.cells[place]).len());
    let narrow: Places = (0..unit.cells.len()).filter(is_narrow).collect();
    narrow.subsets(SIZE).find_map(|places| {
        let digits = places.cells(unit).fold(DigitSet::EMPTY, |digits, cell| digits | board.candidates(cell));
        if digits.len() != SIZE {
            return None;
        }
        let excluded = (Places::all(unit.cells.len()) - places).cells(unit).map(|cell| (cell, digits));
        Some(Deduction::new(board, [unit], digits, places.cells(unit), excluded)?.reaching_everywhere(board))
    })
}

/// `SIZE` digits with only `SIZE` places between them, which lose their other candidates.
pub(crate) fn hidden<const SIZE: usize>(board: &Board, unit: &Unit) -> Option<Deduction> {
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

/// `SIZE` parallel lines from `first` on, which have a digit only where as many others cross them.
pub(crate) fn fish<const SIZE: usize>(board: &Board, first: &Unit) -> Option<Deduction> {
    let figure = board.figure();
    let crossing = figure.units_of_kind(first.grid, first.kind.across()?);
    let parallel = figure.units_of_kind(first.grid, first.kind);
    board.missing(first).into_iter().find_map(|digit| {
        let places = |index: usize| board.places(&parallel[index], digit);
        let is_narrow = |&index: &usize| (2..=SIZE).contains(&places(index).len());
        if !is_narrow(&first.index) {
            return None;
        }
        let later: Places = (first.index + 1..parallel.len()).filter(is_narrow).collect();
        later.subsets(SIZE - 1).find_map(|others| {
            let base = others | Places::of(first.index);
            let cover = base.iter().fold(Places::NONE, |cover, index| cover | places(index));
            if cover.len() != SIZE {
                return None;
            }
            let (digits, outside_base) = (DigitSet::of(digit), Places::all(parallel.len()) - base);
            let units = base.iter().map(|index| &parallel[index]).chain(cover.iter().map(|index| &crossing[index]));
            let corners = base.iter().flat_map(|index| places(index).cells(&parallel[index]));
            let excluded = cover.iter().flat_map(|index| outside_base.cells(&crossing[index]));
            Deduction::new(board, units, digits, corners, excluded.map(|cell| (cell, digits)))
        })
    })
}
