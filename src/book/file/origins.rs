//! Where a book's own words were typed, so that a character that cannot be printed is named by its file and line.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{Key, Keys, Kind};
use super::{Book, BookFile};

/// The characters beyond ASCII that each line of each file gives to the book. Our fonts have all of ASCII.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origins(BTreeMap<(PathBuf, usize), BTreeSet<char>>);

impl Origins {
    pub(super) fn add(&mut self, file: &Path, line: usize, text: &str) {
        if !text.is_ascii() {
            self.0.entry((file.to_owned(), line)).or_default().extend(text.chars().filter(|it| !it.is_ascii()));
        }
    }

    pub(super) fn extend(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    pub(super) fn add_book_file(&mut self, file: &BookFile) {
        if let Ok(table) = DeTable::parse(&file.text) {
            self.add_table(file, table.get_ref(), Book::keys());
        }
    }

    /// Paths are passed over, since they are never printed.
    fn add_table(&mut self, file: &BookFile, table: &DeTable, keys: &'static [Key]) {
        for (name, value) in table {
            let key = Key::among(keys, name.get_ref());
            if !key.is_some_and(|key| holds_paths(&key.kind)) {
                self.add_value(file, value, key.map_or(&[], Key::inner_keys));
            }
        }
    }

    fn add_value(&mut self, file: &BookFile, value: &Spanned<DeValue>, keys: &'static [Key]) {
        match value.get_ref() {
            DeValue::Table(table) => self.add_table(file, table, keys),
            DeValue::Array(items) => items.iter().for_each(|item| self.add_value(file, item, keys)),
            DeValue::String(text) if !text.is_ascii() => {
                let (typed, first) = (&file.text[value.span()], file.text[..value.span().start].split('\n').count());
                (first..).zip(typed.lines()).for_each(|(number, line)| self.add(&file.path, number, line));
                // A character that is typed as an escape is named by the text's first line.
                self.add(&file.path, first, &text.replace(|it| typed.contains(it), ""));
            }
            _ => {}
        }
    }

    /// Each line that has any of these `characters`, with those that it has.
    pub fn lines_with(&self, characters: &BTreeSet<char>) -> impl Iterator<Item = (&Path, usize, BTreeSet<char>)> {
        let lines = self.0.iter().map(move |((file, line), typed)| (file.as_path(), *line, typed & characters));
        lines.filter(|(.., found)| !found.is_empty())
    }
}

fn holds_paths(kind: &Kind) -> bool {
    match kind {
        Kind::List(item) => holds_paths(item),
        kind => matches!(kind, Kind::Path(_)),
    }
}
