//! A puzzle and its QR code, in the form in which templates draw them.

use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

use super::DataFile;
use super::layout::Metrics;
use crate::model::{Cell, Digit, Figure, Puzzle, Variant};
use crate::verify::Verified;

#[derive(Serialize)]
pub(super) struct Drawing {
    pub variant: Variant,
    /// A string for each row of the figure, with `.` for a blank or a gap.
    givens: Vec<String>,
    /// The rest of the answer, in the same form.
    filled: Vec<String>,
    clues: Option<ClueLists>,
}

#[derive(Serialize)]
struct ClueLists {
    rows: Vec<Option<u8>>,
    columns: Vec<Option<u8>>,
    padded_rows: Vec<String>,
    padded_columns: Vec<String>,
}

impl ClueLists {
    fn new(puzzle: &Puzzle) -> Self {
        let (rows, columns) = puzzle.clues().split_at(9);
        Self { rows: rows.into(), columns: columns.into(), padded_rows: padded(rows), padded_columns: padded(columns) }
    }
}

/// Each clue at the width of two digits, with a `.` for half a digit: `17`, `.5.`, or `....` for none.
/// Padding them in the template would take a tenth of a book's time.
fn padded(clues: &[Option<u8>]) -> Vec<String> {
    let pad = |clue: &Option<u8>| match clue {
        None => "....".to_owned(),
        Some(clue @ ..10) => format!(".{clue}."),
        Some(clue) => clue.to_string(),
    };
    clues.iter().map(pad).collect()
}

impl Drawing {
    pub fn new(verified: &Verified) -> Self {
        Self::partly_solved(verified.puzzle(), |cell| Some(verified.solution().digit(cell)))
    }

    pub fn partly_solved(puzzle: &Puzzle, digit: impl Fn(Cell) -> Option<Digit>) -> Self {
        Self {
            variant: puzzle.variant(),
            givens: rows_of(puzzle.figure(), |cell| puzzle.given(cell)),
            filled: rows_of(puzzle.figure(), |cell| digit(cell).filter(|_| puzzle.given(cell).is_none())),
            clues: puzzle.variant().has_clues().then(|| ClueLists::new(puzzle)),
        }
    }
}

fn rows_of(figure: &Figure, digit: impl Fn(Cell) -> Option<Digit>) -> Vec<String> {
    let mut rows = vec![vec!['.'; figure.side()]; figure.side()];
    for cell in figure.cells() {
        let position = figure.position(cell);
        rows[usize::from(position.row)][usize::from(position.column)] = digit(cell).map_or('.', Digit::to_char);
    }
    rows.into_iter().map(String::from_iter).collect()
}

/// The data of `single.typ`.
pub(crate) fn single_data(verified: &Verified, solved: bool) -> DataFile {
    let variant = verified.puzzle().variant();
    let metrics = Metrics::with_cell(variant, if variant.figure().has_overlaps() { 24.0 } else { 32.0 }, 0.0);
    DataFile::json(
        "single",
        &serde_json::json!({ "puzzle": Drawing::new(verified), "metrics": metrics, "solved": solved }),
    )
}

#[derive(Serialize)]
pub(super) struct Qr {
    pub modules: usize,
    /// Each stretch of dark modules: its row, first column and length.
    runs: Vec<[usize; 3]>,
}

impl Qr {
    pub fn new(url: &str) -> Self {
        let code = QrCode::with_error_correction_level(url, EcLevel::M)
            .expect("play_url is limited far below a QR code's capacity");
        let mut runs = Vec::new();
        for (row, colours) in code.to_colors().chunks(code.width()).enumerate() {
            let mut column = 0;
            for stretch in colours.chunk_by(PartialEq::eq) {
                if stretch[0] == Color::Dark {
                    runs.push([row, column, stretch.len()]);
                }
                column += stretch.len();
            }
        }
        Self { modules: code.width(), runs }
    }
}
