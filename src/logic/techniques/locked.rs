//! Pointing and claiming: a digit whose places in one unit all lie in another.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::logic::singles::is_straight;
use crate::model::{DigitSet, Unit};

pub(super) fn pointing(board: &Board, unit: &Unit) -> Option<Deduction> {
    if is_straight(unit.kind) { None } else { locked(board, unit) }
}

pub(super) fn claiming(board: &Board, unit: &Unit) -> Option<Deduction> {
    if is_straight(unit.kind) { locked(board, unit) } else { None }
}

fn locked(board: &Board, unit: &Unit) -> Option<Deduction> {
    board.missing(unit).into_iter().find_map(|digit| {
        let (cells, digits) = (board.places(unit, digit).cells(unit), DigitSet::of(digit));
        let others = board.figure().units_in(unit.grid, cells.clone().next()?).filter(|other| other.id != unit.id);
        let has_more_places = |other: &&Unit| board.places(other, digit).len() > board.places(unit, digit).len();
        let holds_all = |other: &&Unit| cells.clone().all(|cell| other.cells.contains(&cell));
        let crossing = others.filter(has_more_places).find(holds_all)?;
        let rest = board.places(crossing, digit).cells(crossing).filter(|cell| !unit.cells.contains(cell));
        Deduction::new(board, [unit, crossing], digits, cells, rest.map(|cell| (cell, digits)))
    })
}
