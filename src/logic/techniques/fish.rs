//! X-wing and swordfish: parallel lines of one grid that have a digit only where as many others cross them.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::logic::places::Places;
use crate::model::{DigitSet, Unit};

/// A fish of `SIZE` lines, of which `first` is the first.
pub(super) fn find<const SIZE: usize>(board: &Board, first: &Unit) -> Option<Deduction> {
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
