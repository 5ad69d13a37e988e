//! Telling the user how the gathering goes.

use crate::catalog::Record;
use crate::logic::Technique;

/// The most seeds or puzzles that one note names.
const MOST_NAMED: usize = 20;

pub(crate) struct Reporter<'a> {
    /// Called for each puzzle that is ready.
    pub tick: &'a dyn Fn(),
    /// Tells the user what happened.
    pub note: &'a dyn Fn(String),
}

impl Reporter<'_> {
    pub(super) fn warn_of_trials<'a>(&self, named: impl Iterator<Item = (String, &'a Record)>) {
        let names: Vec<_> =
            named.filter(|(_, record)| record.rating.hardest == Technique::Trial).map(|(name, _)| name).collect();
        if !names.is_empty() {
            (self.note)(format!("warning: these need a trial, which is a guess: {}", some_of(names.into_iter())));
        }
    }
}

pub(super) fn some_of(names: impl ExactSizeIterator<Item = String>) -> String {
    let more = names.len().saturating_sub(MOST_NAMED);
    let list = names.take(MOST_NAMED).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{list} and {more} more") } else { list }
}
