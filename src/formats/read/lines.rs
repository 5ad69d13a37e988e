//! Numbered lines of bounded length, whichever way they end.

use std::io::{BufRead, ErrorKind};

use crate::formats::ReadError;
use crate::formats::error::{Fault, LINE_LIMIT};

pub(super) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// Splits at LF, CRLF and lone CR. An error is the last item.
pub(super) struct Lines<R> {
    source: Option<R>,
    number: usize,
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source: Some(source), number: 0, after_cr: false }
    }

    fn read(&mut self) -> Result<Option<Vec<u8>>, Fault> {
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
            if line.len() + length > LINE_LIMIT {
                return Err(Fault::LongLine);
            }
            line.extend_from_slice(&buffer[..length]);
            self.after_cr = buffer.get(length) == Some(&b'\r');
            source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.number += 1;
        Some(match self.read().transpose()? {
            Ok(bytes) => Ok(Line { number: self.number, text: String::from_utf8_lossy(&bytes).into_owned() }),
            Err(fault) => {
                self.source = None;
                Err(fault.at(self.number))
            }
        })
    }
}
