//! The "How to solve" chapters: one for each variant that has something new to teach, with examples from puzzles that are not in the book.

mod cage;
mod chain;
mod children;
mod course;
mod diagram;
mod map;
mod needs;
mod sandwich;
mod scene;
mod search;
#[cfg(test)]
mod tests;
mod topic;
mod units;
mod window;

use std::collections::BTreeSet;

use serde::Serialize;

use self::course::{Course, Readers};
pub(super) use self::diagram::Diagram;
use self::map::Map;
use self::topic::{Example, Topic};
use super::promises::{needs_no_guess, true_key};
use super::teaching::narrator;
use crate::book::Book;
use crate::catalog::Record;
use crate::language::{Language, Narrator};
use crate::logic::Technique;
use crate::model::{DigitSet, Variant};
use crate::rules::{Cage, Rule};

#[derive(Serialize)]
pub(super) struct Chapter {
    title: String,
    variant: Variant,
    /// What opens the chapter, and what opens its legend. A book says each only once.
    intro: Option<String>,
    legend_intro: Option<String>,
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

/// `needs` has the techniques that sections ask for, each with the variant of its puzzles.
pub(super) fn chapters(
    variants: &[Variant],
    needs: &[(Variant, Technique)],
    in_book: &[&Record],
    book: &Book,
) -> Vec<Chapter> {
    let mut said = Said::default();
    // It tells them that they never need to guess.
    let childrens_intro = true_key(book, needs_no_guess(in_book.iter().copied()), "lessons.children", "lessons.tricks");
    let chapter = |&variant: &Variant| {
        let narrator = narrator(book, variant.figure());
        let course = course_for(variant, in_book);
        let mut lessons = lessons(variant, &course, in_book, narrator, &mut said);
        let needs = BTreeSet::from_iter(needs.iter().filter(|need| need.0 == variant).map(|need| need.1));
        lessons.extend(
            needs.into_iter().filter_map(|need| needs::lesson((variant, need), &course, in_book, narrator, &mut said)),
        );
        Chapter::new(variant, lessons, childrens_intro, narrator, &mut said)
    };
    variants.iter().filter_map(chapter).collect()
}

/// The titles of the lessons, and the keys of the other texts, that a book has printed so far.
#[derive(Default)]
struct Said(BTreeSet<String>);

impl Said {
    /// Whether this is the first time, which it then no longer is.
    fn first(&mut self, text: &str) -> bool {
        self.0.insert(text.to_owned())
    }

    /// The title under `key`, unless the book has had that lesson. It goes by our English title, so that no
    /// translation or rewording can make two lessons pass for one.
    fn new_title(&mut self, key: &str, narrator: Narrator) -> Option<String> {
        let english = Narrator { words: Language::English.phrases(), ..narrator };
        self.first(&phrase(key, english)).then(|| phrase(key, narrator))
    }
}

impl Chapter {
    /// Nothing, if earlier chapters have taught it all.
    fn new(
        variant: Variant,
        lessons: Vec<Lesson>,
        childrens_intro: &str,
        narrator: Narrator,
        said: &mut Said,
    ) -> Option<Self> {
        let words = narrator.words;
        if lessons.is_empty() {
            return None;
        }
        let (mut sums, mut cage_sums) = (Vec::new(), Vec::new());
        for rule in variant.rules() {
            match rule {
                Rule::Sandwich => sums = sandwich::table(),
                Rule::Cage => cage_sums = cage::table(variant.figure().digits()),
            }
        }
        let intros = match Course::all_of(variant)[0].readers {
            Readers::Adults => ["lessons.intro", "legend.intro"],
            Readers::Children => [childrens_intro, "legend.children"],
        };
        let [intro, legend_intro] = intros.map(|key| said.first(key).then(|| words.get(key).to_owned()));
        let symbols = narrator.symbols_note().filter(|note| said.first(note));
        let title = words.find(&format!("lessons.{variant}")).map(str::to_owned);
        Some(Self {
            title: title.unwrap_or_else(|| words.fill("lessons.any", &[("variant", &words.variant(variant))])),
            variant,
            intro: intro.into_iter().chain(symbols).reduce(|intro, symbols| intro + " " + &symbols),
            legend_intro,
            lessons,
            advice: advice(variant, narrator, said),
            sums,
            cage_sums,
        })
    }
}

/// Those of a variant's topics that the book's puzzles need.
fn course_for(variant: Variant, in_book: &[&Record]) -> Vec<Topic> {
    let records = in_book.iter().filter(|record| record.variant() == variant);
    let hardest = records.map(|record| record.rating.hardest).max();
    Topic::syllabus(variant).into_iter().filter(|&topic| children::needed_from(topic) <= hardest).collect()
}

/// The lessons of a course that the book has not had.
fn lessons(
    variant: Variant,
    course: &[Topic],
    in_book: &[&Record],
    narrator: Narrator,
    said: &mut Said,
) -> Vec<Lesson> {
    let with_title =
        |topic: Topic| Some((topic, topic.title_keys(variant).iter().find_map(|key| said.new_title(key, narrator))?));
    let fresh: Vec<_> = course.iter().copied().filter_map(with_title).collect();
    // A plan that is all its chapter has to teach still shows the figure at work.
    let shown = |topic| if topic == Topic::Plan && fresh.len() == 1 { Topic::SharedCell } else { topic };
    let topics = Vec::from_iter(fresh.iter().map(|&(topic, _)| shown(topic)).filter(|topic| topic.has_example()));
    let instances = search::instances(variant, &topics, in_book, search::MOST_SEEDS);
    let lesson = |(topic, title): &(Topic, String)| Lesson {
        title: title.clone(),
        text: phrase(&topic.text_key(variant), narrator),
        map: (*topic == Topic::Plan).then(|| Map::new(narrator)),
        example: instances.get(&shown(*topic)).map(|found| shown(*topic).example(&found.moments(), narrator)),
    };
    fresh.iter().map(lesson).collect()
}

fn advice(variant: Variant, narrator: Narrator, said: &mut Said) -> Vec<Advice> {
    let mut list = |title: &str, numbered: bool, keys: fn(&Course) -> &[&str]| {
        let keys = Course::all_of(variant).into_iter().flat_map(keys).filter(|key| said.first(key));
        let phrases = keys.map(|key| phrase(course::wording(key, narrator.figure), narrator));
        let items = phrases.flat_map(|phrase| Vec::from_iter(phrase.split("\n\n").map(str::to_owned)));
        Advice { title: narrator.words.get(title).to_owned(), numbered, items: items.collect() }
    };
    let lists = [
        list("routine.title", true, |course| course.routine),
        list("mistakes.title", false, |course| course.mistakes),
        list("tips.title", false, |course| course.tips),
    ];
    lists.into_iter().filter(|list| !list.items.is_empty()).collect()
}

/// A phrase that may name the digits, their number, and what they add up to in one unit and in two.
fn phrase(key: &str, narrator: Narrator) -> String {
    let (size, total) = (narrator.figure.size(), Cage::sum_of(narrator.figure.digits()));
    narrator.with_own_range(&narrator.words.fill(key, &[("size", &size), ("total", &total), ("twice", &(2 * total))]))
}
