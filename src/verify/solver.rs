//! What the search needs of a solver.

use crate::model::Solution;

/// No solution is left.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct DeadEnd;

pub(super) trait Solver {
    /// All that is known at one node of the search.
    type State: Clone;
    /// A candidate in an open cell. Every solution either has it or does not.
    type Guess: Copy;

    /// The state in which only the givens are known.
    fn start(&self) -> Self::State;

    /// Removes candidates that no solution uses, until it can see no more.
    fn settle(&mut self, state: &mut Self::State) -> Result<(), DeadEnd>;

    /// The most promising guess in a settled state, or nothing if no cell is open.
    fn choose(&self, state: &Self::State) -> Option<Self::Guess>;

    fn affirm(&self, state: &mut Self::State, guess: Self::Guess);

    fn deny(&self, state: &mut Self::State, guess: Self::Guess);

    /// Notes that affirming or denying `guess` led straight to a dead end.
    fn blame(&mut self, guess: Self::Guess);

    /// The digits of a settled state with no open cell.
    fn solution(&self, state: &Self::State) -> Solution;
}
