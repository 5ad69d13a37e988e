//! The XYZ-wing: a pivot with the candidates x, y and z sees wings with x and z, and y and z, so one of the three is z.

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::model::{Cell, Unit};

/// An XYZ-wing whose pivot and first wing lie in `unit`.
pub(super) fn find(board: &Board, unit: &Unit) -> Option<Deduction> {
    let mut pivots = unit.cells.iter().copied().filter(|&cell| board.candidates(cell).len() == 3);
    pivots.find_map(|pivot| around(board, unit, pivot))
}

fn around(board: &Board, unit: &Unit, pivot: Cell) -> Option<Deduction> {
    let digits = board.candidates(pivot);
    let is_wing = |&cell: &Cell| board.candidates(cell).len() == 2 && board.candidates(cell).is_subset(digits);
    let wings = |unit: &Unit| Vec::from_iter(unit.cells.iter().copied().filter(is_wing));
    wings(unit).into_iter().find_map(|first| {
        board.figure().units_in(unit.grid, pivot).find_map(|other| {
            wings(other).into_iter().find_map(|second| {
                let (cells, common) = ([pivot, first, second], board.candidates(first) & board.candidates(second));
                let places = board.figure().grids()[unit.grid].cells.iter().copied();
                let excluded = places.filter(|&cell| cells.iter().all(|&seen| seen != cell && board.sees(cell, seen)));
                common.only()?;
                Deduction::new(board, [unit, other], digits, cells, excluded.map(|cell| (cell, common)))
            })
        })
    })
}
