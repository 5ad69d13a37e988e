//! A figure drawn box by box: light lines between boxes, and heavy ones wherever a grid ends.

use super::lines::{Weight, joint};
use super::{Drawing, Place};

/// `gap` is the space between cells, and between a cell and a line.
pub(super) fn draw(drawing: &Drawing, gap: usize) -> Vec<String> {
    let (height, _) = drawing.box_size();
    let mut lines = Vec::new();
    for row in 0..drawing.side() {
        if row % height == 0 {
            lines.push(line_above(drawing, row, gap));
        }
        lines.push(cells(drawing, row, gap));
    }
    lines.push(line_above(drawing, drawing.side(), gap));
    lines
}

/// One row of a box.
pub(super) fn spaced(entries: impl Iterator<Item = String>, gap: usize) -> String {
    let gap = " ".repeat(gap);
    entries.fold(gap.clone(), |row, entry| row + &entry + &gap)
}

fn cells(drawing: &Drawing, row: isize, gap: usize) -> String {
    let (_, width) = drawing.box_size();
    let mut line = String::new();
    for left in (0..=drawing.side()).step_by(width as usize) {
        line.push(weight(drawing, (row, left - 1), (row, left)).upright());
        line += &spaced((left..left + width).map(|column| drawing.entry((row, column))), gap);
    }
    line
}

fn line_above(drawing: &Drawing, row: isize, gap: usize) -> String {
    let width = drawing.box_size().1 as usize;
    let length = width * (drawing.entry((0, 0)).chars().count() + gap) + gap;
    let mut line = String::new();
    for column in (0..=drawing.side()).step_by(width) {
        let [up, down] = [row - 1, row].map(|row| weight(drawing, (row, column - 1), (row, column)));
        let [left, right] = [column - 1, column].map(|column| weight(drawing, (row - 1, column), (row, column)));
        line.push(joint([up, down, left, right]));
        line.extend(std::iter::repeat_n(right.flat(), length));
    }
    line
}

/// The line between neighbouring places in two boxes.
fn weight(drawing: &Drawing, one: Place, other: Place) -> Weight {
    let grids = |place| Vec::from_iter(drawing.cell(place).into_iter().flat_map(|cell| drawing.figure.grids_of(cell)));
    match [one, other].map(grids) {
        [one, other] if one != other => Weight::Heavy,
        [one, _] if one.is_empty() => Weight::None,
        _ => Weight::Light,
    }
}
