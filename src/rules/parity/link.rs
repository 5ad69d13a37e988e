//! Odd and even cells in an f-puzzles link, each written as `{"cell": "R1C2"}` under `odd` or `even`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Parity, ParityCell, ParityRule, marked_cells};
use crate::formats::link::{Cause, Linked, Object, cell_name, cell_named, objects};
use crate::model::{Figure, Puzzle};
use crate::rules::Constraint;

impl Linked for ParityRule {
    fn keys(&self) -> &'static [&'static str] {
        const { &[Parity::Odd.name(), Parity::Even.name()] }
    }

    fn words(&self) -> &'static str {
        "A grey disc holds an odd digit, and a grey square an even one. A cell with no mark may hold either."
    }

    fn read(&self, figure: &Figure, data: &Object) -> Result<Option<Vec<Constraint>>, Cause> {
        let mut marks = BTreeMap::new();
        for parity in Parity::BOTH {
            for place in objects(data, parity.name())?.iter().map(|mark| &mark["cell"]) {
                let bad = |why| Cause::BadData(format!("has the {} cell {place}, which {why}", parity.name()));
                let cell = place.as_str().and_then(|name| cell_named(figure, name));
                let cell = cell.ok_or_else(|| bad("is not in the grid"))?;
                if marks.insert(cell, parity).is_some_and(|other| other != parity) {
                    return Err(bad("is marked odd too"));
                }
            }
        }
        Ok(Some(marks.into_iter().map(|(cell, parity)| Constraint::Parity(ParityCell { cell, parity })).collect()))
    }

    fn write(&self, puzzle: &Puzzle, data: &mut Value) {
        for parity in Parity::BOTH {
            let marks = marked_cells(puzzle).filter(|marked| marked.parity == parity);
            data[parity.name()] = marks.map(|mark| json!({ "cell": cell_name(puzzle.figure(), mark.cell) })).collect();
        }
    }
}
