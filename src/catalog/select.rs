//! Choosing a section's puzzles from the seeds.

use std::collections::HashSet;
use std::fmt;

use super::{OUTSIDE_STEP_LIMIT, Reason, Record, Row, SeedRange, in_order};
use crate::generate::Limits;
use crate::logic::{self, Technique};
use crate::model::{Grid, GridName, Id, Level, Puzzle, Variant};
use crate::offer::offer;
use crate::verify::{Verdict, decide};

/// A count stops looking once it has passed over this many seeds in a row.
///
/// A section that keeps one seed in 2,200 meets such a run about once in 800,000 puzzles.
pub(crate) const MOST_PASSED_IN_A_ROW: usize = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub variant: Variant,
    pub level: Level,
    pub pick: Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// The first puzzles that keep their level's word, from easier to harder.
    Count { count: usize, from_seed: u64 },
    /// Every offered seed of a range, in seed order.
    Seeds(SeedRange),
}

/// This text is the manifest's `choice` column, so it may never change.
impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count { count, from_seed } => write!(f, "{count} from seed {from_seed}"),
            Self::Seeds(seeds) => write!(f, "seeds {seeds}"),
        }
    }
}

impl Choice {
    /// A low estimate of how many puzzles this gives, for refusing a huge book before making it.
    pub fn estimate(&self) -> u64 {
        let percent_offered = self.variant.goal(self.level).map_or(0, |goal| goal.percent_offered);
        match self.pick {
            Pick::Count { count, .. } => count as u64,
            Pick::Seeds(seeds) => seeds.count().saturating_mul(percent_offered).div_ceil(100),
        }
    }
}

/// The puzzles that a book may not take: those of earlier volumes, and those that it has already.
#[derive(Default)]
pub(crate) struct Shelf {
    excluded_ids: HashSet<Id>,
    excluded: HashSet<Puzzle>,
    taken: HashSet<Puzzle>,
}

pub(crate) struct Chosen {
    pub records: Vec<Record>,
    pub passed_over: Vec<(u64, Reason)>,
    /// The walk ended at its limit, and not for want of seeds.
    pub gave_up: bool,
}

impl Shelf {
    pub fn exclude(&mut self, row: &Row) -> anyhow::Result<()> {
        self.excluded_ids.extend(row.id()?);
        self.excluded.extend(row.puzzle()?);
        Ok(())
    }

    pub fn excludes(&self, record: &Record) -> bool {
        self.excluded.contains(record.puzzle()) || record.id().is_some_and(|id| self.excluded_ids.contains(&id))
    }

    pub fn take(&mut self, record: &Record) -> Result<(), Reason> {
        if self.excludes(record) {
            return Err(Reason::Excluded);
        }
        if self.taken.insert(record.puzzle().clone()) { Ok(()) } else { Err(Reason::Repeat) }
    }

    /// How many of `ids` are offered, and could still be taken.
    pub fn count_available(&self, ids: impl Iterator<Item = Id>) -> usize {
        let puzzles = in_order(ids.filter(|id| !self.excluded_ids.contains(id)), |id| offer(id, Limits::Recipe));
        let is_free = |puzzle: &Puzzle| !self.excluded.contains(puzzle) && !self.taken.contains(puzzle);
        puzzles.flatten().filter(|verified| is_free(verified.puzzle())).count()
    }

    pub fn excluded_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.excluded.iter()
    }

    /// The most puzzles that exclusions can take from a range of seeds.
    pub fn exclusions(&self) -> u64 {
        self.excluded.len().max(self.excluded_ids.len()) as u64
    }

    /// Walks the seeds, and calls `kept` for each puzzle taken.
    ///
    /// A count falls short if the seeds run out, or after [`MOST_PASSED_IN_A_ROW`].
    pub fn choose(&mut self, choice: Choice, kept: impl Fn()) -> Chosen {
        self.choose_within(choice, MOST_PASSED_IN_A_ROW, kept)
    }

    fn choose_within(&mut self, choice: Choice, most_in_a_row: usize, kept: impl Fn()) -> Chosen {
        let (seeds, wanted) = match choice.pick {
            Pick::Count { count, from_seed } => (SeedRange::starting_at(from_seed), Some(count)),
            Pick::Seeds(seeds) => (seeds, None),
        };
        let candidate = |id: Id| {
            let record = Record::of_id(id, offer(id, Limits::Recipe)?);
            match wanted.and_then(|_| broken_promise(&record)) {
                Some(reason) => Err(reason),
                None => Ok(record),
            }
        };
        let mut chosen = Chosen { records: Vec::new(), passed_over: Vec::new(), gave_up: false };
        let mut in_a_row = 0;
        for (seed, record) in in_order(seeds.ids(choice.variant, choice.level), |id| (id.seed, candidate(id))) {
            match record.and_then(|record| self.take(&record).map(|()| record)) {
                Ok(record) => {
                    chosen.records.push(record);
                    in_a_row = 0;
                    kept();
                }
                Err(reason) => {
                    chosen.passed_over.push((seed, reason));
                    in_a_row += 1;
                }
            }
            chosen.gave_up = wanted.is_some() && in_a_row == most_in_a_row;
            if chosen.gave_up || Some(chosen.records.len()) == wanted {
                chosen.records.sort_by_key(|record| record.rating.effort);
                break;
            }
        }
        chosen
    }
}

/// Why a puzzle does not live up to its level, if it does not.
fn broken_promise(record: &Record) -> Option<Reason> {
    let (level, rating) = (record.level(), record.rating);
    let band = logic::band(record.variant(), level);
    if rating.hardest == Technique::Trial {
        Some(Reason::NeedsTrial)
    } else if rating.effort < *band.start() {
        Some(Reason::TooEasy)
    } else if rating.effort > *band.end() {
        Some(Reason::TooHard)
    } else if level == Level::Gentle {
        (!rating.hardest.suits_gentle()).then_some(Reason::BeyondGentle)
    } else {
        has_loose_grids(record.puzzle()).then_some(Reason::LooseGrids)
    }
}

/// Whether a figure's outer grids can all be finished from their own givens, so that the overlaps never matter.
fn has_loose_grids(puzzle: &Puzzle) -> bool {
    let figure = puzzle.figure();
    let needs_neighbour = |grid: &Grid| {
        let alone = Puzzle::new(Variant::Classic, Vec::from_iter(grid.cells.iter().map(|&cell| puzzle.given(cell))));
        matches!(decide(&alone, OUTSIDE_STEP_LIMIT), Verdict::Multiple(_))
    };
    figure.has_overlaps() && !figure.grids().iter().filter(|grid| grid.name != GridName::Middle).any(needs_neighbour)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::LeftOut;

    #[test]
    fn every_level_keeps_its_word_and_one_offered_seed_in_ten() {
        for &variant in Variant::ALL {
            let mut hardest_below = 0;
            for &level in Level::ALL {
                let pick = Pick::Count { count: 24, from_seed: 1 };
                let chosen = Shelf::default().choose(Choice { variant, level, pick }, || {});
                let efforts: Vec<_> = chosen.records.iter().map(|record| record.rating.effort).collect();
                assert!(efforts.is_sorted() && efforts[0] > hardest_below, "{variant} {level}: {efforts:?}");
                assert!(chosen.records.iter().all(|record| record.rating.hardest != Technique::Trial));
                hardest_below = efforts[23];

                let refused =
                    chosen.passed_over.iter().filter(|(_, reason)| *reason != LeftOut::NotOffered.into()).count();
                assert!(refused <= 9 * 24, "{variant} {level} passed over {refused} offered seeds");
            }
        }
    }

    #[test]
    fn a_second_section_takes_none_of_the_first() {
        let pick = Pick::Count { count: 3, from_seed: 1 };
        let choice = Choice { variant: Variant::Classic, level: Level::Gentle, pick };
        let mut shelf = Shelf::default();
        let [first, second] = [(); 2].map(|()| shelf.choose(choice, || {}));
        assert!(second.records.iter().all(|new| first.records.iter().all(|old| old.id() != new.id())));
        assert_eq!(second.passed_over.iter().filter(|(_, reason)| *reason == Reason::Repeat).count(), 3);
    }

    #[test]
    fn a_count_ends_after_so_many_seeds_in_a_row_and_a_range_does_not() {
        let choice = |pick| Choice { variant: Variant::Classic, level: Level::Gentle, pick };
        let seeds = |text: &str| choice(Pick::Seeds(text.parse().unwrap()));
        let mut shelf = Shelf::default();
        shelf.choose(seeds("21..40"), || {});
        let chosen = shelf.choose_within(choice(Pick::Count { count: 100, from_seed: 1 }), 20, || {});
        let last_kept = chosen.records.iter().filter_map(Record::id).map(|id| id.seed).max().unwrap();
        assert!(chosen.gave_up && last_kept <= 20);
        assert_eq!(chosen.passed_over.last().unwrap().0, last_kept + 20);
        assert_eq!(shelf.choose_within(seeds("21..41"), 20, || {}).records.len(), 1);
    }

    #[test]
    fn grids_are_loose_only_if_each_outer_one_stands_alone() {
        let verified = crate::generate("samurai-expert-1".parse().unwrap()).unwrap();
        assert!(!has_loose_grids(verified.puzzle()));
        assert!(has_loose_grids(&verified.solution().to_string().parse().unwrap()));
    }
}
