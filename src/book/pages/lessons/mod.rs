//! The "How to solve" chapters: one for each variant, with examples from puzzles that are not in the book.

mod diagram;
mod map;
mod search;
#[cfg(test)]
mod tests;
mod topic;
mod window;

use serde::Serialize;

pub(super) use self::diagram::Diagram;
use self::map::Map;
use self::topic::{Example, Topic};
use crate::catalog::Record;
use crate::language::{Narrator, Phrases};
use crate::model::{DigitSet, Rule, Variant};

#[derive(Serialize)]
pub(super) struct Chapter {
    title: String,
    variant: Variant,
    lessons: Vec<Lesson>,
    advice: Vec<Advice>,
    /// By clue, from 0 to 35, the sets that make it. Empty for a variant without clues.
    sums: Vec<Vec<DigitSet>>,
}

#[derive(Serialize)]
struct Lesson {
    title: String,
    text: String,
    map: Option<Map>,
    example: Option<Example>,
}

/// A list that closes a chapter.
#[derive(Serialize)]
struct Advice {
    title: String,
    numbered: bool,
    items: Vec<String>,
}

pub(super) fn chapters(variants: &[Variant], in_book: &[&Record], words: &Phrases) -> Vec<Chapter> {
    variants.iter().map(|&variant| Chapter::new(variant, in_book, words)).collect()
}

impl Chapter {
    fn new(variant: Variant, in_book: &[&Record], words: &Phrases) -> Self {
        let narrator = Narrator { words, figure: variant.figure() };
        let instances = search::instances(variant, in_book);
        let lesson = |topic: Topic| Lesson {
            title: words.get(&format!("lesson-title.{topic}")).to_owned(),
            text: match topic {
                Topic::FiveGrids => words.get(&format!("lesson.{variant}")).to_owned(),
                _ => words.get(&format!("lesson.{topic}")).to_owned(),
            },
            map: (topic == Topic::FiveGrids).then(|| Map::new(narrator)),
            example: instances
                .get(&topic)
                .map(|found| topic.example(found.verified.puzzle(), &found.moment(), narrator)),
        };
        Self {
            title: words.get(&format!("lessons.{variant}")).to_owned(),
            variant,
            lessons: Topic::syllabus(variant).iter().copied().map(lesson).collect(),
            advice: advice(variant, words),
            sums: if variant.has(Rule::Sandwich) { (0..=35).map(fillings).collect() } else { Vec::new() },
        }
    }
}

fn advice(variant: Variant, words: &Phrases) -> Vec<Advice> {
    let list = |title: &str, numbered: bool, keys: &[&str]| Advice {
        title: words.get(title).to_owned(),
        numbered,
        items: keys.iter().flat_map(|key| words.get(key).split("\n\n")).map(str::to_owned).collect(),
    };
    let routine = |key| list("routine.title", true, &[key]);
    let mistakes = |keys| list("mistakes.title", false, keys);
    let tips = list("tips.title", false, &["tips.any"]);
    match variant {
        Variant::Sandwich => vec![routine("routine.sandwich")],
        Variant::Classic | Variant::Killer => vec![routine("routine.one-grid"), mistakes(&["mistakes.any"]), tips],
        Variant::Windmill | Variant::Samurai => {
            vec![routine("routine.five-grids"), mistakes(&["mistakes.five-grids", "mistakes.any"]), tips]
        }
    }
}

/// The sets of the digits 2 to 8 that add up to `clue`, the smallest first.
fn fillings(clue: u8) -> Vec<DigitSet> {
    let mut sets: Vec<_> =
        (0..128).map(|bits| DigitSet::from_bits(bits << 1)).filter(|set| set.sum() == clue).collect();
    sets.sort_by_cached_key(|&set| (set.len(), Vec::from_iter(set)));
    sets
}
