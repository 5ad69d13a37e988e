//! How f-puzzles data holds each of our rules.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::values::{cell_name, cell_named, is_in_use, items, number};
use crate::formats::error::Cause;
use crate::model::{Cell, Figure, Puzzle, Unit, UnitKind};
use crate::rules::{Cage, Constraint, Rule, Sandwich};

pub(super) struct RuleForm {
    /// The key of the list of its constraints.
    pub key: &'static str,
    /// The rule for a player, since SudokuPad only draws it.
    pub words: &'static str,
    pub read: fn(&Figure, &[Value]) -> Result<Vec<Constraint>, Cause>,
    pub write: fn(&Puzzle) -> Vec<Value>,
}

impl RuleForm {
    pub fn of(rule: Rule) -> Self {
        match rule {
            Rule::Sandwich => Self {
                key: "sandwichsum",
                words: "A clue outside the grid is the sum of the digits between the 1 and the 9 of its row or column.",
                read: read_sandwiches,
                write: write_sandwiches,
            },
            Rule::Cage => Self {
                key: "killercage",
                words: "The digits in a cage add up to the number in its corner, and all differ, even where it crosses boxes.",
                read: read_cages,
                write: write_cages,
            },
        }
    }
}

/// Each clue is written as `{"cell": "R0C3", "value": "16"}`.
fn read_sandwiches(figure: &Figure, clues: &[Value]) -> Result<Vec<Constraint>, Cause> {
    let mut sums = BTreeMap::new();
    for clue in clues.iter().filter(|clue| is_in_use(&clue["value"])) {
        let (place, value) = (&clue["cell"], &clue["value"]);
        let bad = |why| Cause::BadData(format!("has the sandwich clue {value} at {place}, which {why}"));
        let name = place.as_str().unwrap_or_default().to_uppercase();
        let line = figure.lines(0).iter().find(|line| ends(line).contains(&name));
        let line = line.ok_or_else(|| bad("is not at the end of a row or column"))?;
        let sum = number(value).ok_or_else(|| bad("is not a number from 0 to 35"))?;
        if sums.insert(line.id, sum).is_some_and(|other| other != sum) {
            return Err(bad("differs from another clue for the same line"));
        }
    }
    Ok(sums.into_iter().map(|(line, sum)| Constraint::Sandwich(Sandwich { line, sum })).collect())
}

fn write_sandwiches(puzzle: &Puzzle) -> Vec<Value> {
    let clued = puzzle.figure().lines(0).iter().zip(Sandwich::clues(puzzle));
    clued.filter_map(|(line, clue)| Some(json!({ "cell": ends(line)[0], "value": clue?.to_string() }))).collect()
}

/// The cells outside the near and the far end of a line.
fn ends(line: &Unit) -> [String; 2] {
    let number = line.index + 1;
    [0, line.cells.len() + 1]
        .map(|end| if line.kind == UnitKind::Row { format!("R{number}C{end}") } else { format!("R{end}C{number}") })
}

/// Each cage is written as `{"cells": ["R1C1", "R1C2"], "value": "7"}`.
fn read_cages(figure: &Figure, cages: &[Value]) -> Result<Vec<Constraint>, Cause> {
    let cages = cages.iter().map(|cage| read_cage(figure, cage)).collect::<Result<_, _>>()?;
    Cage::constraints(figure, cages).map_err(Cause::BadCages)
}

fn read_cage(figure: &Figure, cage: &Value) -> Result<Cage, Cause> {
    if cage["unique"] == false {
        return Err(Cause::Unsupported(vec!["a killercage whose digits may repeat".to_owned()]));
    }
    let cell = |name: &Value| {
        let cell = name.as_str().and_then(|name| cell_named(figure, name));
        cell.ok_or_else(|| Cause::BadData(format!("has a cage with the cell {name}, which is not in the grid")))
    };
    let cells = items(cage.get("cells")).iter().map(cell).collect::<Result<_, _>>()?;
    let sum = match (&cage["value"], number(&cage["value"])) {
        (value, None) if is_in_use(value) => {
            return Err(Cause::BadData(format!("has a cage marked {value}, which is not a sum")));
        }
        // Solvers write 0 for a cage with no sum.
        (_, sum) => sum.filter(|&sum| sum > 0).map(u16::from),
    };
    Ok(Cage { cells, sum })
}

fn write_cages(puzzle: &Puzzle) -> Vec<Value> {
    let name = |&cell: &Cell| cell_name(puzzle.figure(), cell);
    let write_cage = |cage: &Cage| {
        let mut data = json!({ "cells": Vec::from_iter(cage.cells.iter().map(name)) });
        if let Some(sum) = cage.sum {
            data["value"] = sum.to_string().into();
        }
        data
    };
    puzzle.cages().map(write_cage).collect()
}
