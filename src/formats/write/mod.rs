//! Writing a puzzle as text: for the terminal, for sudoku programs and for integer solvers.

mod lp;
pub(super) mod picture;

pub(crate) use self::lp::lp;
use crate::formats::entry::one_line;
use crate::formats::error::NoForm;
use crate::model::{Digit, Puzzle, Variant};

/// SadMan's `.sdk` file: header lines, and nine rows of nine. It holds a classic puzzle and nothing else.
pub(crate) fn sdk(puzzle: &Puzzle, title: Option<&str>, setter: Option<&str>) -> Result<String, NoForm> {
    if puzzle.variant() != Variant::Classic {
        return Err(NoForm::Sdk(puzzle.variant()));
    }
    let header = |(letter, text): (char, Option<&str>)| Some(format!("#{letter} {}", one_line(text?)?));
    let headers = [('A', setter), ('D', title)].into_iter().filter_map(header);
    let rows = puzzle.cells().chunks(9).map(|row| row.iter().map(|cell| cell.map_or('.', Digit::to_char)).collect());
    Ok(headers.chain(rows).map(|line| line + "\n").collect())
}
