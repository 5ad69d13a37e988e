//! Sandwich clues: after the cells of a code, round our own drawing, and astray where they would be lost.

use super::row::Row;
use super::scan::{first_word, words};
use crate::formats::error::Cause;
use crate::formats::write::picture::sandwich::{CLUE_CORNER, GRID_EDGE};
use crate::model::Variant;

/// How much of `text`, which follows a code's cells, is meant as its clues.
pub(super) fn clues_length(text: &str) -> usize {
    let Some(lists) = text.trim_start_matches(' ').strip_prefix(':') else { return 0 };
    // A colon also leads to a rating, a count of solutions or a comment.
    let is_list = |list: &str| list.contains(',') && words(list).take_while(|word| is_clue(word)).count() > 1;
    let is_cut_short = !lists.contains(':') && words(lists).next().is_none_or(is_clue);
    if !is_cut_short && !lists.split(':').take(2).any(is_list) {
        return 0;
    }
    let Some((_, mut rest)) = lists.split_once(':') else { return text.len() };
    for count in 1.. {
        rest = rest.trim_start_matches(' ');
        rest = &rest[first_word(rest).len()..];
        // A tenth clue is taken too, and so refused: it may be the ninth that is out of place.
        match rest.trim_start_matches(' ').strip_prefix(',') {
            Some(next) if count < clues_a_side() || is_clue(first_word(next.trim_start())) => rest = next,
            _ => break,
        }
    }
    text.len() - rest.len()
}

/// Whether a list of clues follows without its colon. Taken for a comment, it would turn a sandwich into a classic.
pub(super) fn starts_with_loose_clues(text: &str) -> bool {
    words(text).take_while(|word| is_clue(word)).count() == 2 * clues_a_side()
}

/// Whether `text` is a label and then the clues of the rows, of the columns or of both.
pub(super) fn is_labelled_clues(text: &str) -> bool {
    [clues_a_side(), 2 * clues_a_side()].contains(&words(text).filter(|word| is_clue(word)).count())
}

fn clues_a_side() -> usize {
    Variant::Sandwich.figure().side()
}

fn is_clue(word: &str) -> bool {
    word == "-" || word.len() <= 2 && word.parse::<u8>().is_ok()
}

/// The fault of `clues` that are not two full lists, if the code has as many `cells` as a sandwich.
pub(super) fn miscounted(cells: usize, clues: &str) -> Option<Cause> {
    let count = |list: &str| list.split(',').filter(|clue| !clue.trim().is_empty()).count();
    let [rows, columns] = [1, 2].map(|list| clues.split(':').nth(list).map_or(0, count));
    (cells == Variant::Sandwich.figure().cell_count()).then_some(Cause::ClueCount { rows, columns })
}

/// The column clues above our own drawing of a sandwich puzzle, with commas between them.
pub(super) fn column_clues(text: &str) -> Option<String> {
    Some(text.strip_prefix(CLUE_CORNER)?.split_whitespace().collect::<Vec<_>>().join(","))
}

/// The clue before a row of our own drawing, and the rest of the line.
pub(super) fn row_clue(text: &str) -> (Option<String>, &str) {
    match text.split_once(GRID_EDGE) {
        Some((clue, cells)) if !clue.trim().is_empty() => (Some(clue.trim().to_owned()), cells),
        _ => (None, text),
    }
}

/// The clues of a drawing as they end a code. They are empty if it has none.
pub(super) fn drawn_clues(rows: &[Row], column_clues: Option<String>) -> Result<String, Cause> {
    let row_clues: Vec<_> = rows.iter().filter_map(|row| row.clue.as_deref()).collect();
    match column_clues {
        None if row_clues.is_empty() => Ok(String::new()),
        Some(columns) if row_clues.len() == rows.len() => Ok(format!(":{}:{columns}", row_clues.join(","))),
        _ => Err(Cause::LostClues),
    }
}
