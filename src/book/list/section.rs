//! A section's puzzles, and how many a book may hold.

use anyhow::{Result, ensure};
use time::Date;

use crate::book::{BookFile, SectionFile, Source};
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
    /// In a dated section, the day of each record.
    pub dates: Vec<Date>,
}

impl Section {
    /// The book file's section for these puzzles. A manifest made with `--level` numbers only those that it kept.
    pub fn stated<'a>(&self, book: &'a BookFile) -> Option<&'a SectionFile> {
        let id = self.records.first()?.id();
        let in_place = self.number.checked_sub(1).and_then(|index| book.sections.get(index));
        let suits = |stated: &&SectionFile, any_variant: bool| match (stated.source(), id) {
            (Ok(Source::Days(days)), _) => self.dates.first().is_some_and(|date| days.span.contains(*date)),
            (Ok(Source::Ids(ids)), Some(id)) => ids.contains(&id),
            (Ok(Source::Recipe(choice)), Some(id)) if self.dates.is_empty() => {
                choice.level == id.level && (any_variant || choice.variant == id.variant)
            }
            (source, id) => matches!(source, Ok(Source::File(_))) && id.is_none(),
        };
        let candidates = || in_place.into_iter().chain(&book.sections);
        candidates().find(|stated| suits(stated, false)).or_else(|| candidates().find(|stated| suits(stated, true)))
    }
}

pub(super) fn check_size(puzzles: u64) -> Result<()> {
    ensure!(
        puzzles <= MOST_PUZZLES as u64,
        "the book would hold {puzzles} puzzles or more, and the limit is 5,000; split it into volumes, or use `gridpress export`"
    );
    Ok(())
}
