//! Sandwich clues in a drawing, to the left of their rows and above their columns.

use super::{Drawing, boxes};
use crate::rules::Sandwich;

/// Starts the line of column clues, which would otherwise read back as a row.
pub(in crate::formats) const CLUE_CORNER: char = 'Σ';
/// Parts a row's clue from its cells.
pub(in crate::formats) const GRID_EDGE: char = '┃';
/// Leaves room for a clue of two figures above each cell.
const GAP: usize = 2;

pub(super) fn draw(drawing: &Drawing) -> Vec<String> {
    let clues = Sandwich::clues(drawing.puzzle).map(|clue| clue.map_or("-".into(), |sum| sum.to_string()));
    let (rows, columns) = clues.split_at(drawing.figure.size());
    let stacks = columns
        .chunks(drawing.box_size().1 as usize)
        .map(|clues| boxes::spaced(clues.iter().map(|clue| format!("{clue:>GAP$}")), 1) + " ");
    let mut lines = vec![format!("{CLUE_CORNER:>2}  {}", Vec::from_iter(stacks).join(" "))];
    let mut rows = rows.iter().map(String::as_str);
    for line in boxes::draw(drawing, GAP) {
        let clue = if line.starts_with(GRID_EDGE) { rows.next() } else { None };
        lines.push(format!("{:>2} {line}", clue.unwrap_or_default()));
    }
    lines
}
