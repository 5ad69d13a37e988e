//! All that is known at one node of the search, and the boxes that an outer grid shares with the middle one.

use super::board::{Board, digits};
use super::cells::Cells;
use super::sandwich::CluedLine;
use crate::model::{Digit, Figure, Grid, Puzzle, Solution};
use crate::rules::Sandwich;
use crate::verify::search::DeadEnd;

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

/// Whether each grid after the first overlaps the first, and no other.
pub(super) fn all_touch_only_the_first(grids: &[Grid]) -> bool {
    let overlap =
        |a: &Grid, b: &Grid| a.origin.row.abs_diff(b.origin.row).max(a.origin.column.abs_diff(b.origin.column)) < 9;
    (1..grids.len()).all(|outer| (0..outer).all(|other| overlap(&grids[outer], &grids[other]) == (other == 0)))
}

/// A rectangle of cells that has a place on two boards.
#[derive(Clone, Copy)]
pub(super) struct Overlap {
    /// Its size, as the top-left corner of a grid.
    shape: Cells,
    /// The number of its first cell in the middle grid.
    in_middle: usize,
    /// The number of its first cell in the outer grid.
    in_outer: usize,
}

impl Overlap {
    pub fn new(middle: &Grid, outer: &Grid) -> Self {
        let (a, b) = (middle.origin, outer.origin);
        let (top, left) = (a.row.max(b.row), a.column.max(b.column));
        let (height, width) = (9 - a.row.abs_diff(b.row), 9 - a.column.abs_diff(b.column));
        let first_cell = |grid: &Grid| usize::from(9 * (top - grid.origin.row) + (left - grid.origin.column));
        Self {
            shape: Cells::corner(height.into(), width.into()),
            in_middle: first_cell(middle),
            in_outer: first_cell(outer),
        }
    }

    /// Removes from each board the shared candidates that the other has lost.
    pub fn reconcile(&self, middle: &mut Board, outer: &mut Board) {
        let (shared_in_middle, shared_in_outer) =
            (self.shape.moved(0, self.in_middle), self.shape.moved(0, self.in_outer));
        for digit in digits() {
            let lost_in_middle = shared_in_middle - middle.places(digit);
            let lost_in_outer = shared_in_outer - outer.places(digit);
            middle.remove(digit, lost_in_outer.moved(self.in_outer, self.in_middle));
            outer.remove(digit, lost_in_middle.moved(self.in_middle, self.in_outer));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Digit, Variant};

    #[test]
    fn a_loss_on_either_board_reaches_the_same_cell_of_the_other_and_no_more() {
        for variant in [Variant::Windmill, Variant::Samurai] {
            let (middle, outers) = variant.figure().grids().split_first().unwrap();
            for (outer, index) in outers.iter().flat_map(|outer| (0..81).map(move |index| (outer, index))) {
                let (mut middle_board, mut outer_board) = (Board::BLANK, Board::BLANK);
                middle_board.remove(Digit::ONE, Cells::of(index));
                outer_board.remove(Digit::NINE, Cells::of(index));
                Overlap::new(middle, outer).reconcile(&mut middle_board, &mut outer_board);

                let all_but = |grid: &Grid, lost| (0..81).filter(|&index| grid.cells[index] != lost).collect();
                assert_eq!(outer_board.places(Digit::ONE), all_but(outer, middle.cells[index]));
                assert_eq!(middle_board.places(Digit::NINE), all_but(middle, outer.cells[index]));
            }
        }
    }
}
