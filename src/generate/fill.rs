//! Recipe steps 1 and 2: the filled figure.

use std::array;

use super::board::Board;
use super::cells::Spot;
use super::stream::Stream;
use crate::model::{Digit, Figure, Grid, Solution};

type Preference = [Digit; 9];

pub(super) fn fill(figure: &Figure, stream: &mut Stream) -> Solution {
    let mut preferences: Vec<Preference> = vec![array::from_fn(Digit::from_index); figure.cell_count()];
    preferences.iter_mut().for_each(|preference| stream.shuffle(preference));

    let mut digits = vec![None; figure.cell_count()];
    for grid in figure.grids() {
        let mut board = Board::BLANK;
        for (offset, cell) in grid.cells.iter().enumerate() {
            if let Some(digit) = digits[cell.index()] {
                board.place(Spot::at(offset), digit);
            }
        }
        let board = complete(board, 0, grid, &preferences).expect("boxes of a full grid fit into another grid");
        for (offset, cell) in grid.cells.iter().enumerate() {
            digits[cell.index()] = Some(board.lowest(Spot::at(offset)));
        }
    }
    Solution::new(digits.into_iter().flatten().collect::<Vec<_>>())
}

fn complete(mut board: Board, from: usize, grid: &Grid, preferences: &[Preference]) -> Option<Board> {
    board.settle().ok()?;
    let Some(offset) = (from..81).find(|&offset| board.open.contains(Spot::at(offset))) else { return Some(board) };
    let spot = Spot::at(offset);
    let preference = preferences[grid.cells[offset].index()];
    preference.into_iter().filter(|&digit| board.allows(spot, digit)).find_map(|digit| {
        let mut next = board.clone();
        next.place(spot, digit);
        complete(next, offset + 1, grid, preferences)
    })
}
