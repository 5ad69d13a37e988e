//! `[edition.NAME]`: other keys over the book's one list of puzzles.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use serde::Deserialize;
use toml::de::DeTable;
use toml::{Table, Value};

use super::keys::{Key, KeyValue, Keys, Kind, Role};
use super::{Book, BookFile, Printer, SectionFile};
use crate::diagnostic::{Diagnostic, Place};
use crate::model::guess;

/// The key that holds the editions.
pub(super) const KEY: &str = "edition";

const NAME_LIMIT: usize = 40;
/// The words that follow a file's name in the names of its companions, as in `book-key.pdf` and `book-large-key.pdf`.
const COMPANIONS: [&str; 6] = ["key", "booklet", "proof", "guide", "stale", "excluded"];
/// The words that follow a book file's name, as in `volume-2-cover.pdf` and `volume-2-cover-large.pdf`.
const PRODUCTS: [&str; 3] = ["cover", "listing", "feed"];

/// What each edition says by itself, by its name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct Editions(BTreeMap<String, Book>);

impl Editions {
    /// It stands for the book and all of its editions, so none may have this name.
    pub const ALL: &str = "all";

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Book)> {
        self.0.iter().map(|(name, keys)| (name.as_str(), keys))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Refuses a name that none of them has. They are those of the last of these `volumes`.
    pub fn check_has(&self, name: &str, volumes: &[&BookFile]) -> Result<()> {
        let names = Vec::from_iter(self.names());
        let unknown = Diagnostic::error(format!("there is no edition `{name}`")).remedy(match &names[..] {
            [] => format!("this book has none, so add a table such as [{KEY}.large] to its file"),
            _ => format!("{}the editions are {}", guess(name, self.names()), names.join(", ")),
        });
        ensure!(self.has(name), Diagnostic { file: volumes.last().map(|file| file.path.clone()), ..unknown });
        Ok(())
    }

    /// The first thing in a book file that would not be an edition although it could be read as a book, with its line.
    pub(super) fn fault_in(tree: &DeTable, text: &str) -> Option<Diagnostic> {
        let editions = tree.get(KEY)?;
        let at = |span: Range<usize>, fault: Diagnostic| Some(fault.at(Place::of(span.start, text)).key(KEY));
        let nameless = Diagnostic::error("an edition is a table with a name of its own")
            .remedy(format!("write a line such as [{KEY}.large], with its settings under it"));
        let Some(tables) = editions.get_ref().as_table() else { return at(editions.span(), nameless) };
        tables.iter().find_map(|(name, keys)| {
            let is_book_table = Book::key(name.get_ref()).is_some_and(|key| key.header().is_some());
            match (keys.get_ref().as_table().filter(|_| !is_book_table), refusal_of_name(name.get_ref())) {
                (None, _) => at(name.span(), nameless.clone()),
                (Some(_), Some(refusal)) => at(name.span(), refusal),
                (Some(keys), None) => keys.keys().find_map(|key| at(key.span(), refusal_of_key(key.get_ref())?)),
            }
        })
    }
}

/// A name becomes part of files' names. In small letters, no two are the same file on Windows or a Mac.
fn refusal_of_name(name: &str) -> Option<Diagnostic> {
    let refusal = |why: &str| Diagnostic::error(format!("an edition cannot be named `{name}`, since {why}"));
    let words = Vec::from_iter(name.split('-'));
    let is_plain = |symbol: char| symbol.is_ascii_lowercase() || symbol.is_ascii_digit() || symbol == '_';
    if name.len() > NAME_LIMIT || words.iter().any(|word| word.is_empty() || !word.chars().all(is_plain)) {
        return Some(refusal("that is part of its files' names").remedy(format!(
            "use up to {NAME_LIMIT} small letters from a to z, digits and hyphens, as in `large-print`"
        )));
    }
    let (first, last) = (words[0], words[words.len() - 1]);
    let taken = [first, last].into_iter().find(|word| COMPANIONS.contains(word));
    let why = match taken.or(PRODUCTS.contains(&first).then_some(first)) {
        Some(word) => format!("`-{word}` marks another of a book's files"),
        None if name == Editions::ALL => "that stands for every edition".to_owned(),
        None => return None,
    };
    Some(refusal(&why).remedy("give it another name"))
}

/// Whether an edition may state the book's or a section's key of this name.
pub(super) fn allows(name: &str) -> bool {
    refusal_of_key(name).is_none()
}

fn refusal_of_key(name: &str) -> Option<Diagnostic> {
    let key = Book::key(name).or(SectionFile::key(name)).filter(|key| key.role == Role::List)?;
    let (why, remedy) = match key.name {
        KEY => ("it is one itself", "give each edition a table of its own"),
        "output" => ("its files are named after the book's", "remove it, or change the book's `output`"),
        "section" => (
            "every edition has the book's sections and puzzles",
            "for another count a page, give the edition a `per_page`; for other puzzles, start another book file",
        ),
        _ => ("every edition has the book's puzzles", "move it out of the edition, or start another book file"),
    };
    Some(Diagnostic::error(format!("an edition cannot have `{name}`, since {why}")).remedy(remedy))
}

impl Book {
    /// Lays what each of these `volumes` says of the edition `name` over the settings that came of them.
    pub(super) fn enter_edition(&mut self, name: &str, volumes: &[&BookFile]) {
        let book = self.clone();
        // These belong to one printed edition.
        (self.isbn, self.cover.barcode, self.cover.spine_width) = (None, None, None);
        for (place, file) in (1..).zip(volumes) {
            let Some((own, stated)) = file.own.editions.0.get(name).zip(file.stated_in_edition(name)) else { continue };
            let stated = if place < volumes.len() { handed_on(stated, Self::keys()) } else { stated.clone() };
            self.overlay(own.clone(), &stated);
        }

        let states = |key: &str| {
            let mut tables = volumes.iter().filter_map(|file| file.stated_in_edition(name));
            tables.any(|table| key.split('.').try_fold(table, |table, name| table.get(name)).is_some())
        };
        // The book's counts a page were chosen for its own type and paper.
        let is_for_screen = self.printer == Printer::Screen && book.printer != Printer::Screen;
        let is_refitted = self.large_print != book.large_print || is_for_screen;
        self.per_page.take_if(|_| is_refitted && !states("per_page"));
        self.answers_per_page.take_if(|_| is_refitted && !states("answers_per_page"));
        // An edition cannot restate the sections, so what it says holds for all of them.
        for section in &mut self.sections {
            section.per_page.take_if(|_| is_refitted || states("per_page"));
            section.hints.take_if(|_| states("pages.hints"));
        }
        // Sheets to fold are a binding too.
        self.booklet &= states("booklet") || (self.printer, self.binding) == (book.printer, book.binding);
    }
}

/// What an earlier volume has `stated` in a table of these `keys`, but for all that belongs to that volume alone.
fn handed_on(stated: &Value, keys: &'static [Key]) -> Value {
    let Some(table) = stated.as_table() else { return stated.clone() };
    let entries = table.iter().filter_map(|(name, value)| match Key::among(keys, name) {
        Some(key) if key.is_own || key.name == "volume" => None,
        key => Some((name.clone(), handed_on(value, key.map_or(&[], Key::inner_keys)))),
    });
    Table::from_iter(entries).into()
}

impl KeyValue for Editions {
    fn kind() -> Kind {
        static EACH: LazyLock<[Key; 1]> = LazyLock::new(|| [Key::new(&[Key::ANY_NAME], &None::<Book>, &[])]);
        Kind::Table(|| &*EACH)
    }

    fn to_toml(&self) -> Option<Value> {
        let tables = Table::from_iter(self.iter().map(|(name, keys)| (name.to_owned(), keys.to_table().into())));
        (!tables.is_empty()).then(|| tables.into())
    }

    fn overlay(&mut self, later: Self, stated: &Value) {
        for (name, keys) in later.0 {
            let stated = &stated[&name];
            self.0.entry(name).or_default().overlay(keys, stated);
        }
    }

    fn forget_own(&mut self) {
        self.0.values_mut().for_each(Book::forget_own);
    }

    fn for_each_path(&mut self, visit: &mut dyn FnMut(&mut PathBuf)) {
        self.0.values_mut().for_each(|keys| keys.for_each_path(visit));
    }

    fn inputs(&self) -> Vec<&Path> {
        self.0.values().flat_map(Book::inputs).collect()
    }
}
