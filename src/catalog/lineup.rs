//! Where the puzzles of a book stand, so that twins can be put far apart.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use super::{Likeness, Record};
use crate::model::Puzzle;

/// The puzzles on either side of the section that is being filled. A book's sections are filled in their order.
#[derive(Default)]
pub(crate) struct Lineup {
    /// The likeness of each puzzle in the earlier sections, or `None` for a puzzle that is too large to have twins.
    behind: Vec<Option<Likeness>>,
    /// The small puzzles that later sections have already, in the order in which they were taken.
    ahead: Vec<(Puzzle, Likeness)>,
    rejected: HashSet<Likeness>,
}

impl Lineup {
    /// Notes a puzzle that the book already has in a section that is still to be filled.
    pub(super) fn expect(&mut self, puzzle: &Puzzle, likeness: Likeness) {
        self.ahead.push((puzzle.clone(), likeness));
    }

    pub(super) fn reject(&mut self, likeness: Likeness) {
        self.rejected.insert(likeness);
    }

    /// Moves on to the next section, which so far has the puzzles in `records`.
    pub fn begin_section<'a>(&mut self, records: impl Iterator<Item = &'a Record>) {
        if !self.ahead.is_empty() {
            let own: HashSet<_> = records.map(Record::puzzle).collect();
            self.ahead.retain(|(puzzle, _)| !own.contains(puzzle));
        }
    }

    pub fn end_section(&mut self, records: &[Record]) {
        self.behind.extend(records.iter().map(|record| Likeness::of_small(record.puzzle())));
    }

    /// Fills each of the `open` places of `section` in turn, with the spare puzzle whose twins stand farthest from that
    /// place.
    ///
    /// It returns the chosen spares, and then the unused ones. A place that is to be refilled still has its old puzzle
    /// in `section`.
    pub(super) fn spread(
        &self,
        section: &[Option<&Record>],
        open: &[usize],
        spares: Vec<Record>,
    ) -> (Vec<Record>, Vec<Record>) {
        let own = section.iter().map(|record| Likeness::of_small((*record)?.puzzle()));
        let ahead = self.ahead.iter().map(|&(_, likeness)| Some(likeness));
        let mut positions = HashMap::<_, Vec<_>>::new();
        for (position, likeness) in self.behind.iter().copied().chain(own).chain(ahead).enumerate() {
            likeness.into_iter().for_each(|likeness| positions.entry(likeness).or_default().push(position));
        }
        let mut by_likeness = BTreeMap::<_, VecDeque<_>>::new();
        for spare in spares {
            by_likeness.entry(Likeness::of(spare.puzzle())).or_default().push_back(spare);
        }

        let mut chosen = Vec::new();
        for position in open.iter().map(|place| self.behind.len() + place) {
            let distance = |likeness| match positions.get(likeness) {
                Some(twins) => twins.iter().map(|twin| twin.abs_diff(position)).min(),
                // This puzzle has no twin in the book. It is the best choice, unless it is the twin of a rejected
                // puzzle, which makes it the worst.
                None => (!self.rejected.contains(likeness)).then_some(usize::MAX),
            };
            let merits = by_likeness.iter().filter_map(|(likeness, spares)| {
                Some((distance(likeness), Reverse(spares.front()?.rating.effort), likeness))
            });
            let Some((.., &best)) = merits.max() else { break };
            chosen.extend(by_likeness.get_mut(&best).and_then(VecDeque::pop_front));
            positions.entry(best).or_default().push(position);
        }
        (chosen, by_likeness.into_values().flatten().collect())
    }
}
