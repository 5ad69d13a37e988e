//! What the recipe asks of a solver, and the search that the generator's two have in common.

use super::{Budget, LeftOut};
use crate::model::{Cell, Digit, Puzzle};

/// The candidates admit no solution.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Contradiction;

/// A solver that knows one filled figure, and looks for *rivals*: other solutions, most of which are close to it.
pub(super) trait Solver {
    /// The digits that each cell may still hold.
    type Candidates: Clone;
    /// A cell, in whatever form the solver finds it quickest.
    type Address: Copy;

    /// Every digit in every cell.
    fn blank(&self) -> Self::Candidates;

    fn address(&self, cell: Cell) -> Self::Address;

    /// The digit that the filled figure has in `cell`.
    fn filled(&self, cell: Cell) -> Digit;

    /// Whether a cell of settled `candidates` has more than one.
    fn is_open(&self, candidates: &Self::Candidates, at: Self::Address) -> bool;

    fn place(&self, candidates: &mut Self::Candidates, at: Self::Address, digit: Digit);

    fn exclude(&self, candidates: &mut Self::Candidates, at: Self::Address, digit: Digit);

    /// Draws every conclusion that needs no guess.
    fn settle(&mut self, candidates: &mut Self::Candidates) -> Result<(), Contradiction>;

    /// What to try next on settled `candidates`, or nothing if they plainly have a solution.
    fn guess(&self, candidates: &Self::Candidates) -> Option<(Self::Address, Digit)>;

    /// Makes `cells` givens, with their digits from the filled figure.
    fn give<'c>(&self, candidates: &mut Self::Candidates, cells: impl IntoIterator<Item = &'c Cell>) {
        for &cell in cells {
            self.place(candidates, self.address(cell), self.filled(cell));
        }
    }

    /// The candidates that the givens of `puzzle` leave, before they are settled.
    fn start(&self, puzzle: &Puzzle) -> Self::Candidates {
        let mut candidates = self.blank();
        self.give(
            &mut candidates,
            &Vec::from_iter(puzzle.figure().cells().filter(|&cell| puzzle.given(cell).is_some())),
        );
        candidates
    }

    /// Whether the filled figure is the only solution of `puzzle`, for whose constraints this solver was made.
    fn is_unique(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool, LeftOut> {
        let mut candidates = self.start(puzzle);
        self.settle(&mut candidates).expect("the filled figure is a solution");
        Ok(!self.has_rival(&mut candidates, &Vec::from_iter(puzzle.figure().cells()), budget)?)
    }

    /// Whether settled `candidates` have a solution that differs from the filled figure in one of `cells`.
    fn has_rival(
        &mut self,
        candidates: &mut Self::Candidates,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<bool, LeftOut> {
        budget.start_search();
        for &cell in cells {
            let at = self.address(cell);
            if self.is_open(candidates, at) {
                let mut rival = candidates.clone();
                self.exclude(&mut rival, at, self.filled(cell));
                if self.is_solvable(&mut rival, budget)? {
                    return Ok(true);
                }
                self.give(candidates, &[cell]);
            }
        }
        Ok(false)
    }

    /// Whether `candidates` have any solution. They are of no use afterwards.
    fn is_solvable(&mut self, candidates: &mut Self::Candidates, budget: &mut Budget) -> Result<bool, LeftOut> {
        loop {
            budget.step()?;
            if self.settle(candidates).is_err() {
                return Ok(false);
            }
            let Some((at, digit)) = self.guess(candidates) else { return Ok(true) };
            let mut trial = candidates.clone();
            self.place(&mut trial, at, digit);
            if self.is_solvable(&mut trial, budget)? {
                return Ok(true);
            }
            self.exclude(candidates, at, digit);
        }
    }
}
