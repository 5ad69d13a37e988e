//! Reading any text that holds puzzles, a line at a time, telling its layout by its content.

mod code;
mod grid;
mod lines;
mod notes;
mod row;
mod scan;
mod stack;
mod table;

use std::collections::VecDeque;
use std::io::BufRead;
use std::iter::Peekable;

use super::error::{Fault, LINE_LIMIT};
use super::{BYTE_ORDER_MARK, Entry, ReadError};
use crate::model::Puzzle;
use lines::{Line, Lines};
use notes::{Credits, Notes};
use row::Row;
use stack::Stack;
use table::Table;

/// The most lines that the quoted fields of one CSV row may span.
const TALLEST_RECORD: usize = 100;
/// So many lines of a few digits, one after another, are no longer headings.
const FEWEST_SPARSE_ROWS: usize = 4;

/// Streams the puzzles of a UTF-8 text in constant memory.
///
/// What looks like a puzzle and cannot be read is an error, after which reading goes on. Only an over-long line or
/// a failure of `text` itself ends the stream early.
pub(crate) fn read(text: impl BufRead) -> impl Iterator<Item = Result<Entry, ReadError>> {
    Reader {
        lines: Lines::new(text).peekable(),
        notes: Notes::default(),
        table: None,
        stack: Stack::default(),
        after_code: false,
        sparse_lines: Vec::new(),
        unanswered: None,
        ready: VecDeque::new(),
    }
}

struct Reader<R: BufRead> {
    lines: Peekable<Lines<R>>,
    notes: Notes,
    table: Option<Table>,
    stack: Stack,
    /// Whether the line above held a whole puzzle.
    after_code: bool,
    /// The first of the lines just above that held a few digits and nothing else.
    sparse_lines: Vec<usize>,
    /// The last puzzle, whose solution may be printed next.
    unanswered: Option<Puzzle>,
    ready: VecDeque<Result<Entry, ReadError>>,
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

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
                    break;
                }
            }
        }
        self.ready.pop_front()
    }
}

impl<R: BufRead> Reader<R> {
    fn take(&mut self, mut line: Line) {
        // Files that were joined keep their byte-order marks.
        line.text.retain(|symbol| symbol != BYTE_ORDER_MARK);
        if line.text.contains('…') {
            // A word processor has joined three blanks.
            line.text = line.text.replace('…', "...");
        }
        let text = line.text.trim();
        if self.notes.is_saved_game(text) || self.table.as_ref().is_some_and(|table| table.is_total(text)) {
            self.end_grid();
        } else if notes::is_comment(text) && !self.table.as_ref().is_some_and(|table| table.fits(text)) {
            self.notes.comment(text);
            self.stack.end_paragraph();
        } else if let Some(entry) = self.whole_puzzle(&mut line) {
            self.end_grid();
            self.notes.take_credits();
            self.sparse_lines.clear();
            self.offer(entry.map_err(|fault| fault.at(line.number)));
            self.after_code = true;
            return;
        } else {
            self.take_part(&line);
        }
        self.after_code = false;
        self.collect_grids();
    }

    /// The puzzle of a line that holds all of one, or should.
    fn whole_puzzle(&mut self, line: &mut Line) -> Option<Result<Entry, Fault>> {
        if line.text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
            return Some(table::read_object(line.number, line.text.trim()));
        }
        self.finish_record(line);
        match &self.table {
            Some(table) => table.read(line.number, &line.text).or_else(|| self.loose_cells(line)),
            None => scan::find(line.number, &line.text).map(|found| found.entry).or_else(|| self.loose_cells(line)),
        }
    }

    /// A puzzle with something between its cells, or what is left of one that was cut short.
    fn loose_cells(&self, line: &Line) -> Option<Result<Entry, Fault>> {
        let text = line.text.trim();
        let is_cut_code = self.after_code && (4..9).contains(&text.len()) && text.chars().all(code::is_cell);
        let cells = match Row::parse(line.number, text) {
            Some(row) if row.is_code() => row.symbols,
            _ if is_cut_code && !row::is_gap(text) => text.to_owned(),
            Some(_) => return None,
            None => return scan::fragment(text).map(|word| Err(Fault::Fragment(word.to_owned()))),
        };
        Some(code::parse(&cells, "").map(|puzzle| Entry::new(line.number, puzzle)))
    }

    /// Adds the further lines of a CSV row that has line breaks within quotes. A stray quote swallows no puzzle.
    fn finish_record(&mut self, line: &mut Line) {
        let Some(table) = &self.table else { return };
        let has_puzzle = |text: &str| scan::find(0, text).is_some();
        for _ in 1..TALLEST_RECORD {
            if !table.is_unfinished(&line.text) {
                break;
            }
            let belongs = |next: &Line| {
                line.text.len() + next.text.len() < LINE_LIMIT && !(has_puzzle(&next.text) && has_puzzle(&line.text))
            };
            let Some(Ok(next)) = self.lines.next_if(|next| next.as_ref().is_ok_and(belongs)) else { break };
            line.text.extend(["\n", &next.text]);
        }
    }

    /// Takes a line that is part of a grid, or stands between puzzles.
    fn take_part(&mut self, line: &Line) {
        let text = line.text.trim();
        if let Some(clues) = row::column_clues(text) {
            self.stack.end_grid();
            self.stack.column_clues = Some(clues);
        } else if let Some(mut row) = Row::parse(line.number, &line.text) {
            if !row.is_doubtful {
                row.credits = self.notes.take_credits();
                self.table = None;
                self.sparse_lines.clear();
            }
            self.stack.push(row);
        } else if row::is_gap(text) {
            self.stack.end_paragraph();
        } else {
            self.end_grid();
            self.table = Table::from_header(&line.text).or(self.table.take());
            match self.lost_puzzle(line.number, text) {
                Some(error) => self.offer(Err(error)),
                None => self.notes.heading(text),
            }
        }
    }

    /// Why a line of text cannot pass for a heading: a puzzle, or its clues, would be dropped without a word.
    fn lost_puzzle(&mut self, line: usize, text: &str) -> Option<ReadError> {
        if !row::is_sparse(text) {
            self.sparse_lines.clear();
        } else if self.sparse_lines.len() < FEWEST_SPARSE_ROWS {
            self.sparse_lines.push(line);
            if self.sparse_lines.len() == FEWEST_SPARSE_ROWS {
                return Some(Fault::SpacesForBlanks.at(self.sparse_lines[0]));
            }
        }
        if scan::is_labelled_clues(text) {
            return Some(Fault::LooseClues.at(line));
        }
        self.interrupts_bare_list(text).then(|| Fault::StrayText.at(line))
    }

    /// In a list of codes with no headings, a line of text is more likely a lost puzzle than the first heading.
    fn interrupts_bare_list(&mut self, text: &str) -> bool {
        let is_grid_row = |next: &Line| Row::parse(next.number, &next.text).is_some_and(|row| !row.is_code());
        self.after_code
            && self.table.is_none()
            && !self.notes.has_headings
            && !notes::is_report(text)
            && !self.lines.peek().is_some_and(|next| next.as_ref().is_ok_and(is_grid_row))
    }

    fn end_grid(&mut self) {
        self.stack.end_grid();
        self.collect_grids();
    }

    fn collect_grids(&mut self) {
        for grid in std::mem::take(&mut self.stack.done) {
            self.offer(grid);
        }
    }

    /// Passes on what was found, unless it is the printed solution of the puzzle before it.
    fn offer(&mut self, found: Result<Entry, ReadError>) {
        let before = self.unanswered.take();
        if let Ok(Entry { puzzle, .. }) = &found {
            if before.is_some_and(|before| answers(puzzle, &before)) {
                return;
            }
            self.unanswered = (self.table.is_none() && puzzle.cells().contains(&None)).then(|| puzzle.clone());
        }
        self.ready.push_back(found);
    }
}

/// Whether `full` is a bare solution of `puzzle`, and `puzzle` says enough for that to be no accident.
fn answers(full: &Puzzle, puzzle: &Puzzle) -> bool {
    const FEWEST_GIVENS: usize = 17;
    let keeps = |(digit, given): (&Option<_>, &Option<_>)| digit.is_some() && (given.is_none() || given == digit);
    let filled = || match puzzle.variant().has_clues() {
        true => Puzzle::sandwich(full.cells(), *puzzle.clues()),
        false => full.clone(),
    };
    !full.variant().has_clues()
        && full.cells().len() == puzzle.cells().len()
        && full.cells().iter().zip(puzzle.cells()).all(keeps)
        && puzzle.givens() + puzzle.clues().iter().flatten().count() >= FEWEST_GIVENS
        && filled().clash().is_none()
}
