//! The recipe's step for sandwich clues.

use crate::model::{Figure, Solution};
use crate::rules::{Constraint, Sandwich};

/// The clue of every row and column of `filled`.
pub(super) fn clues(figure: &Figure, filled: &Solution) -> Vec<Constraint> {
    let lines = figure.lines(0).iter();
    lines
        .map(|line| Sandwich { line: line.id, sum: Sandwich::sum_of(filled.digits_in(&line.cells)) })
        .map(Constraint::Sandwich)
        .collect()
}
