//! What a chapter holds, which follows from its variant's rules and units, and from what its puzzles need.

use serde::Serialize;

use super::search::Source;
use super::{Example, Scene, Topic, excerpt, plain, units};
use crate::language::{Moment, Narrator};
use crate::logic::{NotesUsed, Technique, TechniqueSet};
use crate::model::{DigitSet, Level, Variant};
use crate::rules::Rule;

/// How a rule is taught. The defaults need only its techniques, its marks and its phrases.
pub(crate) trait Taught {
    /// Its lessons, with the gentle ones in their order. By default each of its techniques has one. One that is left out
    /// here gets [`Topic::of`] in a book that needs it.
    fn topics(&self, rule: Rule) -> Vec<Topic> {
        Technique::ALL.iter().copied().filter(|technique| technique.rule() == Some(rule)).map(Topic::of).collect()
    }

    /// The variant of the puzzles in which the examples for a chapter on `variant` are looked for.
    fn variant_of_examples(&self, variant: Variant) -> Variant {
        variant
    }

    /// The level of the puzzles in which the examples of its gentle lessons are looked for.
    fn level(&self) -> Level {
        Level::Standard
    }

    /// What the diagram of one of its steps shows, if [`Scene::of_clue`] does not suit it.
    fn scene(&self, _moment: &Moment) -> Option<Scene> {
        None
    }

    /// What shows the rule on the rules page. Where room is short, only the first two are printed.
    fn examples(&self, rule: Rule, variant: Variant, narrator: Narrator) -> Vec<Example> {
        let caption = narrator.words.get(&format!("rules.{rule}-example")).to_owned();
        vec![Example { diagram: excerpt::solved(rule, variant), caption }]
    }

    /// A table that closes the chapter.
    fn table(&self, _narrator: Narrator) -> Option<SumTable> {
        None
    }
}

/// Sums, each with the sets of digits that make it.
pub(crate) type Sums = Vec<(u16, Vec<DigitSet>)>;

/// A table of the sets of digits that make each sum. `sums.typ` sets it.
#[derive(Serialize)]
#[serde(tag = "layout", rename_all = "lowercase")]
pub(crate) enum SumTable {
    /// One short list. Where there is room it is folded in two, and `facing` then says what stands side by side.
    Folded { title: String, intro: String, facing: String, heads: [String; 2], empty_set: String, sums: Sums },
    /// Several lists, each under its heading, which run on from page to page.
    Grouped { title: String, intro: String, groups: Vec<(String, Sums)> },
}

/// All that a reader of some puzzles of one variant should be taught.
pub(super) struct Course {
    /// In the order in which they are taught, each with the puzzles that its example comes from.
    pub topics: Vec<(Topic, Source)>,
    /// Each completes a key in the tables `routine`, `mistakes` and `tips`, none of which needs to have it.
    pub advice: Vec<&'static str>,
}

impl Course {
    /// The singles, the basic lessons of the variant's rules and units, and then the advanced techniques from easy to
    /// hard. Beyond the basic lessons, it has exactly those on the `needed` techniques.
    pub fn new(variant: Variant, needed: TechniqueSet, for_children: bool) -> Self {
        let variant = variant.listed();
        let mut course = Self { topics: Vec::new(), advice: Vec::new() };
        course.add(plain::singles(variant, needed, for_children), plain::source(variant));
        let singles = course.topics.len();
        course.add(plain::of_shape(variant), plain::source(variant));
        for &rule in variant.rules() {
            let taught = rule.taught();
            let source = Source { variant: taught.variant_of_examples(variant), level: taught.level() };
            let mut topics = taught.topics(rule);
            let unlisted = |&technique: &Technique| {
                technique.rule() == Some(rule) && topics.iter().all(|topic| topic.teaches != Some(technique))
            };
            for technique in Vec::from_iter(needed.iter().filter(unlisted)) {
                let last_easier = topics.iter().rposition(|topic| topic.technique.is_some_and(|it| it < technique));
                topics.insert(last_easier.map_or(0, |index| index + 1), Topic::of(technique));
            }
            course.add(topics, source);
            course.advice.push(rule.name());
        }
        for (name, topics) in variant.figure().shape().units.iter().filter_map(|&kind| units::lessons(kind)) {
            // A rule's marks would only distract from what a unit does.
            course.add(topics, Source { variant: variant.without_rules(), level: Level::Expert });
            course.advice.push(name);
        }
        course.topics.retain(|(topic, _)| topic.advanced_technique().is_none_or(|it| needed.contains(it)));
        for technique in needed.iter().filter(|technique| technique.rule().is_none()) {
            if course.topics.iter().all(|(topic, _)| topic.teaches != Some(technique)) {
                course.add([plain::pattern(technique, variant)], plain::source_of_pattern(technique, variant));
            }
        }
        // One case of a technique follows the whole of it.
        course.topics.sort_by_key(|(topic, _)| topic.advanced_technique().map(|it| (it, topic.teaches.is_none())));
        course.add_notes(variant, singles, for_children);
        course.add_advice(variant, for_children);
        course
    }

    /// Only the hardest puzzles have many advanced steps to choose from.
    fn add(&mut self, topics: impl IntoIterator<Item = Topic>, source: Source) {
        let hardest = Source { level: Level::Expert, ..source };
        let with_source = |topic: Topic| (topic, if topic.advanced_technique().is_some() { hardest } else { source });
        self.topics.extend(topics.into_iter().map(with_source));
    }

    /// The lesson on notes comes before the first that uses them, or after the `singles` if that would part the
    /// lessons of a rule. A kakuro's notes come from its sums, so its own lessons teach them.
    fn add_notes(&mut self, variant: Variant, singles: usize, for_children: bool) {
        let uses_notes = |(topic, _): &(Topic, _)| topic.technique.is_none_or(|it| it.notes_used() != NotesUsed::None);
        if let Some(first) = self.topics.iter().position(uses_notes).filter(|_| !variant.figure().shape().has_blocks())
        {
            let place = if variant.rules().is_empty() { first } else { singles };
            self.topics.insert(place, (plain::notes(variant, for_children), plain::source(variant)));
        }
    }

    /// Advice that speaks of one lesson goes by that lesson's name, so that no book has the one without the other.
    fn add_advice(&mut self, variant: Variant, for_children: bool) {
        self.advice.extend(plain::advice(variant, for_children));
        self.advice.extend(self.topics.iter().map(|(topic, _)| topic.name));
        let mut advanced = self.topics.iter().filter_map(|(topic, _)| topic.advanced_technique());
        if advanced.any(|technique| technique.rule().is_none() && technique != Technique::Trial) {
            self.advice.push("patterns");
        }
    }
}

impl Variant {
    /// The variant that has the same shape and no rule, or this one if there is none.
    pub(crate) fn without_rules(self) -> Self {
        let is_twin = |other: &Self| other.rules().is_empty() && other.spec().shape == self.spec().shape;
        Self::ALL.iter().copied().find(is_twin).unwrap_or(self)
    }
}
