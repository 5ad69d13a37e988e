//! The XY-wing: a pivot with the candidates x and y sees wings with x and z, and y and z, so one wing is z.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::model::{Cell, Unit, UnitKind};

/// An XY-wing within one grid, whose pivot lies in `row`.
pub(super) fn find(board: &Board, row: &'static Unit) -> Option<Deduction> {
    let mut pivots = row.cells.into_iter().filter(|&cell| board.candidates(cell).len() == 2);
    (row.kind == UnitKind::Row).then(|| pivots.find_map(|pivot| around(board, row.grid, pivot)))?
}

fn around(board: &Board, grid: usize, pivot: Cell) -> Option<Deduction> {
    let layout = board.layout();
    let pair = board.candidates(pivot);
    let is_wing = |&cell: &Cell| board.candidates(cell).len() == 2 && (board.candidates(cell) & pair).len() == 1;
    let wings = layout.units_in(grid, pivot).flat_map(|unit| unit.cells).filter(is_wing);
    wings.clone().find_map(|first| {
        let digits = pair | board.candidates(first);
        let outcome = digits - pair;
        let counterpart = (pair - board.candidates(first)) | outcome;
        wings.clone().filter(|&second| board.candidates(second) == counterpart).find_map(|second| {
            let sees_both = |&cell: &Cell| {
                [first, second].into_iter().all(|wing| wing != cell && layout.link(grid, wing, cell).is_some())
            };
            let cells = layout.figure.grids()[grid].cells.into_iter();
            let noted = cells.filter(|&cell| !(board.candidates(cell) & outcome).is_empty());
            let links = [first, second].into_iter().filter_map(|wing| layout.link(grid, pivot, wing));
            Deduction::new(
                board,
                links,
                digits,
                [pivot, first, second],
                noted.filter(sees_both).map(|cell| (cell, outcome)),
            )
        })
    })
}
