//! What the recipe asks of a solver, the search that the generator's two have in common, and the budget for its steps.

use super::LeftOut;
use crate::model::{Cell, Digit, Puzzle, StepLimits};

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
        let givens = Vec::from_iter(puzzle.figure().cells().filter(|&cell| puzzle.given(cell).is_some()));
        self.give(&mut candidates, &givens);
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

/// Counts the search steps of one seed.
pub(super) struct Budget {
    limits: StepLimits,
    this_search: u64,
    this_seed: u64,
    longest_search: u64,
}

impl Budget {
    pub fn new(limits: StepLimits) -> Self {
        Self { limits, this_search: 0, this_seed: 0, longest_search: 0 }
    }

    pub fn start_search(&mut self) {
        self.this_search = 0;
    }

    /// Pays for one node of a search.
    pub fn step(&mut self) -> Result<(), LeftOut> {
        if self.this_search == self.limits.search || self.this_seed == self.limits.seed {
            return Err(LeftOut::GaveUp);
        }
        self.this_search += 1;
        self.this_seed += 1;
        self.longest_search = self.longest_search.max(self.this_search);
        Ok(())
    }

    pub fn longest_search(&self) -> u64 {
        self.longest_search
    }
}
