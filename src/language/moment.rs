//! A step together with the position in which it is taken: all that is needed to tell it or to draw it.

use crate::logic::{self, Board, Effect, Step};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Unit};
use crate::verify::Verified;

#[derive(Clone, Debug)]
pub(crate) struct Moment<'p> {
    /// The position before the step.
    pub board: Board<'p>,
    pub step: Step,
}

impl<'p> Moment<'p> {
    /// Every step from the givens to the solution.
    pub fn path(puzzle: &'p Verified) -> Vec<Self> {
        Self::replay(puzzle.puzzle(), logic::solve(puzzle))
    }

    /// Steps that follow one another from the position `start`.
    pub fn replay(start: &'p Puzzle, steps: Vec<Step>) -> Vec<Self> {
        let mut board = Board::new(start);
        let moment = |step| {
            let moment = Self { board: board.clone(), step };
            board.apply(&moment.step);
            moment
        };
        steps.into_iter().map(moment).collect()
    }

    /// The step's units, in its order.
    pub fn units(&self) -> impl DoubleEndedIterator<Item = &'p Unit> + Clone {
        self.step.units.iter().map(|&unit| &self.board.figure()[unit])
    }

    /// The unit in which the step's pattern lies. Naked singles and trials have none.
    pub fn unit(&self) -> &'p Unit {
        &self.board.figure()[self.step.units[0]]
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
