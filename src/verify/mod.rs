//! The separate solver, which proves that a puzzle has exactly one solution.
//!
//! It shares nothing with the generator but the model, and sees only the puzzle. A solver narrows the candidates:
//! the tuned [`kernel`] where it suits, or else the [`general`] one. Where that stalls, the [`search`] tries a guess
//! both ways.
//!
//! A proof rests on two things. Every solution found is held against the [`rules`], so reasoning that removes too
//! little cannot pass a false one. And reasoning removes only candidates that no solution uses, so none is missed.
//! The choice of guesses affects speed alone.

mod general;
mod kernel;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use self::general::General;
use self::kernel::Kernel;
use self::search::{Findings, Search};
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
    let findings = match Kernel::new(puzzle) {
        Some(kernel) => Search::new(kernel, step_limit).run(),
        None => Search::new(General::new(puzzle), step_limit).run(),
    };
    judge(puzzle, findings)
}

#[cfg(test)]
pub(crate) fn decide_without_kernel(puzzle: &Puzzle) -> Verdict {
    judge(puzzle, Search::new(General::new(puzzle), u64::MAX).run())
}

fn judge(puzzle: &Puzzle, Findings { solutions, exhaustive }: Findings) -> Verdict {
    for solution in &solutions {
        assert!(rules::solves(solution, puzzle), "the solver is at fault: {solution} does not solve {puzzle}");
    }
    let mut solutions = solutions.into_iter();
    match (solutions.next(), solutions.next()) {
        (Some(first), Some(second)) => Verdict::Multiple([first, second]),
        _ if !exhaustive => Verdict::Undecided,
        (Some(solution), None) => Verdict::Unique(Verified { puzzle: puzzle.clone(), solution }),
        (None, _) => Verdict::None,
    }
}
