//! A puzzle and its QR code, in the form in which templates draw them.

use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

use super::DataFile;
use super::layout::Metrics;
use super::rule::RuleData;
use crate::marks::{Marks, Point};
use crate::model::{Cell, Digit, Figure, Variant};
use crate::verify::Verified;

/// A no-break space, which a template can widen to place the digits after it.
pub(super) const BLANK: char = '\u{a0}';

/// The digits come as text that is ready to set, since shaping blanks and padding clues are a large book's main cost.
#[derive(Serialize)]
pub(super) struct Drawing {
    pub variant: Variant,
    /// A line for each row of the figure, which ends at its last digit.
    givens: String,
    /// The rest of the answer, in the same form.
    filled: String,
    /// The heavy lines between a jigsaw's regions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls: Vec<[Point; 2]>,
    #[serde(flatten)]
    rules: RuleData,
}

impl Drawing {
    pub fn new(verified: &Verified) -> Self {
        let (puzzle, solution) = (verified.puzzle(), verified.solution());
        Self {
            variant: puzzle.variant(),
            givens: rows_of(puzzle.figure(), |cell| puzzle.given(cell).map(Digit::to_char)),
            filled: rows_of(puzzle.figure(), |cell| {
                puzzle.given(cell).is_none().then(|| solution.digit(cell).to_char())
            }),
            walls: Marks::new(puzzle.figure(), []).walls,
            rules: RuleData::new(verified),
        }
    }
}

/// A line for each row of the figure, with a character for each cell.
pub(super) fn rows_of(figure: &Figure, symbol: impl Fn(Cell) -> Option<char>) -> String {
    let mut rows = vec![vec![BLANK; figure.side()]; figure.side()];
    for cell in figure.cells() {
        let position = figure.position(cell);
        rows[usize::from(position.row)][usize::from(position.column)] = symbol(cell).unwrap_or(BLANK);
    }
    lines(rows.into_iter().map(String::from_iter))
}

/// Joins lines without the blanks at their ends. An empty one keeps a blank, and so its height.
pub(super) fn lines(lines: impl Iterator<Item = String>) -> String {
    let trim = |line: String| match line.trim_end_matches(BLANK) {
        "" => BLANK.to_string(),
        digits => digits.to_owned(),
    };
    lines.map(trim).collect::<Vec<_>>().join("\n")
}

/// The data of `single.typ`.
pub(crate) fn single_data(verified: &Verified, solved: bool) -> DataFile {
    let metrics = Metrics::alone(verified.puzzle().variant());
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
