//! Going through the seeds to find the puzzles that a section or an export asks for.

use std::collections::{HashMap, HashSet};
use std::{iter, mem};

use sha2::{Digest, Sha256};

use super::lineup::Lineup;
use super::{Choice, Demand, Likeness, Pick, Reason, Record, SeedRange, in_order, worth};
use crate::generate::Limits;
use crate::model::{Id, Level, Puzzle, Variant};
use crate::offer::{generate, offer};

/// Twins are picked from a pool of spares: this many for each open place, plus [`SPARE_TWINS`]. A pool of that size is
/// likely to offer most likenesses for every place.
const SPARE_TWINS_A_PLACE: usize = 2;
const SPARE_TWINS: usize = 400;

/// The puzzles that a book may not take: those of earlier volumes, those that its user has rejected, and its own.
///
/// A search also passes over their twins, for as long as there are other puzzles.
#[derive(Default)]
pub(crate) struct Shelf {
    excluded_ids: HashSet<Id>,
    excluded: HashSet<Puzzle>,
    rejected: HashSet<Puzzle>,
    /// The digests of the puzzles that have been taken. An export may take millions, so the puzzles themselves are not
    /// kept.
    taken: HashSet<[u8; 32]>,
    /// For each search, known by its first id and its demand, the first seed that it has not used up. A later section
    /// with the same search goes on from there. Otherwise it would make the puzzles of all the earlier ones again.
    bookmarks: HashMap<(Id, Demand), u64>,
    /// How many of the small puzzles that are excluded, rejected or taken have each likeness.
    likenesses: HashMap<Likeness, usize>,
    /// The searches that have only twins left to find.
    run_out: HashSet<(Variant, Level, Demand)>,
    has_chosen_twins: bool,
    pub lineup: Lineup,
}

/// What a search does when it has run out of distinct puzzles.
#[derive(Clone, Copy, PartialEq)]
enum RunningOut {
    Stop,
    TakeTwins,
}

impl Shelf {
    /// Keeps out the puzzle that has this id, or this code, or both.
    pub fn exclude(&mut self, id: Option<Id>, puzzle: Option<Puzzle>) {
        // Many seeds give the same tiny puzzle, so its id alone would not keep it out.
        let made = || Some(generate(id.filter(|id| Likeness::can_recur(id.variant))?).ok()?.puzzle().clone());
        let puzzle = puzzle.or_else(made);
        self.count(puzzle.as_ref().and_then(Likeness::of_small));
        self.excluded_ids.extend(id);
        self.excluded.extend(puzzle);
    }

    pub fn reject(&mut self, puzzle: Puzzle) {
        let likeness = Likeness::of_small(&puzzle);
        self.count(likeness);
        likeness.into_iter().for_each(|likeness| self.lineup.reject(likeness));
        self.rejected.insert(puzzle);
    }

    fn count(&mut self, likeness: Option<Likeness>) {
        likeness.into_iter().for_each(|likeness| *self.likenesses.entry(likeness).or_default() += 1);
    }

    /// Why the book may not have this puzzle at all, if it is excluded or rejected.
    pub fn refusal(&self, record: &Record) -> Option<Reason> {
        if self.excluded.contains(record.puzzle()) || record.id().is_some_and(|id| self.excluded_ids.contains(&id)) {
            return Some(Reason::Excluded);
        }
        self.rejected.contains(record.puzzle()).then_some(Reason::Rejected)
    }

    /// Takes a puzzle that the book keeps from an earlier build, or that the user has named. It may be a twin.
    pub fn take(&mut self, record: &Record) -> Result<(), Reason> {
        let likeness = Likeness::of_small(record.puzzle());
        self.admit(record, likeness, true)?;
        likeness.into_iter().for_each(|likeness| self.lineup.expect(record.puzzle(), likeness));
        Ok(())
    }

    fn admit(&mut self, record: &Record, likeness: Option<Likeness>, allows_twin: bool) -> Result<(), Reason> {
        self.refusal(record).map_or(Ok(()), Err)?;
        let digest = digest(record.puzzle());
        if self.taken.contains(&digest) {
            return Err(Reason::Repeat);
        }
        if !allows_twin && likeness.is_some_and(|likeness| self.likenesses.contains_key(&likeness)) {
            return Err(Reason::Twin);
        }
        self.taken.insert(digest);
        self.count(likeness);
        Ok(())
    }

    /// Frees a puzzle that was taken only to be compared.
    pub fn give_back(&mut self, record: &Record) {
        self.bookmarks.clear();
        if self.taken.remove(&digest(record.puzzle()))
            && let Some(likeness) = Likeness::of_small(record.puzzle())
            && let Some(count) = self.likenesses.get_mut(&likeness)
        {
            *count -= 1;
            if *count == 0 {
                self.likenesses.remove(&likeness);
                self.run_out.clear();
            }
        }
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
    /// A count takes twins once it has run out of distinct puzzles. It falls short if the seeds run out, or its
    /// patience does; [`Choice::check_filled`] says so.
    pub fn walk(&mut self, choice: Choice) -> impl Iterator<Item = (Id, Result<Record, Reason>)> {
        self.walk_within(choice, choice.patience(), RunningOut::TakeTwins)
    }

    /// Like [`Self::walk`], but a count stops before it would take twins, so that [`Self::take_twins`] can place them
    /// well.
    pub fn walk_distinct(&mut self, choice: Choice) -> impl Iterator<Item = (Id, Result<Record, Reason>)> {
        self.walk_within(choice, choice.patience(), RunningOut::Stop)
    }

    /// If `choice` has run out of distinct puzzles, takes twins for the `open` places of `section`. Each is chosen to
    /// stand far from the puzzle that it resembles.
    pub fn take_twins(&mut self, choice: Choice, section: &[Option<&Record>], open: &[usize]) -> Vec<Record> {
        let Choice { variant, level, pick: Pick::Count { from_seed, demand, .. } } = choice else { return Vec::new() };
        if open.is_empty() || !self.run_out.contains(&(variant, level, demand)) {
            return Vec::new();
        }
        let pick = Pick::Count { count: SPARE_TWINS + SPARE_TWINS_A_PLACE * open.len(), from_seed, demand };
        let spares = self.walk(Choice { pick, ..choice }).filter_map(|(_, spare)| spare.ok()).collect();
        let (twins, rest) = self.lineup.spread(section, open, spares);
        rest.iter().for_each(|spare| self.give_back(spare));
        twins
    }

    /// Notes that the book has been given twins, and says whether they are its first, since one warning is enough.
    pub fn note_twins(&mut self) -> bool {
        !mem::replace(&mut self.has_chosen_twins, true)
    }

    fn walk_within(
        &mut self,
        choice: Choice,
        patience: usize,
        running_out: RunningOut,
    ) -> impl Iterator<Item = (Id, Result<Record, Reason>)> {
        let Choice { variant, level, pick } = choice;
        let (seeds, wanted, search) = match pick {
            Pick::Count { count, from_seed: seed, demand } => {
                let search = (Id { variant, level, seed }, demand);
                (SeedRange::starting_at(*self.bookmarks.get(&search).unwrap_or(&seed)), Some(count), Some(search))
            }
            Pick::Seeds(seeds) => (seeds, None, None),
        };
        let kind = (variant, level, pick.demand());
        let mut candidates = in_order(seeds.ids(variant, level), move |id| (id, candidate(id, pick)));
        let (mut found, mut passed_in_a_row) = (0, 0);
        let (mut met_puzzles, mut met_likenesses) = (HashSet::new(), HashSet::new());
        let (mut has_met_twin, mut has_run_out) = (false, wanted.is_some() && self.run_out.contains(&kind));
        iter::from_fn(move || {
            if passed_in_a_row == patience && has_met_twin && !has_run_out {
                self.run_out.insert(kind);
                (has_run_out, passed_in_a_row) = (true, 0);
            }
            let is_over = passed_in_a_row == patience || (has_run_out && running_out == RunningOut::Stop);
            if wanted.is_some_and(|wanted| found == wanted || is_over) {
                return None;
            }
            let (id, candidate) = candidates.next()?;
            passed_in_a_row += 1;
            let taken = candidate.and_then(|(record, likeness)| {
                let taken =
                    if wanted.is_some() { self.admit(&record, likeness, has_run_out) } else { self.take(&record) };
                has_met_twin |= taken == Err(Reason::Twin);
                // A suitable puzzle renews the search's patience even if an earlier section or volume has it, since it
                // shows that more may come. Each puzzle does so only once, since many seeds give the same tiny puzzle,
                // or a twin of it.
                let mut is_new = || match likeness.filter(|_| !has_run_out) {
                    Some(likeness) => met_likenesses.insert(likeness),
                    None => met_puzzles.insert(digest(record.puzzle())),
                };
                if taken.is_ok() || is_new() {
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

/// The seed's puzzle if it is suitable, with its likeness for the test for twins. This runs on all threads.
fn candidate(id: Id, pick: Pick) -> Result<(Record, Option<Likeness>), Reason> {
    let record = Record::of_id(id, offer(id, Limits::Recipe)?);
    let Pick::Count { demand, .. } = pick else { return Ok((record, None)) };
    demand.judge(record.puzzle(), id.level, record.rating)?;
    worth::judge(record.puzzle())?;
    let likeness = Likeness::of_small(record.puzzle());
    Ok((record, likeness))
}

fn digest(puzzle: &Puzzle) -> [u8; 32] {
    Sha256::digest(puzzle.to_string()).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Technique;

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
            let records = taken(Shelf::default().walk_within(choice, choice.patience() / 4, RunningOut::Stop));
            assert_eq!(records.len(), 4, "{variant} {level}");
            for Record { rating, difficulty, .. } in records {
                assert_eq!(difficulty, level.min(Level::Expert), "{variant} {level}");
                assert_ne!(rating.hardest, Technique::Trial, "{variant} {level}");
                if level != Level::Standard && variant.figure().size() >= 9 {
                    assert_eq!(rating.hardest.suits_gentle(), level <= Level::Gentle, "{variant} {level}");
                }
            }
        }
    }

    #[test]
    fn beginners_puzzles_are_clearly_easier_than_gentle_ones() {
        for &variant in Variant::ALL.iter().filter(|variant| variant.goal(Level::Beginner).is_ok()) {
            let [beginner, gentle] = [Level::Beginner, Level::Gentle].map(|level| {
                let records = taken(Shelf::default().walk(count(variant, level, 9)));
                let mut efforts = Vec::from_iter(records.iter().map(|record| record.rating.effort));
                efforts.sort();
                efforts[efforts.len() / 2]
            });
            assert!(4 * beginner <= 3 * gentle, "{variant}: the medians are {beginner} and {gentle}");
        }
    }

    fn likenesses(records: &[Record]) -> HashSet<Likeness> {
        records.iter().map(|record| Likeness::of(record.puzzle())).collect()
    }

    #[test]
    fn the_smallest_grids_fill_a_thick_book_with_every_distinct_puzzle_first() {
        let mut shelf = Shelf::default();
        for (&level, distinct) in Level::COMMON.iter().zip([53, 165, 108, 14]) {
            let records = taken(shelf.walk(count(Variant::Size4, level, 500)));
            assert_eq!(records.len(), 500, "{level}");
            assert_eq!([likenesses(&records[..distinct]).len(), likenesses(&records).len()], [distinct; 2], "{level}");
        }
    }

    #[test]
    fn a_range_keeps_its_twins_and_a_count_avoids_them() {
        let (mut shelf, choice) = (Shelf::default(), count(Variant::Size4, Level::Gentle, 15));
        let range = taken(shelf.walk(Choice { pick: Pick::Seeds("1..100".parse().unwrap()), ..choice }));
        assert!(likenesses(&range).len() < range.len());
        let chosen = likenesses(&taken(shelf.walk(choice)));
        assert!(chosen.len() == 15 && chosen.is_disjoint(&likenesses(&range)));
    }

    #[test]
    fn a_count_avoids_the_twins_of_rejected_puzzles() {
        let choice = count(Variant::Size4, Level::Expert, 7);
        let (mut shelf, rejected) = (Shelf::default(), taken(Shelf::default().walk(choice)));
        rejected.iter().for_each(|record| shelf.reject(record.puzzle().clone()));
        assert!(likenesses(&taken(shelf.walk(choice))).is_disjoint(&likenesses(&rejected)));
    }

    #[test]
    fn a_large_grid_is_spared_its_likeness() {
        let mut shelf = Shelf::default();
        assert_eq!(taken(shelf.walk(count(Variant::Classic, Level::Gentle, 3))).len(), 3);
        assert!(shelf.likenesses.is_empty());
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
        let demand = Demand { needs: Some(Technique::FullHouse), ..Demand::default() };
        let pick = Pick::Count { count: 1, from_seed: 1, demand };
        let hopeless = Choice { variant: Variant::Classic, level: Level::Standard, pick };
        assert_eq!(Shelf::default().walk_within(hopeless, 20, RunningOut::Stop).count(), 20);
    }

    #[test]
    fn earlier_puzzles_do_not_use_up_the_patience() {
        let (mut shelf, choice) = (Shelf::default(), count(Variant::Classic, Level::Gentle, 1));
        let range = Choice { pick: Pick::Seeds("1..60".parse().unwrap()), ..choice };
        assert_eq!(taken(shelf.walk_within(range, 20, RunningOut::Stop)).len(), 60);
        assert_eq!(taken(shelf.walk_within(choice, 20, RunningOut::Stop)).len(), 1);
    }
}
