//! The "How to solve" chapters, which teach every technique that the book's puzzles need.
//!
//! A variant's chapter is its [`Course`], less what earlier chapters have taught. A rule brings its lessons through
//! [`Taught`].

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
use serde_json::json;

use self::course::Course;
pub(crate) use self::course::{SumTable, Sums, Taught};
pub(crate) use self::diagram::{Diagram, Emphasis, Tie, TieKind};
pub(super) use self::excerpt::rule_examples;
use self::grids::{Map, SHARED_CELL};
pub(super) use self::plain::has_childrens_lessons;
pub(crate) use self::scene::{Scene, Window, cells_of};
use self::search::Source;
pub(crate) use self::topic::{Example, Topic};
use super::audience::Voice;
use super::promises::{needs_no_guess, true_key};
use crate::catalog::Record;
use crate::language::{Language, Narrator};
use crate::logic::TechniqueSet;
use crate::model::Variant;

#[derive(Serialize)]
pub(super) struct Chapter {
    title: String,
    pub variant: Variant,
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

/// `kinds` are in the order in which their chapters are printed, and each of the book's `puzzles` comes with its kind.
pub(super) fn chapters(kinds: &[Variant], puzzles: &[(Variant, &Record)], voice: Voice) -> Vec<Chapter> {
    let in_book = &Vec::from_iter(puzzles.iter().map(|&(_, record)| record));
    let intro = if voice.is_for_children {
        // The usual introduction tells children that they never need to guess.
        true_key(voice.book, needs_no_guess(in_book.iter().copied()), "lessons.children", "lessons.tricks")
    } else {
        "lessons.intro"
    };
    let mut printed = Printed::default();
    let chapter = |&variant: &Variant| {
        let numbered = (1..).zip(puzzles).filter(|(_, (kind, _))| *kind == variant);
        let own = &Vec::from_iter(numbered.map(|(number, &(_, record))| (number, record)));
        let needed = own.iter().flat_map(|(_, record)| record.techniques.iter()).collect();
        let (course, narrator) =
            (&Course::new(variant, needed, voice.is_for_children), voice.narrator(variant.figure()));
        Writer { variant, course, in_book, own, narrator, printed: &mut printed }.chapter(intro)
    };
    kinds.iter().filter_map(chapter).collect()
}

/// What the book's chapters have had so far.
#[derive(Default)]
struct Printed {
    /// The English titles of the lessons, and the keys or the words of the other texts.
    texts: BTreeSet<String>,
    techniques: TechniqueSet,
}

/// Writes one variant's chapter.
struct Writer<'a> {
    variant: Variant,
    course: &'a Course,
    in_book: &'a [&'a Record],
    /// The puzzles that the chapter is for, each with its number.
    own: &'a [(usize, &'a Record)],
    narrator: Narrator<'a>,
    printed: &'a mut Printed,
}

impl Writer<'_> {
    /// There is no chapter if earlier ones have taught it all.
    fn chapter(mut self, intro: &str) -> Option<Chapter> {
        let Self { variant, narrator, course, .. } = self;
        let plan = self.plan_lesson();
        let (topics, titles): (Vec<_>, Vec<_>) = course
            .topics
            .iter()
            .filter_map(|&(topic, source)| Some(((topic, source), self.new_lesson(&topic)?)))
            .unzip();
        let lessons = self.lessons(plan, &topics, titles);
        if lessons.is_empty() {
            return None;
        }
        // A rule's lessons speak of notes to children too.
        let legend_intro = if course.advice.contains(&"children") { "legend.children" } else { "legend.intro" };
        let tables = variant.rules().iter().filter_map(|rule| rule.taught().table(narrator));
        Some(Chapter {
            title: self.title(),
            variant,
            intro: self.intro(intro, &topics),
            legend_intro: self.new_phrase(legend_intro),
            lessons,
            tables: tables.filter(|table| self.is_new(&json!(table).to_string())).collect(),
            advice: ["routine", "mistakes", "tips"].into_iter().filter_map(|table| self.advice(table)).collect(),
        })
    }

    /// The first chapter on a puzzle that is no sudoku serves for all its sizes. A later one has only what its own size
    /// adds, and is named for that.
    fn title(&mut self) -> String {
        let (variant, words) = (self.variant, self.narrator.words);
        let is_for_family = !variant.is_sudoku() && self.is_new(variant.family());
        let name = words.get(&format!("variant.{}", if is_for_family { variant.family() } else { variant.name() }));
        let own = words.find(&format!("lessons.{variant}")).map(str::to_owned);
        own.unwrap_or_else(|| words.fill("lessons.any", &[("variant", &name)]))
    }

    /// The `opening` of the first chapter, and what the lessons on these `topics` take for granted.
    fn intro(&mut self, opening: &str, topics: &[(Topic, Source)]) -> Option<String> {
        let Self { variant, narrator, .. } = *self;
        let mut sentences = Vec::from_iter(self.new_phrase(opening));
        // The legend says how rows are counted. One term may build on the one before, so they come all or not at all.
        let mut terms = narrator.terms(variant.rules());
        terms.retain(|term| term != narrator.words.get("terms.counting"));
        if terms.iter().filter(|term| self.is_new(term)).count() > 0 {
            sentences.extend(terms);
        }
        if topics.iter().any(|(_, source)| source.variant != variant && source.variant.is_plain()) {
            sentences.extend(self.new_phrase("lessons.plain-examples"));
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// Whether the book has not printed this text yet. From now on it counts as printed.
    fn is_new(&mut self, text: &str) -> bool {
        self.printed.texts.insert(text.to_owned())
    }

    fn new_phrase(&mut self, key: &str) -> Option<String> {
        self.is_new(key).then(|| self.narrator.words.get(key).to_owned())
    }

    /// The title under `key`, unless the book has had that lesson. It goes by our English title, so that no
    /// translation or rewording can make two lessons pass for one.
    fn new_title(&mut self, key: &str) -> Option<String> {
        let english = Narrator { words: Language::English.phrases(), ..self.narrator };
        self.is_new(&phrase(key, english)).then(|| phrase(key, self.narrator))
    }

    /// The title of the lesson on a topic, unless the book has had it. A pattern that needs no rule is the same in
    /// every variant, whatever its lesson is called there.
    fn new_lesson(&mut self, topic: &Topic) -> Option<String> {
        let pattern = topic.teaches.filter(|technique| technique.rule().is_none() && !technique.suits_gentle());
        if pattern.is_some_and(|pattern| self.printed.techniques.contains(pattern)) {
            return None;
        }
        pattern.into_iter().for_each(|pattern| self.printed.techniques.insert(pattern));
        self.new_title(&topic.keys(self.narrator.words)[0])
    }

    fn lessons(&self, mut plan: Option<Lesson>, topics: &[(Topic, Source)], titles: Vec<String>) -> Vec<Lesson> {
        let Self { variant, in_book, narrator, .. } = *self;
        // A plan that is all its chapter has to teach of the figure still shows it at work.
        if let Some(plan) = plan.as_mut().filter(|_| topics.iter().all(|(topic, _)| topic.name != SHARED_CELL.name)) {
            let instances = search::instances(&[(SHARED_CELL, plain::source(variant))], in_book);
            plan.example = instances.values().next().map(|found| found.example(&SHARED_CELL, narrator));
        }
        let instances = search::instances(topics, in_book);
        let lessons = topics.iter().zip(titles).map(|((topic, _), title)| Lesson {
            title,
            text: phrase(&topic.keys(narrator.words)[1], narrator),
            map: None,
            example: instances
                .get(topic.name)
                .map(|it| it.example(topic, narrator))
                .or_else(|| self.own_example(topic)),
        });
        plan.into_iter().chain(lessons).collect()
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

    /// A step that is too rare for the search to find is shown in one of the book's own puzzles.
    fn own_example(&self, topic: &Topic) -> Option<Example> {
        let (number, instance) = search::own_instance(topic, self.own)?;
        let Example { diagram, caption } = instance.example(topic, self.narrator);
        let caption = self.narrator.words.fill("lessons.own-example", &[("number", &number), ("caption", &caption)]);
        Some(Example { diagram, caption })
    }

    /// What the course has to say in one table of phrases, and the book has not said yet.
    fn advice(&mut self, table: &str) -> Option<Advice> {
        let Self { course, narrator, .. } = *self;
        let keys = course.advice.iter().map(|name| format!("{table}.{name}"));
        let phrases =
            keys.filter(|key| narrator.words.find(key).is_some() && self.is_new(key)).map(|key| phrase(&key, narrator));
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
