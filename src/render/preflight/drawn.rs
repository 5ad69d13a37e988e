//! Every document shows all of its puzzles' rules, whichever release its templates come from.

use std::collections::{BTreeMap, BTreeSet};

use crate::book::Feature;
use crate::diagnostic::Diagnostic;
use crate::language::Symbols;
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
    Day,
    Walk,
}

impl Part {
    /// The name under which its drawings are reported, and the templates that make them, innermost first.
    pub fn drawn_by(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Rules => ("rules", &["rules.typ", "book.typ"]),
            Self::Lessons => ("diagram", &["diagram.typ", "lessons.typ", "book.typ"]),
            Self::Puzzle => ("grid", &["grid.typ", "puzzles.typ"]),
            Self::Answer => ("grid", &["grid.typ", "answers.typ"]),
            Self::Cover => ("grid", &["grid.typ", "cover.typ"]),
            Self::Single => ("grid", &["grid.typ", "single.typ"]),
            Self::Day => ("grid", &["grid.typ", "day.typ"]),
            Self::Walk => ("diagram", &["diagram.typ", "walk.typ"]),
        }
    }

    fn needs(self, feature: Feature) -> bool {
        match self {
            Self::Rules | Self::Puzzle | Self::Cover | Self::Single | Self::Day => true,
            Self::Answer => feature.is_needed_in_answers(),
            // A diagram shows only the grids that its step is about.
            Self::Lessons | Self::Walk => feature != Feature::Plans,
        }
    }

    fn place(self) -> &'static str {
        match self {
            Self::Rules => "the rules",
            Self::Lessons => "the lessons",
            Self::Puzzle => "the puzzles",
            Self::Answer => "the answers",
            Self::Cover => "the cover",
            Self::Single | Self::Day => "the image",
            Self::Walk => "the steps",
        }
    }
}

/// The features that a document must draw: how many times on a given page, or at least once on any.
pub(in crate::render) struct Demands<'a> {
    symbols: &'a Symbols,
    counts: BTreeMap<(Part, Feature), BTreeMap<Option<usize>, usize>>,
    keys: Vec<ShownKey>,
}

/// A key of the book file that is in use, and that an older template would pass over without a word.
struct ShownKey {
    key: &'static str,
    /// What a template reports when it has shown the key.
    feature: &'static str,
    /// The templates that show it, innermost first. The first one's stem is the part that reports it.
    templates: &'static [&'static str],
}

impl<'a> Demands<'a> {
    pub fn new(symbols: &'a Symbols) -> Self {
        Self { symbols, counts: BTreeMap::new(), keys: Vec::new() }
    }

    pub fn add(&mut self, part: Part, variant: Variant, page: Option<usize>) {
        for feature in Feature::of(variant, self.symbols) {
            if part.needs(feature) {
                let count = self.counts.entry((part, feature)).or_default().entry(page).or_default();
                *count = if page.is_some() { *count + 1 } else { 1 };
            }
        }
    }

    pub fn add_key(&mut self, key: &'static str, templates: &'static [&'static str]) {
        self.add_need(key, key, templates);
    }

    /// For a key that takes a `feature` of the templates which other keys may take too.
    pub fn add_need(&mut self, key: &'static str, feature: &'static str, templates: &'static [&'static str]) {
        self.keys.push(ShownKey { key, feature, templates });
    }

    pub fn check(&self, document: &Document, templates: &Templates) -> Vec<Diagnostic> {
        let mut drawn = BTreeMap::<_, usize>::new();
        for (page, report) in document.drawn() {
            for page in [Some(page), None] {
                *drawn.entry((report.clone(), page)).or_default() += 1;
            }
        }
        let mut lines = Vec::new();
        for (&(part, feature), counts) in &self.counts {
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
            let remedy = remedy(templates, files, [name, feature.name()]);
            lines.push(
                Diagnostic::error(format!("{place}: rule not drawn: the {} are missing", feature.noun()))
                    .remedy(remedy),
            );
        }
        for ShownKey { key, feature, templates: files } in &self.keys {
            let report = [files[0].trim_end_matches(".typ"), *feature];
            if !drawn.contains_key(&(report.map(str::to_owned), None)) {
                let remedy = remedy(templates, files, report);
                let line = Diagnostic::error(format!("key not shown: the templates pass over `{key}`")).remedy(remedy);
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        lines
    }
}

fn remedy(templates: &Templates, files: &[&str], [part, feature]: [&str; 2]) -> String {
    match &templates.changed(files)[..] {
        [] => format!("a template must draw them, and then call `drew(\"{part}\", \"{feature}\")`"),
        changed => format!(
            "update {} from the copy that `gridpress init NEW_FOLDER --templates` writes, or remove it to use ours",
            changed.join(" or ")
        ),
    }
}
