//! The days that a calendar must remember beyond its manifest: those that have left it, and those that were sent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use time::Date;

use super::{Lock, Section};
use crate::book::{Book, Day, PuzzleName};
use crate::catalog::Record;
use crate::logic::{Rating, Technique};
use crate::model::{Level, Variant};
use crate::offer::generate;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct DayLog {
    /// The puzzles that each day once had in the book. No other day gets them.
    past: BTreeMap<Day, Vec<PuzzleName>>,
    /// The days that a feed has written. They keep their puzzles whatever the book file comes to say.
    sent: BTreeMap<Day, Vec<SentPuzzle>>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct SentPuzzle {
    puzzle: PuzzleName,
    rating: u32,
    technique: Technique,
    difficulty: Level,
    /// A later feed went past its day without it, so readers are not waiting for its answer.
    is_withdrawn: bool,
}

impl DayLog {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &PuzzleName> {
        self.past.values().flatten().chain(self.sent.values().flatten().map(|sent| &sent.puzzle))
    }

    /// Adds to the past those days of `lock` for whose puzzles `book` no longer has enough places.
    pub fn retire(&mut self, lock: &Lock, book: &Book) {
        let places_on = places_on(book);
        for (date, names) in lock.days().into_iter().filter(|(date, names)| places_on(*date) < names.len()) {
            let past = self.past.entry(Day(date)).or_default();
            past.retain(|name| !names.contains(name));
            past.splice(..0, names);
        }
    }

    /// Frees the days of `book` to have other puzzles.
    pub fn forget(&mut self, book: &Book) {
        let places_on = places_on(book);
        self.past.retain(|day, _| places_on(day.0) == 0);
        self.sent.retain(|day, _| places_on(day.0) == 0);
    }

    /// Notes that the book now has these `sections`, in which the user may have replaced a puzzle that was sent.
    pub fn note_built(&mut self, sections: &[Section]) {
        for (day, records) in by_day(sections) {
            let names = Vec::from_iter(records.iter().map(|record| PuzzleName::of(record)));
            self.past.entry(day).and_modify(|past| past.retain(|name| !names.contains(name)));
            let Some(sent) = self.sent.get_mut(&day) else { continue };
            // A day gets a new puzzle while it lacks one that was sent only if that has been replaced.
            for record in not_among(sent, records) {
                let kind = Some((record.variant(), record.level()));
                let lacking = sent.iter_mut().filter(|sent| !names.contains(&sent.puzzle));
                if let Some(replaced) = lacking.min_by_key(|sent| sent.kind() != kind) {
                    *replaced = SentPuzzle::of(record);
                }
            }
        }
        self.past.retain(|_, names| !names.is_empty());
    }

    /// Notes that a feed has written these `sections`, which are all that goes out from `start` on.
    pub fn note_sent(&mut self, sections: &[Section], start: Date) {
        self.note_built(sections);
        self.sent.range_mut(Day(start)..).flat_map(|(_, sent)| sent).for_each(|sent| sent.is_withdrawn = true);
        for (day, records) in by_day(sections) {
            let written = Vec::from_iter(records.into_iter().map(SentPuzzle::of));
            let sent = self.sent.entry(day).or_default();
            sent.retain(|earlier| written.iter().all(|it| it.puzzle != earlier.puzzle));
            sent.splice(..0, written);
        }
    }

    /// The puzzles that went out on each day.
    pub fn published(&self) -> impl Iterator<Item = (Date, Vec<PuzzleName>)> {
        let names = |sent: &[SentPuzzle]| {
            Vec::from_iter(sent.iter().filter(|sent| !sent.is_withdrawn).map(|sent| sent.puzzle.clone()))
        };
        self.sent.iter().map(move |(day, sent)| (day.0, names(sent))).filter(|(_, names)| !names.is_empty())
    }

    pub(super) fn sent_on(&self, date: Date) -> impl Iterator<Item = Record> {
        self.sent.get(&Day(date)).into_iter().flatten().filter_map(|sent| {
            let rating = Rating { effort: sent.rating, hardest: sent.technique };
            Some(Record { rating, difficulty: sent.difficulty, ..made_again(&sent.puzzle)? })
        })
    }

    pub(super) fn past_on(&self, date: Date) -> impl Iterator<Item = Record> {
        self.past.get(&Day(date)).into_iter().flatten().filter_map(made_again)
    }
}

impl SentPuzzle {
    fn of(record: &Record) -> Self {
        let (Rating { effort, hardest }, difficulty) = (record.rating, record.difficulty);
        Self { puzzle: PuzzleName::of(record), rating: effort, technique: hardest, difficulty, is_withdrawn: false }
    }

    fn kind(&self) -> Option<(Variant, Level)> {
        self.puzzle.id().map(|id| (id.variant, id.level))
    }
}

fn not_among<'a>(sent: &[SentPuzzle], mut records: Vec<&'a Record>) -> Vec<&'a Record> {
    records.retain(|record| sent.iter().all(|sent| sent.puzzle != PuzzleName::of(record)));
    records
}

/// A day's puzzle always comes from a seed.
fn made_again(name: &PuzzleName) -> Option<Record> {
    let id = name.id()?;
    Some(Record::of_id(id, generate(id).ok()?))
}

fn by_day(sections: &[Section]) -> BTreeMap<Day, Vec<&Record>> {
    let mut days = BTreeMap::<_, Vec<_>>::new();
    for (&date, record) in sections.iter().flat_map(|section| section.dates.iter().zip(&section.records)) {
        days.entry(Day(date)).or_default().push(record);
    }
    days
}

/// How many puzzles `book` has on a date.
fn places_on(book: &Book) -> impl Fn(Date) -> usize + use<> {
    let calendars = Vec::from_iter(book.calendars());
    move |date| calendars.iter().filter(|calendar| calendar.has(date)).map(|calendar| calendar.per_date).sum()
}
