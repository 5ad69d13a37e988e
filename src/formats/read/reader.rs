//! The main loop, which goes through a text's lines and puts together what they hold.
//!
//! A line either starts a JSON value, holds a whole puzzle, is a row of a grid, or is text between puzzles. Whatever
//! the layout, [`code::parse`] turns bare cells into a puzzle of the variant that is [`Expected`].

use std::collections::VecDeque;
use std::io::BufRead;
use std::mem;

use super::expected::Expected;
use super::notes::{self, Notes};
use super::row::Row;
use super::stack::Stack;
use super::symbols::{is_cell, is_gap};
use super::table::Table;
use super::{code, grid, jigsaw, json, sandwich, scan, unreadable};
use crate::formats::entry::{Entry, Item};
use crate::formats::error::{Cause, ReadError};
use crate::formats::lines::{Line, Lines};
use crate::model::{Digit, Puzzle, Variant};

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
    /// The grids that have been read so far, where a figure of several grids comes one grid at a time.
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
        // The last item waits for the next, since a jigsaw's regions may follow it.
        while self.ready.len() < 2 {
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
        Some(self.ready.pop_front()?.and_then(|item| match (item, self.expected.0) {
            (Item::Puzzle(entry), _) => self.expected.admit(entry).map(Item::Puzzle),
            (Item::Id { line, id }, Some(stated)) if id.variant != stated => {
                Err(Cause::OtherVariant { stated, found: id.variant }.at(line))
            }
            (id, _) => Ok(id),
        }))
    }
}

impl<R: BufRead> Reader<R> {
    fn take(&mut self, mut line: Line) {
        // A word processor turns three dots, which stand for three blanks, into one character.
        line.text = line.text.replace('…', "...");
        let text = line.text.trim();
        if self.notes.is_saved_game(text)
            || self.table.as_ref().is_some_and(|table| table.is_total(text))
            || unreadable::is_expected_legend(text, self.expected)
        {
            self.end_grid();
        } else if notes::is_comment(text) && !self.table.as_ref().is_some_and(|table| table.fits(text)) {
            self.notes.comment(text);
            self.stack.end_paragraph();
        } else if self.unanswered.take_if(|puzzle| code::spells_answer(text, puzzle)).is_some() {
            self.after_code = true;
            self.end_grid();
            self.notes.take_credits();
            return;
        } else if self.table.is_none()
            && !self.stack.lacks_rows()
            && let Some((variant, labels)) = jigsaw::take_labels(&line, &mut self.lines, self.expected)
        {
            self.after_code = true;
            return self.add_regions(line.number, variant, &labels);
        } else if let Some(puzzles) = self.whole_puzzles(&mut line) {
            // Under a grid that has been refused, a line of text is the heading of the next.
            self.after_code = !matches!(&puzzles[..], [Err(error)] if error.cause.is_about_grid());
            self.end_grid();
            self.notes.take_credits();
            return puzzles.into_iter().for_each(|found| self.offer(found));
        } else {
            self.take_part(&line);
        }
        self.after_code = false;
        self.collect_grids();
    }

    /// The puzzles of the JSON value, CSV row or single line that `line` starts, or the fault of a grid that it starts.
    fn whole_puzzles(&mut self, line: &mut Line) -> Option<Vec<Result<Entry, ReadError>>> {
        if let Some(puzzles) = json::read(line, &mut self.lines, self.expected) {
            return Some(puzzles);
        }
        let found = match &self.table {
            Some(table) => table.read(line, &mut self.lines, self.expected),
            None => scan::on_line(line.number, &line.text, self.expected),
        };
        let found = found
            .or_else(|| unreadable::take_grid(line, &mut self.lines, self.expected).map(Err))
            .or_else(|| self.loose_cells(line))?;
        Some(vec![found.map_err(|cause| cause.at(line.number))])
    }

    /// Makes a jigsaw of the last grid, and of the `labels` that start on `line`.
    fn add_regions(&mut self, line: usize, variant: Variant, labels: &str) {
        self.end_grid();
        self.notes.take_credits();
        let givens = match self.ready.pop_back() {
            Some(Ok(Item::Puzzle(givens))) if givens.puzzle.variant() == self.expected.bare() => givens,
            // The givens have been refused, and their regions go with them.
            Some(Err(error)) => return self.ready.push_back(Err(error)),
            other => return self.ready.extend(other.into_iter().chain([Err(Cause::NoGivens.at(line))])),
        };
        let cells = String::from_iter(givens.puzzle.cells().iter().map(|cell| cell.map_or('.', Digit::to_char)));
        let puzzle = jigsaw::join(variant, &cells, labels, self.expected).map_err(|cause| cause.at(givens.line));
        self.offer(puzzle.map(|puzzle| Entry { puzzle, ..givens }));
    }

    /// A puzzle with something between its cells, or what is left of one that was cut short.
    fn loose_cells(&self, line: &Line) -> Option<Result<Entry, Cause>> {
        let text = line.text.trim();
        let is_cut_code = self.after_code && (4..self.expected.size()).contains(&text.len());
        let cells = match self.row(line) {
            Some(row) if row.is_code(self.expected) => row.symbols,
            _ if is_cut_code && text.chars().all(is_cell) && !is_gap(text) => text.to_owned(),
            Some(_) => return None,
            None => return scan::fragment(text).map(Err),
        };
        Some(code::parse(line.number, &cells, "", self.expected))
    }

    /// The row of a grid that `line` holds. A row with a remark after it counts only if an unfinished grid needs one.
    /// Elsewhere such a line is a heading.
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
        } else if let Some(mut row) = self.row(line) {
            if !row.is_doubtful {
                row.credits = self.notes.take_credits();
                self.table = None;
            }
            self.stack.push(row);
        } else if is_gap(text) {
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

    /// The error for a line of text that cannot be taken as a heading, because a puzzle or its clues would then be
    /// silently lost.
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
            && notes::ids(text).next().is_none()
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
            // A list with one cage on each line is a single puzzle, so its error is reported only once.
            Err(ReadError { cause: Cause::CageList, .. })
                if matches!(self.ready.back(), Some(Err(ReadError { cause: Cause::CageList, .. }))) => {}
            found => {
                self.join_separate();
                self.ready.push_back(found.map(Item::Puzzle));
            }
        }
    }

    fn join_separate(&mut self) {
        let grids = mem::take(&mut self.separate);
        if let Some(first) = grids.first() {
            let joined = grid::join(self.expected.bare(), &grids);
            self.ready.push_back(joined.map(Item::Puzzle).map_err(|cause| cause.at(first.line)));
        }
    }
}
