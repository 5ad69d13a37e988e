//! The "How to solve" chapters: one for each variant, with examples from puzzles that are not in the book.

mod cage;
mod course;
mod diagram;
mod map;
mod sandwich;
mod scene;
mod search;
#[cfg(test)]
mod tests;
mod topic;
mod window;

use serde::Serialize;

use self::course::Course;
pub(super) use self::diagram::Diagram;
use self::map::Map;
use self::topic::{Example, Topic};
use crate::catalog::Record;
use crate::language::{Narrator, Phrases};
use crate::model::{Cage, DigitSet, Rule, Variant};

#[derive(Serialize)]
pub(super) struct Chapter {
    title: String,
    variant: Variant,
    lessons: Vec<Lesson>,
    advice: Vec<Advice>,
    /// By clue, from 0 to 35, the sets that make it. Empty for a variant without clues.
    sums: Vec<Vec<DigitSet>>,
    /// Empty for a variant without cages.
    cage_sums: Vec<cage::SumsOfSize>,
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
        let instances = search::instances(variant, in_book, search::MOST_SEEDS);
        let lesson = |topic: Topic| Lesson {
            title: phrase(&format!("lesson-title.{topic}"), variant, words),
            text: match topic {
                Topic::FiveGrids => words.get(&format!("lesson.{variant}")).to_owned(),
                _ => phrase(&format!("lesson.{topic}"), variant, words),
            },
            map: (topic == Topic::FiveGrids).then(|| Map::new(narrator)),
            example: instances
                .get(&topic)
                .map(|found| topic.example(found.verified.puzzle(), &found.moment(), narrator)),
        };
        let (mut sums, mut cage_sums) = (Vec::new(), Vec::new());
        for rule in variant.rules() {
            match rule {
                Rule::Sandwich => sums = sandwich::table(),
                Rule::Cage => cage_sums = cage::table(variant.figure().digits()),
            }
        }
        Self {
            title: words.get(&format!("lessons.{variant}")).to_owned(),
            variant,
            lessons: Topic::syllabus(variant).into_iter().map(lesson).collect(),
            advice: advice(variant, words),
            sums,
            cage_sums,
        }
    }
}

fn advice(variant: Variant, words: &Phrases) -> Vec<Advice> {
    let list = |title: &str, numbered: bool, keys: fn(&Course) -> &[&str]| {
        let phrases = Course::all_of(variant).into_iter().flat_map(keys).map(|key| phrase(key, variant, words));
        let items = phrases.flat_map(|phrase| Vec::from_iter(phrase.split("\n\n").map(str::to_owned)));
        Advice { title: words.get(title).to_owned(), numbered, items: items.collect() }
    };
    let lists = [
        list("routine.title", true, |course| course.routine),
        list("mistakes.title", false, |course| course.mistakes),
        list("tips.title", false, |course| course.tips),
    ];
    lists.into_iter().filter(|list| !list.items.is_empty()).collect()
}

/// A phrase that may name the number of digits, and what they add up to in one unit and in two.
fn phrase(key: &str, variant: Variant, words: &Phrases) -> String {
    let (size, total) = (variant.figure().size(), Cage::sum_of(variant.figure().digits()));
    words.fill(key, &[("size", &size), ("total", &total), ("twice", &(2 * total))])
}
