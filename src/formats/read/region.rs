//! A jigsaw as lists have it: its givens, a separator, and a region label for each cell.

use super::expected::Expected;
use super::{code, scan};
use crate::formats::error::Cause;
use crate::model::{Puzzle, Variant};

/// The jigsaw with which `text` starts, and its puzzle. Unless one is expected, it is refused, and so not read in part.
pub(super) fn at_start_of(text: &str, expected: Expected) -> Option<(&str, Result<Puzzle, Cause>)> {
    let mut jigsaws = Variant::ALL.iter().copied().filter(|variant| variant.figure().shape().has_regions());
    jigsaws.find_map(|variant| {
        let count = variant.figure().cell_count();
        let (cells, after) = text.split_at_checked(count).filter(|(cells, _)| cells.chars().all(code::is_cell))?;
        let labelled = after.trim_start_matches(|symbol| scan::is_separator(symbol) || symbol == '~');
        let labels = scan::first_word(labelled);
        if labelled.len() == after.len() || !looks_like_labels(labels, count) {
            return None;
        }
        let puzzle = match expected.0 {
            None => Err(Cause::UnnamedJigsaw(variant)),
            Some(_) => format!("{variant}~{}~{labels}", code::plain_cells(cells)).parse().map_err(Cause::from),
        };
        Some((&text[..text.len() - labelled.len() + labels.len()], puzzle))
    })
}

/// Neighbours often have the same label. In a puzzle or a solution they never have the same digit.
fn looks_like_labels(word: &str, cells: usize) -> bool {
    let twins = word.as_bytes().windows(2).filter(|pair| pair[0] == pair[1] && !code::is_blank(pair[0].into()));
    word.len() > cells / 2 && twins.count() >= cells / 8
}
