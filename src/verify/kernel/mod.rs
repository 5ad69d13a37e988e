//! The tuned solver, for plain 9×9 grids and sandwich clues.
//!
//! A [`state`] holds the candidates, which three kinds of reasoning narrow: within a grid ([`board`]), between grids
//! (by their overlaps) and along a clued line ([`sandwich`]).

mod board;
mod cells;
mod guess;
mod sandwich;
mod state;

use self::guess::{Guess, Guesser};
use self::state::State;
use super::search::{DeadEnd, Solver};
use crate::model::{DigitSet, Puzzle, Shape, Solution};
use crate::rules::Rule;

const DIGITS: DigitSet = DigitSet::up_to(9);

pub(super) struct Kernel<'a> {
    puzzle: &'a Puzzle,
    guesser: Guesser,
}

impl<'a> Kernel<'a> {
    /// Nothing if the puzzle has a shape or a rule that the kernel does not know.
    pub fn new(puzzle: &'a Puzzle) -> Option<Self> {
        let shape = puzzle.figure().shape();
        let suits = *shape == Shape::grids(shape.grids)
            && state::all_touch_only_the_first(puzzle.figure().grids())
            && puzzle.rules().iter().all(|&rule| rule == Rule::Sandwich);
        suits.then(|| Self { puzzle, guesser: Guesser::new(shape.grids.len()) })
    }
}

impl Solver for Kernel<'_> {
    type State = State;
    type Guess = Guess;

    fn start(&self) -> State {
        State::new(self.puzzle)
    }

    fn settle(&mut self, state: &mut State) -> Result<(), DeadEnd> {
        state.settle()
    }

    fn choose(&self, state: &State) -> Option<Guess> {
        self.guesser.choose(state)
    }

    fn affirm(&self, state: &mut State, guess: Guess) {
        guess.affirm(state);
    }

    fn deny(&self, state: &mut State, guess: Guess) {
        guess.deny(state);
    }

    fn blame(&mut self, guess: Guess) {
        self.guesser.blame(guess);
    }

    fn solution(&self, state: &State) -> Solution {
        state.solution(self.puzzle.figure())
    }
}
