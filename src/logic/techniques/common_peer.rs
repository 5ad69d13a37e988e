//! A digit leaves any cell that sees all its places in a unit.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::model::{Cell, Digit, DigitSet, Unit, UnitKind};

pub(super) fn find(board: &Board, unit: &Unit) -> Option<Deduction> {
    // Among lines and boxes alone, pointing and claiming find all of these.
    if board.figure().shape().units == [UnitKind::Box] {
        return None;
    }
    let of_digit = |digit| of_places(board, Some(unit), digit, board.places(unit, digit).cells(unit));
    board.missing(unit).into_iter().find_map(of_digit)
}

/// What follows if one of `places` must hold `digit`.
pub(super) fn of_places(
    board: &Board,
    unit: Option<&Unit>,
    digit: Digit,
    places: impl Iterator<Item = Cell> + Clone,
) -> Option<Deduction> {
    let digits = DigitSet::of(digit);
    let noted = board.figure().cells().filter(|&cell| board.candidates(cell).contains(digit));
    let peers = noted.filter(|&cell| places.clone().all(|place| board.sees(cell, place)));
    Deduction::new(board, unit, digits, places.clone(), peers.map(|cell| (cell, digits)))
}
