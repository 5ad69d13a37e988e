//! All that an interior is made from, in a form that can be recorded and compared.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use toml::Value;

use super::names::Product;
use crate::book::{Book, KeyValue, Keys, Length, Printer, Role, Section, settings_of};
use crate::catalog::Column;
use crate::files;

/// What a page shows of a puzzle.
const PRINTED: &[Column] =
    &[Column::Id, Column::Puzzle, Column::Level, Column::Setter, Column::Rating, Column::Difficulty];

/// The settings of the pages that also bear on a feed's images or its index.
const SHOWN_IN_FEED: &[&str] = &[
    "title",
    "language",
    "audience",
    "symbols",
    "theme",
    "large_print",
    "fonts",
    "font",
    "templates",
    "play_url",
    "words",
    "style",
];

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub(super) struct Basis {
    /// Each key that bears on the pages and does not have its default.
    settings: BTreeMap<String, Value>,
    /// For each of those that names files, a digest of what they hold.
    inputs: BTreeMap<String, String>,
    /// A digest of the sections, with their puzzles.
    puzzles: String,
}

impl Basis {
    pub fn of(book: &Book, sections: &[Section]) -> Self {
        let mut lines = Vec::new();
        for section in sections {
            let look = section.stated(book).map(|stated| Self::of_keys(stated, Role::Pages));
            let dates = Vec::from_iter(section.dates.iter().map(ToString::to_string));
            lines.push(json(&(look, section.needs, dates)));
            lines.extend(section.records.iter().map(|record| record.csv_line(PRINTED, None)));
        }
        let mut basis = Self { puzzles: files::digest(&lines.concat()), ..Self::of_keys(book, Role::Pages) };
        if book.printer == Printer::Screen {
            // The cover is its first page.
            let Self { settings, inputs, .. } = Self::of_keys(book, Role::Cover);
            basis.settings.extend(settings);
            basis.inputs.extend(inputs);
        }
        basis
    }

    /// A digest of the keys that choose the book's puzzles, and of the files that they name.
    pub fn of_choice(book: &Book) -> String {
        let mut list = Self::of_keys(book, Role::List);
        for table in ["section", "edition"] {
            list.settings.remove(table);
            list.inputs.remove(table);
        }
        let sections = Vec::from_iter(book.sections.iter().map(|section| Self::of_keys(section, Role::List)));
        // Sections of one kind are told from each other by their other keys, such as their titles.
        let kinds = BTreeSet::from_iter(book.sections.iter().map(|section| (section.variant, section.level)));
        let told_apart = book.sections.iter().filter(|_| kinds.len() < book.sections.len());
        let looks = Vec::from_iter(told_apart.map(|section| Self::of_keys(section, Role::Pages)));
        files::digest(&json(&(list, sections, looks)))
    }

    fn of_keys<T: Keys + KeyValue + Clone + Default>(table: &T, role: Role) -> Self {
        let (mut settings, mut inputs) = (BTreeMap::new(), BTreeMap::new());
        for (name, (value, paths)) in settings_of(table, role) {
            settings.insert(name.to_owned(), value);
            inputs.extend((!paths.is_empty()).then(|| (name.to_owned(), digest_of_all(&paths))));
        }
        Self { settings, inputs, puzzles: String::new() }
    }

    /// Whether `book` has another number in its series than this interior has.
    pub fn has_other_volume_than(&self, book: &Book) -> bool {
        self.settings.get("volume") != book.volume.to_toml().as_ref()
    }

    /// The first thing in which `other` differs, as in "another `trim`".
    pub fn difference(&self, other: &Self) -> Option<String> {
        let differs = |name: &&String| {
            (self.settings.get(*name), self.inputs.get(*name)) != (other.settings.get(*name), other.inputs.get(*name))
        };
        match self.settings.keys().chain(other.settings.keys()).find(differs) {
            Some(name) => Some(format!("another `{name}`")),
            None => (self.puzzles != other.puzzles).then(|| "other puzzles or sections".to_owned()),
        }
    }

    /// A digest of all that `product` shows of the book that has this basis, so many pages and this spine.
    pub fn digest_for(&self, product: Product, book: &Book, pages: usize, spine: Option<Length>) -> String {
        if product == Product::Feed {
            let shown = SHOWN_IN_FEED.iter().map(|&name| (self.settings.get(name), self.inputs.get(name)));
            // The accent stands for the ink and for the cover's colour, from which it may come.
            return files::digest(&json(&(
                &self.puzzles,
                Vec::from_iter(shown),
                book.feed_box.to_toml(),
                book.accent(),
            )));
        }
        let mut book = book.clone();
        book.cover.spine_width = spine;
        files::digest(&json(&(self, Self::of_keys(&book, Role::Cover), pages)))
    }
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("settings have only text for keys")
}

/// Of a folder, the templates in it count.
fn digest_of_all(paths: &[&Path]) -> String {
    let files = paths.iter().flat_map(|&path| match path.is_dir() {
        true => files::with_extension(path, "typ"),
        false => vec![path.to_owned()],
    });
    files::digest(String::from_iter(files.filter_map(|file| files::digest_of(&file))).as_bytes())
}
