//! Hints and walkthroughs.

use super::DataFile;
use crate::language::Phrases;
use crate::logic;
use crate::verify::Verified;

#[derive(serde::Serialize)]
pub(super) struct Hint {
    number: usize,
    first: String,
    hardest: String,
}

impl Hint {
    pub fn new(number: usize, verified: &Verified, _words: &Phrases) -> Self {
        let first = logic::solve(verified).first().map(|step| step.technique.to_string()).unwrap_or_default();
        Self { number, first, hardest: logic::rate(verified).hardest.to_string() }
    }
}

pub(crate) fn walk_data(name: &str, _verified: &Verified, _words: &Phrases) -> DataFile {
    DataFile::json("walk", &name)
}
