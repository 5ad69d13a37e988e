//! Sandwich clues, to the left of the grid and above it.

use serde::Serialize;

use super::Room;
use crate::book::pages::drawing::{BLANK, lines};
use crate::rules::Sandwich;
use crate::verify::Verified;

/// In their type size.
const TWO_DIGITS: f64 = 1.3;
/// The share of a cell that a clue may take, and still stand apart from its neighbours.
const WIDEST_CLUE: f64 = 0.85;

pub(super) const ROOM: Room =
    Room { clue_clearance: 0.3, clue_width: TWO_DIGITS, least_cell: TWO_DIGITS / WIDEST_CLUE, ..Room::PLAIN };

#[derive(Serialize)]
pub(super) struct Clues {
    rows: Vec<Option<u8>>,
    columns: Vec<Option<u8>>,
    /// A line for each row.
    padded_rows: String,
    padded_columns: Vec<String>,
    /// The cells of the answer's lowest and highest digits, which mark an answer that has no room for clues.
    crusts: Vec<usize>,
}

impl Clues {
    pub fn new(verified: &Verified) -> Self {
        let (puzzle, digits) = (verified.puzzle(), verified.solution().digits());
        let crusts = [digits.iter().min(), digits.iter().max()];
        let clues = Sandwich::clues(puzzle);
        let (rows, columns) = clues.split_at(puzzle.figure().size());
        Self {
            rows: rows.into(),
            columns: columns.into(),
            padded_rows: lines(rows.iter().map(padded)),
            padded_columns: columns.iter().map(padded).collect(),
            crusts: (0..digits.len()).filter(|&cell| crusts.contains(&digits.get(cell))).collect(),
        }
    }
}

/// A clue at the width of two digits, where a blank is half a digit.
fn padded(clue: &Option<u8>) -> String {
    match clue {
        None => String::from_iter([BLANK; 4]),
        Some(clue @ ..10) => format!("{BLANK}{clue}{BLANK}"),
        Some(clue) => clue.to_string(),
    }
}
