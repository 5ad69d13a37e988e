//! The solver for any figure and any constraints.
//!
//! A [`ledger`] keeps each cell's digits and each digit's places in every unit, which finds all singles. When they run
//! out, each [`check`] whose cells have changed strikes out what its constraint forbids.

mod cage;
mod check;
mod ledger;
mod overhang;
mod sandwich;

use self::check::Check;
use self::ledger::Ledger;
use super::solver::{DeadEnd, Solver};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Solution};

pub(super) struct General<'a> {
    puzzle: &'a Puzzle,
    checks: Vec<Check<'a>>,
    /// By cell, how many dead ends it has had a part in.
    failures: Vec<u64>,
}

#[derive(Clone)]
pub(super) struct State<'a> {
    ledger: Ledger<'a>,
    /// By check, the [`Ledger::clock`] just before it last ran.
    checked_at: Vec<u16>,
}

impl<'a> General<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, checks: check::all_of(puzzle), failures: vec![0; puzzle.cells().len()] }
    }
}

impl<'a> Solver for General<'a> {
    type State = State<'a>;
    type Guess = (Cell, Digit);

    fn start(&self) -> State<'a> {
        State { ledger: Ledger::new(self.puzzle), checked_at: vec![0; self.checks.len()] }
    }

    fn settle(&mut self, State { ledger, checked_at }: &mut State) -> Result<(), DeadEnd> {
        ledger.place_singles()?;
        loop {
            let round_began = ledger.clock();
            for (check, checked_at) in self.checks.iter().zip(&mut *checked_at) {
                if check.cells().iter().any(|&cell| ledger.changed_at(cell) > *checked_at) {
                    *checked_at = ledger.clock();
                    check.apply(ledger).and_then(|()| ledger.place_singles()).inspect_err(|_| {
                        check.cells().iter().for_each(|cell| self.failures[cell.index()] += 1);
                    })?;
                }
            }
            if ledger.clock() == round_began {
                return Ok(());
            }
        }
    }

    /// Guesses where there are few options, in a cell or for a digit in a unit, and where the search has failed.
    fn choose(&self, State { ledger, .. }: &State) -> Option<(Cell, Digit)> {
        let promise =
            |(cell, _, options): &(Cell, Digit, usize)| (self.failures[cell.index()] + 1) * 720 / *options as u64;
        ledger.narrowest_choices().max_by_key(promise).map(|(cell, digit, _)| (cell, digit))
    }

    fn affirm(&self, state: &mut State, (cell, digit): (Cell, Digit)) {
        state.ledger.restrict(cell, DigitSet::of(digit));
    }

    fn deny(&self, state: &mut State, (cell, digit): (Cell, Digit)) {
        state.ledger.remove(cell, DigitSet::of(digit));
    }

    fn blame(&mut self, (cell, _): (Cell, Digit)) {
        self.failures[cell.index()] += 1;
    }

    fn solution(&self, state: &State) -> Solution {
        let digits = self.puzzle.figure().cells().map(|cell| state.ledger.options(cell).only());
        Solution::new(digits.collect::<Option<Vec<_>>>().expect("no cell is open"))
    }
}
