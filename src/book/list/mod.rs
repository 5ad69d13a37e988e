//! A book's list of puzzles.
//!
//! [`gather`] gives each section its [`places`]. It fills them from the [`lock`] and the [`days`] that are on record, as
//! far as [`keep`] and [`keep_days`] allow, and then from what it can [`recall`], from seeds, or from a file that the
//! user has [`brought`]. Sections that share their dates then take [`turns`]. [`edit`] changes a finished list.

mod brought;
mod changes;
mod days;
mod edit;
mod gather;
mod keep;
mod keep_days;
mod lock;
mod pairing;
mod places;
mod recall;
mod turns;

use anyhow::{Result, ensure};
use time::Date;

pub(crate) use self::changes::Changes;
pub(crate) use self::days::DayLog;
pub(crate) use self::edit::Edit;
pub(crate) use self::gather::{Background, Gatherer};
pub(crate) use self::lock::Lock;
pub(crate) use self::pairing::Pairing;
use crate::book::{Book, PuzzleName, SectionFile, Source};
use crate::catalog::Record;
use crate::diagnostic::{Diagnostic, Reporter};
use crate::logic::Technique;

const MOST_PUZZLES: usize = 5000;
/// The most seeds or puzzles that one message names.
const MOST_NAMED: usize = 20;

/// A section's puzzles, in order. There is at least one.
///
/// Sections that share their dates take turns, and each turn is then one of these.
pub(crate) struct Section {
    /// Its place among the book file's sections, from 1.
    pub number: usize,
    /// How the puzzles were picked, as the manifest records it.
    pub choice: String,
    /// The technique that the choice asked for.
    pub needs: Option<Technique>,
    /// The hardest technique that it allows.
    pub hardest: Option<Technique>,
    pub records: Vec<Record>,
    /// In a dated section, the day of each record.
    pub dates: Vec<Date>,
    /// It is a turn that goes on from the one before it, in the same months.
    pub is_continuation: bool,
}

impl Section {
    /// The puzzles of all these sections, in order.
    pub fn names(sections: &[Self]) -> Vec<PuzzleName> {
        sections.iter().flat_map(|section| &section.records).map(PuzzleName::of).collect()
    }

    /// The book file's section for these puzzles. A build of only some levels numbers only their sections.
    pub fn stated<'a>(&self, book: &'a Book) -> Option<&'a SectionFile> {
        let id = self.records.first()?.id();
        let in_place = self.number.checked_sub(1).and_then(|index| book.sections.get(index));
        let suits = |stated: &&SectionFile, any_variant: bool| match (stated.source(), id) {
            (Ok(Source::Days(days)), _) => self.dates.first().is_some_and(|date| days.calendar.span.contains(*date)),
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

fn check_size(puzzles: u64) -> Result<()> {
    ensure!(
        puzzles <= MOST_PUZZLES as u64,
        "the book would hold {puzzles} puzzles or more, and the limit is 5,000; split it into volumes, or use `gridpress export`"
    );
    Ok(())
}

/// Warns of those of these puzzles, each with its name, that cannot be solved without a guess.
fn warn_of_trials<'a>(named: impl Iterator<Item = (String, &'a Record)>, reporter: &dyn Reporter) {
    let names = Vec::from_iter(named.filter(|(_, it)| it.rating.hardest == Technique::Trial).map(|(name, _)| name));
    if !names.is_empty() {
        let cause = format!("a reader cannot solve these puzzles without a guess: {}", some_of(names.into_iter()));
        reporter.report(Diagnostic::warning(cause).remedy("to avoid that, replace or remove them"));
    }
}

fn some_of(names: impl ExactSizeIterator<Item = String>) -> String {
    let more = names.len().saturating_sub(MOST_NAMED);
    let list = names.take(MOST_NAMED).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{list} and {more} more") } else { list }
}
