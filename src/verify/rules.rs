//! The rules themselves, against which every solution is held before anyone sees it.

use crate::model::{DigitSet, Puzzle, Solution, Unit, sandwich_sum};

/// Whether `solution` keeps the givens, has every digit in every unit, and makes every clue.
pub(super) fn solves(solution: &Solution, puzzle: &Puzzle) -> bool {
    let figure = puzzle.figure();
    let digits = |unit: &Unit| unit.cells.map(|cell| solution.digit(cell));
    let mut givens = puzzle.cells().iter().zip(solution.digits());
    let mut clues = puzzle.clues().iter().zip(figure.grids()[0].lines());

    givens.all(|(given, digit)| given.unwrap_or(*digit) == *digit)
        && figure.units().all(|unit| DigitSet::from_iter(digits(unit)) == DigitSet::ALL)
        && clues.all(|(clue, line)| clue.is_none_or(|sum| sum == sandwich_sum(digits(line))))
}
