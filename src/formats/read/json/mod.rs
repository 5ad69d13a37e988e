//! JSON among the lines of a text: where a value starts and ends, and what to do if it is damaged.

mod find;
mod tree;

use std::cell::Cell;
use std::io::{self, BufRead, Read};

use super::expected::Expected;
use crate::formats::entry::Entry;
use crate::formats::error::{Cause, JSON_LIMIT, ReadError};
use crate::formats::lines::{Line, Lines};
use tree::Node;

/// The puzzles of the JSON value that starts in the line `first` and goes on in `lines`.
///
/// Text that is not JSON can have brackets too: the rows of a grid, a heading, or a list from another programming
/// language. So a value that has neither a puzzle nor a key gives nothing, and is left in `lines` to be read as text.
pub(super) fn read(
    first: &Line,
    lines: &mut Lines<impl BufRead>,
    expected: Expected,
) -> Option<Vec<Result<Entry, ReadError>>> {
    if !first.text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    // A list that has one object on each line is read line by line, like JSON Lines, so that it need not fit in memory.
    let is_record =
        |next: &Line| next.text.trim().strip_prefix('{').is_some_and(|rest| rest.trim_end_matches(',').ends_with('}'));
    if first.text.trim() == "[" && lines.peek().is_some_and(is_record) {
        return None;
    }
    let line = Cell::new(first.number);
    let mut feed = Feed { lines, taken: vec![first.clone()], place: 0, size: 0, line: &line };
    let parsed = Node::parse(&mut feed, &line);
    let found = match &parsed {
        Ok(node) if feed.is_at_end_of_line() => find::puzzles(node, None, expected),
        _ => Vec::new(),
    };
    let error = match parsed {
        _ if !found.is_empty() => return Some(found),
        Err(error) if error.is_io() => {
            feed.lines.stop();
            Cause::LargeJson.at(first.number)
        }
        Ok(node) if find::has_cage(&node) => Cause::CageList.at(first.number),
        _ if !feed.has_key() => {
            feed.lines.put_back(feed.taken.split_off(1));
            return None;
        }
        Err(error) => feed.pass_over_damage(&error),
        Ok(_) if feed.is_at_end_of_line() => Cause::NoPuzzleInJson.at(first.number),
        Ok(_) => Cause::Json("more text follows its last bracket".into()).at(line.get()),
    };
    Some(vec![Err(error)])
}

/// Gives the parser one byte at a time, so that it takes only the lines that it needs.
struct Feed<'a, R> {
    lines: &'a mut Lines<R>,
    /// The lines that the parser has been given so far. There is always at least one.
    taken: Vec<Line>,
    /// The offset of the next byte within the last line taken.
    place: usize,
    size: usize,
    line: &'a Cell<usize>,
}

impl<R: BufRead> Feed<'_, R> {
    fn last(&self) -> &Line {
        &self.taken[self.taken.len() - 1]
    }

    fn is_at_end_of_line(&self) -> bool {
        self.last().text.bytes().skip(self.place).all(|byte| byte.is_ascii_whitespace() || b",;".contains(&byte))
    }

    /// Whether the text is meant as an object. A Python dictionary, with its single quotes, counts only if it spans
    /// several lines, since one line can safely be read as text.
    fn has_key(&self) -> bool {
        let holds = |sign| self.taken.iter().any(|line| line.text.contains(sign));
        holds("{") && (holds("\":") || holds("\" :") || holds("':") && self.taken.len() > 1)
    }

    /// Drops the rest of a damaged value, whose solutions would otherwise be read as puzzles.
    fn pass_over_damage(&mut self, error: &serde_json::Error) -> ReadError {
        let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
        let outer = indent(&self.taken[0]);
        let is_inside = |line: &Line| {
            let text = line.text.trim_start();
            indent(line) > outer || text.is_empty() || text.starts_with(['"', ']', '}'])
        };
        let is_next_record = self.taken.len() == 2 && !is_inside(self.last());
        let is_cut_short = is_next_record || error.is_eof() || self.place > self.last().text.len();
        if is_next_record {
            // One line of JSON Lines has lost its last bracket. The next line is sound, so it is put back to be read.
            self.lines.put_back(self.taken.split_off(1));
        }
        let spans_lines = self.taken.len() > 1;
        while spans_lines && self.lines.next_if(is_inside).is_some() {}
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _place)| cause);
        let cause = if is_cut_short { "it is cut short".to_owned() } else { format!("{cause} at byte {}", self.place) };
        Cause::Json(cause).at(self.last().number)
    }
}

impl<R: BufRead> Read for Feed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(slot) = buffer.first_mut() else { return Ok(0) };
        if self.place > self.last().text.len() {
            let Some(next) = self.lines.next_if(|_| true) else { return Ok(0) };
            self.line.set(next.number);
            self.taken.push(next);
            self.place = 0;
        }
        if self.size == JSON_LIMIT {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        *slot = self.last().text.as_bytes().get(self.place).copied().unwrap_or(b'\n');
        self.place += 1;
        self.size += 1;
        Ok(1)
    }
}
