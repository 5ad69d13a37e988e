//! Finding a tagged code, one that starts with its variant's name and `~`, among other words and fields.

use super::code;
use super::symbols::{first_word, is_list_item, words};
use crate::formats::error::Cause;
use crate::model::{ParseCodeError, Puzzle, Variant};

/// The cells of the smallest sudoku.
const FEWEST_CELLS: usize = 16;
/// The longest word that may be a mistyped item of a code's list.
const LONGEST_SLIP: usize = 3;
/// Bounds the work on one code; the largest kakuro has at most 600 runs.
const MOST_ITEMS: usize = 1_000;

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
    let variant = word.split('~').next()?.parse::<Variant>().ok();
    // If a code's last part has a character for each cell or edge, the code does not end in a list. A number after it
    // then belongs to the next field.
    let ends_in_map =
        |variant: Variant| word.rsplit('~').next().is_some_and(|last| last.len() >= variant.figure().cell_count());
    let has_list =
        variant.is_none_or(|variant| !(variant.rules().is_empty() || ends_in_map(variant) && parse(word).is_ok()));
    let code = if has_list { with_list(text, word, |code| parse(code).is_ok()) } else { word };
    Some((code, parse(code)))
}

/// Extends `code`, with which `text` starts, over the rest of its last list. That is needed because commas also
/// separate words.
///
/// If the list has one number too many, that number is taken too, so that the code is refused. The surplus number could
/// be an earlier one, which would shift all the rest.
pub(super) fn with_list<'a>(text: &'a str, mut code: &'a str, is_whole: impl Fn(&str) -> bool) -> &'a str {
    for _ in 0..MOST_ITEMS {
        let joint = text[code.len()..].trim_start_matches(' ');
        let Some(rest) = joint.strip_prefix([',', ':']).map(|rest| rest.trim_start_matches(' ')) else { break };
        let item = first_word(rest);
        let is_lacking = || (1..=LONGEST_SLIP).contains(&item.len()) && !is_whole(code);
        let longer = &text[..text.len() - rest.len() + item.len()];
        // A mistyped thermometer, such as `0-1-x`, is taken too, so that it is refused. The code would be valid without
        // it.
        let is_chain = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('-');
        let follows_chain = || code.rsplit(['~', ',', ' ']).next().is_some_and(is_chain) && is_chain(item);
        let list = code.rsplit('~').next().unwrap_or_default();
        let is_among_targets = || is_target(item) && (words(list).any(is_target) || !is_whole(code));
        let is_item =
            || is_list_item(item) || follows_chain() || is_among_targets() || !item.is_empty() && is_whole(longer);
        if !(joint.starts_with(',') && is_item() || is_lacking()) {
            break;
        }
        code = longer;
    }
    code
}

/// Whether `word` is a number and an operator, as a calcudoku's `120m` is, even if the operator is none of ours.
fn is_target(word: &str) -> bool {
    let operator = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    operator.len() < word.len() && operator.chars().count() == 1
}

/// Reads a tagged code with any kind of blank.
fn parse(text: &str) -> Result<Puzzle, Cause> {
    let (name, rest) = text.split_once('~').unwrap_or_default();
    let (cells, parts) = rest.split_at(rest.find(['~', ':']).unwrap_or(rest.len()));
    let variant: Variant = name.parse().map_err(|unknown| {
        if name.to_lowercase().starts_with("kakuro") {
            Cause::KakuroSize(name.escape_debug().to_string())
        } else {
            ParseCodeError::Name(unknown).into()
        }
    })?;
    Ok(format!("{name}~{}{parts}", code::plain_cells(cells, variant.figure())?).parse()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_runs_as_far_as_its_rule_reads_or_its_items_look_alike() {
        fn taken(text: &str) -> &str {
            with_list(text, first_word(text), |code| code.ends_with(['+', '2', '8']))
        }
        assert_eq!(taken("a~..~0-1-2,40-49-58, 9-18,tough"), "a~..~0-1-2,40-49-58, 9-18");
        assert_eq!(taken("a~..~0-1-2,40-4x-5y,tough"), "a~..~0-1-2,40-4x-5y");
        assert_eq!(taken("a~..~120+,360+,tough"), "a~..~120+,360+");
        assert_eq!(taken("a~..~7,1260m,15120m,2,tough"), "a~..~7,1260m,15120m,2");
        let longest = format!("a~..~{}2", "17,".repeat(599));
        assert_eq!(taken(&longest), longest);
    }
}
