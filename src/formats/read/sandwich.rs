//! Reading sandwich clues, after the cells of a code or around our own drawing, and noticing those that stand anywhere
//! else.

use super::symbols::{is_list_item, words};
use crate::formats::error::Cause;
use crate::formats::write::picture::{CLUE_CORNER, GRID_EDGE};

const CLUES_A_SIDE: usize = 9;

/// Whether `lists`, which follow a code's cells and a colon, are its clues, as opposed to a rating, a count or a
/// comment.
pub(super) fn are_clues(lists: &str) -> bool {
    let is_list = |list: &str| list.contains(',') && words(list).take_while(|word| is_list_item(word)).count() > 1;
    let is_cut_short = !lists.contains(':') && words(lists).next().is_none_or(is_list_item);
    is_cut_short || lists.split(':').take(2).any(is_list)
}

/// Whether `text` starts with a list of clues that lacks its colon. If that were taken for a comment, a sandwich would
/// be read as a classic puzzle.
pub(super) fn starts_with_loose_clues(text: &str) -> bool {
    words(text).take_while(|word| is_list_item(word)).count() == 2 * CLUES_A_SIDE
}

/// Whether `text` is a label and then the clues of the rows, of the columns or of both.
pub(super) fn is_labelled_clues(text: &str) -> bool {
    [CLUES_A_SIDE, 2 * CLUES_A_SIDE].contains(&words(text).filter(|word| is_list_item(word)).count())
}

/// The fault of `clues` that are not two full lists.
pub(super) fn miscounted(clues: &str) -> Cause {
    let count = |list: &str| list.split(',').filter(|clue| !clue.trim().is_empty()).count();
    let [rows, columns] = [1, 2].map(|list| clues.split(':').nth(list).map_or(0, count));
    Cause::ClueCount { rows, columns }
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
pub(super) fn drawn_clues(row_clues: &[&str], column_clues: Option<String>) -> Result<String, Cause> {
    match column_clues {
        None if row_clues.is_empty() => Ok(String::new()),
        Some(columns) if row_clues.len() == CLUES_A_SIDE => Ok(format!(":{}:{columns}", row_clues.join(","))),
        _ => Err(Cause::LostClues),
    }
}
