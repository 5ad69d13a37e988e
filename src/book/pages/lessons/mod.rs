//! The "How to solve" chapters, with examples from puzzles that are not in the book.
//!
//! A variant's chapter joins a course for each of its rules and units, less what earlier chapters have taught. A rule
//! brings its course through [`Taught`].

mod course;
mod diagram;
mod excerpt;
mod grids;
mod plain;
mod scene;
mod search;
#[cfg(test)]
mod tests;
mod topic;
mod units;

use std::collections::BTreeSet;

use serde::Serialize;

use self::course::Course;
pub(crate) use self::course::{SumTable, Sums, Taught};
pub(crate) use self::diagram::{Diagram, Emphasis, Tie, TieKind};
pub(super) use self::excerpt::rule_examples;
use self::grids::Map;
pub(super) use self::plain::has_childrens_lessons;
pub(crate) use self::scene::{Scene, Window, cells_of};
pub(crate) use self::topic::{Example, Topic};
use super::audience::Voice;
use super::promises::{needs_no_guess, true_key};
use crate::catalog::Record;
use crate::language::{Language, Moment, Narrator};
use crate::logic::Technique;
use crate::model::Variant;

#[derive(Serialize)]
pub(super) struct Chapter {
    title: String,
    variant: Variant,
    /// What opens the chapter, and what opens its legend. A book says each only once.
    intro: Option<String>,
    legend_intro: Option<String>,
    lessons: Vec<Lesson>,
    advice: Vec<Advice>,
    tables: Vec<SumTable>,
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
    voice: Voice,
) -> Vec<Chapter> {
    let mut printed = BTreeSet::new();
    let intro = if voice.is_for_children {
        // The usual introduction tells children that they never need to guess.
        true_key(voice.book, needs_no_guess(in_book.iter().copied()), "lessons.children", "lessons.tricks")
    } else {
        "lessons.intro"
    };
    let chapter = |&variant: &Variant| {
        let (courses, narrator) = (courses_for(variant, in_book, voice), voice.narrator(variant.figure()));
        let needs = needs.iter().filter(|need| need.0 == variant).map(|need| need.1).collect();
        Writer { variant, courses: &courses, in_book, narrator, printed: &mut printed }.chapter(needs, intro)
    };
    variants.iter().filter_map(chapter).collect()
}

/// A variant's courses, without the optional topics that the book's puzzles do not need.
fn courses_for(variant: Variant, in_book: &[&Record], voice: Voice) -> Vec<Course> {
    let is_alike = |other: Variant| other == variant || !other.is_sudoku() && other.family() == variant.family();
    let records = in_book.iter().filter(|record| is_alike(record.variant()));
    let hardest = records.map(|record| record.rating.hardest).max();
    let mut courses = Course::all_of(variant, voice.is_for_children);
    for course in &mut courses {
        course.topics.retain(|topic| !topic.is_optional || topic.technique <= hardest);
    }
    courses
}

/// Writes one variant's chapter.
struct Writer<'a> {
    variant: Variant,
    courses: &'a [Course],
    in_book: &'a [&'a Record],
    narrator: Narrator<'a>,
    /// The English titles of the lessons, and the keys of the other texts, that the book has printed so far.
    printed: &'a mut BTreeSet<String>,
}

impl Writer<'_> {
    /// There is no chapter if earlier ones have taught it all.
    fn chapter(mut self, needs: BTreeSet<Technique>, intro: &str) -> Option<Chapter> {
        let Self { variant, narrator, .. } = self;
        let words = narrator.words;
        let mut lessons = self.lessons();
        lessons.extend(needs.into_iter().filter_map(|technique| self.needed_lesson(technique)));
        if lessons.is_empty() {
            return None;
        }
        let legend_intro = if self.courses[0].is_for_children { "legend.children" } else { "legend.intro" };
        let [intro, legend_intro] =
            [intro, legend_intro].map(|key| self.is_new(key).then(|| words.get(key).to_owned()));
        let symbols = narrator.symbols_note().filter(|note| self.is_new(note));
        let title = words.find(&format!("lessons.{variant}")).map(str::to_owned);
        // One chapter serves all the sizes of a puzzle that is no sudoku.
        let name =
            words.get(&format!("variant.{}", if variant.is_sudoku() { variant.name() } else { variant.family() }));
        Some(Chapter {
            title: title.unwrap_or_else(|| words.fill("lessons.any", &[("variant", &name)])),
            variant,
            intro: intro.into_iter().chain(symbols).reduce(|intro, symbols| intro + " " + &symbols),
            legend_intro,
            lessons,
            tables: variant.rules().iter().filter_map(|rule| rule.taught().table(narrator)).collect(),
            advice: ["routine", "mistakes", "tips"].into_iter().filter_map(|table| self.advice(table)).collect(),
        })
    }

    /// Whether the book has not printed this text yet. From now on it counts as printed.
    fn is_new(&mut self, text: &str) -> bool {
        self.printed.insert(text.to_owned())
    }

    /// The title under `key`, unless the book has had that lesson. It goes by our English title, so that no
    /// translation or rewording can make two lessons pass for one.
    fn new_title(&mut self, key: &str) -> Option<String> {
        let english = Narrator { words: Language::English.phrases(), ..self.narrator };
        self.is_new(&phrase(key, english)).then(|| phrase(key, self.narrator))
    }

    /// Those lessons of the courses that the book has not had.
    fn lessons(&mut self) -> Vec<Lesson> {
        let Self { courses, in_book, narrator, .. } = *self;
        let mut lessons = Vec::from_iter(self.plan_lesson());
        for course in courses {
            let with_title = |topic: &Topic| Some((*topic, self.new_title(&topic.keys(narrator.words)[0])?));
            let (topics, titles): (Vec<_>, Vec<_>) = course.topics.iter().filter_map(with_title).unzip();
            let instances = search::instances(course, &topics, in_book, search::MOST_SEEDS);
            lessons.extend(topics.iter().zip(titles).map(|(topic, title)| Lesson {
                title,
                text: phrase(&topic.keys(narrator.words)[1], narrator),
                map: None,
                example: instances.get(topic.name).map(|found| found.example(topic, narrator)),
            }));
        }
        // A plan that is all its chapter has to teach still shows the figure at work.
        if let [plan @ Lesson { map: Some(_), .. }] = &mut lessons[..] {
            let instances = search::instances(&courses[0], &[grids::SHARED_CELL], in_book, search::MOST_SEEDS);
            plan.example = instances.values().next().map(|found| found.example(&grids::SHARED_CELL, narrator));
        }
        lessons
    }

    /// The lesson that shows where several grids lie.
    fn plan_lesson(&mut self) -> Option<Lesson> {
        let Self { variant, narrator, .. } = *self;
        let figure = Some(narrator.figure).filter(|figure| figure.has_overlaps())?;
        let general = (figure.grids().len() == 5 && !grids::is_crowded(figure)).then_some("five-grids");
        let mut names = general.into_iter().chain([variant.name()]);
        let title = names.find_map(|name| self.new_title(&format!("lesson-title.{name}")))?;
        let text = phrase(&format!("lesson.{variant}"), narrator);
        Some(Lesson { title, text, map: Some(Map::new(narrator)), example: None })
    }

    /// The lesson on a technique that a section needs, unless the book teaches it elsewhere.
    fn needed_lesson(&mut self, technique: Technique) -> Option<Lesson> {
        if self.courses.iter().flat_map(|course| &course.topics).any(|topic| topic.teaches(technique)) {
            return None;
        }
        // It takes the title of the usual lesson, if there is one, so that no other chapter has that as well.
        let mut usual = plain::SINGLES.iter().chain(&plain::PATTERNS).chain(&units::DIAGONALS);
        let usual = usual.find(|topic| topic.teaches(technique)).map(|topic| format!("lesson-title.{}", topic.name));
        let title = self.new_title(&usual.unwrap_or_else(|| format!("technique.{technique}")))?;
        let text = phrase(&format!("method.{technique}"), self.narrator);
        Some(Lesson { title, text, map: None, example: self.needed_example(technique) })
    }

    /// It comes from a puzzle like the book's, or else, for a technique that is too rare, from the book's own.
    fn needed_example(&self, technique: Technique) -> Option<Example> {
        let Self { variant, in_book, narrator, .. } = *self;
        let needs_it = |record: &Record| record.variant() == variant && record.rating.hardest == technique;
        let (number, record) = (1..).zip(in_book).find(|(_, record)| needs_it(record))?;
        if let Some(found) = record.id().and_then(|like| search::of_technique(technique, like, in_book)) {
            return Some(Example::of_step(&found.moments()[0], narrator));
        }
        let moment = Moment::path(&record.verified).into_iter().find(|moment| moment.step.technique == technique)?;
        let Example { diagram, caption } = Example::of_step(&moment, narrator);
        Some(Example {
            diagram,
            caption: narrator.words.fill("lessons.own-example", &[("number", &number), ("caption", &caption)]),
        })
    }

    /// What the courses have to say in one table of phrases, and the book has not said yet.
    fn advice(&mut self, table: &str) -> Option<Advice> {
        let Self { courses, narrator, .. } = *self;
        let keys = courses.iter().flat_map(|course| &course.advice).map(|name| format!("{table}.{name}"));
        let mut keys = Vec::from_iter(keys.filter(|key| narrator.words.find(key).is_some()));
        if keys.is_empty() && table == "routine" && self.variant.is_sudoku() {
            keys.push("routine.one-grid".to_owned());
        }
        let phrases = keys.iter().filter(|key| self.is_new(key)).map(|key| phrase(key, narrator));
        let items = Vec::from_iter(phrases.flat_map(|phrase| Vec::from_iter(phrase.split("\n\n").map(str::to_owned))));
        let title = narrator.words.get(&format!("{table}.title")).to_owned();
        (!items.is_empty()).then_some(Advice { title, numbered: table == "routine", items })
    }
}

/// A phrase in the form that suits the figure. It may name the digits, their number, and what they add up to in one
/// unit and in two.
fn phrase(key: &str, narrator @ Narrator { words, figure, .. }: Narrator) -> String {
    let key = match key {
        "lesson.naked-single" if figure.shape().is_sudoku() && figure.size() != plain::USUAL_SIZE => {
            "lesson.naked-single-any"
        }
        "routine.five-grids" if figure.grids().len() != 5 => "routine.several-grids",
        _ => key,
    };
    let (key, total) = (words.key_for(key, figure), u16::from(figure.digits().sum()));
    narrator.with_own_range(&words.fill(&key, &[("size", &figure.size()), ("total", &total), ("twice", &(2 * total))]))
}
