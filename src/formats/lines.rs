//! Numbered lines of bounded length, whichever way they end.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};

use super::error::{Cause, JSON_LIMIT, LINE_LIMIT, ReadError};

#[derive(Clone)]
pub(crate) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// Only the last line of a text may have no line break, and then it may have been cut off.
    pub has_break: bool,
}

/// Splits text that is already UTF-8 at LF, CRLF and lone CR. An error is the last item.
pub(crate) struct Lines<R> {
    source: Option<R>,
    number: usize,
    after_cr: bool,
    /// The lines that have been peeked at, but not yet taken.
    ahead: VecDeque<Result<Line, ReadError>>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source: Some(source), number: 0, after_cr: false, ahead: VecDeque::new() }
    }

    pub fn peek(&mut self) -> Option<&Line> {
        let next = self.next()?;
        self.ahead.push_front(next);
        self.ahead[0].as_ref().ok()
    }

    pub fn next_if(&mut self, is_wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        if self.peek().is_some_and(is_wanted) { self.next()?.ok() } else { None }
    }

    /// Returns `lines` to the stream, so that they come again before the rest.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.ahead.push_front(Ok(line)));
    }

    pub fn stop(&mut self) {
        self.source = None;
        self.ahead.clear();
    }

    /// The bytes of the next line, and whether a line break follows them.
    fn read(&mut self) -> Result<(Vec<u8>, bool), Cause> {
        let mut line = Vec::new();
        while let Some(source) = &mut self.source {
            let buffer = match source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            if std::mem::take(&mut self.after_cr) && buffer.starts_with(b"\n") {
                source.consume(1);
                continue;
            }
            if buffer.is_empty() {
                self.source = None;
                break;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            // Programs write a whole file of JSON on one line.
            let is_json = matches!(line.first().or(buffer.first()), Some(b'[' | b'{'));
            let (limit, cause) = if is_json { (JSON_LIMIT, Cause::LargeJson) } else { (LINE_LIMIT, Cause::LongLine) };
            if line.len() + length > limit {
                return Err(cause);
            }
            line.extend_from_slice(&buffer[..length]);
            self.after_cr = buffer.get(length) == Some(&b'\r');
            source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok((line, true));
            }
        }
        Ok((line, false))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(line) = self.ahead.pop_front() {
            return Some(line);
        }
        self.number += 1;
        let line = match self.read() {
            Ok((bytes, false)) if bytes.is_empty() => return None,
            Ok((bytes, has_break)) => String::from_utf8(bytes)
                // A file that was joined from several has a byte-order mark at the start of each part.
                .map(|text| Line { number: self.number, text: text.replace('\u{feff}', ""), has_break })
                .map_err(|error| io::Error::new(ErrorKind::InvalidData, error).into()),
            Err(cause) => Err(cause),
        };
        Some(line.map_err(|cause| cause.at(self.number)).inspect_err(|_| self.stop()))
    }
}
