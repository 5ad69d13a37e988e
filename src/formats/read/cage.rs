//! Our own drawing of a killer, which must not pass for a grid with no cages.

use std::io::BufRead;

use super::lines::{Line, Lines};
use crate::formats::write::picture::cage::LEGEND;

/// Whether `text` is the legend of such a drawing, or a wall with a sum in it. If so, the rest is taken from `lines`.
pub(super) fn pass_over_drawing(text: &str, lines: &mut Lines<impl BufRead>) -> bool {
    let is_drawn = |text: &str| text.trim_start().starts_with(['┏', '┠', '┣', '┃', '┗']);
    let has_sum = || text.split(['─', '━']).any(|before| before.ends_with(|c: char| c.is_ascii_digit() || c == '?'));
    if text != LEGEND && !(is_drawn(text) && has_sum()) {
        return false;
    }
    let is_inside = |line: &Line| is_drawn(&line.text) || line.text.trim().is_empty();
    while lines.next_if(is_inside).is_some_and(|line| !line.text.contains('┗')) {}
    true
}
