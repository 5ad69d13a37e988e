//! SadMan's `.sdk` files: header lines, and nine rows of nine.

use crate::formats::entry::one_line;
use crate::formats::error::NoForm;
use crate::model::{Digit, Puzzle, Variant};

/// The text of an `.sdk` file, which holds a classic puzzle and nothing else.
pub(crate) fn sdk(puzzle: &Puzzle, title: Option<&str>, setter: Option<&str>) -> Result<String, NoForm> {
    if puzzle.variant() != Variant::Classic {
        return Err(NoForm::Sdk(puzzle.variant()));
    }
    let header = |(letter, text): (char, Option<&str>)| Some(format!("#{letter} {}", one_line(text?)?));
    let headers = [('A', setter), ('D', title)].into_iter().filter_map(header);
    let rows = puzzle.cells().chunks(9).map(|row| row.iter().map(|cell| cell.map_or('.', Digit::to_char)).collect());
    Ok(headers.chain(rows).map(|line| line + "\n").collect())
}
