//! Pointing and claiming: a digit whose places in one unit all lie in another.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::model::{DigitSet, Unit, UnitKind};

pub(super) fn pointing(board: &Board, unit: &'static Unit) -> Option<Deduction> {
    (unit.kind == UnitKind::Box).then(|| locked(board, unit))?
}

pub(super) fn claiming(board: &Board, unit: &'static Unit) -> Option<Deduction> {
    (unit.kind != UnitKind::Box).then(|| locked(board, unit))?
}

fn locked(board: &Board, unit: &'static Unit) -> Option<Deduction> {
    board.missing(unit).into_iter().find_map(|digit| {
        let places = Some(board.places(unit, digit)).filter(|places| places.len() <= 3)?;
        let (cells, digits) = (places.cells(unit), DigitSet::of(digit));
        let crossing = board
            .layout()
            .units_in(unit.grid, cells.clone().next()?)
            .find(|other| other.kind != unit.kind && cells.clone().all(|cell| other.cells.contains(&cell)))?;
        let rest = board.places(crossing, digit).cells(crossing).filter(|cell| !unit.cells.contains(cell));
        Deduction::new(board, [unit, crossing], digits, cells, rest.map(|cell| (cell, digits)))
    })
}
