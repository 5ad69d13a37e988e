//! Codes that start with their variant's name and `~`, among other words and fields.

use super::code;
use super::symbols::{first_word, is_list_item};
use crate::formats::error::Cause;
use crate::model::{ParseCodeError, Puzzle, Variant};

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

/// The tagged code with which `text` starts, if it does, and its puzzle.
pub(super) fn at_start_of(text: &str) -> Option<(&str, Result<Puzzle, Cause>)> {
    let word = Some(first_word(text)).filter(|word| starts_with_tag(word))?;
    // After a code that ends in no list, a number is the next field.
    let has_list = word.split('~').next()?.parse().ok().is_none_or(|variant: Variant| !variant.rules().is_empty());
    let code = if has_list { with_list(text, word, |code| parse(code).is_ok()) } else { word };
    Some((code, parse(code)))
}

/// Extends `code`, with which `text` starts, over the rest of its sums or clues, whose commas also part words.
///
/// A number too many is taken too, and so refused: it may be an earlier one that is out of place.
pub(super) fn with_list<'a>(text: &'a str, mut code: &'a str, is_whole: impl Fn(&str) -> bool) -> &'a str {
    for _ in 0..MOST_ITEMS {
        let joint = text[code.len()..].trim_start_matches(' ');
        let Some(rest) = joint.strip_prefix([',', ':']).map(|rest| rest.trim_start_matches(' ')) else { break };
        let item = first_word(rest);
        let is_lacking = || (1..=LONGEST_SLIP).contains(&item.len()) && !is_whole(code);
        if !(joint.starts_with(',') && is_list_item(item) || is_lacking()) {
            break;
        }
        code = &text[..text.len() - rest.len() + item.len()];
    }
    code
}

/// Reads a tagged code with any kind of blank.
fn parse(text: &str) -> Result<Puzzle, Cause> {
    let (name, rest) = text.split_once('~').unwrap_or_default();
    let (cells, parts) = rest.split_at(rest.find(['~', ':']).unwrap_or(rest.len()));
    let variant: Variant = name.parse().map_err(ParseCodeError::Name)?;
    Ok(format!("{name}~{}{parts}", code::plain_cells(cells, variant.figure())?).parse()?)
}
