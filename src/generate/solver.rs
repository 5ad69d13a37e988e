//! The generator's solver. It knows one filled figure, and looks for rivals close to it.

use super::LeftOut;
use super::atlas::{Address, Atlas};
use super::board::{Board, Contradiction};
use super::budget::Budget;
use super::cells::Cells;
use super::fill::Filled;
use super::sandwich::Sandwich;
use crate::model::{Cell, Digit, Variant};

/// Searches over the candidates of a whole figure: one board for each grid.
pub(super) struct Solver<'a, const GRIDS: usize> {
    atlas: &'static Atlas,
    sandwich: Option<Sandwich>,
    filled: &'a Filled<GRIDS>,
    budget: &'a mut Budget,
    /// For each grid, the number of the last contradiction that arose in it.
    last_failure: [u64; GRIDS],
    failures: u64,
}

impl<'a, const GRIDS: usize> Solver<'a, GRIDS> {
    pub fn new(
        variant: Variant,
        sandwich: Option<Sandwich>,
        filled: &'a Filled<GRIDS>,
        budget: &'a mut Budget,
    ) -> Self {
        Self { atlas: Atlas::of(variant), sandwich, filled, budget, last_failure: [0; GRIDS], failures: 0 }
    }

    /// Whether `cell` had more than one candidate when `boards` were last settled.
    pub fn is_open(&self, boards: &[Board; GRIDS], cell: Cell) -> bool {
        let Address { grid, spot } = self.atlas.address(cell);
        boards[grid].open().contains(spot)
    }

    /// Makes `cells` givens, with their digits from the filled figure.
    pub fn give<'c>(&self, boards: &mut [Board; GRIDS], cells: impl IntoIterator<Item = &'c Cell>) {
        for &cell in cells {
            let Address { grid, spot } = self.atlas.address(cell);
            boards[grid].place(spot, self.filled.solution.digit(cell));
        }
    }

    /// Whether `boards` have a solution that differs from the filled figure in one of `cells`.
    pub fn has_rival(&mut self, boards: &mut [Board; GRIDS], cells: &[Cell]) -> Result<bool, LeftOut> {
        self.budget.start_removal();
        for &cell in cells {
            if self.is_open(boards, cell) {
                let Address { grid, spot } = self.atlas.address(cell);
                let mut rival = boards.clone();
                rival[grid].exclude(spot, self.filled.solution.digit(cell));
                if self.is_solvable(&mut rival)? {
                    return Ok(true);
                }
                self.give(boards, &[cell]);
            }
        }
        Ok(false)
    }

    /// Draws every conclusion that needs no guess. Only grids that have changed are looked at.
    pub fn settle(&mut self, boards: &mut [Board; GRIDS]) -> Result<(), Contradiction> {
        while let Some(grid) = boards.iter().rposition(|board| !board.is_settled()) {
            let outcome = match &self.sandwich {
                Some(sandwich) => sandwich.settle(&mut boards[grid]),
                None => boards[grid].settle(),
            };
            if outcome.is_err() {
                self.failures += 1;
                self.last_failure[grid] = self.failures;
                return outcome;
            }
            self.atlas.pass_on(boards, grid);
        }
        Ok(())
    }

    /// Whether `boards` have any solution. They are of no use afterwards.
    pub fn is_solvable(&mut self, boards: &mut [Board; GRIDS]) -> Result<bool, LeftOut> {
        loop {
            self.budget.step()?;
            if self.settle(boards).is_err() {
                return Ok(false);
            }
            let Some((Address { grid, spot }, digit)) = self.guess(boards) else { return Ok(true) };
            let mut trial = boards.clone();
            trial[grid].place(spot, digit);
            if self.is_solvable(&mut trial)? {
                return Ok(true);
            }
            boards[grid].exclude(spot, digit);
        }
    }

    /// What to try next on settled `boards`, or nothing if they plainly have a solution.
    ///
    /// It stays in the grid that failed last, since guesses elsewhere would only meet the same dead end again. It
    /// prefers the filled figure's digit, since most rivals differ from that in a few cells only.
    fn guess(&self, boards: &[Board; GRIDS]) -> Option<(Address, Digit)> {
        let (grid, doubtful) = (0..GRIDS)
            .map(|grid| (grid, self.doubtful(boards, grid)))
            .filter(|(_, doubtful)| !doubtful.is_empty())
            .max_by_key(|&(grid, _)| self.last_failure[grid])?;
        let tightest = boards[grid].tightest();
        let spot = (tightest & doubtful).first().or(tightest.first())?;
        let candidates = boards[grid].candidates(spot);
        let familiar = candidates & self.filled.boards[grid].candidates(spot);
        Some((Address { grid, spot }, familiar.into_iter().chain(candidates).next()?))
    }

    /// The open cells of a grid that cannot simply take their digit from the filled figure.
    ///
    /// Where that digit is still a candidate, it clashes neither with a solved cell nor with the rest of the filled
    /// figure. But it may yet break a sandwich clue.
    fn doubtful(&self, boards: &[Board; GRIDS], grid: usize) -> Cells {
        let board = &boards[grid];
        if self.sandwich.is_some() { *board.open() } else { *board.open() - board.overlap(&self.filled.boards[grid]) }
    }
}
