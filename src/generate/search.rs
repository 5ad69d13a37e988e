//! The search for any solution, within a budget of steps.

use super::board::{Board, Contradiction};
use super::cells::Spot;
use super::{LeftOut, Limits};
use crate::model::{Digit, Figure};

/// A digit in a cell of one of a figure's grids.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub grid: u8,
    pub spot: Spot,
    pub digit: Digit,
}

/// What a variant adds to the rules of a single grid.
pub(super) trait Rules {
    type State: Clone;
    fn blank(&self) -> Self::State;
    fn board(state: &mut Self::State, grid: u8) -> &mut Board;
    fn settle(&mut self, state: &mut Self::State) -> Result<(), Contradiction>;
    fn guess(&self, state: &Self::State) -> Option<Entry>;
}

pub(super) struct Budget {
    each: u64,
    left: u64,
    current: u64,
    pub longest: u64,
}

impl Budget {
    pub fn new(figure: &Figure, limits: Limits) -> Self {
        let (each, left) = match limits {
            Limits::None => (u64::MAX, u64::MAX),
            Limits::Recipe if figure.has_overlaps() => (2_000_000, 40_000_000),
            Limits::Recipe => (20_000, 400_000),
        };
        Self { each, left, current: 0, longest: 0 }
    }

    pub fn start_search(&mut self) {
        self.current = 0;
    }

    fn step(&mut self) -> Result<(), LeftOut> {
        self.current += 1;
        self.longest = self.longest.max(self.current);
        self.left = self.left.checked_sub(1).filter(|_| self.current <= self.each).ok_or(LeftOut::GaveUp)?;
        Ok(())
    }
}

pub(super) fn is_solvable<R: Rules>(rules: &mut R, state: &mut R::State, budget: &mut Budget) -> Result<bool, LeftOut> {
    loop {
        budget.step()?;
        if rules.settle(state).is_err() {
            return Ok(false);
        }
        let Some(Entry { grid, spot, digit }) = rules.guess(state) else { return Ok(true) };
        let mut trial = state.clone();
        R::board(&mut trial, grid).place(spot, digit);
        if is_solvable(rules, &mut trial, budget)? {
            return Ok(true);
        }
        R::board(state, grid).exclude(spot, digit);
    }
}
