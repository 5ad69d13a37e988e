//! The solver for any figure and any rules.
//!
//! The [`options`] hold each cell's digits and each digit's places in every unit, which shows all singles. When they run
//! out, each [`check`] whose cells have changed strikes out what its primitive forbids.

mod check;
mod combination;
mod distinct;
mod options;
mod overhang;

use self::check::Check;
use self::options::Options;
use super::search::{DeadEnd, Solver};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Solution};

pub(super) struct General<'a> {
    puzzle: &'a Puzzle,
    checks: Vec<Check>,
    /// By cell, how many dead ends it has had a part in.
    failures: Vec<u64>,
}

#[derive(Clone)]
pub(super) struct State<'a> {
    options: Options<'a>,
    /// By check, the [`Options::clock`] just before it last ran.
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
        State { options: Options::new(self.puzzle), checked_at: vec![0; self.checks.len()] }
    }

    fn settle(&mut self, State { options, checked_at }: &mut State) -> Result<(), DeadEnd> {
        options.place_singles()?;
        loop {
            let round_began = options.clock();
            for (check, checked_at) in self.checks.iter().zip(&mut *checked_at) {
                if check.cells().iter().any(|&cell| options.changed_at(cell) > *checked_at) {
                    *checked_at = options.clock();
                    check.apply(options).and_then(|()| options.place_singles()).inspect_err(|_| {
                        check.cells().iter().for_each(|cell| self.failures[cell.index()] += 1);
                    })?;
                }
            }
            if options.clock() == round_began {
                return Ok(());
            }
        }
    }

    /// Guesses where there are few options, in a cell or for a digit in a unit, and where the search has failed.
    fn choose(&self, State { options, .. }: &State) -> Option<(Cell, Digit)> {
        let promise = |(cell, _, count): &(Cell, Digit, usize)| (self.failures[cell.index()] + 1) * 720 / *count as u64;
        options.narrowest_choices().max_by_key(promise).map(|(cell, digit, _)| (cell, digit))
    }

    fn affirm(&self, state: &mut State, (cell, digit): (Cell, Digit)) {
        state.options.restrict(cell, DigitSet::of(digit));
    }

    fn deny(&self, state: &mut State, (cell, digit): (Cell, Digit)) {
        state.options.remove(cell, DigitSet::of(digit));
    }

    fn blame(&mut self, (cell, _): (Cell, Digit)) {
        self.failures[cell.index()] += 1;
    }

    fn solution(&self, state: &State) -> Solution {
        let digits = self.puzzle.figure().cells().map(|cell| state.options.of(cell).only());
        Solution::new(digits.collect::<Option<Vec<_>>>().expect("no cell is open"))
    }
}
