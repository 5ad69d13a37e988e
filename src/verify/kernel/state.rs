//! All that is known at one node of the search.

use super::board::{Board, digits};
use super::cells::Cells;
use super::overlap::Overlap;
use super::sandwich::CluedLine;
use crate::model::{Digit, Figure, Puzzle, Solution};
use crate::rules::Sandwich;
use crate::verify::solver::DeadEnd;

/// The candidates of a whole figure.
#[derive(Clone)]
pub(in crate::verify) struct State {
    /// One for each of the figure's grids, so the middle one comes first.
    pub(super) boards: Vec<Board>,
    /// One for each board after the first.
    overlaps: Vec<Overlap>,
    /// The clued lines of the first board whose layout is not yet decided.
    sandwiches: Vec<CluedLine>,
}

impl State {
    pub fn new(puzzle: &Puzzle) -> Self {
        let grids = puzzle.figure().grids();
        let clues = Sandwich::clues(puzzle);
        let clues = clues.iter().enumerate();
        Self {
            boards: grids.iter().map(|grid| Board::new(puzzle, grid)).collect(),
            overlaps: grids[1..].iter().map(|outer| Overlap::new(&grids[0], outer)).collect(),
            sandwiches: clues.filter_map(|(line, &clue)| Some(CluedLine::new(line, clue?))).collect(),
        }
    }

    /// Removes candidates until no grid, overlap or clue rules out any more.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        loop {
            self.boards.iter_mut().try_for_each(Board::settle)?;
            let (first, outers) = self.boards.split_first_mut().expect("a figure has a grid");
            for (overlap, outer) in self.overlaps.iter().zip(outers) {
                overlap.reconcile(first, outer);
            }
            self.sandwiches.iter_mut().try_for_each(|sandwich| sandwich.narrow(first))?;
            self.sandwiches.retain(|sandwich| !sandwich.is_decided());
            if self.boards.iter().all(Board::is_settled) {
                return Ok(());
            }
        }
    }

    /// The cells of the first board that lie in a clued line whose layout is not yet decided.
    pub(super) fn clued_cells(&self) -> Cells {
        self.sandwiches.iter().fold(Cells::NONE, |cells, sandwich| cells | sandwich.cells())
    }

    /// The digits of a settled state with no open cell.
    pub fn solution(&self, figure: &Figure) -> Solution {
        let mut solution = vec![Digit::ONE; figure.cell_count()];
        for (grid, board) in figure.grids().iter().zip(&self.boards) {
            for digit in digits() {
                board.places(digit).iter().for_each(|cell| solution[grid.cells[cell].index()] = digit);
            }
        }
        Solution::new(solution)
    }
}
