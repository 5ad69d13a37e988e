//! Giving a section back the puzzles that it once had, when its user has tried something else and gone back.

use std::collections::{HashMap, HashSet};
use std::iter;

use super::keep_days::locked_days;
use super::places::Place;
use super::{Gatherer, Lock, Pairing, lock};
use crate::book::{Book, PuzzleName, Source};
use crate::catalog::{Choice, Pick, Record, Row, Shelf};
use crate::model::Id;

/// A search through a book's former lists.
struct Recall<'a> {
    gatherer: &'a Gatherer<'a>,
    shelf: &'a mut Shelf,
    /// The puzzles that are not worth making again, since the book has or refuses them.
    seen: HashSet<Id>,
}

impl Gatherer<'_> {
    /// Fills the places that are still empty from the book's `former` lists, of which the latest comes first.
    ///
    /// Each section is recalled by itself, so that what has been done to the others meanwhile stays.
    pub(super) fn recall(
        &self,
        book: &Book,
        sources: &[Source],
        mut former: impl Iterator<Item = Lock>,
        kept: &mut [Option<Vec<Place>>],
        shelf: &mut Shelf,
    ) {
        let in_book = kept.iter().flatten().flatten().filter_map(|place| place.record()?.id());
        let seen = in_book.chain(book.rejected.iter().filter_map(PuzzleName::id)).collect();
        let mut recall = Recall { gatherer: self, shelf, seen };
        while sources.iter().zip(&*kept).any(|(source, places)| lacks_puzzles(source, places.as_deref()))
            && let Some(lock) = former.next()
        {
            let pairing = Pairing::new(&book.sections, &lock);
            for (index, (source, kept)) in sources.iter().zip(&mut *kept).enumerate() {
                if !lacks_puzzles(source, kept.as_deref()) {
                    continue;
                }
                let rows = pairing.partner(index).map_or(&[][..], |partner| &lock.sections[partner].rows);
                let places = recall.section(source, kept.take(), rows, &lock);
                *kept = places.iter().any(|place| matches!(place, Place::Filled(_))).then_some(places);
            }
        }
    }
}

fn lacks_puzzles(source: &Source, places: Option<&[Place]>) -> bool {
    source.search().is_some() && places.is_none_or(|places| places.iter().any(is_empty))
}

fn is_empty(place: &Place) -> bool {
    matches!(place, Place::Empty(..))
}

impl Recall<'_> {
    /// The section's places, with what they can take from the `rows` that it had in `lock`, or from that one's days.
    fn section(
        &mut self,
        source: &Source,
        kept: Option<Vec<Place>>,
        rows: &[(Option<Id>, Row)],
        lock: &Lock,
    ) -> Vec<Place> {
        let mut rows = rows.iter().map(|(_, row)| row).peekable();
        match *source {
            Source::Recipe(Choice { variant, level, pick: Pick::Count { count, .. } }) => {
                let mut places = kept.unwrap_or_default();
                places.retain(|place| !is_empty(place));
                while places.len() < count && rows.peek().is_some() {
                    let records = self.take(rows.by_ref().take(count - places.len()));
                    places.extend(records.into_iter().map(Place::Filled));
                }
                places.resize_with(count, || Place::Empty(variant, level));
                places
            }
            Source::Recipe(_) => self.take(rows).into_iter().map(Place::Filled).collect(),
            Source::Days(ref days) => {
                let empty = || days.schedule().map(|(_, (variant, level))| Place::Empty(variant, level)).collect();
                let mut places = kept.unwrap_or_else(empty);
                let mut by_date = HashMap::<_, Vec<_>>::new();
                for day in locked_days(&[days], lock).into_iter().flatten() {
                    by_date.entry(day.date).or_default().push(day.row);
                }
                for ((date, kind), place) in days.schedule().zip(&mut places).filter(|(_, place)| is_empty(place)) {
                    let suits = |row: &&Row| id_of(row).is_some_and(|id| (id.variant, id.level) == kind);
                    let mut rows = by_date.get(&date).into_iter().flatten().copied().filter(suits);
                    if let Some(record) = rows.find_map(|row| self.take(iter::once(row)).pop()) {
                        *place = Place::Filled(record);
                    }
                }
                places
            }
            Source::Ids(_) | Source::File(_) => Vec::new(),
        }
    }

    /// Those puzzles of `rows` that the book may still have. Damaged rows give none, and other puzzles are then found.
    fn take<'r>(&mut self, rows: impl Iterator<Item = &'r Row>) -> Vec<Record> {
        let unseen = Vec::from_iter(rows.filter(|row| id_of(row).is_some_and(|id| self.seen.insert(id))));
        let mut records = lock::remake(unseen, self.gatherer).unwrap_or_default();
        records.retain(|record| self.shelf.take(record).is_ok());
        records
    }
}

fn id_of(row: &Row) -> Option<Id> {
    row.id().ok().flatten()
}
