//! A section's puzzles, and how many a book may hold.

use anyhow::{Result, ensure};

use crate::catalog::Record;
use crate::logic::Technique;

pub(super) const MOST_PUZZLES: usize = 5000;

/// A section's puzzles, in order. There is at least one.
pub(crate) struct Section {
    /// Its place among the book file's sections, from 1.
    pub number: usize,
    /// How the puzzles were picked, as the manifest records it.
    pub choice: String,
    /// The technique that the choice asked for.
    pub needs: Option<Technique>,
    pub records: Vec<Record>,
}

pub(super) fn check_size(puzzles: u64) -> Result<()> {
    ensure!(
        puzzles <= MOST_PUZZLES as u64,
        "the book would hold {puzzles} puzzles or more, and the limit is 5,000; split it into volumes, or use `gridpress export`"
    );
    Ok(())
}
