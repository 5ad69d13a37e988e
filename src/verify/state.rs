//! The candidates of a whole figure.

use super::board::{Board, DeadEnd};
use super::cells::Cells;
use super::overlap::Overlap;
use super::sandwich::Sandwich;
use crate::model::{Digit, Figure, Puzzle, Solution};

#[derive(Clone)]
pub(super) struct State {
    pub boards: Vec<Board>,
    sandwiches: Vec<Sandwich>,
}

impl State {
    pub fn new(puzzle: &Puzzle) -> Self {
        let boards = puzzle.figure().grids().iter().map(|grid| {
            let mut board = Board::BLANK;
            for (index, &cell) in grid.cells.iter().enumerate() {
                if let Some(digit) = puzzle.given(cell) {
                    board.place(digit.index(), Cells::of(index));
                }
            }
            board
        });
        let clues = puzzle.clues().iter().enumerate();
        let sandwiches = clues.filter_map(|(line, clue)| Some(Sandwich::new(line, (*clue)?)));
        Self { boards: boards.collect(), sandwiches: sandwiches.collect() }
    }

    pub fn settle(&mut self, overlaps: &[Overlap]) -> Result<(), DeadEnd> {
        loop {
            self.boards.iter_mut().try_for_each(Board::settle)?;
            let (middle, outers) = self.boards.split_at_mut(1);
            for (overlap, outer) in overlaps.iter().zip(outers) {
                overlap.reconcile(&mut middle[0], outer);
            }
            self.sandwiches.iter_mut().try_for_each(|sandwich| sandwich.narrow(&mut middle[0]))?;
            if self.boards.iter().all(Board::is_settled) {
                return Ok(());
            }
        }
    }

    pub fn solution(&self, figure: &Figure) -> Solution {
        let mut digits = vec![Digit::ONE; figure.cell_count()];
        for (grid, board) in figure.grids().iter().zip(&self.boards) {
            for (digit, places) in board.places.iter().enumerate() {
                places.iter().for_each(|cell| digits[grid.cells[cell].index()] = Digit::from_index(digit));
            }
        }
        Solution::new(digits)
    }
}
