//! Finding a clear example of each lesson, if possible in puzzles that are not in the book.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use super::{Example, Topic};
use crate::catalog::{Record, in_order};
use crate::generate::Limits;
use crate::language::{Language, Moment, Narrator, Symbols};
use crate::logic::techniques_of;
use crate::model::{Figure, Id, Level, Variant};
use crate::offer::offer;
use crate::verify::Verified;

/// Far from the seeds that books start at, so that most books get the same examples.
pub(super) const FIRST_SEED: u64 = 1 << 40;
/// The search looks through at least this many grids, to have a choice.
const LEAST_GRIDS: usize = 40;
/// It gives up after this many seeds on a lesson that only a clear example suits. Tests show that each has one.
pub(super) const MOST_SEEDS: usize = 2_000;
/// Where it must fall back on the book's own puzzles, it chooses among the first few that take the step.
const OWN_PUZZLES: usize = 3;

/// The puzzles in which an example is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Source {
    pub variant: Variant,
    pub level: Level,
}

impl Source {
    /// The number of seeds that are tried for a topic: at least the first, to have a choice, and at most the second.
    fn seeds_for(self, topic: &Topic) -> [usize; 2] {
        let (patience, least) =
            (self.variant.spec().patience, LEAST_GRIDS.div_ceil(self.variant.figure().grids().len()));
        if topic.advanced_technique().is_none() || !topic.suits_any_step() {
            return [least, MOST_SEEDS];
        }
        // The book has an example to fall back on, so a rare step is not worth a long wait. Patience is less where a seed
        // takes longer, but does not allow in full for the time that a rule takes.
        let most = if self.variant.rules().is_empty() { patience / 8 } else { (patience / 30).min(400) };
        [least.max(most / 10), most.max(least)]
    }
}

pub(super) struct Instance {
    pub verified: Verified,
    /// An index into the puzzle's path.
    step: usize,
    cost: Cost,
}

/// Less is better, and each field counts for more than the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    is_unclear: bool,
    height: usize,
    clutter: usize,
}

impl Instance {
    /// The clearest in one puzzle's path, if that is better than the one that is `known`.
    fn clearest(topic: &Topic, verified: &Verified, path: &[Moment], known: Option<&Self>) -> Option<Self> {
        let (narrator, takes_unclear) =
            (measurer(verified.puzzle().figure()), topic.suits_any_step() && !known.is_some_and(Self::is_clear));
        let with_cost = |step: usize| {
            let is_unclear = !topic.begins(&path[step..]);
            (!is_unclear || takes_unclear && topic.teaches == Some(path[step].step.technique)).then(|| {
                let Example { diagram, .. } = (topic.example)(&path[step..], narrator);
                (Cost { is_unclear, height: diagram.window.height(), clutter: diagram.clutter() }, step)
            })
        };
        let (cost, step) = (0..path.len()).filter_map(with_cost).min()?;
        let step = step + usize::from(topic.shows_second);
        known.is_none_or(|known| cost < known.cost).then(|| Self { verified: verified.clone(), step, cost })
    }

    pub fn is_clear(&self) -> bool {
        !self.cost.is_unclear
    }

    pub fn example(&self, topic: &Topic, narrator: Narrator) -> Example {
        (topic.example)(&self.moments(), Narrator { figure: self.verified.puzzle().figure(), ..narrator })
    }

    /// The path from its step on.
    pub fn moments(&self) -> Vec<Moment<'_>> {
        Moment::path(&self.verified).split_off(self.step)
    }
}

/// The clearest instance of each topic that the search finds one of outside the book, by name.
pub(super) fn instances(topics: &[(Topic, Source)], in_book: &[&Record]) -> BTreeMap<&'static str, Instance> {
    let mut by_source = BTreeMap::<_, Vec<_>>::new();
    for (topic, source) in topics.iter().filter(|(topic, _)| topic.is_clear.is_some()) {
        by_source.entry(*source).or_default().push(topic);
    }
    by_source.into_iter().flat_map(|(source, topics)| search(source, topics, in_book)).collect()
}

fn search(source: Source, mut topics: Vec<&Topic>, in_book: &[&Record]) -> BTreeMap<&'static str, Instance> {
    let Source { variant, level } = source;
    let candidate = |seed| {
        let verified = offer(Id { variant, level, seed }, Limits::Recipe).ok()?;
        Some((techniques_of(&verified), verified))
    };
    let is_in_book = |(_, verified): &(_, Verified)| in_book.iter().any(|own| own.puzzle() == verified.puzzle());
    let outside = in_order(FIRST_SEED.., candidate).filter(|found| !found.as_ref().is_some_and(is_in_book));

    let mut best = BTreeMap::<_, Instance>::new();
    for (count, candidate) in (1..).zip(outside) {
        if let Some((techniques, verified)) = &candidate {
            let path = LazyCell::new(|| Moment::path(verified));
            for topic in topics.iter().filter(|topic| topic.technique.is_none_or(|it| techniques.contains(it))) {
                let found = Instance::clearest(topic, verified, &path, best.get(topic.name));
                best.extend(found.map(|found| (topic.name, found)));
            }
        }
        topics.retain(|topic| {
            let [least, most] = source.seeds_for(topic);
            count < if best.get(topic.name).is_some_and(Instance::is_clear) { least } else { most }
        });
        if topics.is_empty() {
            break;
        }
    }
    best
}

/// The clearest instance of a topic in the book's `own` puzzles, and the number of that puzzle.
pub(super) fn own_instance(topic: &Topic, own: &[(usize, &Record)]) -> Option<(usize, Instance)> {
    let needing = own.iter().filter(|(_, record)| topic.technique.is_some_and(|it| record.techniques.contains(it)));
    let instances = needing.take(OWN_PUZZLES).filter_map(|&(number, Record { verified, .. })| {
        Some((number, Instance::clearest(topic, verified, &Moment::path(verified), None)?))
    });
    instances.min_by_key(|(_, instance)| instance.cost)
}

/// Any language will do to measure a diagram.
fn measurer(figure: &Figure) -> Narrator<'_> {
    Narrator { words: Language::default().phrases(), figure, symbols: Symbols::NUMBERS }
}
