//! Changing a book file's text, and keeping its comments and its layout.

use std::collections::HashMap;
use std::fmt::Display;
use std::mem;
use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::{BookFile, PuzzleName, SectionFile};
use crate::files;
use crate::model::Id;

/// What an edit of the list of puzzles means for the book file. Sections go by their index.
pub(crate) enum Amendment {
    Reject(PuzzleName),
    Count { section: usize, count: usize },
    Ids { section: usize, ids: Vec<Id> },
    CoverPuzzle(usize),
}

/// The text of the file at `path`, which was read as `book`, with these changes.
pub(crate) fn amend(path: &Path, book: &BookFile, amendments: Vec<Amendment>) -> Result<String> {
    let text = files::read_text(path)?;
    let mut document: DocumentMut = text.parse().with_context(|| path.display().to_string())?;
    for amendment in amendments {
        let changed = || format!("{} has changed meanwhile; try again", path.display());
        match amendment {
            Amendment::Reject(name) => {
                let list = document.entry("rejected").or_insert(Array::new().into()).as_array_mut();
                change_list(list.with_context(changed)?, |lines| lines.push(ListLine::new(name)));
            }
            Amendment::Count { section, count } => {
                set(section_table(&mut document, book, section).with_context(changed)?, "count", whole(count as u64));
            }
            Amendment::Ids { section, ids } => {
                let list = section_table(&mut document, book, section).and_then(|it| it.get_mut("ids")?.as_array_mut());
                change_list(list.with_context(changed)?, |lines| rearrange(lines, &ids));
            }
            Amendment::CoverPuzzle(number) => {
                set(document["cover"].as_table_like_mut().with_context(changed)?, "puzzle", whole(number as u64));
            }
        }
    }
    let amended = document.to_string();
    Ok(if text.contains("\r\n") { amended.replace("\r\n", "\n").replace('\n', "\r\n") } else { amended })
}

/// A file with no sections of its own is first given those that it has by default, or from an earlier volume.
fn section_table<'a>(document: &'a mut DocumentMut, book: &BookFile, index: usize) -> Option<&'a mut dyn TableLike> {
    if document.get("section").is_none_or(|sections| sections.get(0).is_none()) {
        let tables = book.sections.iter().map(|section| written_out(section, book));
        document["section"] = Item::ArrayOfTables(tables.collect());
    }
    document["section"].get_mut(index)?.as_table_like_mut()
}

/// A default or inherited section has no `ids` and no `puzzles`.
fn written_out(section: &SectionFile, book: &BookFile) -> Table {
    fn text(value: Option<impl Display>) -> Option<Value> {
        value.map(|value| value.to_string().into())
    }
    let own_seed = section.from_seed.map(|seed| seed.0).filter(|&seed| Some(seed) != book.from_seed.map(|seed| seed.0));
    let cycle = Array::from_iter(section.cycle.iter().map(ToString::to_string));
    let keys = [
        ("title", text(section.title.as_ref())),
        ("variant", text(section.variant)),
        ("level", text(section.level)),
        ("count", section.count.map(|count| whole(count.0 as u64))),
        ("from_seed", own_seed.map(whole)),
        ("needs", text(section.needs)),
        ("rating", text(section.rating)),
        ("seeds", text(section.seeds)),
        ("first_date", text(section.first_date.map(|day| day.0))),
        ("last_date", text(section.last_date.map(|day| day.0))),
        ("cycle", (!cycle.is_empty()).then(|| cycle.into())),
        ("per_page", section.per_page.map(|count| whole(count.0 as u64))),
        ("hints", section.hints.map(Value::from)),
    ];
    keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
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
