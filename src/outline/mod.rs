//! Changing the text of a TOML file as its writer would.
//!
//! `toml_edit` hands every comment to whatever follows it, although a comment may speak of the line beside it, end a
//! table, or be a key that is switched off. So the text is kept as a list of lines, which are added, moved and removed
//! whole, and `toml_edit` changes the [`value`] within one.

mod line;
mod value;

use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use toml_edit::{InlineTable, Value};

use self::line::{Kind, Line};

/// One step of the path to a value. The items of a list count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(untagged)]
pub(crate) enum Step {
    Index(usize),
    Name(String),
}

/// How the value at a path is laid out when it is written.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// It is a table under a line in brackets.
    pub has_header: fn(&[Step]) -> bool,
    /// It is a list with an item a line, however short.
    pub is_tall: fn(&[Step]) -> bool,
}

/// Each change gives nothing if its path leads through what is not there, and the outline is then of no further use.
pub(crate) struct Outline {
    lines: Vec<Line>,
    layout: Layout,
    has_crlf: bool,
}

impl Step {
    pub fn name(&self) -> Option<&str> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }
}

impl From<&str> for Step {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(index) => index.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// `path`, and one more step.
pub(crate) fn joined(path: &[Step], step: impl Into<Step>) -> Vec<Step> {
    [path, &[step.into()]].concat()
}

impl Outline {
    /// Nothing if a part of `text` is not TOML.
    pub fn new(text: &str, layout: Layout) -> Option<Self> {
        let lines = Line::all(&text.replace("\r\n", "\n"))?;
        Some(Self { lines, layout, has_crlf: text.contains("\r\n") })
    }

    pub fn text(&self) -> String {
        let text = String::from_iter(self.lines.iter().map(|line| line.text.as_str()));
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }
    }

    pub fn set(&mut self, path: &[Step], new: Value) -> Option<()> {
        if let Some(index) = self.pair_with(path) {
            let is_tall = (self.layout.is_tall)(path);
            let mut orphans = Vec::new();
            self.lines[index].change(path, |old| {
                orphans = value::replace(old, new, is_tall);
                Some(())
            })?;
            return self.splice(index..index, &orphans.concat());
        }
        let stated = self.steps_after(path);
        match value::parts(&new) {
            Some(parts) if !stated.is_empty() => {
                let gone = stated.into_iter().rev().filter(|step| parts.iter().all(|(kept, _)| kept != step));
                gone.into_iter().try_for_each(|step| self.remove(&joined(path, step)))?;
                parts.into_iter().try_for_each(|(step, part)| self.set(&joined(path, step), part))
            }
            _ => self.remove(path).and_then(|()| self.add(path, new)),
        }
    }

    /// Comments stay behind, each on a line of its own.
    pub fn remove(&mut self, path: &[Step]) -> Option<()> {
        let (last, parent) = path.split_last()?;
        if let Some(index) = self.pair_with(parent) {
            let is_tall = (self.layout.is_tall)(parent);
            return self.lines[index].change(parent, |whole| value::remove(whole, last, is_tall));
        }
        let doomed = Vec::from_iter((0..self.lines.len()).filter(|&index| self.lines[index].is_within(path)));
        for index in doomed.into_iter().rev() {
            let comments = self.lines[index].comments().concat();
            let is_last = self.lines.get(index + 1).is_none_or(|next| next.kind == Kind::Blank);
            let ends_paragraph = comments.is_empty() && is_last && index > 0 && self.is(index - 1, Kind::Blank);
            self.splice(index - usize::from(ends_paragraph)..index + 1, &comments)?;
        }
        Some(())
    }

    /// Puts `item` at `index` of a list, which is begun if there is none.
    pub fn insert(&mut self, list: &[Step], index: usize, item: Value) -> Option<()> {
        let blocks = self.blocks(list);
        if !blocks.is_empty() {
            return self.insert_table(list, index, item.as_inline_table()?);
        }
        let is_tall = (self.layout.is_tall)(list);
        match self.pair_with(list) {
            Some(line) => self.lines[line].change(list, |whole| value::insert(whole, index, item, is_tall)),
            None => self.add(list, Value::from_iter([item])),
        }
    }

    /// Gives an item of a list another index. Its comments go with it.
    pub fn shift(&mut self, list: &[Step], from: usize, to: usize) -> Option<()> {
        if let Some(index) = self.pair_with(list) {
            let is_tall = (self.layout.is_tall)(list);
            return self.lines[index].change(list, |whole| value::shift(whole, from, to, is_tall));
        }
        let blocks = self.blocks(list);
        let text_of = |block: &Range<usize>| self.lines[block.clone()].iter().map(|line| &*line.text).collect();
        let mut texts: Vec<String> = blocks.iter().map(text_of).collect();
        shift(&mut texts, from, to)?;
        blocks.into_iter().zip(texts).rev().try_for_each(|(block, text)| self.splice(block, &text))
    }

    /// Writes what the file does not have yet.
    fn add(&mut self, path: &[Step], mut new: Value) -> Option<()> {
        let Layout { has_header, is_tall } = self.layout;
        match (path.split_last()?, &new) {
            ((&Step::Index(index), list), _) => return self.insert_table(list, index, new.as_inline_table()?),
            (_, Value::Array(items)) if !items.is_empty() && items.iter().all(Value::is_inline_table) => {
                return items.iter().enumerate().try_for_each(|(index, it)| self.add(&joined(path, index), it.clone()));
            }
            (_, Value::InlineTable(table)) if has_header(path) => {
                self.open(path)?;
                return table.iter().try_for_each(|(name, part)| self.set(&joined(path, name), part.clone()));
            }
            _ => {}
        }
        if let Some(table) = (1..path.len()).map(|length| &path[..length]).find(|table| has_header(table)) {
            let (depth, body) = self.host_of(path);
            if depth < table.len() && !self.lines[body].iter().any(|line| line.is_within(table)) {
                self.open(table)?;
            }
        }
        let (depth, body) = self.host_of(path);
        value::lay_out(&mut new, is_tall(path));
        let line = format!("{} = {new}\n", line::dotted(&path[depth..])?);
        match self.place_for(path, depth, body.clone()) {
            Some(index) => self.splice(index..index, &line),
            None if body.end == self.lines.len() => self.splice(body.end..body.end, &line),
            None => {
                let index = self.start_of_comment_on(body.end);
                self.splice(index..index, &(line + "\n"))
            }
        }
    }

    /// Where a new key stands in the `body` of its table: under a comment that shows it, or else after its closest
    /// relatives. Nothing for the first key before any table.
    fn place_for(&self, path: &[Step], depth: usize, body: Range<usize>) -> Option<usize> {
        let switched_off = body.clone().filter_map(|index| Some((index, self.lines[index].uncommented()?)));
        let mut shown = switched_off.take_while(|(_, line)| !line.is_header());
        let last_within = |length| body.clone().rfind(|&index| self.lines[index].is_within(&path[..length]));
        let above = shown.find(|(_, line)| line.path == path[depth..]).map(|(index, _)| index);
        let above = above.or_else(|| (depth..path.len()).rev().find_map(last_within));
        above.map(|index| index + 1).or((depth > 0).then_some(body.start))
    }

    /// Begins a table, in the place of a comment that shows its header, or else at the end.
    fn open(&mut self, table: &[Step]) -> Option<()> {
        let shown = (0..self.lines.len()).find_map(|index| {
            let header = self.lines[index].uncommented().filter(|it| it.kind == Kind::Table && it.path == table)?;
            // The keys below it would change tables.
            (!self.body_from(index).any(|below| self.is(below, Kind::Pair))).then_some((index, header.text))
        });
        match shown {
            Some((index, header)) => self.splice(index..index + 1, &header),
            None => self.append(&format!("[{}]\n", line::dotted(table)?)),
        }
    }

    fn insert_table(&mut self, list: &[Step], index: usize, table: &InlineTable) -> Option<()> {
        let mut text = format!("[[{}]]\n", line::dotted(list)?);
        for (name, part) in table {
            let mut part = part.clone();
            value::lay_out(&mut part, (self.layout.is_tall)(&joined(&joined(list, index), name)));
            text += &format!("{} = {part}\n", line::dotted(&[name.into()])?);
        }
        let blocks = self.blocks(list);
        match (blocks.get(index), blocks.last()) {
            _ if index > blocks.len() => None,
            (Some(next), _) => self.splice(next.start..next.start, &(text + "\n")),
            (None, Some(last)) => self.splice(last.end..last.end, &format!("\n{text}")),
            (None, None) => self.append(&text),
        }
    }

    fn append(&mut self, paragraph: &str) -> Option<()> {
        let end = self.lines.len();
        let gap = if end == 0 || self.is(end - 1, Kind::Blank) { "" } else { "\n" };
        self.splice(end..end, &format!("{gap}{paragraph}"))
    }

    fn splice(&mut self, range: Range<usize>, text: &str) -> Option<()> {
        self.lines.splice(range, Line::all(text)?);
        line::trace_paths(&mut self.lines);
        Some(())
    }

    fn is(&self, index: usize, kind: Kind) -> bool {
        self.lines.get(index).is_some_and(|line| line.kind == kind)
    }

    /// The line whose value is, or holds, that at `path`.
    fn pair_with(&self, path: &[Step]) -> Option<usize> {
        self.lines.iter().position(|line| line.kind == Kind::Pair && path.starts_with(&line.path))
    }

    /// The keys or the items of what is spread over several lines at `path`.
    fn steps_after(&self, path: &[Step]) -> Vec<Step> {
        let within = self.lines.iter().filter(|line| line.is_within(path));
        let mut steps = Vec::from_iter(within.filter_map(|line| line.path.get(path.len()).cloned()));
        steps.dedup();
        steps
    }

    /// The innermost table with a header on the way to `path`: the length of its own path, and the lines under it.
    fn host_of(&self, path: &[Step]) -> (usize, Range<usize>) {
        let headers =
            self.lines.iter().enumerate().filter(|(_, line)| line.is_header() && path.starts_with(&line.path));
        let (depth, start) = headers.map(|(index, line)| (line.path.len(), index + 1)).max().unwrap_or_default();
        (depth, self.body_from(start))
    }

    fn body_from(&self, start: usize) -> Range<usize> {
        start..start + self.lines[start..].iter().take_while(|line| !line.is_header()).count()
    }

    fn start_of_comment_on(&self, index: usize) -> usize {
        index - self.lines[..index].iter().rev().take_while(|line| line.kind == Kind::Comment).count()
    }

    /// The lines of each `[[table]]` of a list, with the comments that touch it above and below.
    fn blocks(&self, list: &[Step]) -> Vec<Range<usize>> {
        let is_item = |line: &Line| line.kind == Kind::ListedTable && line.path[..line.path.len() - 1] == *list;
        let block = |header: usize| {
            let body = self.body_from(header + 1);
            let keys_end = body.clone().rfind(|&index| self.is(index, Kind::Pair)).unwrap_or(header) + 1;
            let end = (keys_end..body.end).find(|&index| !self.is(index, Kind::Comment));
            // Comments that also touch the next header speak of that table.
            self.start_of_comment_on(header)..end.unwrap_or(if body.end < self.lines.len() {
                keys_end
            } else {
                body.end
            })
        };
        (0..self.lines.len()).filter(|&index| is_item(&self.lines[index])).map(block).collect()
    }
}

fn shift<T>(items: &mut Vec<T>, from: usize, to: usize) -> Option<()> {
    (from.max(to) < items.len()).then(|| {
        let item = items.remove(from);
        items.insert(to, item);
    })
}
