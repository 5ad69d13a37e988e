//! A line of a TOML file, together with any further lines that its value runs over.

use std::collections::HashMap;

use toml_edit::{DocumentMut, Item, Key, Value};

use super::{Step, value};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Blank,
    Comment,
    /// `[name]`
    Table,
    /// `[[name]]`
    ListedTable,
    /// `name = value`
    Pair,
}

pub(super) struct Line {
    /// It ends in a line break.
    pub text: String,
    pub kind: Kind,
    /// The parts of its dotted name.
    names: Vec<String>,
    /// The whole path of its table or its value.
    pub path: Vec<Step>,
}

impl Line {
    pub fn all(text: &str) -> Option<Vec<Self>> {
        let (mut lines, mut open) = (Vec::new(), String::new());
        for piece in text.lines() {
            // Without this test, a long list would be parsed again for each of its lines.
            let may_end = open.is_empty() || ["]", "}", "\"\"\"", "'''"].iter().any(|end| piece.contains(end));
            open.extend([piece, "\n"]);
            if let Some(line) = may_end.then(|| Self::read(&open)).flatten() {
                lines.push(line);
                open.clear();
            }
        }
        trace_paths(&mut lines);
        open.is_empty().then_some(lines)
    }

    /// Its path is that which it would have at the top of a file.
    fn read(text: &str) -> Option<Self> {
        let document: DocumentMut = text.parse().ok()?;
        let mut kind = if text.trim().is_empty() { Kind::Blank } else { Kind::Comment };
        let (mut names, mut item) = (Vec::new(), document.as_item());
        while let Some((name, inner)) = item.as_table().and_then(|table| table.iter().next()) {
            names.push(name.to_owned());
            kind = match inner {
                Item::Table(_) => Kind::Table,
                Item::ArrayOfTables(_) => Kind::ListedTable,
                Item::Value(_) | Item::None => Kind::Pair,
            };
            item = inner;
        }
        Some(Self { text: text.to_owned(), kind, path: names.iter().map(|name| name.as_str().into()).collect(), names })
    }

    pub fn is_header(&self) -> bool {
        matches!(self.kind, Kind::Table | Kind::ListedTable)
    }

    /// Whether it states what is at `path`, or a part of that.
    pub fn is_within(&self, path: &[Step]) -> bool {
        !self.names.is_empty() && self.path.starts_with(path)
    }

    /// The key or the header that a comment shows.
    pub fn uncommented(&self) -> Option<Self> {
        let rest = self.text.trim_start().strip_prefix('#')?;
        Self::read(rest.trim_start()).filter(|line| !line.names.is_empty())
    }

    /// Changes the value at `path`, which is this line's own or lies within it.
    pub fn change(&mut self, path: &[Step], change: impl FnOnce(&mut Value) -> Option<()>) -> Option<()> {
        let mut document: DocumentMut = self.text.parse().ok()?;
        change(value::reach(self.value_in(&mut document)?, &path[self.path.len()..])?)?;
        self.text = document.to_string();
        Some(())
    }

    /// Each is a whole line.
    pub fn comments(&self) -> Vec<String> {
        if self.is_header() {
            return value::comments_in(self.text.split_once(']').map_or("", |(_, rest)| rest)).collect();
        }
        let mut document: DocumentMut = self.text.parse().unwrap_or_default();
        self.value_in(&mut document).map(|it| value::comments(it)).unwrap_or_default()
    }

    fn value_in<'a>(&self, document: &'a mut DocumentMut) -> Option<&'a mut Value> {
        self.names.iter().try_fold(document.as_item_mut(), |item, name| item.get_mut(name))?.as_value_mut()
    }
}

/// Gives each line its path, which depends on the headers above it.
pub(super) fn trace_paths(lines: &mut [Line]) {
    let (mut table, mut last_items) = (Vec::new(), HashMap::<Vec<Step>, usize>::new());
    for line in lines {
        let mut path = if line.is_header() { Vec::new() } else { table.clone() };
        for (depth, name) in (1..).zip(&line.names) {
            path.push(name.as_str().into());
            if depth == line.names.len() && line.kind == Kind::ListedTable {
                last_items.entry(path.clone()).and_modify(|index| *index += 1).or_default();
            }
            path.extend(last_items.get(&path).map(|&index| Step::Index(index)));
        }
        if line.is_header() {
            table.clone_from(&path);
        }
        line.path = path;
    }
}

/// `path` as the name of a key or a table, which has no index in it.
pub(super) fn dotted(path: &[Step]) -> Option<String> {
    let names = path.iter().map(|step| Some(Key::new(step.name()?).to_string()));
    Some(names.collect::<Option<Vec<_>>>()?.join("."))
}
