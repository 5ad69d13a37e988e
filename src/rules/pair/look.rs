//! Where the marks on the edges are drawn. Each sign says what it looks like there.

use super::{Pair, PairRule, Sign};
use crate::marks::{Drawn, Emblem, Layer, Mark, Point, Role, Shape};
use crate::model::Puzzle;

/// Gives a sign's shape on an edge, and the character that stands for it in a terminal.
pub(super) type Look = fn(Crossing) -> (Shape, char);

/// The way across an edge, from the first cell of a pair to the second.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// The column and the row of the first cell.
    start: [i32; 2],
    pub right: i32,
    pub down: i32,
}

impl Crossing {
    /// A point by its hundredths of a cell from the middle of the edge: towards the second cell, and along the edge.
    pub fn point(self, [onward, along]: [i32; 2]) -> Point {
        let Self { start: [column, row], right, down } = self;
        Point {
            x: f64::from(100 * column + 50 + (50 + onward) * right - along * down) / 100.0,
            y: f64::from(100 * row + 50 + (50 + onward) * down + along * right) / 100.0,
        }
    }
}

impl Drawn for PairRule {
    fn marks(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let mark = |(Pair { cells, .. }, sign): (Pair, &Sign)| {
            let [start, end] =
                cells.map(|cell| puzzle.figure().position(cell)).map(|at| [at.column, at.row].map(i32::from));
            let (shape, character) = (sign.look)(Crossing { start, right: end[0] - start[0], down: end[1] - start[1] });
            Mark { sign: Some(character), ..Mark::new(shape, Layer::Over, Role::Clue, &cells).named(sign.name) }
        };
        self.pairs(puzzle).map(mark).collect()
    }

    fn emblem(&self) -> Option<Emblem> {
        let [digits, code] = self.emblem?;
        Some(Emblem { digits, marks: self.marks(&code.parse().ok()?) })
    }
}
