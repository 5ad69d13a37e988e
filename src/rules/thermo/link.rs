//! Thermometers in an f-puzzles link, each written as `{"lines": [["R1C1", "R1C2"]]}`, with a line for each branch.

use serde_json::{Value, json};

use super::{ThermoRule, Thermometer, lines};
use crate::formats::link::{Cause, Linked, Object, cell_name, cell_named, items, objects};
use crate::model::{Cell, Figure, Puzzle};
use crate::rules::Constraint;

const KEY: &str = "thermometer";

impl Linked for ThermoRule {
    fn keys(&self) -> &'static [&'static str] {
        &[KEY]
    }

    fn words(&self) -> &'static str {
        "The digits on a thermometer rise at every step from its bulb."
    }

    fn read(&self, figure: &Figure, data: &Object) -> Result<Option<Vec<Constraint>>, Cause> {
        let cell = |name: &Value| {
            let cell = name.as_str().and_then(|name| cell_named(figure, name));
            let bad = || Cause::BadData(format!("has a thermometer with the cell {name}, which is not in the grid"));
            cell.ok_or_else(bad)
        };
        let mut lines = Vec::new();
        for thermometer in objects(data, KEY)? {
            let branches = items(thermometer.get("lines"));
            if branches.is_empty() {
                return Err(Cause::BadData("has a thermometer with no `lines`".to_owned()));
            }
            for branch in branches {
                lines.push(items(Some(branch)).iter().map(cell).collect::<Result<_, _>>()?);
            }
        }
        let constraints = Thermometer::constraints(figure, lines);
        constraints.map(Some).map_err(|fault| Cause::BadData(format!("cannot be used, since {fault}")))
    }

    fn write(&self, puzzle: &Puzzle, data: &mut Value) {
        let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| cell_name(puzzle.figure(), cell)));
        data[KEY] = lines(puzzle).map(|cells| json!({ "lines": [names(cells)] })).collect();
    }
}
