//! What a book keeps from before: which locked puzzles go into which places.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use super::lock::{self, LockedSection};
use super::places::Place;
use super::{Background, Gatherer, Lock, Pairing};
use crate::book::{Book, Source};
use crate::catalog::{Choice, Pick, Shelf};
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
        let mut keep = |index: usize, source: &Source, dated: Vec<Place>| {
            let (name, places) = match (source, partner(index)) {
                (&Source::Recipe(choice), Some(locked)) => {
                    (format!("{} {}", choice.variant, choice.level), self.keep_section(locked, choice, shelf)?)
                }
                (Source::Days(days), _) => {
                    (days.calendar.to_string(), dated.into_iter().map(|place| place.shelved(shelf)).collect())
                }
                _ => return Ok(None),
            };
            self.warn_of_replaced(&name, &places);
            Ok(Some(places).filter(|places| places.iter().any(|place| matches!(place, Place::Filled(_)))))
        };
        let kept = self.keep_days(sources, background).and_then(|dated| {
            sources.iter().zip(dated).enumerate().map(|(index, (source, dated))| keep(index, source, dated)).collect()
        });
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
        let mut places: Vec<_> = records.into_iter().map(|record| Place::Filled(record).shelved(shelf)).collect();
        places.resize_with(wanted, || Place::Empty(choice.variant, choice.level));
        Ok(places)
    }

    fn warn_of_replaced(&self, name: &str, places: &[Place]) {
        let refused = places.iter().filter(|place| matches!(place, Place::Vacated(_))).count() as u64;
        if refused > 0 {
            let refused = counted(refused, "puzzle");
            self.reporter.warn(format_args!(
                "{name}: {refused} of the last build must be replaced, since a section cannot keep one that is now \
                 excluded, rejected, in another volume or listed in `ids`"
            ));
        }
    }
}
