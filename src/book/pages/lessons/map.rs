//! The plan of a figure of several grids, with a visible line that is several rows.

use serde::Serialize;

use crate::language::Narrator;
use crate::model::{Figure, Grid, Unit, UnitKind};

#[derive(Serialize)]
pub(super) struct Map {
    /// The name of each grid, in the figure's order.
    labels: Vec<String>,
    /// From 0: a row that runs the whole width of the figure, through several grids.
    pub row: u8,
    /// The first column of each distinct row along it, from the left.
    pub bars: Vec<u8>,
    /// Outlines alone cannot show the grids, so each needs a small plan of its own.
    crowded: bool,
    caption: String,
}

/// Whether some cell lies in more than two grids.
pub(super) fn is_crowded(figure: &Figure) -> bool {
    figure.cells().any(|cell| figure.grids_of(cell).count() > 2)
}

impl Map {
    pub fn new(narrator @ Narrator { words, figure, .. }: Narrator) -> Self {
        let spans_figure =
            |&row: &u8| figure.cells().filter(|&cell| figure.position(cell).row == row).count() == figure.side();
        // The middle row of a box keeps its bars clear of the borders.
        let row = (1..figure.side() as u8).step_by(3).find(spans_figure).expect("some grids lie abreast");
        let start = |unit: &Unit| figure.position(unit.cells[0]);
        let rows = figure.units().filter(|unit| unit.kind == UnitKind::Row && start(unit).row == row);
        let mut bars: Vec<_> = rows.map(|unit| start(unit).column).collect();
        bars.sort();
        let crowded = is_crowded(figure);
        let key = if bars.len() == 3 && !crowded { "lesson.five-grids-example" } else { "lesson.plan-example" };
        let caption = narrator.with_own_range(&words.fill(key, &[("row", &(row + 1)), ("count", &bars.len())]));
        let label = |grid: &Grid| words.get(&format!("grid-label.{}", grid.name)).to_owned();
        Self { labels: figure.grids().iter().map(label).collect(), row, bars, crowded, caption }
    }
}
