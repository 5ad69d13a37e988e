//! A windoku's hidden windows, used as a person uses a unit.

use super::common_peer;
use crate::logic::deduction::Deduction;
use crate::logic::{Board, HiddenWindow};
use crate::model::{Digit, DigitSet};

pub(super) fn find(board: &Board, HiddenWindow { cells }: &HiddenWindow) -> Option<Deduction> {
    let places = |digit: Digit| cells.iter().copied().filter(move |&cell| board.candidates(cell).contains(digit));
    let missing = board.figure().digits() - board.placed_in(cells);
    let only_place = |digit| {
        let mut places = places(digit);
        let (Some(cell), None) = (places.next(), places.next()) else { return None };
        Some(Deduction::placing([], cell, digit))
    };
    let repeats = |&holder| {
        let digits = DigitSet::of(board.digit(holder)?);
        Deduction::new(board, [], digits, [holder], cells.iter().map(|&cell| (cell, digits)))
    };
    let locked = |digit| common_peer::of_places(board, None, digit, places(digit));
    (missing.into_iter().find_map(only_place))
        .or_else(|| cells.iter().find_map(repeats))
        .or_else(|| missing.into_iter().find_map(locked))
}
