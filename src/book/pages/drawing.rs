//! A puzzle and its QR code, in the form in which templates draw them.

use std::collections::BTreeMap;

use qrcode::bits::{Bits, encode_auto};
use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;
use serde_json::json;

use super::DataFile;
use super::layout::Metrics;
use crate::marks::{self, Corner, Ink, Layer, Mark, Shape, Side};
use crate::model::{Cell, Digit, Figure, Position, Variant};
use crate::verify::Verified;

/// A no-break space, which a template can widen to place the digits after it.
pub(crate) const BLANK: char = '\u{a0}';

/// The digits come as text that is ready to set, since shaping blanks and padding clues are a large book's main cost.
#[derive(Serialize)]
pub(super) struct Drawing {
    pub variant: Variant,
    /// A line for each row of the figure, which ends at its last digit.
    givens: String,
    /// The rest of the answer, in the same form.
    filled: String,
    pub marks: Vec<Drawn>,
    /// The marks that stand in for the labelled ones in an answer that has no room for those.
    aids: Vec<Drawn>,
    /// The aids that only turn one cell grey are left out of that list. As the places of those cells, counted along the
    /// rows of the whole figure, they are far quicker to draw.
    grey_cells: Vec<usize>,
    label_rows: Option<LabelRows>,
    /// The characters of the longest target, by which its cells must be sized.
    #[serde(skip)]
    pub longest_label: usize,
}

/// What a template needs of a mark. Typst hashes a puzzle's data at every call, so the rest would slow a book down.
#[derive(Serialize)]
pub(super) struct Drawn {
    #[serde(flatten)]
    shape: Shape,
    layer: Layer,
}

impl Drawn {
    pub fn all(marks: Vec<Mark>) -> Vec<Self> {
        marks.into_iter().map(|Mark { shape, layer, .. }| Self { shape, layer }).collect()
    }
}

/// The text of a puzzle's marks, in a form that a few paragraphs can set.
#[derive(Serialize)]
struct LabelRows {
    /// The first digit of every outline's label, in the form of the givens, and then the second.
    corners: Vec<String>,
    /// For each half of the blocks: the sums of one digit in the same form, the first digits of the rest, and the second.
    halves: BTreeMap<Corner, [String; 3]>,
    /// For each row or column, its label at the width of two digits, where a blank is half a digit.
    sides: BTreeMap<Side, Vec<String>>,
}

impl LabelRows {
    /// There are none unless the marks have text, and all of it is numbers of one or two digits.
    fn new(figure: &Figure, marks: &[Mark]) -> Option<Self> {
        let is_short_number = |text: &str| matches!(text.len(), 1 | 2) && text.bytes().all(|it| it.is_ascii_digit());
        let (mut in_corners, mut sides) = (BTreeMap::new(), BTreeMap::new());
        let mut in_halves = BTreeMap::<_, BTreeMap<_, _>>::new();
        for mark in marks {
            match &mark.shape {
                _ if mark.label().is_some_and(|text| !is_short_number(text)) => return None,
                // Targets differ too much in length for paragraphs to be the quicker way.
                Shape::Text { corner: Corner::TopLeft, .. } => return None,
                &Shape::Text { row, column, corner, ref text } => {
                    in_halves.entry(corner).or_default().insert(Position { row, column }, text);
                }
                Shape::Outline { corners, label: Some(text) } => {
                    in_corners.insert((corners[0].y as u8, corners[0].x as u8), text);
                }
                Shape::Label { side, index, text } => {
                    let all = sides.entry(*side).or_insert_with(|| vec![String::from_iter([BLANK; 4]); figure.side()]);
                    all[usize::from(*index)] =
                        if text.len() == 1 { format!("{BLANK}{text}{BLANK}") } else { text.clone() };
                }
                _ => {}
            }
        }
        let label_at = |cell| in_corners.get(&(figure.position(cell).row, figure.position(cell).column));
        let digits_at = |place| rows_of(figure, |cell| label_at(cell)?.chars().nth(place));
        let longest = in_corners.values().map(|text| text.len()).max().unwrap_or(0);
        let half = |sums: BTreeMap<Position, &String>| {
            let digit = |at, length, place| sums.get(&at).filter(|sum| sum.len() == length)?.chars().nth(place);
            [(1, 0), (2, 0), (2, 1)].map(|(length, place)| rows_of_squares(figure, |at| digit(at, length, place)))
        };
        let halves = BTreeMap::from_iter(in_halves.into_iter().map(|(corner, sums)| (corner, half(sums))));
        let has_text = longest > 0 || !halves.is_empty() || !sides.is_empty();
        has_text.then(|| Self { corners: (0..longest).map(digits_at).collect(), halves, sides })
    }
}

impl Drawing {
    pub fn new(verified: &Verified) -> Self {
        let (puzzle, solution) = (verified.puzzle(), verified.solution());
        let (figure, marks) = (puzzle.figure(), marks::of(puzzle));
        let is_grey_cell = |aid: &Mark| {
            aid.cells.len() == 1 && Mark::shading(figure, &aid.cells, Ink::Grey, aid.role).any(|it| it == *aid)
        };
        let (grey_cells, aids): (Vec<_>, _) = marks::aids(puzzle, solution).into_iter().partition(is_grey_cell);
        let place = |Position { row, column }| usize::from(row) * figure.width() + usize::from(column);
        let targets = marks.iter().filter(|mark| matches!(mark.shape, Shape::Text { corner: Corner::TopLeft, .. }));
        Self {
            variant: puzzle.variant(),
            givens: rows_of(figure, |cell| puzzle.given(cell).map(Digit::to_char)),
            filled: rows_of(figure, |cell| puzzle.given(cell).is_none().then(|| solution.digit(cell).to_char())),
            label_rows: LabelRows::new(figure, &marks),
            longest_label: targets.filter_map(Mark::label).map(|text| text.chars().count()).max().unwrap_or(0),
            marks: Drawn::all(marks),
            aids: Drawn::all(aids),
            grey_cells: grey_cells.iter().map(|aid| place(figure.position(aid.cells[0]))).collect(),
        }
    }

    /// Its sizes in an image that holds no other grid.
    pub fn metrics_alone(&self) -> Metrics {
        Metrics::alone(self.variant, self.longest_label)
    }
}

/// A line for each row of the figure, with a character for each cell.
pub(super) fn rows_of(figure: &Figure, symbol: impl Fn(Cell) -> Option<char>) -> String {
    rows_of_squares(figure, |position| symbol(figure.cell_at(position)?))
}

/// The same with a character for each square, whether it is a cell or not.
fn rows_of_squares(figure: &Figure, symbol: impl Fn(Position) -> Option<char>) -> String {
    let line =
        |row| (0..figure.width() as u8).map(|column| symbol(Position { row, column }).unwrap_or(BLANK)).collect();
    lines((0..figure.height() as u8).map(line))
}

/// Joins lines without the blanks at their ends. An empty one keeps a blank, and so its height.
fn lines(lines: impl Iterator<Item = String>) -> String {
    let trim = |line: String| match line.trim_end_matches(BLANK) {
        "" => BLANK.to_string(),
        digits => digits.to_owned(),
    };
    lines.map(trim).collect::<Vec<_>>().join("\n")
}

/// The data of `single.typ`.
pub(crate) fn single_data(verified: &Verified, solved: bool) -> DataFile {
    let drawing = Drawing::new(verified);
    DataFile::json("single", &json!({ "puzzle": drawing, "metrics": drawing.metrics_alone(), "solved": solved }))
}

#[derive(Serialize)]
pub(super) struct Qr {
    modules: usize,
    /// Each stretch of dark modules: its row, first column and length.
    runs: Vec<[usize; 3]>,
}

impl Qr {
    const CORRECTION: EcLevel = EcLevel::M;

    fn bits(url: &str) -> Bits {
        encode_auto(url.as_bytes(), Self::CORRECTION).expect("play_url is limited far below a QR code's capacity")
    }

    /// The width of a code, which is far quicker to find than its pattern.
    pub fn modules_for(url: &str) -> usize {
        Self::bits(url).version().width().unsigned_abs().into()
    }

    pub fn new(url: &str) -> Self {
        let code = QrCode::with_bits(Self::bits(url), Self::CORRECTION).expect("the bits were made for this level");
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

/// In points. The sampler is a poster, on which the largest figures can still be read.
const SAMPLER_SIDE: f64 = 270.0;
const SAMPLER_LEAST_TYPE: f64 = 7.0;

/// The data of `sampler.typ`: a puzzle of each variant, all of one size.
pub(crate) fn sampler_data(puzzles: &[Verified]) -> DataFile {
    let sample = |verified: &Verified| {
        let drawing = Drawing::new(verified);
        let metrics = Metrics::about(drawing.variant, drawing.longest_label, [SAMPLER_SIDE; 2], SAMPLER_LEAST_TYPE);
        json!({ "puzzle": drawing, "metrics": metrics })
    };
    DataFile::json("sampler", &json!({ "side": SAMPLER_SIDE, "samples": Vec::from_iter(puzzles.iter().map(sample)) }))
}
