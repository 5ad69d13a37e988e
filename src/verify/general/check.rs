//! The kinds of check, and which ones a puzzle gets.

use super::ledger::Ledger;
use super::sandwich::Clue;
use crate::model::{Cell, Constraint, Puzzle};
use crate::verify::solver::DeadEnd;

/// It removes only candidates that no solution uses, and finds a dead end in solved cells that break its constraint.
pub(super) enum Check<'a> {
    Sandwich(Clue<'a>),
}

pub(super) fn all_of(puzzle: &Puzzle) -> Vec<Check<'_>> {
    let check = |constraint: &Constraint| match constraint {
        Constraint::Sandwich(sandwich) => Check::Sandwich(Clue::new(puzzle.figure(), sandwich)),
    };
    puzzle.constraints().iter().map(check).collect()
}

impl Check<'_> {
    /// The cells in which a change can give it something new to find.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Sandwich(clue) => clue.line,
        }
    }

    pub fn apply(&self, ledger: &mut Ledger) -> Result<(), DeadEnd> {
        match self {
            Self::Sandwich(clue) => clue.apply(ledger),
        }
    }
}
