//! Changing a book file's text, and keeping its comments and its layout.

use std::collections::HashMap;
use std::fmt::Display;
use std::mem;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::{Book, BookFile, KeyValue, Keys, PuzzleName, SectionFile, edition, spelling};
use crate::files;
use crate::model::Id;

/// What an edit of the list of puzzles means for the book file. Sections go by their index.
pub(crate) enum Amendment {
    Reject(PuzzleName),
    Count { section: usize, count: usize },
    Ids { section: usize, ids: Vec<Id> },
    CoverPuzzle { edition: Option<String>, number: usize },
}

impl BookFile {
    /// This file with these changes, not yet saved. `book` has the sections that the changes speak of.
    pub fn amended(&self, book: &Book, amendments: Vec<Amendment>) -> Result<Self> {
        let mut document: DocumentMut = spelling::as_toml(&self.text).parse()?;
        // An inherited section may be written into this file, where a path leads from this file's folder.
        let (mut book, folder) = (book.clone(), files::folder_of(&self.path));
        book.sections.for_each_path(&mut |path| *path = files::way_to(path, folder).into());
        for amendment in amendments {
            amendment.apply(&mut document, &book).with_context(|| format!("cannot change {}", self.path.display()))?;
        }
        let mut text = document.to_string();
        if self.text.contains("\r\n") {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        Self::parse(&self.path, text)
    }
}

impl Amendment {
    /// Nothing if the document lacks what the amendment changes.
    fn apply(self, document: &mut DocumentMut, book: &Book) -> Option<()> {
        match self {
            Self::Reject(name) => {
                let list = document.entry("rejected").or_insert(Array::new().into()).as_array_mut()?;
                change_list(list, |lines| lines.push(ListLine::new(name)));
            }
            Self::Count { section, count } => {
                set(section_table(document, book, section)?, "count", whole(count as u64))
            }
            Self::Ids { section, ids } => {
                let list = section_table(document, book, section)?.get_mut("ids")?.as_array_mut()?;
                change_list(list, |lines| rearrange(lines, &ids));
            }
            Self::CoverPuzzle { edition, number } => {
                let keys = match edition {
                    Some(name) => document.get_mut(edition::KEY)?.get_mut(name)?,
                    None => document.as_item_mut(),
                };
                set(keys.get_mut("cover")?.as_table_like_mut()?, "puzzle", whole(number as u64));
            }
        }
        Some(())
    }
}

/// A file with no sections of its own is first given those that it has by default, or from an earlier volume.
fn section_table<'a>(document: &'a mut DocumentMut, book: &Book, index: usize) -> Option<&'a mut dyn TableLike> {
    if document.get("section").is_none_or(|sections| sections.get(0).is_none()) {
        let tables = book.sections.iter().map(|section| written_out(section, book));
        document["section"] = Item::ArrayOfTables(tables.collect());
    }
    document["section"].get_mut(index)?.as_table_like_mut()
}

/// The section's keys, in the order in which they are described. A seed that is the book's own is left to the book.
fn written_out(section: &SectionFile, book: &Book) -> Table {
    let from_seed = section.from_seed.filter(|&seed| Some(seed) != book.from_seed);
    let section = SectionFile { from_seed, ..section.clone() };
    let stated = section.entries().filter_map(|(key, value)| Some((key.name, value.to_toml()?.to_string())));
    stated.map(|(name, value)| (name, value.parse::<Value>().expect("TOML reads what it has written"))).collect()
}

/// In quotes, if it is past TOML's own integers.
pub(super) fn whole(number: u64) -> Value {
    i64::try_from(number).map_or_else(|_| number.to_string().into(), Value::from)
}

/// A comment after the old value stays.
fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(key, value.into())),
    }
}

/// Makes one change to `list`, and leaves it with an item a line.
///
/// TOML keeps a comment with the item below it, but it speaks of the one beside it, and so must move with that one.
fn change_list(list: &mut Array, change: impl FnOnce(&mut Vec<ListLine>)) {
    let raw = |text: Option<&RawString>| text.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let mut gaps = vec![String::new()];
    for item in list.iter() {
        gaps.last_mut().expect("it starts with one").push_str(&raw(item.decor().prefix()));
        gaps.push(raw(item.decor().suffix()));
    }
    gaps.last_mut().expect("it starts with one").push_str(&raw(Some(list.trailing())));
    // Each gap ends one line, and may go on with lines of comment above the next item.
    let gaps = gaps.iter().map(|gap| gap.trim_end());
    let gaps: Vec<_> = gaps.map(|gap| gap.split_at(gap.find('\n').unwrap_or(gap.len()))).collect();

    let line = |(item, gaps): (&Value, &[(&str, &str)])| ListLine {
        above: gaps[0].1.to_owned(),
        text: item.as_str().unwrap_or_default().to_owned(),
        beside: gaps[1].0.to_owned(),
    };
    let mut lines = list.iter().zip(gaps.windows(2)).map(line).collect();
    change(&mut lines);

    list.clear();
    let mut ending = gaps[0].0.to_owned();
    for ListLine { above, text, beside } in lines {
        list.push_formatted(Value::from(text).decorated(format!("{ending}{above}\n  "), ""));
        ending = beside;
    }
    list.set_trailing(format!("{ending}{}\n", gaps[gaps.len() - 1].1));
    list.set_trailing_comma(true);
}

/// An item of a list, with the comments above and beside it.
#[derive(Default)]
struct ListLine {
    above: String,
    text: String,
    beside: String,
}

impl ListLine {
    fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }
}

/// The lines of `ids`, in their order. Comments above a line that goes stay, above the next one.
fn rearrange(lines: &mut Vec<ListLine>, ids: &[Id]) {
    let (mut kept, mut orphans) = (HashMap::new(), String::new());
    for mut line in lines.drain(..) {
        orphans += &line.above;
        if let Some(id) = line.text.parse::<Id>().ok().filter(|id| ids.contains(id)) {
            line.above = mem::take(&mut orphans);
            kept.insert(id, line);
        }
    }
    lines.extend(ids.iter().map(|id| kept.remove(id).unwrap_or_else(|| ListLine::new(id))));
    if let Some(last) = lines.last_mut() {
        last.beside += &orphans;
    }
}
