//! A grid drawn cell by cell, with walls that may run between any two.

use super::lines::{Weight, joint};
use super::{Drawing, Place};

/// A digit with a space on either side.
const CELL_WIDTH: usize = 3;

/// What lies between two neighbouring places.
#[derive(Clone, Copy)]
pub(super) enum Edge {
    Solid(Weight),
    /// A lesser border, within what the walls enclose.
    Dotted,
}

pub(super) struct Walls {
    pub edge: fn(&Drawing, Place, Place) -> Edge,
    /// What is set into the wall above a place.
    pub label: fn(&Drawing, Place) -> String,
}

pub(super) fn draw(drawing: &Drawing, walls: &Walls) -> Vec<String> {
    let mut lines = Vec::new();
    for row in 0..drawing.side() {
        lines.extend([wall_above(drawing, walls, row), cells(drawing, walls, row)]);
    }
    lines.push(wall_above(drawing, walls, drawing.side()));
    lines
}

fn cells(drawing: &Drawing, walls: &Walls, row: isize) -> String {
    let cell = |column| {
        let wall = match (walls.edge)(drawing, (row, column - 1), (row, column)) {
            Edge::Solid(weight) => weight.upright(),
            Edge::Dotted => '┊',
        };
        format!("{wall}{:^CELL_WIDTH$}", drawing.symbol((row, column)))
    };
    (0..=drawing.side()).map(cell).collect()
}

fn wall_above(drawing: &Drawing, walls: &Walls, row: isize) -> String {
    let mut line = String::new();
    for column in 0..=drawing.side() {
        let [up, down] = [row - 1, row].map(|row| (walls.edge)(drawing, (row, column - 1), (row, column)));
        let [left, right] = [column - 1, column].map(|column| (walls.edge)(drawing, (row - 1, column), (row, column)));
        line.push(joint([up, down, left, right].map(|arm| match arm {
            Edge::Solid(weight) => weight,
            Edge::Dotted => Weight::None,
        })));
        let wall = match right {
            Edge::Solid(weight) => weight.flat(),
            Edge::Dotted => '┈',
        };
        line.extend((walls.label)(drawing, (row, column)).chars().chain(std::iter::repeat(wall)).take(CELL_WIDTH));
    }
    line
}
