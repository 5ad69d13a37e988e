//! X-wing and swordfish: parallel lines of one grid that have a digit only where as many others cross them.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::logic::places::Places;
use crate::model::{DigitSet, Unit, UnitKind};

/// A fish of `SIZE` lines, of which `first` is the first.
pub(super) fn find<const SIZE: usize>(board: &Board, first: &'static Unit) -> Option<Deduction> {
    let across = match first.kind {
        UnitKind::Row => UnitKind::Column,
        UnitKind::Column => UnitKind::Row,
        UnitKind::Box => return None,
    };
    let parallel = |index| board.layout().unit(first.grid, first.kind, index);
    let crossing = |index| board.layout().unit(first.grid, across, index);
    board.missing(first).into_iter().find_map(|digit| {
        let places = |index| board.places(parallel(index), digit);
        let is_narrow = |&index: &usize| (2..=SIZE).contains(&places(index).len());
        let later: Places = is_narrow(&first.index).then(|| (first.index + 1..9).filter(is_narrow).collect())?;
        later.subsets(SIZE - 1).find_map(|others| {
            let base = others | Places::of(first.index);
            let cover = base.iter().fold(Places::NONE, |cover, index| cover | places(index));
            let digits = DigitSet::of(digit);
            let units = base.iter().map(parallel).chain(cover.iter().map(crossing));
            let corners = base.iter().flat_map(|index| places(index).cells(parallel(index)));
            let excluded = cover.iter().flat_map(|index| (!base).cells(crossing(index))).map(|cell| (cell, digits));
            (cover.len() == SIZE).then(|| Deduction::new(board, units, digits, corners, excluded))?
        })
    })
}
