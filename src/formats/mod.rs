//! Other people's formats: reading puzzles as they are kept, and writing them for other programs.

mod error;
mod link;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use error::{NoForm, ReadError};
pub(crate) use link::link;
pub(crate) use read::read;
pub(crate) use write::{lp, picture, sdk};

use crate::model::Puzzle;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A puzzle found in a text, with what the text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub puzzle: Puzzle,
    pub title: Option<String>,
    pub setter: Option<String>,
    /// A link's own rules text. It can change the rules in words, so the user should see it.
    pub rules: Option<String>,
}

impl Entry {
    fn new(line: usize, puzzle: Puzzle) -> Self {
        Self { line, puzzle, title: None, setter: None, rules: None }
    }
}

/// A title or a name as one line with no control characters, or nothing if it is blank.
fn one_line(text: &str) -> Option<String> {
    let is_space = |symbol: char| symbol.is_whitespace() || symbol.is_control() || symbol == BYTE_ORDER_MARK;
    let words = text.split(is_space).filter(|word| !word.is_empty());
    Some(words.collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
}
