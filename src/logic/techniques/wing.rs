//! Wings: a pivot cell sees two cells with two candidates each, and between them they must hold one digit.

use crate::logic::{Board, Deduction};
use crate::model::{Cell, Unit, UnitKind};

/// An XY-wing within one grid, whose pivot lies in `row`.
///
/// A pivot with the candidates x and y sees wings with x and z, and with y and z, so one wing is z.
pub(crate) fn xy(board: &Board, row: &Unit) -> Option<Deduction> {
    if row.kind != UnitKind::Row {
        return None;
    }
    let mut pivots = row.cells.iter().copied().filter(|&cell| board.candidates(cell).len() == 2);
    pivots.find_map(|pivot| xy_around(board, row.grid, pivot))
}

fn xy_around(board: &Board, grid: usize, pivot: Cell) -> Option<Deduction> {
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
                        && (figure.common_unit(grid, wing, cell).is_some()
                            || board.group_cells(wing).any(|mate| mate == cell))
                })
            };
            let cells = figure.grids()[grid].cells.iter().copied();
            let noted = cells.filter(|&cell| !(board.candidates(cell) & outcome).is_empty());
            let links = [first, second].into_iter().filter_map(|wing| figure.common_unit(grid, pivot, wing));
            let excluded = noted.filter(sees_both).map(|cell| (cell, outcome));
            Deduction::new(board, links, digits, [pivot, first, second], excluded)
        })
    })
}

/// An XYZ-wing whose pivot and first wing lie in `unit`. The pivot may be z too, so one of the three is.
pub(crate) fn xyz(board: &Board, unit: &Unit) -> Option<Deduction> {
    let mut pivots = unit.cells.iter().copied().filter(|&cell| board.candidates(cell).len() == 3);
    pivots.find_map(|pivot| xyz_around(board, unit, pivot))
}

fn xyz_around<'b>(board: &'b Board, unit: &'b Unit, pivot: Cell) -> Option<Deduction> {
    let digits = board.candidates(pivot);
    let is_wing = |&cell: &Cell| board.candidates(cell).len() == 2 && board.candidates(cell).is_subset(digits);
    let wings = |unit: &'b Unit| unit.cells.iter().copied().filter(is_wing);
    wings(unit).find_map(|first| {
        board.figure().units_in(unit.grid, pivot).find_map(|other| {
            wings(other).find_map(|second| {
                let (cells, common) = ([pivot, first, second], board.candidates(first) & board.candidates(second));
                let digit = common.only()?;
                let places = board.figure().grids()[unit.grid].cells.iter().copied();
                let noted = places.filter(|&cell| board.candidates(cell).contains(digit));
                let excluded = noted.filter(|&cell| cells.iter().all(|&seen| board.sees(cell, seen)));
                Deduction::new(board, [unit, other], digits, cells, excluded.map(|cell| (cell, common)))
            })
        })
    })
}
