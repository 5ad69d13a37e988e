//! A jigsaw as other people's lists have it: its givens, and then a region label for each cell, on the same line or
//! below.

use std::io::BufRead;

use super::expected::Expected;
use super::symbols::{first_word, is_blank, is_cell, is_frame, is_separator};
use super::{code, grid};
use crate::formats::error::Cause;
use crate::formats::lines::{Line, Lines};
use crate::model::{Puzzle, Variant};

/// The jigsaw with which `text` starts, if its givens and its labels are both there, and its puzzle.
pub(super) fn at_start_of(text: &str, expected: Expected) -> Option<(&str, Result<Puzzle, Cause>)> {
    jigsaws().find_map(|variant| {
        let count = variant.figure().cell_count();
        let (cells, after) = text.split_at_checked(count).filter(|(cells, _)| cells.chars().all(is_cell))?;
        let labelled = after.trim_start_matches(|symbol| is_separator(symbol) || symbol == '~');
        let labels = first_word(labelled);
        // If nothing separates the labels from the givens, they could be further cells of a larger figure. Only their
        // number tells.
        let is_jigsaw = looks_like_labels(labels, count) && (labelled != after || labels.len().abs_diff(count) <= 1);
        is_jigsaw.then(|| (&text[..text.len() - labelled.len() + labels.len()], join(variant, cells, labels, expected)))
    })
}

/// Takes the labels that start at `first`, on one line or as a block, if they are labels. It gives their variant too.
pub(super) fn take_labels(
    first: &Line,
    lines: &mut Lines<impl BufRead>,
    expected: Expected,
) -> Option<(Variant, String)> {
    let variant = jigsaws().find(|variant| variant.figure().side() == expected.figure().side())?;
    let (size, count) = (expected.size(), variant.figure().cell_count());
    let labels_of = |line: &Line| {
        let caption = line.text.split_once(':').filter(|(caption, _)| caption.chars().all(char::is_alphabetic));
        let text = caption.map_or(line.text.as_str(), |(_, labels)| labels);
        let labels: String = text.chars().filter(|&symbol| !is_frame(symbol)).collect();
        ([size, count].contains(&labels.len()) && labels.chars().all(char::is_alphanumeric)).then_some(labels)
    };
    grid::take_block(first, lines, count / labels_of(first)?.len(), labels_of, |rows| {
        let labels = rows.concat();
        let is_even = || labels.chars().all(|label| labels.matches(label).count() < 2 * size);
        (looks_like_labels(&labels, count) && is_even()).then_some((variant, labels))
    })
}

/// The jigsaw that `cells` and `labels` make. It is refused unless its variant is named, so that its givens are never
/// taken for a classic puzzle.
pub(super) fn join(variant: Variant, cells: &str, labels: &str, expected: Expected) -> Result<Puzzle, Cause> {
    expected.0.ok_or(Cause::UnnamedJigsaw(variant))?;
    Ok(format!("{variant}~{}~{labels}", code::plain_cells(cells, variant.figure())?).parse()?)
}

fn jigsaws() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|variant| variant.figure().shape().has_regions())
}

/// Whether `word` looks like region labels, in which neighbours are often equal. In a puzzle or a solution, a digit can
/// follow itself only across the end of a row.
fn looks_like_labels(word: &str, cells: usize) -> bool {
    let twins = word.as_bytes().windows(2).filter(|pair| pair[0] == pair[1] && !is_blank(pair[0].into()));
    word.len() > cells / 2 && twins.count() >= cells.isqrt()
}
