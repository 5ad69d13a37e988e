//! Puzzle codes as other people write them, and as spreadsheets damage them.

use crate::formats::error::Fault;
use crate::model::{ParseCodeError, Puzzle};

/// More cells than any row of a picture has, and more digits than any seed.
pub(super) const SHORTEST_CODE: usize = 25;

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
        81 => true,
        // Longer than a checksum.
        70.. if word.chars().filter(|&symbol| is_cell(symbol)).count() * 2 > length => true,
        _ => has_few_strangers(word.chars(), 3),
    };
    let is_ruled = !word.contains(char::is_alphanumeric) && !word.chars().all(|symbol| matches!(symbol, '.' | '·'));
    is_long && !is_ruled || is_huge_float(word)
}

/// Whether `word` is too short for a code, yet can hardly be anything but cells.
pub(super) fn is_fragment(word: &str) -> bool {
    word.len() >= 9 && word.chars().all(is_cell) && word.contains("..") && word.contains(|c: char| c.is_ascii_digit())
}

/// Reads `cells` with any kind of blank, and `clues`, which is empty or starts with a colon.
pub(super) fn parse(cells: &str, clues: &str) -> Result<Puzzle, Fault> {
    if is_huge_float(cells) || clues.is_empty() && is_padded_float(cells) {
        return Err(Fault::Rounded(cells.chars().take(81).collect()));
    }
    let plain = cells.chars().map(|symbol| if is_blank(symbol) { '.' } else { symbol });
    plain.chain(clues.chars()).collect::<String>().parse().map_err(|error| match error {
        ParseCodeError::Length(length @ 60..81) if is_number(cells) && cells.contains('0') => {
            Fault::LeadingZeros(length)
        }
        ParseCodeError::ClueLists if cells.chars().count() == 81 => {
            let count = |list: &str| list.split(',').filter(|clue| !clue.trim().is_empty()).count();
            let [rows, columns] = [1, 2].map(|list| clues.split(':').nth(list).map_or(0, count));
            Fault::ClueCount { rows, columns }
        }
        error => error.into(),
    })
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
