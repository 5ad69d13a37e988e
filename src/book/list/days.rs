//! The days that a calendar must remember beyond its manifest: those that have left it, and those that were sent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use time::Date;

use super::{Lock, Section};
use crate::book::{Book, Day, PuzzleName, Source};
use crate::catalog::Record;
use crate::logic::{Rating, Technique};
use crate::model::Level;
use crate::offer::generate;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct DayLog {
    /// The days that the book once had. No other day gets their puzzles.
    past: BTreeMap<Day, PuzzleName>,
    /// The days that a feed has written. They keep their puzzles whatever the book file comes to say.
    sent: BTreeMap<Day, SentDay>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct SentDay {
    puzzle: PuzzleName,
    rating: u32,
    technique: Technique,
    difficulty: Level,
}

impl DayLog {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &PuzzleName> {
        self.past.values().chain(self.sent.values().map(|day| &day.puzzle))
    }

    /// Adds to the past those days of `lock` that `book` no longer has.
    pub fn retire(&mut self, lock: &Lock, book: &Book) {
        let is_in_book = has_day(book);
        let gone = lock.days().filter(|&(date, _)| !is_in_book(date));
        self.past.extend(gone.map(|(date, id)| (Day(date), PuzzleName::Id(id))));
    }

    /// Frees the days of `book` to have other puzzles.
    pub fn forget(&mut self, book: &Book) {
        let is_in_book = has_day(book);
        self.past.retain(|day, _| !is_in_book(day.0));
        self.sent.retain(|day, _| !is_in_book(day.0));
    }

    /// Notes that the book now has these `sections`, in which the user may have replaced a day that was sent.
    pub fn note_built(&mut self, sections: &[Section]) {
        for (day, record) in dated(sections) {
            self.past.remove(&day);
            self.sent.entry(day).and_modify(|sent| *sent = SentDay::of(record));
        }
    }

    pub fn note_sent(&mut self, sections: &[Section]) {
        self.sent.extend(dated(sections).map(|(day, record)| (day, SentDay::of(record))));
    }

    pub(super) fn sent_on(&self, date: Date) -> Option<Record> {
        let sent = self.sent.get(&Day(date))?;
        let rating = Rating { effort: sent.rating, hardest: sent.technique };
        Some(Record { rating, difficulty: sent.difficulty, ..made_again(&sent.puzzle)? })
    }

    pub(super) fn past_on(&self, date: Date) -> Option<Record> {
        made_again(self.past.get(&Day(date))?)
    }
}

impl SentDay {
    fn of(record: &Record) -> Self {
        let Rating { effort, hardest } = record.rating;
        Self { puzzle: PuzzleName::of(record), rating: effort, technique: hardest, difficulty: record.difficulty }
    }
}

/// A day's puzzle always comes from a seed.
fn made_again(name: &PuzzleName) -> Option<Record> {
    let id = name.id()?;
    Some(Record::of_id(id, generate(id).ok()?))
}

fn dated(sections: &[Section]) -> impl Iterator<Item = (Day, &Record)> {
    sections.iter().flat_map(|section| section.dates.iter().map(|&date| Day(date)).zip(&section.records))
}

fn has_day(book: &Book) -> impl Fn(Date) -> bool + use<> {
    let span = |source| if let Ok(Source::Days(days)) = source { Some(days.span) } else { None };
    let spans = Vec::from_iter(book.sections.iter().filter_map(|section| span(section.source())));
    move |date| spans.iter().any(|span| span.contains(date))
}
