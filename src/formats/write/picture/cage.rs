//! Cages in a drawing: a wall round each, with its sum set into the wall above its first cell.

use super::lines::Weight;
use super::walls::{Edge, Walls};
use super::{Drawing, Place};
use crate::rules::Cage;

pub(super) const LEGEND: &str = "Solid lines enclose cages; heavy and dotted lines part boxes.";
pub(super) const WALLS: Walls = Walls { edge, label: sum_at };
const NO_SUM: &str = "?";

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
