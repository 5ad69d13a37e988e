//! The lessons for a figure of several grids: its plan, and its shared cells.

use serde::Serialize;

use super::{Diagram, Example, Topic};
use crate::language::{Moment, Narrator};
use crate::logic::{Board, Technique};
use crate::model::{Cell, Figure, Grid, Unit, UnitKind};

pub(super) const SHARED_NOTES: Topic = Topic {
    is_clear: Some(|Moment { board, .. }| {
        let is_start = board.figure().cells().all(|cell| board.digit(cell) == board.puzzle().given(cell));
        is_start && telling_cell(board).is_some()
    }),
    example: shared_notes_example,
    ..Topic::in_words("shared-notes")
};

pub(super) const SHARED_CELL: Topic =
    Topic { is_clear_pair: Some(is_clear_handover), ..Topic::named("shared-cell", Technique::SharedCell, |_| true) };

/// It is judged as the lesson before it is, so that the two follow one digit.
pub(super) const CARRY_OVER: Topic =
    Topic { name: "carry-over", teaches: Some(Technique::CarryOver), shows_second: true, ..SHARED_CELL };

/// The plan of the figure, with a visible line that is several rows.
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

fn shared_notes_example(path: &[Moment], narrator: Narrator) -> Example {
    let board = &path[0].board;
    let (cell, grids) = telling_cell(board).expect("the position was chosen for that cell");
    let is_in_two = board.figure().grids_of(cell).count() == 2;
    let caption = narrator.words.fill(
        if is_in_two { "lesson.shared-notes-example" } else { "lesson.shared-notes-many-example" },
        &[
            ("in_cell", &narrator.in_cell_and_grids(cell)),
            ("allowances", &narrator.allowances(board, cell, grids)),
            ("digits", &narrator.digits(board.candidates(cell))),
        ],
    );
    Example { diagram: Diagram::of_shared_cell(board, cell, grids, narrator), caption }
}

/// Whether a shared cell is solved from placed digits alone, and its digit then clears notes along one row.
fn is_clear_handover(solved: &Moment, carried: &Moment) -> bool {
    carried.step.technique == Technique::CarryOver
        && carried.step.grids[0] == solved.step.grids[1]
        && carried.units().all(|line| line.kind == UnitKind::Row)
}

/// A shared blank, with two of its grids, where each allows three or four digits and both allow its two notes.
fn telling_cell(board: &Board) -> Option<(Cell, [usize; 2])> {
    let figure = board.figure();
    let mut overlaps = figure.grids().iter().enumerate().flat_map(|(later, grid)| {
        let with_earlier = move |&cell: &Cell| {
            figure.grids_of(cell).filter(move |&earlier| earlier < later).map(move |earlier| (cell, [later, earlier]))
        };
        grid.cells.iter().flat_map(with_earlier)
    });
    let is_telling = |&(cell, grids): &(Cell, [usize; 2])| {
        let [first, second] = grids.map(|grid| board.allowed_in(grid, cell));
        board.candidates(cell).len() == 2
            && board.candidates(cell) == first & second
            && [first, second].iter().all(|allowed| (3..=4).contains(&allowed.len()))
    };
    overlaps.find(is_telling)
}
