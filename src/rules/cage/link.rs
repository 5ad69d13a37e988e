//! Cages in an f-puzzles link, each written as `{"cells": ["R1C1", "R1C2"], "value": "7"}`.

use serde_json::{Value, json};

use super::{Cage, CageRule};
use crate::formats::link::{Cause, Linked, Object, cell_name, cell_named, is_in_use, items, number, objects};
use crate::model::{Cell, Figure, Puzzle};
use crate::rules::Constraint;

const KEY: &str = "killercage";

impl Linked for CageRule {
    fn keys(&self) -> &'static [&'static str] {
        &[KEY]
    }

    fn words(&self) -> &'static str {
        "The digits in a cage add up to the number in its corner, and all differ, even where it crosses boxes."
    }

    fn read(&self, figure: &Figure, data: &Object) -> Result<Option<Vec<Constraint>>, Cause> {
        let cages = objects(data, KEY)?.iter().map(|cage| read_cage(figure, cage)).collect::<Result<_, _>>()?;
        Ok(Some(Cage::constraints(figure, cages).map_err(Cause::BadCages)?))
    }

    fn write(&self, puzzle: &Puzzle, data: &mut Value) {
        let name = |&cell: &Cell| cell_name(puzzle.figure(), cell);
        let write_cage = |cage: &Cage| {
            let mut object = json!({ "cells": Vec::from_iter(cage.cells.iter().map(name)) });
            if let Some(sum) = cage.sum {
                object["value"] = sum.to_string().into();
            }
            object
        };
        data[KEY] = puzzle.cages().map(write_cage).collect();
    }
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
        // Some programs write 0 for a cage with no sum.
        (_, sum) => sum.filter(|&sum| sum > 0).map(u16::from),
    };
    Ok(Cage { cells, sum })
}
