//! The plan of a five-grid figure, with a visible line that is three rows.

use serde::Serialize;

use crate::language::Narrator;
use crate::model::Grid;

#[derive(Serialize)]
pub(super) struct Map {
    /// The name of each grid, in the figure's order.
    labels: Vec<String>,
    /// From 0: a row that runs the whole width of the figure, through three grids.
    pub row: u8,
    caption: String,
}

impl Map {
    pub fn new(Narrator { words, figure }: Narrator) -> Self {
        let spans_figure =
            |&row: &u8| figure.cells().filter(|&cell| figure.position(cell).row == row).count() == figure.side();
        // The middle row of a box keeps its bars clear of the borders.
        let row = (1..figure.side() as u8).step_by(3).find(spans_figure).expect("five grids lie three abreast");
        let label = |grid: &Grid| words.get(&format!("grid-label.{}", grid.name)).to_owned();
        Self {
            labels: figure.grids().iter().map(label).collect(),
            row,
            caption: words.fill("lesson.five-grids-example", &[("row", &(row + 1))]),
        }
    }
}
