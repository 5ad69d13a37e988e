//! Reading any text that holds puzzles, telling its layout by its content.
//!
//! A line starts a JSON value, holds a whole puzzle, is a row of a grid, or is text between puzzles. Whatever the
//! layout, bare cells become a puzzle in [`code::parse`], as what is [`Expected`].

mod code;
mod drawing;
mod expected;
mod fields;
mod grid;
mod json;
mod jsudoku;
mod lines;
mod notes;
mod region;
mod row;
mod sandwich;
mod scan;
mod separate;
mod stack;
mod table;
mod tagged;

use std::collections::VecDeque;
use std::io::BufRead;
use std::mem;

use super::error::Cause;
use super::{Entry, Item, ReadError};
use crate::model::{Puzzle, Variant};
pub(super) use code::parse as parse_cells;
pub(crate) use expected::is_all_cells;
pub(super) use expected::{BARE_VARIANTS, Expected};
use lines::{Line, Lines};
use notes::{Credits, Notes};
use row::Row;
use stack::Stack;
use table::Table;
pub(crate) use tagged::starts_with_tag;

/// Streams the puzzles and ids of a UTF-8 text, holding no more of it than one JSON value.
///
/// With a `variant`, bare cells are read as that, and any other puzzle is an error.
/// What looks like a puzzle and cannot be read is an error, after which reading goes on. Only a limit on size or
/// a failure of `text` itself ends the stream early.
pub(crate) fn read(text: impl BufRead, variant: Option<Variant>) -> impl Iterator<Item = Result<Item, ReadError>> {
    let expected = Expected(variant);
    Reader {
        expected,
        separate: Vec::new(),
        lines: Lines::new(text),
        notes: Notes::default(),
        table: None,
        stack: Stack::new(expected),
        after_code: false,
        unanswered: None,
        ready: VecDeque::new(),
    }
}

struct Reader<R> {
    expected: Expected,
    /// The grids so far of a figure that comes one grid at a time.
    separate: Vec<Entry>,
    lines: Lines<R>,
    notes: Notes,
    table: Option<Table>,
    stack: Stack,
    /// Whether the line above held a whole puzzle.
    after_code: bool,
    /// The last puzzle, whose solution may be printed next.
    unanswered: Option<Puzzle>,
    ready: VecDeque<Result<Item, ReadError>>,
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Item, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.lines.next() {
                Some(Ok(line)) => self.take(line),
                Some(Err(error)) => {
                    self.end_grid();
                    self.offer(Err(error));
                }
                None => {
                    self.end_grid();
                    self.join_separate();
                    self.ready.extend(self.notes.take_ids());
                    break;
                }
            }
        }
        Some(match (self.ready.pop_front()?, self.expected.0) {
            (Ok(Item::Id { line, id }), Some(stated)) if id.variant != stated => {
                Err(Cause::OtherVariant { stated, found: id.variant }.at(line))
            }
            (item, _) => item,
        })
    }
}

impl<R: BufRead> Reader<R> {
    fn take(&mut self, mut line: Line) {
        let text = line.text.trim();
        if self.notes.is_saved_game(text)
            || self.table.as_ref().is_some_and(|table| table.is_total(text))
            || drawing::is_expected_legend(text, self.expected)
        {
            self.end_grid();
        } else if notes::is_comment(text) && !self.table.as_ref().is_some_and(|table| table.fits(text)) {
            self.notes.comment(text);
            self.stack.end_paragraph();
        } else if let Some(puzzles) = self.whole_puzzles(&mut line) {
            self.end_grid();
            self.notes.take_credits();
            puzzles.into_iter().for_each(|found| self.offer(found));
            self.after_code = true;
            return;
        } else {
            self.take_part(&line);
        }
        self.after_code = false;
        self.collect_grids();
    }

    /// The puzzles of the JSON value, CSV row or single line that `line` starts, if it holds any or should.
    fn whole_puzzles(&mut self, line: &mut Line) -> Option<Vec<Result<Entry, ReadError>>> {
        if let Some(puzzles) = json::read(line, &mut self.lines, self.expected) {
            return Some(puzzles);
        }
        let found = match &self.table {
            Some(table) => table.read(line, &mut self.lines, self.expected),
            None => scan::find(line.number, &line.text, self.expected).map(|found| found.entry),
        };
        let found = found.or_else(|| self.loose_cells(line))?;
        Some(vec![found.map_err(|cause| cause.at(line.number))])
    }

    /// A puzzle with something between its cells, or what is left of one that was cut short.
    fn loose_cells(&self, line: &Line) -> Option<Result<Entry, Cause>> {
        let text = line.text.trim();
        let is_cut_code = self.after_code && (4..self.expected.size()).contains(&text.len());
        let cells = match self.row(line) {
            Some(row) if row.is_code(self.expected) => row.symbols,
            _ if is_cut_code && text.chars().all(code::is_cell) && !row::is_gap(text) => text.to_owned(),
            Some(_) => return None,
            None => return scan::fragment(text).map(Err),
        };
        Some(code::parse(line.number, &cells, "", self.expected))
    }

    /// Only a grid that lacks a row takes one with a remark after it. Elsewhere such a line is a heading.
    fn row(&self, line: &Line) -> Option<Row> {
        match Row::parse(line.number, &line.text, self.expected) {
            None if self.stack.lacks_rows() => Row::before_remark(line.number, &line.text, self.expected),
            row => row,
        }
    }

    /// Takes a line that is part of a grid, or stands between puzzles.
    fn take_part(&mut self, line: &Line) {
        let text = line.text.trim();
        if let Some(clues) = sandwich::column_clues(text) {
            self.stack.end_grid();
            self.stack.column_clues = Some(clues);
        } else if let Some(cause) = self.pass_over_unreadable_grid(line) {
            self.end_grid();
            self.offer(Err(cause.at(line.number)));
        } else if let Some(mut row) = self.row(line) {
            if !row.is_doubtful {
                row.credits = self.notes.take_credits();
                self.table = None;
            }
            self.stack.push(row);
        } else if row::is_gap(text) {
            self.stack.end_paragraph();
        } else {
            self.end_grid();
            self.table = Table::from_header(&line.text).or(self.table.take());
            match self.lost_puzzle(text) {
                Some(cause) => self.offer(Err(cause.at(line.number))),
                None => self.ready.extend(self.notes.heading(line.number, text)),
            }
        }
    }

    /// Takes all of a grid that `line` starts, if it is of a kind that we refuse, so that it is refused once.
    fn pass_over_unreadable_grid(&mut self, line: &Line) -> Option<Cause> {
        if let Some(cause) = drawing::pass_over(line.text.trim(), &mut self.lines) {
            // An id above it is its heading, and not a puzzle to make.
            self.notes.take_credits();
            return Some(cause);
        }
        grid::pass_over_spaced_grid(line, &mut self.lines, self.expected).then_some(Cause::SpacesForBlanks)
    }

    /// Why a line of text cannot pass for a heading: a puzzle, or its clues, would be dropped without a word.
    fn lost_puzzle(&mut self, text: &str) -> Option<Cause> {
        if sandwich::is_labelled_clues(text) {
            return Some(Cause::LooseClues);
        }
        // In a list of codes with no headings, a line of text is more likely a lost puzzle than the first heading.
        let expected = self.expected;
        let is_grid_row =
            |next: &Line| Row::parse(next.number, &next.text, expected).is_some_and(|row| !row.is_code(expected));
        let interrupts_bare_list = self.after_code
            && self.table.is_none()
            && !self.notes.has_headings
            && !notes::is_report(text)
            && scan::ids(text).next().is_none()
            && !self.lines.peek().is_some_and(is_grid_row);
        interrupts_bare_list.then_some(Cause::StrayText)
    }

    fn end_grid(&mut self) {
        self.stack.end_grid();
        self.collect_grids();
    }

    fn collect_grids(&mut self) {
        for grid in mem::take(&mut self.stack.done) {
            self.offer(grid);
        }
    }

    /// Passes on what was found, unless it is the printed solution of the puzzle before it.
    fn offer(&mut self, found: Result<Entry, ReadError>) {
        let before = self.unanswered.take();
        if let Ok(Entry { puzzle, .. }) = &found {
            if before.is_some_and(|before| code::answers(puzzle, &before)) {
                return;
            }
            if self.table.is_none() && puzzle.cells().contains(&None) {
                self.unanswered = Some(puzzle.clone());
            }
        }
        let figure = self.expected.figure();
        match found {
            Ok(entry) if figure.has_overlaps() && entry.puzzle.variant() == Variant::Classic => {
                self.separate.push(entry);
                if self.separate.len() == figure.grids().len() {
                    self.join_separate();
                }
            }
            Ok(entry) => {
                self.join_separate();
                let line = entry.line;
                self.ready.push_back(self.expected.admit(entry).map(Item::Puzzle).map_err(|cause| cause.at(line)));
            }
            Err(error) => {
                self.join_separate();
                self.ready.push_back(Err(error));
            }
        }
    }

    fn join_separate(&mut self) {
        let grids = mem::take(&mut self.separate);
        if let Some(first) = grids.first() {
            let joined = separate::join(self.expected.bare(), &grids);
            self.ready.push_back(joined.map(Item::Puzzle).map_err(|cause| cause.at(first.line)));
        }
    }
}
