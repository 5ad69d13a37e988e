//! The numbered places of a section, and filling those that have no puzzle.

use std::collections::BTreeMap;

use anyhow::Result;

use super::some_of;
use crate::book::Source;
use crate::catalog::{Choice, Pick, Reason, Record, Shelf, Tally};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::model::{Level, Variant};

/// The search for like puzzles may pass over so many, and so many more for each place of the section.
const SPARES: usize = 40;
const SPARES_A_PLACE: usize = 3;

/// A seed that was picked by hand may have too few after it to search on from.
const LEAST_SEEDS_LEFT: u64 = 1 << 32;

pub(super) enum Place {
    Filled(Record),
    /// Its puzzle must go, and a like one take its place.
    Vacated(Record),
    Empty(Variant, Level),
}

impl Place {
    /// The puzzle that it has, or had.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Filled(record) | Self::Vacated(record) => Some(record),
            Self::Empty(..) => None,
        }
    }

    /// The place once its puzzle has been offered to the `shelf`, which may refuse it.
    pub fn shelved(self, shelf: &mut Shelf) -> Self {
        match self {
            Self::Filled(record) if shelf.take(&record).is_err() => Self::Vacated(record),
            place => place,
        }
    }
}

/// Takes from the seeds what one section lacks.
pub(super) struct Filler<'a> {
    pub source: &'a Source,
    pub shelf: &'a mut Shelf,
    pub reporter: &'a dyn Reporter,
}

impl Filler<'_> {
    pub fn fill(mut self, mut places: Vec<Place>) -> Result<Vec<Record>> {
        self.shelf.lineup.begin_section(places.iter().filter_map(Place::record));
        let (mut empty, mut vacated) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for (index, place) in places.iter().enumerate() {
            match place {
                Place::Filled(_) => {}
                Place::Vacated(old) => vacated.entry((old.variant(), old.level())).or_default().push(index),
                Place::Empty(variant, level) => empty.entry((*variant, *level)).or_default().push(index),
            }
        }
        for (kind, indices) in vacated {
            self.replace(kind, &indices, &mut places)?;
        }
        for (kind, indices) in empty {
            self.add(kind, &indices, &mut places)?;
        }
        let filled = |place| if let Place::Filled(record) = place { Some(record) } else { None };
        let records: Vec<_> = places.into_iter().filter_map(filled).collect();
        self.shelf.lineup.end_section(&records);
        Ok(records)
    }

    /// It searches on from the section's last seed, so that no seed that was once passed over comes in later.
    fn choice(&self, (variant, level): (Variant, Level), count: usize, places: &[Place]) -> Choice {
        let (first_seed, demand) = self.source.search().unwrap_or((Pick::FIRST_SEED, Default::default()));
        let ids = places.iter().filter_map(|place| place.record()?.id());
        let used = ids.filter(|id| (id.variant, id.level) == (variant, level) && u64::MAX - id.seed > LEAST_SEEDS_LEFT);
        let from_seed = used.map(|id| id.seed + 1).fold(first_seed, u64::max);
        Choice { variant, level, pick: Pick::Count { count, from_seed, demand } }
    }

    /// All the puzzles of `choice`, in the order of their seeds. A count gets no twins here.
    pub fn choose(&mut self, choice: Choice) -> Result<Vec<Record>> {
        let (records, passed_over) = self.search(choice);
        self.conclude(choice, records.len(), &passed_over)?;
        Ok(records)
    }

    /// Fills these empty places: with distinct puzzles as far as there are any, and then with twins.
    fn add(&mut self, kind: (Variant, Level), indices: &[usize], places: &mut [Place]) -> Result<()> {
        let choice = self.choice(kind, indices.len(), places);
        let (mut records, passed_over) = self.search(choice);
        // Days follow their cycle, and do not grow harder through the year.
        if !matches!(self.source, Source::Days(_)) {
            records.sort_by_key(|record| record.rating.effort);
        }
        let open = &indices[records.len()..];
        indices.iter().zip(records).for_each(|(&index, record)| places[index] = Place::Filled(record));
        self.add_twins(choice, open, places);
        self.conclude(choice, indices.iter().filter(|&&index| places[index].record().is_some()).count(), &passed_over)
    }

    /// Fills as many of the `open` places as it can, and returns their number.
    ///
    /// Twins have like ratings, so they cannot keep the order of ratings and also stand apart.
    fn add_twins(&mut self, choice: Choice, open: &[usize], places: &mut [Place]) -> usize {
        let twins = self.shelf.take_twins(choice, &Vec::from_iter(places.iter().map(Place::record)), open);
        let count = twins.len();
        if count > 0 && self.shelf.note_twins() {
            let cause = format!(
                "the distinct {} puzzles have run out, so some puzzles are copies of others, turned, mirrored or with \
                 their digits swapped, and placed far from them",
                choice.variant
            );
            self.reporter.report(
                Diagnostic::warning(cause).remedy("to avoid that, ask for fewer puzzles or choose a larger grid"),
            );
        }
        for (&index, twin) in open.iter().zip(twins) {
            places[index] = Place::Filled(twin);
            self.reporter.tick();
        }
        count
    }

    /// The puzzles of `choice` short of twins, and each seed that was passed over with its reason.
    fn search(&mut self, choice: Choice) -> (Vec<Record>, Vec<(u64, Reason)>) {
        let (mut records, mut passed_over) = (Vec::new(), Vec::new());
        for (id, outcome) in self.shelf.walk_distinct(choice) {
            match outcome {
                Ok(record) => {
                    records.push(record);
                    self.reporter.tick();
                }
                Err(reason) => passed_over.push((id.seed, reason)),
            }
        }
        (records, passed_over)
    }

    /// Fails if the puzzles that were `found` are too few for `choice`, and names the seeds that a range has lost.
    ///
    /// A count passes over seeds as a matter of course, but whoever gives a range expects a puzzle from each.
    fn conclude(&self, choice: Choice, found: usize, passed_over: &[(u64, Reason)]) -> Result<()> {
        let mut tally = Tally::default();
        passed_over.iter().for_each(|&(_, reason)| tally.add(reason));
        choice.check_filled(found, &tally)?;

        if let Choice { variant, level, pick: Pick::Seeds(range) } = choice
            && !passed_over.is_empty()
        {
            let seeds = some_of(passed_over.iter().map(|(seed, _)| seed.to_string()));
            self.reporter
                .note(format_args!("{variant} {level}: these seeds of {range} are left out: {seeds} ({tally})"));
        }
        Ok(())
    }

    /// Gives each of these places the first puzzle that keeps the order of ratings, or else the nearest in rating.
    /// Only when no distinct puzzle is left does a place get a twin.
    fn replace(&mut self, kind: (Variant, Level), indices: &[usize], places: &mut [Place]) -> Result<()> {
        let mut spares: Vec<Record> = Vec::new();
        let (needed, mut tally) = (self.choice(kind, indices.len(), places), Tally::default());
        let search = self.choice(kind, indices.len() + SPARES + SPARES_A_PLACE * places.len(), places);
        let mut candidates =
            self.shelf.walk_distinct(search).filter_map(|(_, outcome)| outcome.map_err(|why| tally.add(why)).ok());
        let mut replaced = 0;
        for &index in indices {
            let effort_at = |index: Option<usize>| Some(places.get(index?)?.record()?.rating.effort);
            let old = effort_at(Some(index)).unwrap_or_default();
            let [before, after] = [index.checked_sub(1), Some(index + 1)].map(effort_at);
            let in_order = before.unwrap_or(0).min(old)..=after.unwrap_or(u32::MAX).max(old);
            let fits = |record: &Record| in_order.contains(&record.rating.effort);
            while !spares.iter().any(fits)
                && let Some(record) = candidates.next()
            {
                spares.push(record);
            }
            let distance = |&at: &usize| (!fits(&spares[at]), spares[at].rating.effort.abs_diff(old));
            let Some(nearest) = (0..spares.len()).min_by_key(distance) else { break };
            places[index] = Place::Filled(spares.remove(nearest));
            replaced += 1;
            self.reporter.tick();
        }
        drop(candidates);
        spares.iter().for_each(|spare| self.shelf.give_back(spare));
        replaced += self.add_twins(needed, &indices[replaced..], places);
        needed.check_filled(replaced, &tally)
    }
}
