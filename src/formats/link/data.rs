//! The JSON of f-puzzles. It has no specification, so any key in use that is not known to be harmless is refused.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::units::{self, Units};
use super::values::{Object, is_in_use, items, number};
use crate::formats::entry::{Entry, one_line};
use crate::formats::error::Cause;
use crate::model::{Digit, Figure, Puzzle, Variant};
use crate::rules::{Constraint, Rule};

const KNOWN_KEYS: [&str; 11] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "metadata",
    "cage",
];
/// The notes in SudokuPad's data that are known to be harmless. Any other, such as `antiknight`, may be a rule.
const KNOWN_NOTES: [&str; 8] =
    ["title", "author", "rules", "solution", "source", "msgcorrect", "msgincorrect", "msgvalid"];
const KNOWN_CELL_KEYS: [&str; 10] = [
    "value",
    "given",
    "region",
    "_region",
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    "centerPencilMarks",
    "cornerPencilMarks",
];

/// How f-puzzles data holds a rule.
pub(crate) trait Linked {
    /// The keys that it reads and writes. Several rules may share a key.
    fn keys(&self) -> &'static [&'static str];

    /// The rule in one sentence for the link's player, since SudokuPad only draws the marks.
    fn words(&self) -> &'static str;

    /// Whether `data` says anything under one of the rule's keys.
    fn is_used(&self, data: &Object, key: &str) -> bool {
        data.get(key).is_some_and(is_in_use)
    }

    /// The rule's constraints, in the order of a code, or `None` if `data` uses its keys for some other rule.
    ///
    /// It is asked only if one of its keys is used.
    fn read(&self, figure: &Figure, data: &Object) -> Result<Option<Vec<Constraint>>, Cause>;

    /// Adds the rule's keys to `data`.
    fn write(&self, puzzle: &Puzzle, data: &mut Value);
}

pub(super) fn write(puzzle: &Puzzle, title: &str, setter: Option<&str>, rules: Option<&str>) -> String {
    let (figure, size) = (puzzle.figure(), puzzle.figure().size());
    let cell = |given: &Option<Digit>| given.map_or(json!({}), |digit| json!({ "value": digit, "given": true }));
    let grid: Vec<Vec<_>> = puzzle.cells().chunks(size).map(|row| row.iter().map(cell).collect()).collect();
    let mut data = json!({ "size": size, "title": title, "grid": grid });
    if let Some(setter) = setter {
        data["author"] = setter.into();
    }
    units::write(figure, &mut data);
    let mut our_rules =
        format!("Fill the grid so that every {} holds each digit from 1 to {size} once.", units::in_words(figure));
    for linked in puzzle.rules().iter().filter_map(|rule| rule.linked()) {
        linked.write(puzzle, &mut data);
        our_rules.extend([" ", linked.words()]);
    }
    data["ruleset"] = rules.unwrap_or(&our_rules).into();
    data.to_string()
}

pub(in crate::formats) fn read(line: usize, data: &Object) -> Result<Entry, Cause> {
    let rows = items(data.get("grid"));
    let cells: Vec<_> = rows.iter().flat_map(|row| items(Some(row))).filter_map(Value::as_object).collect();
    let notes = notes(data);
    let size = data.get("size").cloned().unwrap_or(rows.len().into());
    let Some(figure) = number(&size).and_then(|size| variants_of_size(size.into()).next()).map(Variant::figure) else {
        return Err(Cause::Unsupported([vec![format!("size={size}")], unknown_rules(data, &notes, &cells)].concat()));
    };
    let size = figure.size();
    if cells.len() != size * size || rows.len() != size || rows.iter().any(|row| items(Some(row)).len() != size) {
        return Err(Cause::BadData(format!("has no grid of {size} rows of {size} cells")));
    }
    let units = units::read(figure, data, &cells);
    let unsupported = [units.unsupported.clone(), unknown_rules(data, &notes, &cells)].concat();
    if !unsupported.is_empty() {
        return Err(Cause::Unsupported(unsupported));
    }
    let has_shading = cells.iter().any(|cell| is_shaded(cell));
    let givens = cells.into_iter().map(|cell| given(figure, cell)).collect::<Result<Vec<_>, _>>()?;
    let puzzle = blank_puzzle(figure, data, units)?.with_cells(givens);
    let text = |key: &str, note: &str| {
        [data.get(key), notes.get(note)].into_iter().flatten().find_map(|value| one_line(value.as_str()?))
    };
    Ok(Entry {
        title: text("title", "title"),
        setter: text("author", "author"),
        rules: text("ruleset", "rules"),
        has_shading,
        ..Entry::new(line, puzzle)
    })
}

fn variants_of_size(size: usize) -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(move |variant| {
        !variant.figure().has_overlaps() && variant.figure().shape().is_sudoku() && variant.figure().size() == size
    })
}

/// The puzzle that `data` describes, without its givens. Its variant is the one that has these units, and whose rules
/// read every key that is in use.
///
/// If several variants fit, the last is taken. So a variant whose rule is a special case of another's must have the
/// later row.
fn blank_puzzle(figure: &Figure, data: &Object, units: Units) -> Result<Puzzle, Cause> {
    let (mut keys, mut found) = (Vec::new(), Vec::new());
    for &rule in Rule::ALL {
        let Some(linked) = rule.linked() else { continue };
        let used = Vec::from_iter(linked.keys().iter().copied().filter(|key| linked.is_used(data, key)));
        if !used.is_empty() {
            found.extend(linked.read(figure, data)?.map(|constraints| (rule, constraints)));
            keys.retain(|key| !used.contains(key));
            keys.extend(used);
        }
    }
    let constraints_of = |rule: &Rule| Some(&found.iter().find(|(other, _)| other == rule)?.1);
    let fits = |variant: &Variant| {
        variant.figure().shape().units == units.kinds
            && variant.rules().iter().all(|rule| constraints_of(rule).is_some())
            && keys.iter().all(|key| {
                variant.rules().iter().filter_map(|rule| rule.linked()).any(|linked| linked.keys().contains(key))
            })
    };
    let Some(variant) = variants_of_size(figure.size()).filter(fits).last() else {
        let names = Vec::from_iter(units.kinds.into_iter().filter_map(units::name).chain(keys)).join(" and ");
        return Err(Cause::Unsupported(vec![format!("{names} in one {size}×{size} grid", size = figure.size())]));
    };
    let constraints = Vec::from_iter(variant.rules().iter().filter_map(constraints_of).flatten().cloned());
    let puzzle = Puzzle::blank(variant).with_constraints(constraints);
    match units.regions {
        Some(regions) => puzzle.with_regions(regions).map_err(Cause::BadRegions),
        None => Ok(puzzle),
    }
}

/// The notes on a puzzle: SudokuPad's `metadata`, and each `cage` that has no cells and a value of the form
/// `name: text`. Any other `cage` is a drawing, and becomes a note that we do not know.
fn notes(data: &Object) -> Object {
    let note = |cage: &Value| {
        let text = cage["value"].as_str().filter(|_| !is_in_use(&cage["cells"]));
        let (name, text) = text.and_then(|text| text.split_once(':')).unwrap_or(("cage", "drawn"));
        (name.trim().to_lowercase(), text.into())
    };
    let metadata = data.get("metadata").and_then(Value::as_object).cloned().unwrap_or_default();
    metadata.into_iter().chain(items(data.get("cage")).iter().map(note)).collect()
}

/// Whether the setter gave a cell a colour. White does not count, whether it is written as a colour or as the number 0.
fn is_shaded(cell: &Object) -> bool {
    let is_white = |text: &str| ["#fff", "#ffffff"].iter().any(|white| text.eq_ignore_ascii_case(white));
    let mut colours = cell.get("c").into_iter().chain(items(cell.get("cArray")));
    colours.any(|colour| is_in_use(colour) && number(colour) != Some(0) && !colour.as_str().is_some_and(is_white))
}

/// The names of the keys that change the rules, or may, and that we cannot read.
fn unknown_rules(data: &Object, notes: &Object, cells: &[&Object]) -> Vec<String> {
    let in_data = unknown_keys(data, &KNOWN_KEYS).filter(|key| !units::KEYS.contains(&key.as_str())).filter(|key| {
        Rule::ALL.iter().filter_map(|rule| rule.linked()).all(|linked| !linked.keys().contains(&key.as_str()))
    });
    let in_cells = cells.iter().flat_map(|cell| unknown_keys(cell, &KNOWN_CELL_KEYS));
    Vec::from_iter(BTreeSet::from_iter(in_data.chain(unknown_keys(notes, &KNOWN_NOTES)).chain(in_cells)))
}

fn unknown_keys(object: &Object, known: &[&str]) -> impl Iterator<Item = String> {
    let unknown = object.iter().filter(|(key, value)| is_in_use(value) && !known.contains(&key.as_str()));
    unknown.map(|(key, _)| key.escape_debug().to_string())
}

/// A value that is not marked as given is a player's entry.
fn given(figure: &Figure, cell: &Object) -> Result<Option<Digit>, Cause> {
    let value = cell.get("value").filter(|value| is_in_use(value) && cell.get("given").is_some_and(is_in_use));
    let bad =
        |value| Cause::BadData(format!("has the given {value}, which is not a digit from 1 to {}", figure.size()));
    let digit = |value| figure.digits().into_iter().find(|digit| Some(digit.get()) == number(value));
    value.map(|value| digit(value).ok_or_else(|| bad(value))).transpose()
}
