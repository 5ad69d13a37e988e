//! What a chapter holds, which follows from its variant's rules and units.

use serde::Serialize;

use super::{Example, Scene, Topic, excerpt, plain, units};
use crate::language::{Moment, Narrator};
use crate::logic::Technique;
use crate::model::{DigitSet, Level, UnitKind, Variant};
use crate::rules::Rule;

/// How a rule is taught. The defaults need only its techniques, its marks and its phrases.
pub(crate) trait Taught {
    /// Its lessons, in order. By default each of its techniques has one.
    fn topics(&self, rule: Rule) -> Vec<Topic> {
        Technique::ALL.iter().copied().filter(|technique| technique.rule() == Some(rule)).map(Topic::of).collect()
    }

    /// The variant of the puzzles in which the examples for a chapter on `variant` are looked for.
    fn variant_of_examples(&self, variant: Variant) -> Variant {
        variant
    }

    /// The level of the puzzles in which the examples are looked for.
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

/// The lessons and the advice for one rule, one kind of unit, or plain sudoku of one shape.
pub(super) struct Course {
    pub topics: Vec<Topic>,
    pub is_for_children: bool,
    /// The examples come from puzzles of this variant and level.
    pub variant: Variant,
    pub level: Level,
    /// Each completes a key in the tables `routine`, `mistakes` and `tips`, none of which needs to have it.
    pub advice: Vec<&'static str>,
}

impl Course {
    pub fn new(name: &'static str, topics: Vec<Topic>, variant: Variant, level: Level) -> Self {
        Self { topics, is_for_children: false, variant, level, advice: vec![name] }
    }

    /// One course for each rule and each further kind of unit, whose readers know plain sudoku already.
    /// A variant with neither has the course for its shape, and a Latin square is taught from the start.
    pub fn all_of(variant: Variant, for_children: bool) -> Vec<Self> {
        let variant = variant.listed();
        let of_rule = |&rule: &Rule| {
            let taught = rule.taught();
            Self::new(rule.name(), taught.topics(rule), taught.variant_of_examples(variant), taught.level())
        };
        // A rule's marks would only distract from what a unit does, and its puzzles seldom need the unit's own steps.
        let of_unit = |&kind: &UnitKind| units::course(kind, variant.without_rules());
        let of_units = variant.figure().shape().units.iter().filter_map(of_unit);
        let courses: Vec<_> = variant.rules().iter().map(of_rule).chain(of_units).collect();
        if variant.figure().is_latin_square() {
            let [before, after] = plain::around_rule(variant, for_children);
            [before].into_iter().chain(courses).chain([after]).collect()
        } else if courses.is_empty() {
            vec![plain::course(variant, for_children)]
        } else {
            courses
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
