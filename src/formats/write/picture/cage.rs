//! Cages in a drawing: a wall round each, with its sum set into the wall above its first cell.

use super::lines::{Weight, joint};
use super::{Drawing, Place};
use crate::model::Cage;

/// Stands above the drawing, for its reader and for ours.
pub(in crate::formats) const LEGEND: &str = "Solid lines enclose cages; heavy and dotted lines part boxes.";
const NO_SUM: &str = "?";
/// A digit with a space on either side.
const CELL_WIDTH: usize = 3;

/// What lies between two neighbouring places.
#[derive(Clone, Copy)]
enum Edge {
    Solid(Weight),
    /// A box's border that runs through a cage.
    Dotted,
}

pub(super) fn draw(drawing: &Drawing) -> Vec<String> {
    let mut lines = vec![LEGEND.to_owned()];
    for row in 0..drawing.side() {
        lines.extend([wall_above(drawing, row), cells(drawing, row)]);
    }
    lines.push(wall_above(drawing, drawing.side()));
    lines
}

fn cells(drawing: &Drawing, row: isize) -> String {
    let cell = |column| {
        let wall = match edge(drawing, (row, column - 1), (row, column)) {
            Edge::Solid(weight) => weight.upright(),
            Edge::Dotted => '┊',
        };
        format!("{wall}{:^CELL_WIDTH$}", drawing.symbol((row, column)))
    };
    (0..=drawing.side()).map(cell).collect()
}

fn wall_above(drawing: &Drawing, row: isize) -> String {
    let mut line = String::new();
    for column in 0..=drawing.side() {
        let [up, down] = [row - 1, row].map(|row| edge(drawing, (row, column - 1), (row, column)));
        let [left, right] = [column - 1, column].map(|column| edge(drawing, (row - 1, column), (row, column)));
        line.push(joint([up, down, left, right].map(|arm| match arm {
            Edge::Solid(weight) => weight,
            Edge::Dotted => Weight::None,
        })));
        let wall = match right {
            Edge::Solid(weight) => weight.flat(),
            Edge::Dotted => '┈',
        };
        line.extend(sum_at(drawing, (row, column)).chars().chain(std::iter::repeat(wall)).take(CELL_WIDTH));
    }
    line
}

/// Empty, unless a cage starts here.
fn sum_at(drawing: &Drawing, place: Place) -> String {
    let cage = cage_at(drawing, place).filter(|cage| drawing.cell(place) == Some(cage.cells[0]));
    cage.map(|cage| cage.sum.map_or(NO_SUM.to_owned(), |sum| sum.to_string())).unwrap_or_default()
}

fn edge(drawing: &Drawing, one: Place, other: Place) -> Edge {
    let (height, width) = drawing.box_size();
    let box_of = |(row, column): Place| drawing.cell((row, column)).map(|_| (row / height, column / width));
    let is_frame = drawing.cell(one).is_some() != drawing.cell(other).is_some();
    match (is_frame || cage_at(drawing, one) != cage_at(drawing, other), box_of(one) != box_of(other)) {
        (true, true) => Edge::Solid(Weight::Heavy),
        (true, false) => Edge::Solid(Weight::Light),
        (false, true) => Edge::Dotted,
        (false, false) => Edge::Solid(Weight::None),
    }
}

fn cage_at<'a>(drawing: &Drawing<'a>, place: Place) -> Option<&'a Cage> {
    let cell = drawing.cell(place)?;
    drawing.puzzle.cages().find(|cage| cage.cells.contains(&cell))
}
