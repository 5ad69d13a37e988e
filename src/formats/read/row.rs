//! One line of a drawn grid: its cells without the frame around them.

use super::expected::Expected;
use super::notes::Credits;
use super::sandwich;
use super::symbols::{has_few_strangers, is_frame, is_lettered};

/// Stands for an empty field, where every cell of a row has a field of its own.
const EMPTY_FIELD: char = '·';
/// Stands for a cell that holds several candidates.
pub(super) const PENCIL_MARKS: char = '⁂';

pub(super) struct Row {
    pub line: usize,
    /// One symbol for each cell, as it was written.
    pub symbols: String,
    /// The row's sandwich clue, in our own drawing.
    pub clue: Option<String>,
    /// Whether the line could be either a ruled line or a row of blanks. The rows around it decide.
    pub is_doubtful: bool,
    /// What the lines above it said.
    pub credits: Credits,
}

impl Row {
    pub fn new(line: usize, symbols: String) -> Self {
        Self { line, symbols, clue: None, is_doubtful: false, credits: Credits::default() }
    }

    /// The cells of `text`, if it is meant as a row, even with a wrong length or a wrong character.
    pub fn parse(line: usize, text: &str, expected: Expected) -> Option<Self> {
        let text = text.split_once(" #").map_or(text, |(row, _comment)| row);
        let text = match text.split_once('=') {
            Some((_variable, list)) if list.trim_start().starts_with('[') => list,
            _ => text,
        };
        let (clue, text) = sandwich::row_clue(text);
        let in_fields = symbols_in_fields(text, expected).or_else(|| symbols_in_words(text, expected));
        let is_empty_record = in_fields.is_some() && text.chars().all(is_frame);
        let symbols = in_fields.unwrap_or_else(|| text.chars().filter(|&symbol| !is_frame(symbol)).collect());
        let width = symbols.chars().count();
        let only = |blank| symbols.chars().all(|symbol| symbol == blank);

        let size = expected.size();
        let narrowest = (size - size / 3).max(4);
        let is_doubtful = is_empty_record || ['-', '*', '_'].into_iter().any(only);
        let is_row = if is_doubtful {
            is_row_width(width, expected) && !text.contains('+')
        } else if is_lettered(&symbols, size) && width >= size - 1 {
            true
        } else if !symbols.contains(|c: char| expected.is_digit(c) || c == PENCIL_MARKS) {
            width >= narrowest && ['.', '·', 'x', 'X'].into_iter().any(only)
        } else if symbols.chars().all(|symbol| expected.is_cell(symbol)) {
            width >= narrowest && !is_date(text.trim())
        } else {
            width >= narrowest.max(size - 1) && has_few_strangers(symbols.chars().filter(|&c| !expected.is_cell(c)), 1)
        };
        is_row.then(|| Self { clue, is_doubtful, ..Self::new(line, symbols) })
    }

    /// The row that `text` starts with, if words follow it.
    pub fn before_remark(line: usize, text: &str, expected: Expected) -> Option<Self> {
        let remark = text.find(|symbol: char| symbol.is_alphabetic() && !expected.is_cell(symbol))?;
        let row = Self::parse(line, text[..remark].strip_suffix(is_frame)?, expected)?;
        Some(row).filter(|row| !row.is_doubtful && is_row_width(row.width(), expected))
    }

    pub fn width(&self) -> usize {
        self.symbols.chars().count()
    }

    /// Whether it is too long for a row: a whole puzzle with something between its cells.
    pub fn is_code(&self, expected: Expected) -> bool {
        self.width() >= expected.shortest_code()
    }
}

/// Whether a row of some figure may be so wide, with or without its gaps.
fn is_row_width(width: usize, expected: Expected) -> bool {
    let box_width = expected.figure().shape().box_width;
    width.is_multiple_of(box_width.into()) && width >= expected.size() && expected.sides().any(|side| width <= side)
}

/// Reads a row from a spreadsheet or a fully ruled grid, where a blank may be an empty field.
fn symbols_in_fields(text: &str, expected: Expected) -> Option<String> {
    let is_bar = |symbol| "|│┃║".contains(symbol);
    let between_bars = text.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
    let fields: Vec<_> = match between_bars {
        Some(inside) => inside.split(is_bar).collect(),
        None => text.split([',', ';', '\t']).collect(),
    };
    let symbol = |field: &&str| match field.trim().trim_matches('"') {
        "" => Some(EMPTY_FIELD),
        field => expected.symbol(field),
    };
    // One field too many is the row's number, unless it only comes from a separator at either end of the line.
    let is_numbered = || !fields[0].is_empty() && fields[..fields.len() - 1].contains(&"");
    let is_row = expected.is_side(fields.len()) || expected.is_side(fields.len() - 1) && is_numbered();
    if is_row { fields.iter().map(symbol).collect() } else { None }
}

/// Reads cells that stand apart, where a blank may be a word such as `None` or `-1`, and a cell may hold candidates.
fn symbols_in_words(text: &str, expected: Expected) -> Option<String> {
    let words: Vec<_> = text.split(is_frame).filter(|word| !word.is_empty()).collect();
    let is_marks = |word: &str| {
        words.len() == expected.size()
            && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
            && word.as_bytes().is_sorted_by(|a, b| a < b)
    };
    let symbol = |word: &&str| expected.symbol(word).or_else(|| is_marks(word).then_some(PENCIL_MARKS));
    // Where `-` is the blank, a word such as `-1` may be two cells, so there must be enough words for a row. A large
    // grid needs only half as many: if its row lacks a cell, reading a two-figure number as two cells must not make up
    // for that.
    let fewest = if expected.size() > 9 { expected.size() / 2 } else { expected.size() };
    if words.len() >= fewest { words.iter().map(symbol).collect() } else { None }
}

/// Whether `text` is a date. Dates are common headings, and are made of the same characters as a row.
fn is_date(text: &str) -> bool {
    // No row of nine cells mixes `0` with another kind of blank, so a part that starts with `20` marks even a short
    // date.
    let is_year = |part: &str| part.starts_with("20");
    let parts: Vec<_> = text.split(['-', '.', '/']).collect();
    let is_numeric = parts.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
    is_numeric
        && match parts.iter().map(|part| part.len()).collect::<Vec<_>>()[..] {
            [4, 2, 2] | [2, 2, 4] => true,
            [4, 1..=2, 1..=2] => is_year(parts[0]),
            [1..=2, 1..=2, 4] => is_year(parts[2]),
            [8] => is_year(text) && ("01"..="12").contains(&&text[4..6]) && ("01"..="31").contains(&&text[6..]),
            _ => false,
        }
}
