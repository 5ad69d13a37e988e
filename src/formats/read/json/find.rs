//! Finding the puzzles in a JSON value, whatever its nesting: strings, flat lists and lists of rows.

use serde_json::Value;

use super::tree::{Json, Node};
use crate::formats::entry::Entry;
use crate::formats::error::{Cause, ReadError};
use crate::formats::link;
use crate::formats::read::expected::Expected;
use crate::formats::read::fields::{self, Role};
use crate::formats::read::row::Row;
use crate::formats::read::{code, grid, scan, symbols, tagged};
use crate::model::Variant;

type Found = Vec<Result<Entry, ReadError>>;

/// The side of the smallest sudoku. A list of fewer or shorter lists is no grid, but belongs to a rule or a note.
const SHORTEST_SIDE: usize = 4;

/// The puzzles in `node`, in the order of the file. `stated` is the variant that an object around it names.
pub(super) fn puzzles(node: &Node, stated: Option<Variant>, expected: Expected) -> Found {
    let found = match &node.json {
        Json::Plain(_) => node.text().and_then(|text| scan::in_field(node.line, text, expected)),
        Json::Object(_) if is_f_puzzles(node) => {
            node.to_value().as_object().map(|data| link::read_data(node.line, data))
        }
        Json::Object(_) => {
            return in_object(node, stated, expected).unwrap_or_else(|cause| vec![Err(cause.at(node.line))]);
        }
        Json::List(items) => match flat_cells(node, expected) {
            Some(cells) if cells.len() < expected.shortest_code() => None,
            Some(cells) => Some(code::parse(node.line, &cells, "", expected)),
            None => return in_list(items, stated, expected),
        },
    };
    found
        .into_iter()
        .map(|found| Expected(stated).admit_beside_field(found.map_err(|cause| cause.at(node.line))?))
        .collect()
}

fn in_list(items: &[Node], stated: Option<Variant>, expected: Expected) -> Found {
    let rows: Option<Vec<_>> = items.iter().map(|item| row(item, expected)).collect();
    let is_grid = |rows: &Vec<Row>| rows.len() >= SHORTEST_SIDE && rows.iter().any(|row| row.width() >= SHORTEST_SIDE);
    if let Some(rows) = rows.filter(is_grid) {
        return grid::read_all(rows, None, expected).into_iter().map(|found| Expected(stated).admit(found?)).collect();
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

/// The puzzles under `keys`. It fails if one of the keys may hold a rule that we cannot read.
fn under_keys(keys: &[Key], stated: Option<Variant>, expected: Expected) -> Result<Found, Cause> {
    let search = |key: &Key| match key.role {
        Some(Role::Solution | Role::Setter | Role::Title) => Vec::new(),
        Some(Role::Puzzle) => puzzles(key.node, stated, expected),
        _ if key.node.text().is_some_and(is_remark) => Vec::new(),
        _ => puzzles(key.node, stated, expected),
    };
    let mut searched: Vec<_> = keys.iter().map(|key| (key, search(key))).collect();
    let mut named = searched.iter().filter(|(key, _)| key.role == Some(Role::Puzzle)).flat_map(|(_, found)| found);
    let only_named = named.next().filter(|_| named.next().is_none());
    // If exactly one key is named as the puzzle, any other grid is its solution, a player's work, or a map of regions.
    if let Some(only) = only_named.map(|only| only.as_ref().ok().cloned()) {
        let belongs = |grid: &Entry| only.as_ref().is_some_and(|only| is_part_of(grid, only));
        searched.retain(|(key, found)| {
            key.role == Some(Role::Puzzle) || !matches!(&found[..], [Ok(entry)] if belongs(entry))
        });
        searched.iter_mut().filter(|(key, _)| key.role != Some(Role::Puzzle)).for_each(|(_, found)| found.clear());
    }

    let variant_in = |found: &Found| found.iter().flatten().next().map(|entry| entry.puzzle.variant());
    let beside = searched.iter().find_map(|(_, found)| variant_in(found)).unwrap_or(Variant::Classic);
    let may_be_rule = |(Key { name, role, node }, found): &&(&Key, Found)| match (role, node.text()) {
        (Some(Role::Solution | Role::Setter | Role::Title | Role::Remark), _) => false,
        (Some(Role::Rule), None) => {
            fields::adds_rule(name, &node.to_value().to_string(), variant_in(found).unwrap_or(beside))
        }
        (_, Some(text)) => fields::adds_rule(name, text, variant_in(found).unwrap_or(beside)),
        (_, None) => node.has_parts() && found.is_empty(),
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
    let has_words =
        text.len() < 70 && text.contains(|symbol: char| symbol.is_alphabetic() && !symbols::is_cell(symbol));
    matches!(scan::in_field(0, text, Expected::default()), Some(Err(cause)) if cause.is_mere_address() || has_words)
}

/// Whether `node` holds a killer's cage as programs list them: a sum beside a list of cells, and no text.
pub(super) fn has_cage(node: &Node) -> bool {
    let parts = Vec::from_iter(node.items().iter().chain(node.fields().iter().map(|(_, part)| part)));
    let is_cells = |part: &Node| !part.items().is_empty() && part.items().iter().all(|cell| cell.items().len() <= 2);
    let sums = parts.iter().filter(|part| matches!(part.json, Json::Plain(Value::Number(_)))).count();
    sums > 0 && sums + 1 == parts.len() && parts.iter().any(|part| is_cells(part)) || parts.into_iter().any(has_cage)
}

fn is_f_puzzles(object: &Node) -> bool {
    let field = |name| object.fields().iter().find(|(key, _)| key == name).map(|(_, node)| node);
    let first_cell = field("grid").and_then(|grid| grid.items().first()?.items().first());
    field("size").is_some() && first_cell.is_some_and(|cell| matches!(cell.json, Json::Object(_)))
}

fn row(node: &Node, expected: Expected) -> Option<Row> {
    let row = match node.text() {
        Some(text) if tagged::starts_with_tag(text) => return None,
        Some(text) => Row::parse(node.line, text, expected)?,
        None => Row::new(node.line, flat_cells(node, expected)?),
    };
    Some(row).filter(|row| !row.is_code(expected))
}

/// A symbol for each item, if `node` is a list of cells.
fn flat_cells(node: &Node, expected: Expected) -> Option<String> {
    let cell = |item: &Node| match &item.json {
        Json::Plain(value) => expected.symbol(&value.as_str().map_or_else(|| value.to_string(), str::to_owned)),
        _ => None,
    };
    node.items().iter().map(cell).collect::<Option<String>>().filter(|cells| !cells.is_empty())
}

/// The cells of a grid in any nesting, joined.
fn all_symbols(node: &Node, expected: Expected) -> String {
    let nested = || node.items().iter().map(|item| all_symbols(item, expected)).collect();
    node.text().map(str::to_owned).or_else(|| flat_cells(node, expected)).unwrap_or_else(nested)
}
