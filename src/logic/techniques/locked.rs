//! A digit whose places in one unit keep it out of other cells: pointing, claiming, and the common peer.

use crate::logic::singles::is_straight;
use crate::logic::{Board, Deduction};
use crate::model::{Cell, Digit, DigitSet, Unit, UnitKind};

pub(crate) fn pointing(board: &Board, unit: &Unit) -> Option<Deduction> {
    if is_straight(unit.kind) { None } else { locked(board, unit) }
}

pub(crate) fn claiming(board: &Board, unit: &Unit) -> Option<Deduction> {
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
        let deduction = Deduction::new(board, [unit, crossing], digits, cells, rest.map(|cell| (cell, digits)))?;
        Some(deduction.reaching_everywhere(board))
    })
}

/// A digit leaves any cell that sees all its places in a unit.
pub(crate) fn common_peer(board: &Board, unit: &Unit) -> Option<Deduction> {
    // Among lines and boxes alone, pointing and claiming find all of these.
    if board.figure().shape().units == [UnitKind::Box] {
        return None;
    }
    let of_digit = |digit| peers_of_places(board, Some(unit), digit, board.places(unit, digit).cells(unit));
    board.missing(unit).into_iter().find_map(of_digit)
}

/// What follows if one of `places` must hold `digit`.
pub(crate) fn peers_of_places(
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
