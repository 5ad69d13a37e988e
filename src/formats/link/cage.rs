//! Cages in f-puzzles data: `{"cells": ["R1C1", "R1C2"], "value": "7"}`.

use serde_json::{Value, json};

use super::rule::RuleForm;
use super::values::{cell_name, cell_named, is_in_use, items, number};
use crate::formats::error::Cause;
use crate::model::{Cell, Figure, Puzzle};
use crate::rules::{Cage, Constraint};

pub(super) const FORM: RuleForm = RuleForm {
    key: "killercage",
    words: "The digits in a cage add up to the number in its corner, and all differ, even where it crosses boxes.",
    read,
    write,
};

fn read(figure: &Figure, cages: &[Value]) -> Result<Vec<Constraint>, Cause> {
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

fn write(puzzle: &Puzzle) -> Vec<Value> {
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
