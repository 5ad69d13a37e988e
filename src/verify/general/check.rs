//! The kinds of check, and which ones a puzzle gets.

use super::cage::Group;
use super::ledger::Ledger;
use super::overhang::{self, Equation};
use super::sandwich::Clue;
use crate::model::{Cell, Puzzle};
use crate::rules::Constraint;
use crate::verify::solver::DeadEnd;

/// It removes only candidates that no solution uses, and finds a dead end in solved cells that break its constraint.
pub(super) enum Check<'a> {
    Sandwich(Clue<'a>),
    Cage(Group),
    Overhang(Equation),
}

pub(super) fn all_of(puzzle: &Puzzle) -> Vec<Check<'_>> {
    let check = |constraint: &Constraint| match constraint {
        Constraint::Sandwich(sandwich) => Check::Sandwich(Clue::new(puzzle.figure(), sandwich)),
        Constraint::Cage(cage) => {
            Check::Cage(Group::new(puzzle.figure(), cage.cells.to_vec(), cage.sum.map(i32::from)))
        }
    };
    puzzle.constraints().iter().map(check).chain(overhang::checks(puzzle)).collect()
}

impl Check<'_> {
    /// The cells in which a change can give it something new to find.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Sandwich(clue) => clue.line,
            Self::Cage(group) => &group.cells,
            Self::Overhang(equation) => &equation.cells,
        }
    }

    pub fn apply(&self, ledger: &mut Ledger) -> Result<(), DeadEnd> {
        match self {
            Self::Sandwich(clue) => clue.apply(ledger),
            Self::Cage(group) => group.apply(ledger),
            Self::Overhang(equation) => equation.apply(ledger),
        }
    }
}
