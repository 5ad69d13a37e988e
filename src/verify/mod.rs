//! The separate solver, which proves that a puzzle has exactly one solution.

mod board;
mod cells;
mod overlap;
mod rules;
mod sandwich;
mod search;
mod state;

use crate::model::{Puzzle, Solution};

/// A puzzle that is proved to have exactly one solution. Only [`decide`] can make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    puzzle: Puzzle,
    solution: Solution,
}

impl Verified {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its only solution.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly one.
    Unique(Verified),
    /// At least these two, which differ.
    Multiple([Solution; 2]),
    /// None at all.
    None,
    /// The search ran out of steps, and so proved nothing.
    Undecided,
}

/// Finds out whether `puzzle` has one solution, several or none, in at most `step_limit` steps.
///
/// A step is one node of the search, so the verdict is the same on every machine. `u64::MAX` sets no limit.
pub fn decide(puzzle: &Puzzle, step_limit: u64) -> Verdict {
    let outcome = search::run(puzzle, step_limit);
    for solution in &outcome.solutions {
        assert!(rules::solves(solution, puzzle), "the solver is at fault: {solution} does not solve {puzzle}");
    }
    let mut solutions = outcome.solutions.into_iter();
    match (solutions.next(), solutions.next()) {
        (Some(first), Some(second)) => Verdict::Multiple([first, second]),
        _ if !outcome.exhaustive => Verdict::Undecided,
        (Some(solution), None) => Verdict::Unique(Verified { puzzle: puzzle.clone(), solution }),
        (None, _) => Verdict::None,
    }
}
