//! The phrases of each language, and a step put into words.

mod phrases;

pub(crate) use phrases::{Language, Phrases};

/// "1 puzzle" or "2 puzzles", for the command line's own messages.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
