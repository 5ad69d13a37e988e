//! Our own drawings that show more than digits and boxes, which must not pass for plain grids.

use std::io::BufRead;

use super::expected::Expected;
use super::lines::{Line, Lines};
use crate::formats::error::Cause;
use crate::formats::write::picture::legend::{self, SYMBOLS};
use crate::formats::write::picture::{SHADE, shaded_kind};
use crate::model::Variant;
use crate::rules::Rule;

/// Whether `text` is the legend of a drawing that is read like any other grid.
pub(super) fn is_expected_legend(text: &str, expected: Expected) -> bool {
    legend::variant_of(text).is_some_and(|variant| expected.0 == Some(variant) && is_readable(variant))
}

/// Why the drawing that `text` is a part of cannot be read, if it is one. If so, the rest is taken from `lines`.
pub(super) fn pass_over(text: &str, lines: &mut Lines<impl BufRead>) -> Option<Cause> {
    let cause = refusal(text)?;
    let is_inside = |line: &Line| is_drawn(&line.text) || line.text.trim().is_empty() || line.text.contains(SYMBOLS);
    let is_last = |line: &Line| line.text.contains('┗') && line.text.chars().all(|symbol| "┗━┷┻┛ ".contains(symbol));
    while lines.next_if(is_inside).is_some_and(|line| !is_last(&line)) {}
    Some(cause)
}

/// A drawing is known by its legend, or, where that was not copied, by its marks.
fn refusal(text: &str) -> Option<Cause> {
    let has_sum = || text.split(['─', '━']).any(|before| before.ends_with(|c: char| c.is_ascii_digit() || c == '?'));
    let what = match legend::variant_of(text) {
        Some(variant) if is_readable(variant) => return Some(Cause::UnnamedDrawing(variant)),
        Some(variant) if variant.rules().contains(&Rule::Cage) => "a killer, whose cages".to_owned(),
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
    super::is_all_cells(variant) && shaded_kind(variant).is_none()
}

fn is_drawn(text: &str) -> bool {
    text.trim_start().starts_with(['┏', '┠', '┣', '┃', '┗'])
}
