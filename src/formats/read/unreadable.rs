//! Grids that cannot be read. Each is taken whole, so that it is refused once and no part of it passes for a puzzle.

use std::io::BufRead;

use super::expected::Expected;
use super::grid::take_block;
use super::row::Row;
use super::symbols::is_frame;
use crate::formats::entry::is_all_cells;
use crate::formats::error::Cause;
use crate::formats::lines::{Line, Lines};
use crate::formats::write::picture::SHADE;
use crate::formats::write::picture::legend::{self, SYMBOLS, shaded_kind};
use crate::model::Variant;
use crate::text::with_article;

/// Why the grid that `first` starts cannot be read, if it cannot. Its other lines are then taken from `lines`.
pub(super) fn take_grid(first: &Line, lines: &mut Lines<impl BufRead>, expected: Expected) -> Option<Cause> {
    let Some(cause) = drawing_fault(first.text.trim()) else {
        return take_large_grid(first, lines, expected).or_else(|| take_spaced_grid(first, lines, expected));
    };
    let is_inside = |line: &Line| is_drawn(&line.text) || line.text.trim().is_empty() || line.text.contains(SYMBOLS);
    let is_last = |line: &Line| line.text.contains('┗') && line.text.chars().all(|symbol| "┗━┷┻┛ ".contains(symbol));
    while lines.next_if(is_inside).is_some_and(|line| !is_last(&line)) {}
    Some(cause)
}

/// A grid with more than nine digits, whose variant is not named.
fn take_large_grid(first: &Line, lines: &mut Lines<impl BufRead>, expected: Expected) -> Option<Cause> {
    let width = |line: &Line, expected| Some(Row::parse(line.number, &line.text, expected)?.width());
    let is_other = |large: &Expected| large.size() > 9 && !expected.is_side(large.size());
    Variant::ALL.iter().map(|&variant| Expected(Some(variant))).filter(is_other).find_map(|large| {
        let size = large.size();
        let row =
            |line: &Line| width(line, large).filter(|&w| w == size && width(line, expected) != Some(expected.size()));
        take_block(first, lines, size, row, |rows| (rows.len() == size).then_some(Cause::UnnamedGrid(size)))
    })
}

/// A grid whose blanks are spaces.
fn take_spaced_grid(first: &Line, lines: &mut Lines<impl BufRead>, expected: Expected) -> Option<Cause> {
    /// This many lines of a few digits each, one after another, are taken for a grid and no longer for headings.
    const FEWEST_SPARSE_ROWS: usize = 4;
    let side = expected.size();
    // The number of digits in a line that could be such a row: it has only digits and frame, and not even an empty
    // field.
    let digits = |line: &Line| {
        let count = line.text.matches(|symbol| matches!(symbol, '1'..='9')).count();
        let is_bare = line.text.chars().all(|symbol| matches!(symbol, '1'..='9') || is_frame(symbol))
            && Row::parse(line.number, &line.text, expected).is_none_or(|row| row.width() == count);
        Some(count).filter(|count| is_bare && (1..=side).contains(count))
    };
    take_block(first, lines, side, digits, |rows| {
        (rows.iter().filter(|&&count| count < side).count() >= FEWEST_SPARSE_ROWS).then_some(Cause::SpacesForBlanks)
    })
}

/// Whether `text` is a line of the legend above one of our own drawings, of a kind that can be read like any other
/// grid.
pub(super) fn is_expected_legend(text: &str, expected: Expected) -> bool {
    let is_known = |list: &str| ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP"].iter().any(|set| set.starts_with(list));
    legend::variant_of(text).is_some_and(|variant| expected.0 == Some(variant) && is_readable(variant))
        || text.strip_prefix(SYMBOLS).is_some_and(|list| expected.size() > 9 && is_known(&list.replace(' ', "")))
}

/// The error for one of our own drawings that shows more than digits and boxes, and so cannot be read back. It is
/// recognised by its legend or, if that is missing, by its marks.
fn drawing_fault(text: &str) -> Option<Cause> {
    let has_sum = || text.split(['─', '━']).any(|before| before.ends_with(|c: char| c.is_ascii_digit() || c == '?'));
    let what = match legend::variant_of(text) {
        Some(variant) if is_readable(variant) => return Some(Cause::UnnamedDrawing(variant)),
        Some(variant) if !variant.rules().is_empty() => format!("{} puzzle, whose marks", with_article(variant)),
        Some(variant) => format!("a {variant} puzzle, whose walls or shading"),
        None if text.starts_with(SYMBOLS) => "a puzzle whose symbols".to_owned(),
        None if !is_drawn(text) => return None,
        None if has_sum() => "a killer, whose cages".to_owned(),
        None if text.contains('━') && text.contains('┈') => "a jigsaw, whose walls".to_owned(),
        None if text.contains(SHADE) => "a puzzle whose shaded cells".to_owned(),
        None => return None,
    };
    Some(Cause::Drawing(what))
}

fn is_readable(variant: Variant) -> bool {
    is_all_cells(variant) && shaded_kind(variant).is_none()
}

fn is_drawn(text: &str) -> bool {
    text.trim_start().starts_with(['┏', '┠', '┣', '┃', '┗'])
}
