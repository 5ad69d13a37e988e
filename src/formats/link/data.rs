//! The JSON of f-puzzles. It has no specification, so any key in use that is not known to be harmless is refused.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use crate::formats::error::Fault;
use crate::formats::read::parse_cells;
use crate::formats::{Entry, one_line};
use crate::model::{Clues, Digit, Figure, Puzzle, Rule, UnitKind, Variant};

type Object = Map<String, Value>;

const KNOWN_KEYS: [&str; 12] = [
    "size",
    "grid",
    "sandwichsum",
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
/// SudokuPad's notes on a puzzle. Others, such as `antiknight`, are rules.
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

const CLASSIC_RULES: &str = "Fill the grid so that every row, column and 3×3 box holds each digit from 1 to 9 once.";
const SANDWICH_RULES: &str =
    "A clue outside the grid is the sum of the digits between the 1 and the 9 of its row or column.";

/// The one figure that we read and write in this format.
fn figure() -> &'static Figure {
    Variant::Classic.figure()
}

pub(super) fn write(puzzle: &Puzzle, title: &str, setter: Option<&str>, rules: Option<&str>) -> String {
    let cell = |given: &Option<Digit>| given.map_or(json!({}), |digit| json!({ "value": digit, "given": true }));
    let grid: Vec<Vec<_>> = puzzle.cells().chunks(figure().side()).map(|row| row.iter().map(cell).collect()).collect();
    let mut data = json!({ "size": figure().side(), "title": title, "ruleset": CLASSIC_RULES, "grid": grid });
    if let Some(setter) = setter {
        data["author"] = setter.into();
    }
    if puzzle.variant().has(Rule::Sandwich) {
        let clue = |(line, clue): (usize, &Option<u8>)| {
            Some(json!({ "cell": clue_places(line)[0], "value": (*clue)?.to_string() }))
        };
        data["sandwichsum"] = puzzle.clues().iter().enumerate().filter_map(clue).collect();
        data["ruleset"] = format!("{CLASSIC_RULES} {SANDWICH_RULES}").into();
    }
    if let Some(rules) = rules {
        data["ruleset"] = rules.into();
    }
    data.to_string()
}

pub(in crate::formats) fn read(line: usize, data: &Object, stated: Option<Variant>) -> Result<Entry, Fault> {
    let side = figure().side();
    let rows = items(data.get("grid"));
    let cells: Vec<_> = rows.iter().flat_map(|row| items(Some(row))).filter_map(Value::as_object).collect();
    let notes = notes(data);
    let unsupported = unsupported(data, &notes, &cells);
    if !unsupported.is_empty() {
        return Err(Fault::Unsupported(unsupported));
    }
    if cells.len() != side * side || rows.len() != side || rows.iter().any(|row| items(Some(row)).len() != side) {
        return Err(Fault::BadData("has no grid of nine rows of nine cells".into()));
    }
    let has_shading = cells.iter().any(|cell| is_shaded(cell));
    let givens = cells.into_iter().map(|cell| Ok(given(cell)?.map_or('.', Digit::to_char)));
    let givens = givens.collect::<Result<String, Fault>>()?;
    let puzzle = parse_cells(&givens, &clue_lists(&clues(data.get("sandwichsum"))?), stated)?;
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

/// SudokuPad's `metadata`, and each `cage` that has no cells and the value `name: text`. Any other cage is a drawing.
fn notes(data: &Object) -> Object {
    let note = |cage: &Value| {
        let text = cage["value"].as_str().filter(|_| !is_in_use(&cage["cells"]));
        let (name, text) = text.and_then(|text| text.split_once(':')).unwrap_or(("cage", "drawn"));
        (name.trim().to_lowercase(), text.into())
    };
    let metadata = data.get("metadata").and_then(Value::as_object).cloned().unwrap_or_default();
    metadata.into_iter().chain(items(data.get("cage")).iter().map(note)).collect()
}

/// Whether the setter gave a cell a colour. White, which is also number 0, is none.
fn is_shaded(cell: &Object) -> bool {
    let is_white = |text: &str| ["#fff", "#ffffff"].iter().any(|white| text.eq_ignore_ascii_case(white));
    let mut colours = cell.get("c").into_iter().chain(items(cell.get("cArray")));
    colours.any(|colour| is_in_use(colour) && number(colour) != Some(0) && !colour.as_str().is_some_and(is_white))
}

/// The names of everything in `data` that changes the rules, or may.
fn unsupported(data: &Object, notes: &Object, cells: &[&Object]) -> Vec<String> {
    let size = data
        .get("size")
        .filter(|size| number(size).map(usize::from) != Some(figure().side()))
        .map(|size| format!("size={size}"));
    let regions =
        (cells.len() == figure().cell_count() && !has_plain_boxes(cells)).then(|| "irregular regions".to_owned());
    let in_cells = cells.iter().flat_map(|cell| unknown_keys(cell, &KNOWN_CELL_KEYS));
    let keys: BTreeSet<_> =
        unknown_keys(data, &KNOWN_KEYS).chain(unknown_keys(notes, &KNOWN_NOTES)).chain(in_cells).collect();
    size.into_iter().chain(regions).chain(keys).collect()
}

fn unknown_keys(object: &Object, known: &[&str]) -> impl Iterator<Item = String> {
    let unknown = object.iter().filter(|(key, value)| is_in_use(value) && !known.contains(&key.as_str()));
    unknown.map(|(key, _)| key.escape_debug().to_string())
}

pub(in crate::formats) fn is_in_use(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(_) => true,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// Whether the regions are the nine boxes, however they are numbered. A `null` region is none at all.
fn has_plain_boxes(cells: &[&Object]) -> bool {
    let mut boxes = vec![0; cells.len()];
    for unit in figure().units().filter(|unit| unit.kind == UnitKind::Box) {
        unit.cells.iter().for_each(|cell| boxes[cell.index()] = unit.index as u8);
    }
    let box_of = |cell: usize| boxes[cell];
    let region = |cell: usize| cells[cell].get("region").map_or(Some(box_of(cell)), number);
    let agree = |a, b| (region(a) == region(b)) == (box_of(a) == box_of(b));
    (0..cells.len()).all(|cell| region(cell).is_some() && (0..cell).all(|other| agree(cell, other)))
}

/// A value that is not marked as given is a player's entry.
fn given(cell: &Object) -> Result<Option<Digit>, Fault> {
    let value = cell.get("value").filter(|value| is_in_use(value) && cell.get("given").is_some_and(is_in_use));
    let bad = |value| Fault::BadData(format!("has the given {value}, which is not a digit from 1 to 9"));
    value.map(|value| number(value).and_then(Digit::new).ok_or_else(|| bad(value))).transpose()
}

fn clues(list: Option<&Value>) -> Result<Clues, Fault> {
    if list.is_some_and(|list| is_in_use(list) && !items(Some(list)).iter().any(Value::is_object)) {
        return Err(Fault::BadData("has a `sandwichsum` that is not a list of clues".into()));
    }
    let mut clues = Clues::default();
    for clue in items(list).iter().filter(|clue| is_in_use(&clue["value"])) {
        let (place, value) = (&clue["cell"], &clue["value"]);
        let bad = |why| Fault::BadData(format!("has the sandwich clue {value} at {place}, which {why}"));
        let name = place.as_str().unwrap_or_default().to_uppercase();
        let line = (0..clues.len()).find(|&line| clue_places(line).contains(&name));
        let line = line.ok_or_else(|| bad("is not at the end of a row or column"))?;
        let sum = number(value).ok_or_else(|| bad("is not a number from 0 to 35"))?;
        if clues[line].replace(sum).is_some_and(|other| other != sum) {
            return Err(bad("differs from another clue for the same line"));
        }
    }
    Ok(clues)
}

/// The clues as they stand in a code, or nothing if there is none.
fn clue_lists(clues: &Clues) -> String {
    if *clues == Clues::default() {
        return String::new();
    }
    let words = clues.map(|clue| clue.map_or("-".to_owned(), |sum| sum.to_string()));
    words.chunks(figure().side()).flat_map(|list| [":".to_owned(), list.join(",")]).collect()
}

/// The cells outside the near and the far end of a line, which is numbered as in [`Clues`].
fn clue_places(line: usize) -> [String; 2] {
    let side = figure().side();
    let number = line % side + 1;
    [0, side + 1].map(|end| if line < side { format!("R{number}C{end}") } else { format!("R{end}C{number}") })
}

fn items(list: Option<&Value>) -> &[Value] {
    list.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Programs write small numbers both as numbers and as strings.
fn number(value: &Value) -> Option<u8> {
    value.as_str().map_or_else(|| value.as_u64()?.try_into().ok(), |text| text.trim().parse().ok())
}
