//! What one run says in place of the book file: other values for its keys, and another choice of puzzles.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml::Table;

use super::{Book, KeyValue, Keys, Role, SectionFile, Source};
use crate::catalog::Demand;
use crate::model::Level;

pub(crate) const DEFAULT_LEVELS: [Level; 3] = [Level::Gentle, Level::Standard, Level::Tough];

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Overrides {
    /// As a book file would state them.
    pub keys: Table,
    #[serde(skip_serializing_if = "Selection::is_empty")]
    pub selection: Selection,
}

/// Another choice of puzzles than the book file's sections make.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Selection {
    /// Only the sections of these levels stay, and a level that has none gets one.
    pub levels: Vec<Level>,
    /// The keys that every section takes. With `puzzles`, it is the book's one section.
    pub section: SectionFile,
}

impl Overrides {
    /// Gives the key with this dotted `name` a value, if there is one.
    pub fn set(&mut self, name: &str, value: Option<impl KeyValue>) {
        let Some(value) = value.to_toml() else { return };
        let (table, name) = match name.split_once('.') {
            Some((outer, name)) => (self.keys.entry(outer).or_insert(Table::new().into()).as_table_mut(), name),
            None => (Some(&mut self.keys), name),
        };
        table.expect("a dotted name leads through a table").insert(name.to_owned(), value);
    }

    /// These overrides, and whatever `later` says in their place.
    pub fn followed_by(mut self, later: &Self) -> Self {
        for (name, value) in &later.keys {
            match (self.keys.get_mut(name).and_then(|earlier| earlier.as_table_mut()), value.as_table()) {
                (Some(earlier), Some(inner)) => earlier.extend(inner.clone()),
                _ => drop(self.keys.insert(name.clone(), value.clone())),
            }
        }
        let Selection { levels, section } = &later.selection;
        if !levels.is_empty() {
            self.selection.levels.clone_from(levels);
        }
        self.selection.section.take_choice(section);
        self.selection.section.puzzles.clone_from(&section.puzzles);
        self
    }

    /// Gives `book` its default sections if it has none, and then changes them as these overrides ask.
    pub fn apply_to_sections(&self, book: &mut Book) {
        let Selection { levels, section: choice } = &self.selection;
        let levels = if levels.is_empty() && book.sections.is_empty() { &DEFAULT_LEVELS[..] } else { levels };
        if choice.puzzles.is_some() {
            book.sections = vec![choice.clone()];
        } else if !levels.is_empty() {
            book.sections = levels.iter().flat_map(|&level| sections_at(level, &book.sections)).collect();
        }
        book.sections.iter_mut().filter(|section| !section.is_listed()).for_each(|section| section.take_choice(choice));
    }

    /// A count a page that is given for one run holds for every section.
    pub fn refit_sections(&self, book: &mut Book) {
        if self.keys.contains_key("per_page") {
            book.sections.iter_mut().for_each(|section| section.per_page = None);
        }
    }
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The file whose puzzles replace all sections.
    pub fn file(&self) -> Option<&PathBuf> {
        self.section.puzzles.as_ref()
    }
}

impl SectionFile {
    /// This section's choice of puzzles, with all that `other` says about its pages.
    pub fn with_look_of(&self, other: &Self) -> Self {
        let look = Self::keys().iter().filter(|key| key.role == Role::Pages);
        let mut section = self.clone();
        section.overlay(other.clone(), &Table::from_iter(look.map(|key| (key.name.to_owned(), true.into()))).into());
        section
    }

    /// Takes the keys by which `other` chooses from seeds, and drops those that cannot stand beside them. Days stay.
    fn take_choice(&mut self, other: &Self) {
        self.variant = other.variant.or(self.variant);
        let (count, seeds) = if self.is_dated() { (None, None) } else { (other.count, other.seeds) };
        if seeds.is_some() {
            (self.seeds, self.count, self.from_seed) = (seeds, None, None);
            (self.needs, self.hardest, self.rating) = (None, None, None);
        } else if count.is_some() || other.from_seed.is_some() || other.demand() != Demand::default() {
            self.seeds = None;
            self.count = count.or(self.count);
            self.from_seed = other.from_seed.or(self.from_seed);
            self.needs = other.needs.or(self.needs);
            self.hardest = other.hardest.or(self.hardest);
            self.rating = other.rating.or(self.rating);
        }
    }
}

/// The book file's sections at this level, or else a new one that is like its first.
fn sections_at(level: Level, sections: &[SectionFile]) -> Vec<SectionFile> {
    let level_of = |section: &SectionFile| match section.source() {
        Ok(Source::Recipe(choice)) => Some(choice.level),
        _ => section.level,
    };
    let stated: Vec<_> = sections.iter().filter(|section| level_of(section) == Some(level)).cloned().collect();
    if !stated.is_empty() {
        return stated;
    }
    let model =
        sections.iter().find(|section| !section.is_listed() && !section.is_dated()).cloned().unwrap_or_default();
    vec![SectionFile { level: Some(level), title: None, level_name: None, text: None, picture: None, ..model }]
}
