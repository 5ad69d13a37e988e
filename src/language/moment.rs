//! A step together with the position in which it is taken: all that is needed to tell it or to draw it.

use crate::logic::{self, Board, Effect, Step};
use crate::model::{Cell, Digit, DigitSet};
use crate::verify::Verified;

#[derive(Clone, Debug)]
pub(crate) struct Moment {
    /// The position before the step.
    pub board: Board,
    pub step: Step,
}

impl Moment {
    /// Every step from the givens to the solution.
    pub fn path(puzzle: &Verified) -> Vec<Self> {
        let mut board = Board::new(puzzle.puzzle());
        let moment = |step| {
            let moment = Self { board: board.clone(), step };
            board.apply(&moment.step);
            moment
        };
        logic::solve(puzzle).into_iter().map(moment).collect()
    }

    pub fn placed(&self) -> Option<(Cell, Digit)> {
        match self.step.effect {
            Effect::Place { cell, digit } => Some((cell, digit)),
            Effect::Strike(_) => None,
        }
    }

    pub fn struck(&self) -> &[(Cell, DigitSet)] {
        match &self.step.effect {
            Effect::Place { .. } => &[],
            Effect::Strike(strikes) => strikes,
        }
    }
}
