//! Codes that start with their variant's name and `~`, among other words and fields.

use super::code;
use super::scan::{first_word, is_list_item};
use crate::formats::error::Cause;
use crate::model::{Puzzle, Variant};

/// The cells of the smallest sudoku.
const FEWEST_CELLS: usize = 16;
/// The longest word that may be a mistyped item of a code's list.
const LONGEST_SLIP: usize = 3;
/// Bounds the work on one code; no figure has as many lines or cages.
const MOST_ITEMS: usize = 200;

/// Whether `text` starts with a tagged code, even one of a variant that we do not know.
pub(crate) fn starts_with_tag(text: &str) -> bool {
    first_word(text).split_once('~').is_some_and(|(name, rest)| {
        let has_cells = rest.chars().take_while(|&symbol| symbol == '.' || symbol.is_alphanumeric()).count();
        let is_name = !name.is_empty() && name.chars().all(char::is_alphanumeric);
        name.parse::<Variant>().is_ok() || is_name && has_cells >= FEWEST_CELLS
    })
}

/// The tagged code with which `text` starts, if it does.
///
/// Where a code ends in a list, a number too many is taken too, and so refused: it may be an earlier one that is out of
/// place. After any other code, a number is the next field.
pub(super) fn at_start_of(text: &str) -> Option<&str> {
    if !starts_with_tag(text) {
        return None;
    }
    let mut found = first_word(text);
    let variant = found.split_once('~').and_then(|(name, _)| name.parse::<Variant>().ok());
    if variant.is_some_and(|variant| variant.rules().is_empty()) {
        return Some(found);
    }
    for _ in 0..MOST_ITEMS {
        let joint = text[found.len()..].trim_start_matches(' ');
        let Some(rest) = joint.strip_prefix([',', ':']).map(|rest| rest.trim_start_matches(' ')) else { break };
        let item = first_word(rest);
        let is_lacking = || (1..=LONGEST_SLIP).contains(&item.len()) && parse(found).is_err();
        if !(joint.starts_with(',') && is_list_item(item) || is_lacking()) {
            break;
        }
        found = &text[..text.len() - rest.len() + item.len()];
    }
    Some(found)
}

/// Reads what [`at_start_of`] found, with any kind of blank.
pub(super) fn parse(text: &str) -> Result<Puzzle, Cause> {
    let (name, rest) = text.split_once('~').unwrap_or_default();
    let (cells, parts) = rest.split_at(rest.find(['~', ':']).unwrap_or(rest.len()));
    Ok(format!("{name}~{}{parts}", code::plain_cells(cells)).parse()?)
}
