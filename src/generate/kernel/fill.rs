//! Filling a figure by preferences.

use std::array;

use super::atlas::Atlas;
use super::board::Board;
use crate::generate::Stream;
use crate::model::{Digit, Grid, Solution, Variant};

/// The digits in the order in which a cell tries them.
type Preference = [Digit; 9];

/// Gives each cell in turn its most preferred digit with which the figure can still be completed.
///
/// Each grid can be filled with no thought for those after it. An arm shares boxes with the middle alone, and they
/// lie in one band or stack, so the middle itself, with its bands and stacks reordered, would complete the arm.
pub(in crate::generate) fn fill(variant: Variant, stream: &mut Stream) -> Solution {
    let (figure, atlas) = (variant.figure(), Atlas::of(variant));
    let mut preferences: Vec<Preference> = vec![array::from_fn(Digit::from_index); figure.cell_count()];
    for preference in &mut preferences {
        stream.shuffle(preference);
    }

    let mut boards = vec![Board::BLANK; figure.grids().len()];
    for (index, grid) in figure.grids().iter().enumerate() {
        boards[index] = complete(boards[index].clone(), grid, &preferences).expect("every grid can be completed");
        atlas.pass_on(&mut boards, index);
    }

    let digits = figure.cells().map(|cell| atlas.address(cell));
    let digits = digits.map(|at| boards[at.grid].candidates(at.spot).only().expect("every cell is filled"));
    Solution::new(digits.collect::<Vec<_>>())
}

/// The first completion of `board`, in the order of cells and their preferences.
fn complete(mut board: Board, grid: &Grid, preferences: &[Preference]) -> Option<Board> {
    board.settle().ok()?;
    let Some(spot) = board.open().first() else { return Some(board) };
    let candidates = board.candidates(spot);
    let preference = preferences[grid.cells[spot.offset()].index()];
    preference.into_iter().filter(|&digit| candidates.contains(digit)).find_map(|digit| {
        let mut trial = board.clone();
        trial.place(spot, digit);
        complete(trial, grid, preferences)
    })
}
