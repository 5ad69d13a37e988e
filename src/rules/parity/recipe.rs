//! The recipe's step for odd and even cells: a pattern with every symmetry of the square, whose cells stay blank.

use std::collections::BTreeMap;

use super::{Parity, ParityCell, ParityRule, marked_cells};
use crate::generate::{LeftOut, Recipe, Workbench};
use crate::model::{Cell, Figure, Level, Position, Puzzle};
use crate::rules::Constraint;

/// The patterns that are tried for one filled figure.
const MOST_PATTERNS: usize = 20;

impl Recipe for ParityRule {
    fn draw(&self, blank: &Puzzle, bench: &mut Workbench) -> Result<Vec<Constraint>, LeftOut> {
        let (figure, filled) = (blank.figure(), bench.filled);
        for _ in 0..MOST_PATTERNS {
            let pattern = pattern(figure, bench);
            let mark = |&cell| Constraint::Parity(ParityCell { cell, parity: Parity::of(filled.digit(cell)) });
            let marks = Vec::from_iter(pattern.iter().map(mark));
            let givens = Vec::from_iter(figure.cells().map(|it| (!pattern.contains(&it)).then(|| filled.digit(it))));
            let fullest = blank.clone().with_constraints([blank.constraints(), &marks].concat()).with_cells(givens);
            if bench.is_unique(&fullest)? {
                return Ok(marks);
            }
        }
        Err(LeftOut::NotOffered)
    }

    /// A mark on a given would tell nothing.
    fn never_given(&self, blank: &Puzzle) -> Vec<Cell> {
        marked_cells(blank).map(|marked| marked.cell).collect()
    }
}

fn most_marks(figure: &Figure, level: Level) -> usize {
    match (figure.size(), level) {
        (6, _) => 16,
        (_, Level::Gentle | Level::Standard) => 32,
        (_, Level::Tough) => 28,
        _ => 24,
    }
}

/// The cells to mark, in reading order.
fn pattern(figure: &Figure, bench: &mut Workbench) -> Vec<Cell> {
    let (mut rings, mut pattern) = (rings(figure), Vec::new());
    bench.stream.shuffle(&mut rings);
    for ring in rings {
        if pattern.len() + ring.len() <= most_marks(figure, bench.level) {
            pattern.extend(ring);
        }
    }
    pattern.sort();
    pattern
}

/// The sets of cells that turning and mirroring the grid carry onto each other, in the order of their first cells.
fn rings(figure: &Figure) -> Vec<Vec<Cell>> {
    let from_edge = |line: u8| line.min(figure.side() as u8 - 1 - line);
    let mut rings = BTreeMap::<_, Vec<Cell>>::new();
    for cell in figure.cells() {
        let Position { row, column } = figure.position(cell);
        let (down, across) = (from_edge(row), from_edge(column));
        rings.entry((down.min(across), down.max(across))).or_default().push(cell);
    }
    rings.into_values().collect()
}
