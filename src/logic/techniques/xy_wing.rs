//! The XY-wing: a pivot with the candidates x and y sees wings with x and z, and y and z, so one wing is z.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::model::{Cell, Unit, UnitKind};

/// An XY-wing within one grid, whose pivot lies in `row`.
pub(super) fn find(board: &Board, row: &Unit) -> Option<Deduction> {
    if row.kind != UnitKind::Row {
        return None;
    }
    let mut pivots = row.cells.iter().copied().filter(|&cell| board.candidates(cell).len() == 2);
    pivots.find_map(|pivot| around(board, row.grid, pivot))
}

fn around(board: &Board, grid: usize, pivot: Cell) -> Option<Deduction> {
    let figure = board.figure();
    let pair = board.candidates(pivot);
    let is_wing = |&cell: &Cell| board.candidates(cell).len() == 2 && (board.candidates(cell) & pair).len() == 1;
    let wings = figure.units_in(grid, pivot).flat_map(|unit| unit.cells.iter().copied()).filter(is_wing);
    wings.clone().find_map(|first| {
        let digits = pair | board.candidates(first);
        let outcome = digits - pair;
        let counterpart = (pair - board.candidates(first)) | outcome;
        wings.clone().filter(|&second| board.candidates(second) == counterpart).find_map(|second| {
            let sees_both = |&cell: &Cell| {
                [first, second].into_iter().all(|wing| {
                    wing != cell
                        && (figure.common_unit(grid, wing, cell).is_some() || board.cage_around(wing).contains(&cell))
                })
            };
            let cells = figure.grids()[grid].cells.iter().copied();
            let noted = cells.filter(|&cell| !(board.candidates(cell) & outcome).is_empty());
            let links = [first, second].into_iter().filter_map(|wing| figure.common_unit(grid, pivot, wing));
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
