//! Finding a clear example of each lesson, in puzzles that are not in the book.

use std::collections::BTreeMap;

use super::course::Course;
use super::{Example, Topic};
use crate::catalog::{Record, in_order};
use crate::generate::Limits;
use crate::language::{Language, Moment, Narrator, Symbols};
use crate::logic::{Technique, rate};
use crate::model::{Figure, Id};
use crate::offer::offer;
use crate::verify::Verified;

/// Far from the seeds that books start at, so that most books get the same examples.
pub(super) const FIRST_SEED: u64 = 1 << 40;
/// The search looks through at least this many grids, to have a choice.
const LEAST_GRIDS: usize = 40;
/// A topic that none of this many seeds shows clearly is taught without an example.
pub(super) const MOST_SEEDS: u64 = 2_000;

/// The puzzles with a step of some technique among which the clearest is chosen.
const PUZZLES_FOR_A_TECHNIQUE: usize = 4;

pub(super) struct Instance {
    pub verified: Verified,
    /// An index into the puzzle's path.
    step: usize,
    /// The height of its diagram, and then how much there is in it. Less is better.
    cost: (usize, usize),
}

impl Instance {
    fn new(verified: &Verified, step: usize, Example { diagram, .. }: Example) -> Self {
        Self { verified: verified.clone(), step, cost: (diagram.window.height(), diagram.clutter()) }
    }

    pub fn example(&self, topic: &Topic, narrator: Narrator) -> Example {
        (topic.example)(&self.moments(), Narrator { figure: self.verified.puzzle().figure(), ..narrator })
    }

    /// The path from its step on.
    pub fn moments(&self) -> Vec<Moment<'_>> {
        Moment::path(&self.verified).split_off(self.step)
    }
}

/// The clearest instance of each of these topics of a course, by name.
pub(super) fn instances(
    course: &Course,
    topics: &[Topic],
    in_book: &[&Record],
    most_seeds: u64,
) -> BTreeMap<&'static str, Instance> {
    let topics = Vec::from_iter(topics.iter().filter(|topic| topic.is_clear.is_some()));
    if topics.is_empty() {
        return BTreeMap::new();
    }
    let &Course { variant, level, .. } = course;
    let puzzles = (FIRST_SEED..FIRST_SEED + most_seeds).filter_map(|seed| fresh(Id { variant, level, seed }, in_book));

    let mut best = BTreeMap::<_, Instance>::new();
    for (count, verified) in (1..).zip(puzzles) {
        let path = Moment::path(&verified);
        let narrator = measurer(verified.puzzle().figure());
        for topic in &topics {
            for step in (0..path.len()).filter(|&step| topic.begins(&path[step..])) {
                let shown = step + usize::from(topic.shows_second);
                let found = Instance::new(&verified, shown, (topic.example)(&path[step..], narrator));
                if best.get(topic.name).is_none_or(|known| found.cost < known.cost) {
                    best.insert(topic.name, found);
                }
            }
        }
        if best.len() == topics.len() && count * variant.figure().grids().len() >= LEAST_GRIDS {
            break;
        }
    }
    best
}

/// The clearest step of a technique in the first few puzzles that take one, of the variant and level of `like`.
pub(super) fn of_technique(technique: Technique, like: Id, in_book: &[&Record]) -> Option<Instance> {
    let clearest = |seed| {
        let verified = fresh(Id { seed, ..like }, in_book).filter(|verified| rate(verified).hardest >= technique)?;
        let path = Moment::path(&verified);
        let steps = path.iter().enumerate().filter(|&(step, _)| Topic::of(technique).begins(&path[step..]));
        let instance =
            |(step, moment)| Instance::new(&verified, step, Example::of_step(moment, measurer(like.variant.figure())));
        steps.map(instance).min_by_key(|found| found.cost)
    };
    // The book has an example to fall back on, so this search gives up sooner than a section does.
    let seeds = like.variant.spec().patience as u64 / 4;
    in_order(FIRST_SEED..FIRST_SEED + seeds, clearest)
        .flatten()
        .take(PUZZLES_FOR_A_TECHNIQUE)
        .min_by_key(|found| found.cost)
}

/// The puzzle of `id`, if it is offered and is not in the book.
fn fresh(id: Id, in_book: &[&Record]) -> Option<Verified> {
    offer(id, Limits::Recipe).ok().filter(|verified| in_book.iter().all(|record| record.puzzle() != verified.puzzle()))
}

/// Any language will do to measure a diagram.
fn measurer(figure: &Figure) -> Narrator<'_> {
    Narrator { words: Language::default().phrases(), figure, symbols: Symbols::NUMBERS }
}
