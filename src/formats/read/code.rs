//! Making a puzzle of its cells, however other people write them and spreadsheets damage them.

use super::expected::Expected;
use super::sandwich;
use super::symbols::{has_few_strangers, is_blank, is_cell, is_frame, is_lettered};
use crate::formats::entry::{BARE_VARIANTS, Entry};
use crate::formats::error::Cause;
use crate::model::{Digit, Figure, ParseCodeError, Puzzle, Variant};

/// The number of cells in a 9×9 grid, against which a word is measured to see whether it looks like a code.
pub(super) const GRID_CELLS: usize = 81;

/// Whether `word` was meant as the cells of a code, however damaged it is. A ruled line of `-`, `*` or `_` does not
/// count.
pub(super) fn looks_like_cells(word: &str, expected: Expected) -> bool {
    let length = word.chars().count();
    let is_long = match length {
        _ if length < expected.shortest_code() => false,
        _ if length == GRID_CELLS || is_lettered(word, expected.size()) => true,
        // A word of this length is too long for a checksum, so it is enough that most of it is cells.
        70.. if word.chars().filter(|&symbol| expected.is_cell(symbol)).count() * 2 > length => true,
        _ => has_few_strangers(word.chars(), 3),
    };
    let is_ruled = !word.contains(char::is_alphanumeric) && !word.chars().all(|symbol| matches!(symbol, '.' | '·'));
    is_long && !is_ruled || is_huge_float(word)
}

/// Whether `text`, which is not a whole code, is almost certainly a part of one, or a code whose variant's name is
/// damaged.
pub(super) fn is_fragment(text: &str) -> bool {
    let (length, cells) = (text.chars().count(), text.chars().filter(|&symbol| is_cell(symbol)).count());
    let is_mostly_cells = 4 * cells >= 3 * length && !text.contains(char::is_whitespace);
    cells >= Variant::Classic.figure().size()
        && (is_mostly_cells || text.contains('~'))
        && text.contains("..")
        && text.contains(|c: char| c.is_ascii_digit())
}

/// Makes the puzzle of `cells`, with any kind of blank, and `clues`, which is empty or starts with a colon.
pub(super) fn parse(line: usize, cells: &str, clues: &str, expected: Expected) -> Result<Entry, Cause> {
    if is_huge_float(cells) || clues.is_empty() && is_padded_float(cells) {
        return Err(Cause::Rounded(cells.chars().take(GRID_CELLS).collect()));
    }
    expected.admit_bare_cells()?;
    let figure = expected.figure();
    let plain = plain_cells(cells, figure)?;
    let length = plain.chars().count();
    let is_one_of_several = figure.has_overlaps() && length == GRID_CELLS;
    let tag = match expected.bare() {
        _ if !clues.is_empty() || is_one_of_several => String::new(),
        Variant::Classic if expected.0.is_none() && is_of_another_variant(length) => {
            return Err(Cause::UnnamedCells(length));
        }
        Variant::Classic => String::new(),
        variant => format!("{variant}~"),
    };
    let puzzle = format!("{tag}{plain}{clues}").parse().map_err(|error| match error {
        ParseCodeError::Length(length @ 60..) if length < GRID_CELLS && is_number(cells) && cells.contains('0') => {
            Cause::LeadingZeros(length)
        }
        ParseCodeError::Length(length) if length == GRID_CELLS * figure.size() => Cause::PencilMarks,
        ParseCodeError::ClueLists if length == GRID_CELLS => sandwich::miscounted(clues),
        error => error.into(),
    })?;
    Ok(Entry::new(line, puzzle))
}

fn is_of_another_variant(length: usize) -> bool {
    let fits = |variant: &Variant| variant.figure().shape().is_sudoku() && variant.figure().cell_count() == length;
    Variant::ALL.iter().any(fits) && !BARE_VARIANTS.iter().any(fits)
}

/// `cells` as a code has them: with `.` for each blank, and with digits that count from 1.
pub(super) fn plain_cells(cells: &str, figure: &Figure) -> Result<String, Cause> {
    let lowest = lowest_digit(cells, figure)?;
    let mut symbols = cells.chars().peekable();
    let mut plain = String::with_capacity(cells.len());
    while let Some(symbol) = symbols.next() {
        // HoDoKu puts `+` before a digit that the player placed, which is no given.
        let is_placed = symbol == '+' && symbols.next_if(char::is_ascii_digit).is_some();
        plain.push(match symbol.to_digit(36).and_then(|value| value.checked_sub(lowest)) {
            _ if is_block(symbol, figure) => symbol,
            Some(index) if (index as usize) < figure.size() => Digit::from_index(index as usize).to_char(),
            _ if is_placed || is_blank(symbol) => '.',
            _ => symbol,
        });
    }
    Ok(plain)
}

/// Elsewhere an `x` is one of the ways to write a blank, but in a kakuro it is a block.
fn is_block(symbol: char, figure: &Figure) -> bool {
    matches!(symbol, 'x' | 'X') && figure.shape().has_blocks()
}

/// The symbol that stands for the digit 1, as its value in base 36. A large grid may be written in 0 to F, or in A to
/// P.
fn lowest_digit(cells: &str, figure: &Figure) -> Result<u32, Cause> {
    let (size, zeros) = (figure.size(), cells.matches('0').count());
    let has_two_blanks = zeros > 0 && cells.contains(|it| it != '0' && is_blank(it) && !is_block(it, figure));
    let could_be_digit = zeros <= size && !cells.contains(|symbol: char| symbol.to_digit(36) == Some(size as u32));
    match size {
        _ if is_lettered(cells, size) && !has_two_blanks => Ok(10),
        // Here 0 is a digit, either because blanks are written in another way, or because this is a solution with a 0
        // in each row.
        10.. if could_be_digit && (has_two_blanks || zeros == size) => Ok(0),
        _ if has_two_blanks && (could_be_digit || size > 9) => Err(Cause::ZeroAsDigit),
        _ => Ok(1),
    }
}

/// The cells of a solution field, unless it holds something else or a spreadsheet has rounded it.
pub(super) fn stated_solution(field: &str, figure: &Figure) -> Option<String> {
    let cells: String = field.chars().filter(|&symbol| !is_frame(symbol) && !is_block(symbol, figure)).collect();
    // A spreadsheet takes a short solution for a number, and may give it a decimal place or points between thousands.
    let number = cells.strip_suffix(".0").unwrap_or(&cells).replace('.', "");
    let cells = if number.len() == figure.cell_count() { number } else { cells };
    let plain = plain_cells(&cells, figure).ok().filter(|_| !is_padded_float(&cells))?;
    let is_grid = plain.len() >= Expected::default().shortest_code().min(figure.cell_count())
        && plain.chars().all(|symbol| is_cell(symbol) || figure.digit_of(symbol).is_some());
    is_grid.then_some(plain)
}

/// Whether `full` is a bare solution of `puzzle`.
pub(super) fn answers(full: &Puzzle, puzzle: &Puzzle) -> bool {
    full.variant().rules().is_empty() && complete(full.cells(), puzzle)
}

/// Whether `text` is nothing but the digits of a solution of `puzzle`, which need not make a grid of any variant.
pub(super) fn spells_answer(text: &str, puzzle: &Puzzle) -> bool {
    text.len() == puzzle.cells().len()
        && complete(&Vec::from_iter(text.chars().map(|symbol| puzzle.figure().digit_of(symbol))), puzzle)
}

/// Whether `digits` are a solution of `puzzle`. The puzzle must have enough givens and clues for the match to be no
/// accident.
fn complete(digits: &[Option<Digit>], puzzle: &Puzzle) -> bool {
    const FEWEST_GIVENS: usize = 17;
    let keeps = |(digit, given): (&Option<_>, &Option<_>)| digit.is_some() && (given.is_none() || given == digit);
    digits.len() == puzzle.cells().len()
        && digits.iter().zip(puzzle.cells()).all(keeps)
        && puzzle.givens() + puzzle.constraints().len() >= FEWEST_GIVENS.min(puzzle.cells().len() / 4)
        && puzzle.clone().with_cells(digits).clash().is_none()
}

fn is_number(word: &str) -> bool {
    !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` is a number such as `4.0002E+78`. That is far above any seed or rating, so it was once a puzzle's
/// cells.
fn is_huge_float(word: &str) -> bool {
    word.contains(['E', 'e']) && word.contains(['+', '.']) && word.parse::<f64>().is_ok_and(|number| number > 1e40)
}

/// Spreadsheets keep 15 to 17 digits of a number, and may write the rest as zeros.
fn is_padded_float(word: &str) -> bool {
    let kept = word.trim_end_matches('0');
    word.len() >= 60 && is_number(word) && (12..=17).contains(&kept.len()) && kept.replace('0', "").len() >= 4
}
