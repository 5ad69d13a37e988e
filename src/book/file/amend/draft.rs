//! A book file's text while it is being changed, key by key. It must be TOML, but may have wrong values.

use std::path::Path;

use serde_json::Value as Json;

use super::json;
use super::{SECTION, reading::Reading};
use crate::book::file::keys::{Key, Kind};
use crate::book::file::{Book, BookFile, Keys, edition, spelling};
use crate::outline::{Layout, Outline, Step, joined};

const LAYOUT: Layout = Layout {
    has_header: |path| path.len() == if path[0].name() == Some(edition::KEY) { 2 } else { 1 },
    // A proofreader notes beside each puzzle why it is there.
    is_tall: |path| matches!(path.last().and_then(Step::name), Some("rejected" | "ids")),
};

/// Paths are those of [`Self::stated`]. A change gives nothing if its path leads through what the file does not have.
pub(crate) struct Draft {
    outline: Outline,
    /// What holds where the file says nothing.
    inherited: Json,
}

impl BookFile {
    /// Nothing if `text` is not TOML.
    pub fn draft(text: &str) -> Option<Draft> {
        let toml = spelling::as_toml(text);
        toml.parse::<toml::Table>().ok()?;
        Some(Draft { outline: Outline::new(&toml, LAYOUT)?, inherited: Json::Null })
    }
}

impl Draft {
    pub fn text(&self) -> String {
        self.outline.text()
    }

    /// Its keys, each under its usual spelling.
    pub fn stated(&self) -> Json {
        json::of_table(&self.table(), Book::keys())
    }

    pub fn stated_at(&self, path: &[Step]) -> Option<Json> {
        json::at(&self.stated(), path).cloned()
    }

    pub fn reading(&self) -> Reading {
        Reading::of(&self.text(), &self.table())
    }

    /// A list that the file in `folder` has from `book` is written into it before one of its items changes.
    pub fn inherit(&mut self, book: &Book, folder: &Path) {
        let Json::Object(mut keys) = book.as_stated_in(folder) else { return };
        // These lists add to those of earlier volumes.
        keys.retain(|name, _| !["rejected", "exclude"].contains(&name.as_str()));
        self.inherited = keys.into();
    }

    /// `null` removes the key, and any other value removes its rival.
    pub fn set(&mut self, path: &[Step], value: &Json) -> Option<()> {
        let (typed, key) = self.locate(path)?;
        let Some(value) = json::to_toml(value, key) else {
            return if self.stated_at(path).is_some() { self.outline.remove(&typed) } else { Some(()) };
        };
        self.outline.set(&typed, value)?;
        match key.and_then(|key| key.rival) {
            Some(rival) => self.set(&joined(path.split_last()?.1, rival), &Json::Null),
            None => Some(()),
        }
    }

    /// Without an `index`, the item goes at the end.
    pub fn insert(&mut self, list: &[Step], index: Option<usize>, item: &Json) -> Option<()> {
        let (typed, key) = self.locate(&joined(list, 0))?;
        let length = self.stated_at(list).map_or(Some(0), |stated| Some(stated.as_array()?.len()))?;
        let index = Some(index.unwrap_or(length)).filter(|&index| index <= length)?;
        self.outline.insert(typed.split_last()?.1, index, json::to_toml(item, key)?)
    }

    pub fn remove(&mut self, path: &[Step]) -> Option<()> {
        let (typed, _) = self.locate(path)?;
        self.stated_at(path).and_then(|_| self.outline.remove(&typed))
    }

    pub fn shift(&mut self, item: &[Step], to: usize) -> Option<()> {
        let (typed, _) = self.locate(item)?;
        let (&Step::Index(from), list) = typed.split_last()? else { return None };
        self.outline.shift(list, from, to)
    }

    fn table(&self) -> toml::Table {
        self.text().replace("\r\n", "\n").parse().unwrap_or_default()
    }

    /// Readies the file for a change at `path`, and gives that as the file spells it, with the key that it leads to.
    fn locate(&mut self, path: &[Step]) -> Option<(Vec<Step>, Option<&'static Key>)> {
        path.first()?.name()?;
        self.write_out_list(&path[..path.iter().position(|step| step.name().is_none()).unwrap_or(0)])?;
        let table = toml::Value::from(self.table());
        let (mut typed, mut stated, mut keys, mut key) = (Vec::new(), Some(&table), Book::keys(), None::<&Key>);
        for step in path {
            match step {
                Step::Index(index) => {
                    stated = stated.and_then(|list| list.get(index));
                    typed.push(step.clone());
                }
                Step::Name(name) if key.is_some_and(|key| matches!(key.kind, Kind::Phrases)) => {
                    let phrases = stated.and_then(toml::Value::as_table).map(json::phrases).unwrap_or_default();
                    let found = phrases.into_iter().find(|phrase| phrase.name == *name);
                    let names = found.map_or_else(|| name.split('.').collect(), |phrase| phrase.typed);
                    typed.extend(names.into_iter().map(Step::from));
                    key = None;
                }
                Step::Name(name) => {
                    key = Key::among(keys, name);
                    keys = key.map_or(&[], Key::inner_keys);
                    let other = key.and_then(|key| key.other_spelling);
                    let name = other.filter(|other| stated.is_some_and(|it| it.get(other).is_some())).unwrap_or(name);
                    stated = stated.and_then(|table| table.get(name));
                    typed.push(name.into());
                }
            }
        }
        Some((typed, key))
    }

    fn write_out_list(&mut self, list: &[Step]) -> Option<()> {
        let Some(items) = json::at(&self.inherited, list).filter(|it| it.is_array()).cloned() else { return Some(()) };
        match self.stated_at(list) {
            None => self.set(list, &items),
            // A book cannot do without sections, so an empty list of them says nothing.
            Some(Json::Array(own)) if own.is_empty() && list == [SECTION.into()] => {
                self.outline.remove(list).and_then(|()| self.set(list, &items))
            }
            Some(_) => Some(()),
        }
    }
}
