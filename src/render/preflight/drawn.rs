//! Every document shows all of its puzzles' rules, whichever release its templates come from.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::refuse;
use crate::book::Feature;
use crate::model::Variant;
use crate::render::Document;
use crate::render::templates::Templates;

/// A part of a document that shows puzzles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::render) enum Part {
    Rules,
    Lessons,
    Puzzle,
    Answer,
    Cover,
    Single,
    Walk,
}

impl Part {
    /// The name under which its drawings are reported, and the templates that make them, innermost first.
    fn drawn_by(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Rules => ("rules", &["rules.typ", "book.typ"]),
            Self::Lessons => ("diagram", &["diagram.typ", "lessons.typ", "book.typ"]),
            Self::Puzzle => ("grid", &["grid.typ", "puzzles.typ"]),
            Self::Answer => ("grid", &["grid.typ", "answers.typ"]),
            Self::Cover => ("grid", &["grid.typ", "cover.typ"]),
            Self::Single => ("grid", &["grid.typ", "single.typ"]),
            Self::Walk => ("diagram", &["diagram.typ", "walk.typ"]),
        }
    }

    fn place(self) -> &'static str {
        match self {
            Self::Rules => "the rules",
            Self::Lessons => "the lessons",
            Self::Puzzle => "the puzzles",
            Self::Answer => "the answers",
            Self::Cover => "the cover",
            Self::Single => "the image",
            Self::Walk => "the steps",
        }
    }
}

/// The features that a document must draw: how many times on a given page, or at least once on any.
#[derive(Default)]
pub(in crate::render) struct Demands(BTreeMap<(Part, Feature), BTreeMap<Option<usize>, usize>>);

impl Demands {
    /// For a document that is all one part.
    pub fn of(part: Part, variant: Variant) -> Self {
        let mut demands = Self::default();
        demands.add(part, variant, None);
        demands
    }

    pub fn add(&mut self, part: Part, variant: Variant, page: Option<usize>) {
        for feature in Feature::of(variant) {
            if part != Part::Answer || feature.is_needed_in_answers() {
                let count = self.0.entry((part, feature)).or_default().entry(page).or_default();
                *count = if page.is_some() { *count + 1 } else { 1 };
            }
        }
    }

    pub fn check(&self, document: &Document, templates: &Templates) -> Result<()> {
        let mut drawn = BTreeMap::<_, usize>::new();
        for (page, report) in document.drawn() {
            for page in [Some(page), None] {
                *drawn.entry((report.clone(), page)).or_default() += 1;
            }
        }
        let mut lines = Vec::new();
        for (&(part, feature), counts) in &self.0 {
            let (name, files) = part.drawn_by();
            let times = |page| drawn.get(&([name.to_owned(), feature.to_string()], page)).copied().unwrap_or(0);
            let lacking: BTreeSet<_> =
                counts.iter().filter(|&(&page, &count)| times(page) < count).map(|(&page, _)| page).collect();
            let place = match (lacking.first(), lacking.len()) {
                (None, _) => continue,
                (Some(None), _) => part.place().to_owned(),
                (Some(Some(page)), 1) => format!("page {page}"),
                (Some(Some(page)), count) => format!("page {page} and {} more", count - 1),
            };
            let remedy = match &templates.changed(files)[..] {
                [] => format!("a template must draw them, and then call `drew(\"{name}\", \"{feature}\")`"),
                changed => format!(
                    "update {} from the copy that `gridpress init NEW_FOLDER --templates` writes, or remove it to use ours",
                    changed.join(" or ")
                ),
            };
            lines.push(format!("{place}: rule not drawn: the {feature} are missing; {remedy}"));
        }
        refuse(&lines)
    }
}
