//! Dealing out the puzzles that each date has had to the places that it has now.
//!
//! A puzzle belongs to its date and not to a section, so sections can be split, joined, added and removed.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use time::Date;

use super::places::Place;
use super::{Background, Gatherer, Lock, lock};
use crate::book::{Days, Source};
use crate::catalog::{Demand, Record, Row, in_order};
use crate::diagnostic::{Action, Diagnostic};
use crate::language::counted;
use crate::model::{Level, Variant};

/// The seed at which a section starts to look for puzzles, and what it asks of them.
type Search = (u64, Demand);

/// How we know that a date has had a puzzle.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Sent,
    /// It is in the manifest, which may tell the search that found it.
    Locked(Option<Search>),
    Past,
}

/// One place of a dated section.
struct Opening {
    date: Date,
    kind: (Variant, Level),
    search: Search,
    kept: Option<Record>,
}

/// The reasons for which a place keeps a puzzle of its date, from the strongest on.
///
/// A puzzle that was sent stays even if no place asks for its kind any more. Any other stays only while its kind and
/// the search do.
const CLAIMS: [fn(&Opening, Origin, &Record) -> bool; 5] = [
    |place, origin, record| origin == Origin::Sent && place.asks_for(record),
    |place, origin, record| origin == Origin::Sent && place.kind.0 == record.variant(),
    |_, origin, _| origin == Origin::Sent,
    |place, origin, record| {
        matches!(origin, Origin::Locked(search) if search.is_none_or(|it| it == place.search)) && place.asks_for(record)
    },
    |place, origin, record| origin == Origin::Past && place.asks_for(record),
];

impl Opening {
    fn all_of(source: &Source) -> Vec<Self> {
        let Source::Days(days) = source else { return Vec::new() };
        days.schedule().map(|(date, kind)| Self { date, kind, search: days.search(), kept: None }).collect()
    }

    fn asks_for(&self, record: &Record) -> bool {
        self.kind == (record.variant(), record.level())
    }

    fn into_place(self) -> Place {
        self.kept.map_or(Place::Empty(self.kind.0, self.kind.1), Place::Filled)
    }
}

impl Gatherer<'_> {
    /// For each of the `sources` that is dated, its places with the puzzles that they keep.
    pub(super) fn keep_days(&self, sources: &[Source], background: &Background) -> Result<Vec<Vec<Place>>> {
        let mut on_record = self.on_record(sources, background)?;
        let mut openings = Vec::from_iter(sources.iter().map(Opening::all_of));
        for claim in CLAIMS {
            for place in openings.iter_mut().flatten().filter(|place| place.kept.is_none()) {
                let Some(had) = on_record.get_mut(&place.date) else { continue };
                let Some(index) = had.iter().position(|(origin, it)| claim(place, *origin, it)) else { continue };
                let (_, record) = had.remove(index);
                had.retain(|(_, other)| other.puzzle() != record.puzzle());
                place.kept = Some(record);
            }
        }

        let is_off_schedule = |place: &&Opening| place.kept.as_ref().is_some_and(|kept| !place.asks_for(kept));
        let off_schedule = BTreeSet::from_iter(openings.iter().flatten().filter(is_off_schedule).map(|it| it.date));
        if !off_schedule.is_empty() {
            let days = counted(off_schedule.len() as u64, "day");
            let cause = format!(
                "the feed has already been written for {days} with another level or variant, \
                 and those puzzles stay, since readers may have them"
            );
            self.reporter.report(Diagnostic::warning(cause).remedy("leave them so").action(Action::ChooseAgain));
        }
        Ok(openings.into_iter().map(|places| places.into_iter().map(Opening::into_place).collect()).collect())
    }

    /// The puzzles that each date of these `sources` has had. One may be known in several ways.
    fn on_record(&self, sources: &[Source], background: &Background) -> Result<HashMap<Date, Vec<(Origin, Record)>>> {
        let dated = sources.iter().filter_map(|source| if let Source::Days(days) = source { Some(days) } else { None });
        let (dated, log) = (Vec::from_iter(dated), &background.days);
        let in_log = |date| {
            let sent = log.sent_on(date).map(|record| (Origin::Sent, record));
            (date, Vec::from_iter(sent.chain(log.past_on(date).map(|record| (Origin::Past, record)))))
        };
        let dates = BTreeSet::from_iter(dated.iter().flat_map(|days| days.calendar.dates()));
        let mut on_record = HashMap::from_iter(in_order(dates, in_log));

        let locked = background.lock.as_ref().map(|lock| locked_days(&dated, lock)).transpose()?.unwrap_or_default();
        for (day, record) in locked.iter().zip(lock::remake(locked.iter().map(|day| day.row), self)?) {
            on_record.entry(day.date).or_default().push((Origin::Locked(day.search), record));
        }
        Ok(on_record)
    }
}

/// A row of a dated section.
pub(super) struct LockedDay<'a> {
    pub date: Date,
    search: Option<Search>,
    pub row: &'a Row,
}

/// The rows that the lock has for the dates of any of these `sections`, if they were found by the same search.
pub(super) fn locked_days<'a>(sections: &[&Days], lock: &'a Lock) -> Result<Vec<LockedDay<'a>>> {
    let mut found = Vec::new();
    for locked in &lock.sections {
        let (dates, search) = match locked.stated.as_ref().map(|stated| stated.source()) {
            Some(Ok(Source::Days(built))) if sections.iter().any(|days| may_keep(days, &built)) => {
                (locked.dates()?, Some(built.search()))
            }
            // Losing the `choice` column must not unlock the days.
            None => (locked.typed_dates().unwrap_or_default(), None),
            Some(_) => continue,
        };
        let rows = dates.into_iter().zip(&locked.rows).map(|(date, (_, row))| LockedDay { date, search, row });
        found.extend(rows.filter(|day| sections.iter().any(|days| days.calendar.has(day.date))));
    }
    Ok(found)
}

fn may_keep(days: &Days, built: &Days) -> bool {
    built.calendar.span.overlaps(days.calendar.span) && built.search() == days.search()
}
