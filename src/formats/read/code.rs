//! Cells as other people write them, and as spreadsheets damage them, and the puzzle that they make.

use super::row::is_frame;
use super::sandwich;
use crate::formats::Entry;
use crate::formats::error::Cause;
use crate::model::{Figure, ParseCodeError, Puzzle, Variant};

/// More cells than any row of a picture has, and more digits than any seed.
pub(super) const SHORTEST_CODE: usize = 25;

/// The variants that rows of bare cells tell by their shape. Any other must be named, as in a tagged code.
pub(in crate::formats) const BARE_VARIANTS: [Variant; 3] = [Variant::Classic, Variant::Windmill, Variant::Samurai];

/// The side of the usual grid, by which the looks of a row are judged.
pub(super) fn grid_side() -> usize {
    Variant::Classic.figure().side()
}

/// The cells of the usual grid, by which the looks of a code are judged.
pub(super) fn grid_cells() -> usize {
    Variant::Classic.figure().cell_count()
}

/// The rows of each figure that bare cells may make.
pub(super) fn sides() -> impl Iterator<Item = usize> {
    BARE_VARIANTS.into_iter().map(|variant| variant.figure().side())
}

pub(super) fn is_side(length: usize) -> bool {
    sides().any(|side| side == length)
}

/// The symbol of a cell that stands alone, as a field or as an item of a list.
pub(super) fn symbol(word: &str) -> Option<char> {
    match word {
        "" | "null" | "None" | "nil" | "NaN" | "nan" => Some('.'),
        _ if word.starts_with('-') && word.len() == 2 || word.ends_with(".0") && word.len() == 3 => {
            number_symbol(word.parse().ok()?)
        }
        _ => word.parse().ok(),
    }
}

/// A negative number is a blank.
pub(super) fn number_symbol(number: f64) -> Option<char> {
    if number.fract() == 0.0 { char::from_digit(number.max(0.0) as u32, 10) } else { None }
}

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '·')
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Whether `symbols` hold at most `most` different characters that are not cells. Words of a language hold more.
pub(super) fn has_few_strangers(symbols: impl Iterator<Item = char>, most: usize) -> bool {
    let mut seen = Vec::new();
    symbols.filter(|&symbol| !is_cell(symbol)).all(|stranger| {
        if !seen.contains(&stranger) {
            seen.push(stranger);
        }
        seen.len() <= most
    })
}

/// Whether `word` was meant as the cells of a code, however damaged. A ruled line of `-`, `*` or `_` was not.
pub(super) fn looks_like_cells(word: &str) -> bool {
    let length = word.chars().count();
    let is_long = match length {
        ..SHORTEST_CODE => false,
        _ if length == grid_cells() => true,
        // Longer than a checksum.
        70.. if word.chars().filter(|&symbol| is_cell(symbol)).count() * 2 > length => true,
        _ => has_few_strangers(word.chars(), 3),
    };
    let is_ruled = !word.contains(char::is_alphanumeric) && !word.chars().all(|symbol| matches!(symbol, '.' | '·'));
    is_long && !is_ruled || is_huge_float(word)
}

/// Whether `word` is too short for a code, yet can hardly be anything but cells.
pub(super) fn is_fragment(word: &str) -> bool {
    word.len() >= grid_side()
        && word.chars().all(is_cell)
        && word.contains("..")
        && word.contains(|c: char| c.is_ascii_digit())
}

/// Makes the puzzle of `cells`, with any kind of blank, and `clues`, which is empty or starts with a colon.
pub(in crate::formats) fn parse(line: usize, cells: &str, clues: &str) -> Result<Entry, Cause> {
    if is_huge_float(cells) || clues.is_empty() && is_padded_float(cells) {
        return Err(Cause::Rounded(cells.chars().take(grid_cells()).collect()));
    }
    let plain = plain_cells(cells);
    let puzzle = format!("{plain}{clues}").parse().map_err(|error| match error {
        ParseCodeError::Length(length @ 60..) if length < grid_cells() && is_number(cells) && cells.contains('0') => {
            Cause::LeadingZeros(length)
        }
        ParseCodeError::Length(length) if length == grid_cells() * grid_side() => Cause::PencilMarks,
        ParseCodeError::ClueLists => sandwich::miscounted(plain.len(), clues).unwrap_or(error.into()),
        error => error.into(),
    })?;
    Ok(Entry::new(line, puzzle))
}

/// With `.` for each blank. HoDoKu puts `+` before a digit that the player placed, which is no given.
pub(super) fn plain_cells(cells: &str) -> String {
    let mut symbols = cells.chars().peekable();
    let mut plain = String::with_capacity(cells.len());
    while let Some(symbol) = symbols.next() {
        let is_placed = symbol == '+' && symbols.next_if(char::is_ascii_digit).is_some();
        plain.push(if is_placed || is_blank(symbol) { '.' } else { symbol });
    }
    plain
}

/// The cells of a solution field, unless it holds something else or a spreadsheet has rounded it.
pub(super) fn stated_solution(field: &str, figure: &Figure) -> Option<String> {
    let cells: String = field.chars().filter(|&symbol| !is_frame(symbol)).collect();
    let is_grid = cells.len() >= SHORTEST_CODE.min(figure.cell_count())
        && cells.chars().all(|symbol| is_cell(symbol) || figure.digit_of(symbol).is_some())
        && !is_padded_float(&cells);
    is_grid.then(|| plain_cells(&cells).to_uppercase())
}

/// Whether `full` is a bare solution of `puzzle`, and `puzzle` says enough for that to be no accident.
pub(super) fn answers(full: &Puzzle, puzzle: &Puzzle) -> bool {
    const FEWEST_GIVENS: usize = 17;
    let keeps = |(digit, given): (&Option<_>, &Option<_>)| digit.is_some() && (given.is_none() || given == digit);
    full.variant().rules().is_empty()
        && full.cells().len() == puzzle.cells().len()
        && full.cells().iter().zip(puzzle.cells()).all(keeps)
        && puzzle.givens() + puzzle.constraints().len() >= FEWEST_GIVENS
        && puzzle.clone().with_cells(full.cells()).clash().is_none()
}

fn is_number(word: &str) -> bool {
    !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Such as `4.0002E+78`: far above any seed or rating.
fn is_huge_float(word: &str) -> bool {
    word.contains(['E', 'e']) && word.contains(['+', '.']) && word.parse::<f64>().is_ok_and(|number| number > 1e40)
}

/// Spreadsheets keep 15 to 17 digits of a number, and may write the rest as zeros.
fn is_padded_float(word: &str) -> bool {
    let kept = word.trim_end_matches('0');
    word.len() >= 60 && is_number(word) && (12..=17).contains(&kept.len()) && kept.replace('0', "").len() >= 4
}
