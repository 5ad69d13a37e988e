//! The phrases of each language, and a step put into words.

pub(crate) mod cases;
pub(crate) mod coach;
pub(crate) mod hint;
mod moment;
mod narrator;
mod phrases;
pub(crate) mod reasons;
#[cfg(feature = "cli")]
mod rewording;
mod strikes;
mod symbols;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use moment::Moment;
pub(crate) use narrator::{Narrator, Telling, Told, as_sum, capitalised};
pub(crate) use phrases::{Language, Phrases};
#[cfg(feature = "cli")]
pub(crate) use rewording::with_words_changed;
pub(crate) use symbols::Symbols;
pub(crate) use wording::Wording;

/// "1 puzzle" or "2 puzzles", for the command line's own messages.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
