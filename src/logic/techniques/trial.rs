//! The last resort, and the only step that looks at the answer.

use super::single::Single;
use crate::logic::{Board, Step, Technique};
use crate::model::{Cell, Digit, Solution};

/// The first blank with the fewest candidates, and its true digit.
pub(in crate::logic) fn pick(board: &Board, answer: &Solution) -> Option<(Cell, Digit)> {
    let blanks = board.figure().cells().filter(|&cell| board.digit(cell).is_none());
    blanks.min_by_key(|&cell| board.candidates(cell).len()).map(|cell| (cell, answer.digit(cell)))
}

pub(in crate::logic) fn to_step(board: &Board, cell: Cell, digit: Digit) -> Step {
    let grid = board.figure().grids_of(cell).next().expect("every cell lies in a grid");
    Step { digits: board.candidates(cell), ..Single { technique: Technique::Trial, cell, digit }.bare_step(grid) }
}
