//! Finding the puzzles in a JSON value, whatever its nesting: strings, flat lists and lists of rows.

use serde_json::Value;

use super::tree::{Json, Node};
use crate::formats::error::Cause;
use crate::formats::read::expected::Expected;
use crate::formats::read::fields::{self, Role};
use crate::formats::read::row::Row;
use crate::formats::read::{code, grid, scan, starts_with_tag};
use crate::formats::{Entry, ReadError, link};
use crate::model::Variant;

type Found = Vec<Result<Entry, ReadError>>;

/// Fewer lists side by side are a rule's or a note's, since the smallest sudoku has four rows.
const FEWEST_ROWS: usize = 4;

/// The puzzles in `node`, in the order of the file. `stated` is the variant that an object around it names.
pub(super) fn puzzles(node: &Node, stated: Option<Variant>, expected: Expected) -> Found {
    let found = match &node.json {
        Json::Plain(_) => None,
        Json::Text(text) => scan::in_field(node.line, text, expected),
        Json::Object(_) if is_f_puzzles(node) => Some(f_puzzles(node)),
        Json::Object(_) => {
            return in_object(node, stated, expected).unwrap_or_else(|cause| vec![Err(cause.at(node.line))]);
        }
        Json::List(items) => match flat_cells(node, expected) {
            Some(cells) if cells.len() < expected.shortest_code() => None,
            Some(cells) => Some(code::parse(node.line, &cells, "", expected)),
            None => return in_list(items, stated, expected),
        },
    };
    found.into_iter().map(|found| as_stated(found.map_err(|cause| cause.at(node.line)), stated)).collect()
}

fn as_stated(found: Result<Entry, ReadError>, stated: Option<Variant>) -> Result<Entry, ReadError> {
    let entry = found?;
    let line = entry.line;
    Expected(stated).admit(entry).map_err(|cause| cause.at(line))
}

fn in_list(items: &[Node], stated: Option<Variant>, expected: Expected) -> Found {
    if let Some(rows) = items
        .iter()
        .map(|item| row(item, expected))
        .collect::<Option<Vec<_>>>()
        .filter(|rows| rows.len() >= FEWEST_ROWS)
    {
        return grid::read_all(rows, None, expected).into_iter().map(|found| as_stated(found, stated)).collect();
    }
    let mut found: Vec<_> = items.iter().map(|item| puzzles(item, stated, expected)).collect();
    if found.iter().any(|found| !found.is_empty()) {
        for (item, found) in items.iter().zip(&mut found).filter(|(item, found)| item.has_parts() && found.is_empty()) {
            found.push(Err(Cause::NoPuzzleInJson.at(item.line)));
        }
    }
    found.into_iter().flatten().collect()
}

/// The puzzles under an object's keys, with what its other keys say about them.
fn in_object(node: &Node, stated: Option<Variant>, expected: Expected) -> Result<Found, Cause> {
    let keys = keys(node);
    let with_role = |role| keys.iter().filter(move |key| key.role == Some(role)).map(|key| key.node);
    let text = |role| with_role(role).find_map(Node::text);
    let stated = fields::stated_variant(text)?.or(stated);

    let mut found = under_keys(&keys, stated, expected.unless(stated))?;
    let is_alone = found.len() == 1;
    let solutions = match with_role(Role::Solution).next() {
        Some(solution) if is_alone => std::slice::from_ref(solution),
        Some(solutions) if solutions.items().len() == found.len() => solutions.items(),
        _ => &[],
    };
    for (place, entry) in found.iter_mut().enumerate() {
        let Ok(entry) = entry else { continue };
        fields::describe(entry, text, is_alone);
        if let Some(solution) = solutions.get(place) {
            let symbols = all_symbols(solution, Expected(Some(entry.puzzle.variant())));
            entry.solution = code::stated_solution(&symbols, entry.puzzle.figure());
        }
    }
    Ok(found)
}

/// The puzzles under `keys`, unless one of them may hold a rule.
fn under_keys(keys: &[Key], stated: Option<Variant>, expected: Expected) -> Result<Found, Cause> {
    let search = |key: &Key| match key.role {
        Some(Role::Rule | Role::Solution | Role::Setter | Role::Title) => Vec::new(),
        Some(Role::Puzzle) => puzzles(key.node, stated, expected),
        _ if key.node.text().is_some_and(is_remark) => Vec::new(),
        _ => puzzles(key.node, stated, expected),
    };
    let mut searched: Vec<_> = keys.iter().map(|key| (key, search(key))).collect();
    let mut named = searched.iter().filter(|(key, _)| key.role == Some(Role::Puzzle)).flat_map(|(_, found)| found);
    let only_named = named.next().filter(|_| named.next().is_none());
    // Beside the one named puzzle, a further grid is its solution, a player's work, or else a map of regions.
    if let Some(only) = only_named.map(|only| only.as_ref().ok().cloned()) {
        let belongs = |grid: &Entry| only.as_ref().is_some_and(|only| is_part_of(grid, only));
        searched.retain(|(key, found)| {
            key.role == Some(Role::Puzzle) || !matches!(&found[..], [Ok(entry)] if belongs(entry))
        });
        searched.iter_mut().filter(|(key, _)| key.role != Some(Role::Puzzle)).for_each(|(_, found)| found.clear());
    }

    let may_be_rule = |(Key { role, node, .. }, found): &&(&Key, Found)| match role {
        Some(Role::Rule) => link::is_in_use(&node.to_value()) && !node.text().is_some_and(fields::is_unset),
        Some(Role::Solution | Role::Setter | Role::Title | Role::Remark) => false,
        _ => node.has_parts() && found.is_empty(),
    };
    let names: Vec<_> = searched.iter().filter(may_be_rule).map(|(key, _)| key.name.to_owned()).collect();
    let is_record = searched.iter().all(|(_, found)| found.len() <= 1);
    let mut found: Found = searched.into_iter().flat_map(|(_, found)| found).collect();
    if !found.is_empty() && !names.is_empty() {
        return Err(Cause::UnreadFields { names, stated });
    }
    // A record may give its puzzle in two forms, or its solution under any name.
    if is_record && let [Ok(first), Ok(second)] = &found[..] {
        if is_part_of(second, first) {
            found.truncate(1);
        } else if is_part_of(first, second) {
            drop(found.remove(0));
        }
    }
    Ok(found)
}

/// Whether `grid` only repeats or solves the puzzle of `entry`.
fn is_part_of(grid: &Entry, entry: &Entry) -> bool {
    grid.puzzle == entry.puzzle || code::answers(&grid.puzzle, &entry.puzzle)
}

struct Key<'a> {
    name: &'a str,
    role: Option<Role>,
    node: &'a Node,
}

/// An object's keys, with those of its `metadata` as its own.
fn keys(object: &Node) -> Vec<Key<'_>> {
    let mut all = Vec::new();
    for (name, node) in object.fields() {
        match Role::named(name) {
            Some(Role::Metadata) if node.items().is_empty() => all.extend(keys(node)),
            role => all.push(Key { name, role, node }),
        }
    }
    all
}

/// Whether a string under a key that we do not know is a source, a time or a checksum, and no damaged puzzle.
fn is_remark(text: &str) -> bool {
    match scan::in_field(0, text, Expected::default()) {
        Some(Err(cause)) if cause.is_mere_address() => true,
        Some(Err(_)) => {
            text.len() < 70 && text.contains(|symbol: char| symbol.is_alphabetic() && !code::is_cell(symbol))
        }
        _ => false,
    }
}

fn is_f_puzzles(object: &Node) -> bool {
    let field = |name| object.fields().iter().find(|(key, _)| key == name).map(|(_, node)| node);
    let first_cell = field("grid").and_then(|grid| grid.items().first()?.items().first());
    field("size").is_some() && first_cell.is_some_and(|cell| matches!(cell.json, Json::Object(_)))
}

fn f_puzzles(object: &Node) -> Result<Entry, Cause> {
    let data = object.fields().iter().map(|(key, node)| (key.clone(), node.to_value())).collect();
    link::read_data(object.line, &data)
}

fn row(node: &Node, expected: Expected) -> Option<Row> {
    let row = match node.text() {
        Some(text) if starts_with_tag(text) => return None,
        Some(text) => Row::parse(node.line, text, expected)?,
        None => Row::new(node.line, flat_cells(node, expected)?),
    };
    Some(row).filter(|row| !row.is_code(expected))
}

/// A symbol for each item, if `node` is a list of cells.
fn flat_cells(node: &Node, expected: Expected) -> Option<String> {
    node.items().iter().map(|item| cell(item, expected)).collect::<Option<String>>().filter(|cells| !cells.is_empty())
}

fn cell(node: &Node, expected: Expected) -> Option<char> {
    match &node.json {
        Json::Text(text) => expected.symbol(text),
        Json::Plain(Value::Number(number)) => expected.number_symbol(number.as_f64()?),
        Json::Plain(Value::Null) => Some('.'),
        _ => None,
    }
}

/// The cells of a grid in any nesting, joined.
fn all_symbols(node: &Node, expected: Expected) -> String {
    match node.text() {
        Some(text) => text.to_owned(),
        None => flat_cells(node, expected)
            .unwrap_or_else(|| node.items().iter().map(|item| all_symbols(item, expected)).collect()),
    }
}
