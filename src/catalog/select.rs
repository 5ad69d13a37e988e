//! Walking the seeds for the puzzles of a choice.

use std::collections::{HashMap, HashSet};
use std::iter;

use sha2::{Digest, Sha256};

use super::{Choice, Demand, Pick, Reason, Record, Row, SeedRange, in_order, worth};
use crate::generate::Limits;
use crate::model::{Id, Puzzle};
use crate::offer::offer;

/// The puzzles that a book may not take: those of earlier volumes, those that its user has rejected, and its own.
#[derive(Default)]
pub(crate) struct Shelf {
    excluded_ids: HashSet<Id>,
    excluded: HashSet<Puzzle>,
    rejected: HashSet<Puzzle>,
    /// Digests, since an export may take millions.
    taken: HashSet<[u8; 32]>,
    /// By a search's first id and its demand, the first seed that it has not used up. Like sections go on from there,
    /// or each would make the puzzles of all before it again.
    bookmarks: HashMap<(Id, Demand), u64>,
}

impl Shelf {
    pub fn exclude(&mut self, row: &Row) -> anyhow::Result<()> {
        self.excluded_ids.extend(row.id()?);
        self.excluded.extend(row.puzzle()?);
        Ok(())
    }

    pub fn reject(&mut self, puzzle: Puzzle) {
        self.rejected.insert(puzzle);
    }

    /// Why the book may not have this puzzle even once.
    pub fn refusal(&self, record: &Record) -> Option<Reason> {
        if self.excluded.contains(record.puzzle()) || record.id().is_some_and(|id| self.excluded_ids.contains(&id)) {
            return Some(Reason::Excluded);
        }
        self.rejected.contains(record.puzzle()).then_some(Reason::Rejected)
    }

    pub fn take(&mut self, record: &Record) -> Result<(), Reason> {
        self.refusal(record).map_or(Ok(()), Err)?;
        if self.taken.insert(digest(record.puzzle())) { Ok(()) } else { Err(Reason::Repeat) }
    }

    /// Frees a puzzle that was taken only to be compared.
    pub fn give_back(&mut self, record: &Record) {
        self.taken.remove(&digest(record.puzzle()));
        self.bookmarks.clear();
    }

    /// How many of `ids` are offered, and could still be taken.
    pub fn count_available(&self, ids: impl Iterator<Item = Id>) -> usize {
        let puzzles = in_order(ids.filter(|id| !self.excluded_ids.contains(id)), |id| offer(id, Limits::Recipe));
        let is_free = |puzzle: &Puzzle| {
            !self.excluded.contains(puzzle) && !self.rejected.contains(puzzle) && !self.taken.contains(&digest(puzzle))
        };
        puzzles.flatten().filter(|verified| is_free(verified.puzzle())).count()
    }

    pub fn excluded_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.excluded.iter()
    }

    /// The most puzzles that exclusions can take from a range of seeds.
    pub fn exclusions(&self) -> u64 {
        (self.excluded.len().max(self.excluded_ids.len()) + self.rejected.len()) as u64
    }

    /// Each seed in turn, with the puzzle that was taken or the reason for passing it over.
    ///
    /// A count falls short if the seeds run out, or its patience does; [`Choice::check_filled`] says so.
    pub fn walk(&mut self, choice: Choice) -> impl Iterator<Item = (Id, Result<Record, Reason>)> {
        self.walk_within(choice, choice.patience())
    }

    fn walk_within(&mut self, choice: Choice, patience: usize) -> impl Iterator<Item = (Id, Result<Record, Reason>)> {
        let Choice { variant, level, pick } = choice;
        let (seeds, wanted, search) = match pick {
            Pick::Count { count, from_seed: seed, demand } => {
                let search = (Id { variant, level, seed }, demand);
                (SeedRange::starting_at(*self.bookmarks.get(&search).unwrap_or(&seed)), Some(count), Some(search))
            }
            Pick::Seeds(seeds) => (seeds, None, None),
        };
        let mut candidates = in_order(seeds.ids(variant, level), move |id| (id, candidate(id, pick)));
        let (mut found, mut passed_in_a_row, mut met_again) = (0, 0, HashSet::new());
        iter::from_fn(move || {
            if wanted.is_some_and(|wanted| found == wanted || passed_in_a_row == patience) {
                return None;
            }
            let (id, candidate) = candidates.next()?;
            passed_in_a_row += 1;
            let taken = candidate.and_then(|record| {
                let taken = self.take(&record);
                // A puzzle that suits, though an earlier section or volume has it, shows that the search has hope.
                // It shows that only once, since many seeds give the same tiny puzzle.
                if taken.is_ok() || met_again.insert(digest(record.puzzle())) {
                    passed_in_a_row = 0;
                }
                taken.map(|()| record)
            });
            if taken.is_ok() {
                found += 1;
                self.bookmarks.extend(search.zip(id.seed.checked_add(1)));
            }
            Some((id, taken))
        })
    }
}

fn candidate(id: Id, pick: Pick) -> Result<Record, Reason> {
    let record = Record::of_id(id, offer(id, Limits::Recipe)?);
    if let Pick::Count { demand, .. } = pick {
        demand.judge(id.variant, id.level, record.rating)?;
        worth::judge(record.puzzle())?;
    }
    Ok(record)
}

fn digest(puzzle: &Puzzle) -> [u8; 32] {
    Sha256::digest(puzzle.to_string()).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Demand;
    use crate::logic::Technique;
    use crate::model::{Level, Variant};

    fn count(variant: Variant, level: Level, count: usize) -> Choice {
        Choice { variant, level, pick: Pick::Count { count, from_seed: 1, demand: Demand::default() } }
    }

    fn taken(walk: impl Iterator<Item = (Id, Result<Record, Reason>)>) -> Vec<Record> {
        walk.filter_map(|(_, record)| record.ok()).collect()
    }

    #[test]
    fn every_level_fills_well_within_its_patience_and_keeps_its_word() {
        for (variant, level) in Variant::ALL.iter().flat_map(|&variant| variant.levels().map(move |at| (variant, at))) {
            let choice = count(variant, level, 4);
            let records = taken(Shelf::default().walk_within(choice, choice.patience() / 4));
            assert_eq!(records.len(), 4, "{variant} {level}");
            for Record { rating, difficulty, .. } in records {
                assert_eq!(difficulty, level.min(Level::Expert), "{variant} {level}");
                assert_ne!(rating.hardest, Technique::Trial, "{variant} {level}");
                if level != Level::Standard && variant.figure().size() >= 9 {
                    assert_eq!(rating.hardest.suits_gentle(), level == Level::Gentle, "{variant} {level}");
                }
            }
        }
    }

    #[test]
    fn the_smallest_grids_fill_a_thick_book() {
        let mut shelf = Shelf::default();
        for &level in Level::ALL {
            assert_eq!(taken(shelf.walk(count(Variant::Size4, level, 500))).len(), 500, "{level}");
        }
    }

    #[test]
    fn a_second_section_goes_on_where_a_like_one_stopped() {
        let gentle = |puzzles| count(Variant::Classic, Level::Gentle, puzzles);
        let outcomes = |shelf: &mut Shelf, puzzles| {
            Vec::from_iter(shelf.walk(gentle(puzzles)).map(|(id, record)| (id, record.is_ok())))
        };
        let mut shelf = Shelf::default();
        let in_two_sections = [outcomes(&mut shelf, 3), outcomes(&mut shelf, 4)].concat();
        assert_eq!(in_two_sections, outcomes(&mut Shelf::default(), 7));
    }

    #[test]
    fn a_puzzle_that_is_given_back_is_found_again() {
        let (mut shelf, choice) = (Shelf::default(), count(Variant::Classic, Level::Gentle, 3));
        let first = taken(shelf.walk(choice));
        shelf.give_back(&first[1]);
        let second = Vec::from_iter(taken(shelf.walk(choice)).iter().map(Record::id));
        assert_eq!(Vec::from_iter(first.iter().map(|record| second.contains(&record.id()))), [false, true, false]);
    }

    #[test]
    fn a_count_ends_after_so_many_unsuitable_seeds_in_a_row() {
        let demand = Demand { needs: Some(Technique::FullHouse), rating: None };
        let pick = Pick::Count { count: 1, from_seed: 1, demand };
        let hopeless = Choice { variant: Variant::Classic, level: Level::Standard, pick };
        assert_eq!(Shelf::default().walk_within(hopeless, 20).count(), 20);
    }

    #[test]
    fn earlier_puzzles_do_not_use_up_the_patience() {
        let (mut shelf, choice) = (Shelf::default(), count(Variant::Classic, Level::Gentle, 1));
        let range = Choice { pick: Pick::Seeds("1..60".parse().unwrap()), ..choice };
        assert_eq!(taken(shelf.walk_within(range, 20)).len(), 60);
        assert_eq!(taken(shelf.walk_within(choice, 20)).len(), 1);
    }
}
