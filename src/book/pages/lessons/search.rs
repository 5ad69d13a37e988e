//! Finding a clear example of each lesson, in puzzles that are not in the book.

use std::collections::BTreeMap;

use super::Topic;
use super::course::Course;
use crate::catalog::Record;
use crate::generate::Limits;
use crate::language::{Language, Moment, Narrator, Symbols};
use crate::model::{Id, Variant};
use crate::offer::offer;
use crate::verify::Verified;

/// Far from the seeds that books start at, so that most books get the same examples.
pub(super) const FIRST_SEED: u64 = 1 << 40;
/// The search looks through at least this many grids, to have a choice.
const LEAST_GRIDS: usize = 40;
/// A topic that none of this many seeds shows clearly is taught without an example.
pub(super) const MOST_SEEDS: u64 = 2_000;

pub(super) struct Instance {
    pub verified: Verified,
    /// An index into the puzzle's path.
    step: usize,
    /// The height of its diagram, and then how much there is in it. Less is better.
    cost: (usize, usize),
}

impl Instance {
    pub fn moment(&self) -> Moment<'_> {
        Moment::path(&self.verified).swap_remove(self.step)
    }
}

/// The clearest instance of each of these topics.
pub(super) fn instances(
    variant: Variant,
    topics: &[Topic],
    in_book: &[&Record],
    most_seeds: u64,
) -> BTreeMap<Topic, Instance> {
    if topics.is_empty() {
        return BTreeMap::new();
    }
    let figure = variant.figure();
    // Any language will do to measure a diagram.
    let narrator = Narrator { words: Language::default().phrases(), figure, symbols: Symbols::NUMBERS };
    let level = Course::all_of(variant)[0].level;
    let puzzles = (FIRST_SEED..FIRST_SEED + most_seeds)
        .filter_map(|seed| offer(Id { variant, level, seed }, Limits::Recipe).ok())
        .filter(|verified| in_book.iter().all(|record| record.puzzle() != verified.puzzle()));

    let mut best = BTreeMap::<Topic, Instance>::new();
    for (count, verified) in (1..).zip(puzzles) {
        let path = Moment::path(&verified);
        for &topic in topics {
            for [moment, judged] in topic.candidates(figure, &path) {
                let diagram = topic.example(judged, narrator).diagram;
                let cost = (diagram.window.height(), diagram.clutter());
                if best.get(&topic).is_none_or(|known| cost < known.cost) {
                    let step = path.iter().position(|other| std::ptr::eq(other, moment)).expect("it is from this path");
                    best.insert(topic, Instance { verified: verified.clone(), step, cost });
                }
            }
        }
        if best.len() == topics.len() && count * figure.grids().len() >= LEAST_GRIDS {
            break;
        }
    }
    best
}
