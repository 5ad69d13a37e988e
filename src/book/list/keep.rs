//! What a book keeps from before: which locked puzzles and which days on record go into which places.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use time::Date;

use super::lock::{self, LockedSection};
use super::places::Place;
use super::{Background, Gatherer, Lock, Pairing};
use crate::book::{Book, Days, Source};
use crate::catalog::{Choice, Pick, Record, Row, Shelf, in_order};
use crate::diagnostic::{Action, Diagnostic};
use crate::language::counted;

impl Gatherer<'_> {
    /// For each of the book's `sources`, its places, if there are puzzles to keep in them.
    pub(super) fn keep(
        &self,
        book: &Book,
        sources: &[Source],
        background: &Background,
        shelf: &mut Shelf,
    ) -> Result<Vec<Option<Vec<Place>>>> {
        let paired = background.lock.as_ref().map(|lock| (lock, Pairing::new(&book.sections, lock)));
        let partner = |index| paired.as_ref().and_then(|(lock, pairing)| Some(&lock.sections[pairing.partner(index)?]));
        let keep = |(index, source): (usize, &Source)| {
            let (name, places) = match (source, partner(index)) {
                (&Source::Recipe(choice), Some(locked)) => {
                    (format!("{} {}", choice.variant, choice.level), self.keep_section(locked, choice, shelf)?)
                }
                (Source::Days(days), _) => (format!("days {}", days.span), self.keep_days(days, background, shelf)?),
                _ => return Ok(None),
            };
            self.tell_of_kept(&name, &places, background.lock.as_ref());
            Ok(Some(places).filter(|places| places.iter().any(|place| matches!(place, Place::Filled(_)))))
        };
        let kept = sources.iter().enumerate().map(keep).collect::<Result<_>>();
        match &background.lock {
            Some(lock) => kept.with_context(|| Lock::cannot_keep(&lock.path)),
            None => kept,
        }
    }

    fn keep_section(&self, locked: &LockedSection, choice: Choice, shelf: &mut Shelf) -> Result<Vec<Place>> {
        let mut records = lock::remake(locked.rows.iter().map(|(_, row)| row), self)?;
        let mut seen = HashSet::new();
        records.retain(|record| seen.insert(record.id()));

        let mut wanted = records.len();
        if let Choice { variant, level, pick: Pick::Count { count, .. } } = choice {
            // Rows that were lost must not pass for a change of count.
            let (found, built) = (records.len(), locked.count().unwrap_or(records.len()));
            ensure!([built, count].contains(&found), "it has {found} of the {built} {variant} {level} puzzles");
            wanted = count;
        }
        // A lower count loses the excluded puzzles first, and then the last ones.
        while records.len() > wanted {
            let excluded = records.iter().rposition(|record| shelf.refusal(record).is_some());
            records.remove(excluded.unwrap_or(records.len() - 1));
        }
        let mut places: Vec<_> = records.into_iter().map(|record| place_of(record, shelf)).collect();
        places.resize_with(wanted, || Place::Empty(choice.variant, choice.level));
        Ok(places)
    }

    /// A day that was sent keeps its puzzle. Any other does while its kind and the search stay the same, whichever
    /// section it was in.
    fn keep_days(&self, days: &Days, background: &Background, shelf: &mut Shelf) -> Result<Vec<Place>> {
        let (dates, rows): (Vec<_>, Vec<_>) = locked_days(days, background.lock.as_ref())?.into_iter().unzip();
        let mut locked: HashMap<_, _> = dates.into_iter().zip(lock::remake(rows, self)?).collect();
        let log = &background.days;
        let on_record = in_order(days.schedule(), |(date, kind)| (date, kind, log.sent_on(date), log.past_on(date)));

        let (mut places, mut off_schedule) = (Vec::new(), 0);
        for (date, (variant, level), sent, past) in on_record {
            let suits = |record: &Record| (record.variant(), record.level()) == (variant, level);
            off_schedule += u64::from(sent.as_ref().is_some_and(|sent| !suits(sent)));
            places.push(match sent.or(locked.remove(&date).or(past).filter(suits)) {
                Some(record) => place_of(record, shelf),
                None => Place::Empty(variant, level),
            });
        }
        if off_schedule > 0 {
            let days = counted(off_schedule, "day");
            let cause = format!("the feed has sent {days} at another level or variant, and a day that was sent stays");
            self.reporter.report(Diagnostic::warning(cause).action(Action::ChooseAgain));
        }
        Ok(places)
    }

    fn tell_of_kept(&self, name: &str, places: &[Place], lock: Option<&Lock>) {
        let kept = places.iter().filter(|place| matches!(place, Place::Filled(_))).count() as u64;
        if kept > 0 {
            let origin = lock.map_or("the feed".to_owned(), |lock| lock.path.display().to_string());
            self.reporter.note(format_args!("{name}: {} kept from {origin}", counted(kept, "puzzle")));
        }
        let refused = places.iter().filter(|place| matches!(place, Place::Vacated(_))).count() as u64;
        if refused > 0 {
            let refused = counted(refused, "puzzle");
            self.reporter.warn(format_args!(
                "{name}: replacing {refused}, now excluded, rejected, in another volume or listed in `ids`"
            ));
        }
    }
}

/// The rows that the lock has for any of these `days`, if they were found by the same search.
pub(super) fn locked_days<'a>(days: &Days, lock: Option<&'a Lock>) -> Result<Vec<(Date, &'a Row)>> {
    let mut found = Vec::new();
    for locked in lock.iter().flat_map(|lock| &lock.sections) {
        let dates = match locked.stated.as_ref().map(|stated| stated.source()) {
            Some(Ok(Source::Days(built))) if built.span.overlaps(days.span) && built.search() == days.search() => {
                locked.dates()?
            }
            // Losing the `choice` column must not unlock the days.
            None => locked.typed_dates().unwrap_or_default(),
            Some(_) => continue,
        };
        let rows = dates.into_iter().zip(locked.rows.iter().map(|(_, row)| row));
        found.extend(rows.filter(|&(date, _)| days.span.contains(date)));
    }
    Ok(found)
}

fn place_of(record: Record, shelf: &mut Shelf) -> Place {
    if shelf.take(&record).is_ok() { Place::Filled(record) } else { Place::Vacated(record) }
}
