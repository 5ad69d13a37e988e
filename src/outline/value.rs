//! Changes within one value, which may be a list or a table in braces.

use std::mem;

use toml_edit::{Array, InlineTable, RawString, Value};

use super::Step;

/// A longer list has an item a line.
const WIDEST_LIST: usize = 100;

/// The part of `value` at `path`. A key that is missing is added, as an empty table.
pub(super) fn reach<'a>(value: &'a mut Value, path: &[Step]) -> Option<&'a mut Value> {
    path.iter().try_fold(value, |value, step| match (value, step) {
        (Value::Array(list), &Step::Index(index)) => list.get_mut(index),
        (Value::InlineTable(table), Step::Name(name)) => {
            if !table.contains_key(name) {
                table.insert(name, InlineTable::new().into());
                space_evenly(table);
            }
            table.get_mut(name)
        }
        _ => None,
    })
}

/// The keys of a table, or the items of a list of tables.
pub(super) fn parts(value: &Value) -> Option<Vec<(Step, Value)>> {
    let plain = |part: &Value| {
        let mut part = part.clone();
        part.decor_mut().clear();
        part
    };
    match value {
        Value::InlineTable(table) => Some(table.iter().map(|(name, part)| (name.into(), plain(part))).collect()),
        Value::Array(list) if list.iter().all(Value::is_inline_table) => {
            Some(list.iter().enumerate().map(|(index, item)| (index.into(), plain(item))).collect())
        }
        _ => None,
    }
}

/// A comment after the old value stays. It returns those within it that have no place in the new one.
pub(super) fn replace(old: &mut Value, mut new: Value, is_tall: bool) -> Vec<String> {
    if let (Some(list), Some(items)) = (old.as_array_mut(), new.as_array().filter(|items| !items.is_empty())) {
        change_list(list, is_tall, |lines| rearrange(lines, items));
        return Vec::new();
    }
    lay_out(&mut new, is_tall);
    *new.decor_mut() = mem::take(old.decor_mut());
    comments(&mem::replace(old, new))
}

pub(super) fn remove(whole: &mut Value, step: &Step, is_tall: bool) -> Option<()> {
    match (whole, step) {
        (Value::Array(list), &Step::Index(index)) if index < list.len() => change_list(list, is_tall, |lines| {
            let ListLine { above, beside, .. } = lines.remove(index);
            let orphans = if beside.is_empty() { above } else { format!("{above}\n  {}", beside.trim_start()) };
            match (lines.len(), index) {
                (0, _) => {}
                (left, _) if index < left => lines[index].above.insert_str(0, &orphans),
                (left, _) => lines[left - 1].beside += &orphans,
            }
        }),
        (Value::InlineTable(table), Step::Name(name)) => {
            table.remove(name);
            space_evenly(table);
        }
        _ => return None,
    }
    Some(())
}

pub(super) fn insert(whole: &mut Value, index: usize, item: Value, is_tall: bool) -> Option<()> {
    if whole.as_inline_table().is_some_and(InlineTable::is_empty) {
        // It has only just been reached.
        replace(whole, Array::new().into(), is_tall);
    }
    let list = whole.as_array_mut().filter(|list| index <= list.len())?;
    change_list(list, is_tall, |lines| lines.insert(index, ListLine::new(item)));
    Some(())
}

pub(super) fn shift(whole: &mut Value, from: usize, to: usize, is_tall: bool) -> Option<()> {
    change_list(whole.as_array_mut()?, is_tall, |lines| super::shift(lines, from, to))
}

/// Readies a new value to be written.
pub(super) fn lay_out(value: &mut Value, is_tall: bool) {
    value.decor_mut().clear();
    if let Some(list) = value.as_array_mut() {
        change_list(list, is_tall, |_| ());
    }
}

/// The comments in `value` and beside it, each as a whole line.
pub(super) fn comments(value: &Value) -> Vec<String> {
    let of = |gap: Option<&RawString>| Vec::from_iter(comments_in(raw(gap)));
    let within = match value {
        Value::Array(list) => list.iter().flat_map(comments).chain(of(Some(list.trailing()))).collect(),
        Value::InlineTable(table) => {
            let entry = |(keys, part): (Vec<&toml_edit::Key>, _)| {
                [of(keys.last().and_then(|key| key.leaf_decor().prefix())), comments(part)].concat()
            };
            table.get_values().into_iter().flat_map(entry).chain(of(Some(table.trailing()))).collect()
        }
        _ => Vec::new(),
    };
    [of(value.decor().prefix()), within, of(value.decor().suffix())].concat()
}

/// `gap` has no text in quotes.
pub(super) fn comments_in(gap: &str) -> impl Iterator<Item = String> {
    gap.lines().filter_map(|line| Some(format!("#{}\n", line.split_once('#')?.1)))
}

fn raw(gap: Option<&RawString>) -> &str {
    gap.and_then(RawString::as_str).unwrap_or_default()
}

fn space_evenly(table: &mut InlineTable) {
    let mut bare = table.clone();
    bare.decor_mut().clear();
    if !bare.to_string().contains('\n') {
        table.fmt();
        table.set_trailing("");
    }
}

/// Makes one change to `list`. A short list that stood on one line stays there, and any other has an item a line.
///
/// TOML keeps a comment with the item below it, but it speaks of the one beside it, and so must move with that one.
fn change_list<T>(list: &mut Array, is_tall: bool, change: impl FnOnce(&mut Vec<ListLine>) -> T) -> T {
    let mut gaps = vec![String::new()];
    for item in list.iter() {
        gaps.last_mut().expect("it starts with one").push_str(raw(item.decor().prefix()));
        gaps.push(raw(item.decor().suffix()).to_owned());
    }
    gaps.last_mut().expect("it starts with one").push_str(raw(Some(list.trailing())));
    let was_tall = gaps.iter().any(|gap| gap.contains('\n'));
    // Each gap ends one line, and may go on with lines of comment above the next item.
    let gaps = gaps.iter().map(|gap| gap.trim_end());
    let gaps: Vec<_> = gaps.map(|gap| gap.split_at(gap.find('\n').unwrap_or(gap.len()))).collect();

    let line = |(item, gaps): (&Value, &[(&str, &str)])| ListLine {
        above: gaps[0].1.to_owned(),
        beside: gaps[1].0.to_owned(),
        ..ListLine::new(item.clone())
    };
    let mut lines: Vec<_> = list.iter().zip(gaps.windows(2)).map(line).collect();
    let outcome = change(&mut lines);

    list.clear();
    let width: usize = lines.iter().map(|line| line.item.to_string().chars().count() + ", ".len()).sum();
    if !(is_tall || was_tall || width > WIDEST_LIST) {
        list.extend(lines.into_iter().map(|line| line.item));
        list.fmt();
        return outcome;
    }
    let mut ending = gaps[0].0.to_owned();
    for ListLine { above, item, beside } in lines {
        list.push_formatted(item.decorated(format!("{ending}{above}\n  "), ""));
        ending = beside;
    }
    list.set_trailing(format!("{ending}{}\n", gaps[gaps.len() - 1].1));
    list.set_trailing_comma(true);
    outcome
}

/// An item of a list, with the comments above and beside it.
struct ListLine {
    above: String,
    item: Value,
    beside: String,
}

impl ListLine {
    fn new(mut item: Value) -> Self {
        item.decor_mut().clear();
        Self { above: String::new(), item, beside: String::new() }
    }

    fn has(&self, item: &Value) -> bool {
        item.is_str() && self.item.as_str() == item.as_str()
    }
}

/// The lines of `items`, in their order. Comments above a line that goes stay, above the next one.
fn rearrange(lines: &mut Vec<ListLine>, items: &Array) {
    let (mut kept, mut orphans) = (Vec::new(), String::new());
    for mut line in lines.drain(..) {
        orphans += &line.above;
        if items.iter().any(|item| line.has(item)) {
            line.above = mem::take(&mut orphans);
            kept.push(line);
        }
    }
    lines.extend(items.iter().map(|item| match kept.iter().position(|line| line.has(item)) {
        Some(index) => kept.remove(index),
        None => ListLine::new(item.clone()),
    }));
    if let Some(last) = lines.last_mut() {
        last.beside += &orphans;
    }
}
