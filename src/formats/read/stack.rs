//! Deciding which rows belong to one grid.
//!
//! Empty and ruled lines stand both within grids and between them. So rows are taken a paragraph at a time, and
//! paragraphs are joined only while they fit in one grid: a grid that has lost a row never borrows its neighbour's.

use std::mem;

use super::expected::Expected;
use super::grid::{self, height};
use super::row::Row;
use crate::formats::entry::Entry;
use crate::formats::error::ReadError;

/// A paragraph of about this many rows is ended even though no gap has come.
const LONG_PARAGRAPH: usize = 1000;

#[derive(Default)]
pub(super) struct Stack {
    expected: Expected,
    /// The rows since the last gap.
    paragraph: Vec<Row>,
    /// The rows of earlier paragraphs, which do not yet make a whole grid.
    unfinished: Vec<Row>,
    /// The sandwich clues above the next grid.
    pub column_clues: Option<String>,
    /// Finished grids, for the reader to take.
    pub done: Vec<Result<Entry, ReadError>>,
}

impl Stack {
    pub fn new(expected: Expected) -> Self {
        Self { expected, ..Self::default() }
    }

    pub fn push(&mut self, row: Row) {
        self.paragraph.push(row);
        // This keeps memory constant where grids follow each other with no gap. The cut comes at a multiple of every
        // grid's height, so it never falls within a grid.
        if self.paragraph.len() == LONG_PARAGRAPH.next_multiple_of(self.expected.sides().product()) {
            self.end_paragraph();
        }
    }

    /// Whether a grid has begun, and is not yet whole.
    pub fn lacks_rows(&self) -> bool {
        let rows = self.unfinished.iter().chain(&self.paragraph).filter(|row| !row.is_doubtful).count();
        !self.expected.sides().any(|side| rows % side == 0)
    }

    /// Notes a gap, after which the same grid may go on.
    pub fn end_paragraph(&mut self) {
        let paragraph = mem::take(&mut self.paragraph);
        let is_rule = self.ruled_lines(&paragraph);
        let mut rows = Vec::new();
        for (row, is_rule) in paragraph.into_iter().zip(is_rule) {
            if is_rule {
                self.take(mem::take(&mut rows));
            } else {
                rows.push(row);
            }
        }
        self.take(rows);
    }

    /// Notes a line after which no grid can go on.
    pub fn end_grid(&mut self) {
        self.end_paragraph();
        self.finish_grid();
    }

    /// For each line of `paragraph`, whether it is a ruled line. A line of hyphens can be a row of blanks only if the
    /// other rows write their blanks as hyphens.
    fn ruled_lines(&self, paragraph: &[Row]) -> Vec<bool> {
        let sure_rows = || self.unfinished.iter().chain(paragraph).filter(|row| !row.is_doubtful);
        let blanks: String = "-*_·".chars().filter(|&c| sure_rows().any(|row| row.symbols.contains(c))).collect();
        let side = height(sure_rows(), self.expected);
        // Nine rows with a line between bands are 11 lines, and 13 with a frame.
        let is_between_bands = |place| matches!((paragraph.len(), place % 4), (11, 3) | (13, 0));
        let is_banded = paragraph.iter().enumerate().all(|(place, row)| row.is_doubtful || !is_between_bands(place));
        let could_be_row = |row: &Row| row.width() <= side && row.symbols.starts_with(|c| blanks.contains(c));
        let is_rule = |(place, row): (usize, &Row)| {
            row.is_doubtful && (!could_be_row(row) || is_banded && is_between_bands(place))
        };
        paragraph.iter().enumerate().map(is_rule).collect()
    }

    fn take(&mut self, rows: Vec<Row>) {
        if rows.is_empty() {
            return;
        }
        let is_whole = rows.len() == height(&rows, self.expected);
        if is_whole || self.unfinished.len() + rows.len() > height(self.unfinished.iter().chain(&rows), self.expected) {
            self.finish_grid();
        }
        self.unfinished.extend(rows);
        if self.unfinished.len() >= height(&self.unfinished, self.expected) {
            self.finish_grid();
        }
    }

    fn finish_grid(&mut self) {
        if !self.unfinished.is_empty() {
            self.done.extend(grid::read_all(mem::take(&mut self.unfinished), self.column_clues.take(), self.expected));
        }
    }
}
