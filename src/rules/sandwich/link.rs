//! Sandwich clues in an f-puzzles link, each written as `{"cell": "R0C3", "value": "16"}`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Sandwich, SandwichRule};
use crate::formats::link::{Cause, Linked, Object, is_in_use, number, objects};
use crate::model::{Figure, Puzzle, Unit, UnitKind};
use crate::rules::Constraint;

const KEY: &str = "sandwichsum";

impl Linked for SandwichRule {
    fn keys(&self) -> &'static [&'static str] {
        &[KEY]
    }

    fn words(&self) -> &'static str {
        "A clue outside the grid is the sum of the digits between the 1 and the 9 of its row or column."
    }

    /// Editors leave behind clues that have no value. Those say nothing, and do not count.
    fn is_used(&self, data: &Object, key: &str) -> bool {
        objects(data, key).map_or(true, |clues| clues.iter().any(|clue| is_in_use(&clue["value"])))
    }

    fn read(&self, figure: &Figure, data: &Object) -> Result<Option<Vec<Constraint>>, Cause> {
        let mut sums = BTreeMap::new();
        for clue in objects(data, KEY)?.iter().filter(|clue| is_in_use(&clue["value"])) {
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

        Ok(Some(sums.into_iter().map(|(line, sum)| Constraint::Sandwich(Sandwich { line, sum })).collect()))
    }

    fn write(&self, puzzle: &Puzzle, data: &mut Value) {
        let clue =
            |Sandwich { line, sum }| json!({ "cell": ends(&puzzle.figure()[line])[0], "value": sum.to_string() });
        data[KEY] = puzzle.sandwiches().map(clue).collect();
    }
}

/// The cells outside the near and the far end of a line.
fn ends(line: &Unit) -> [String; 2] {
    let number = line.index + 1;
    [0, line.cells.len() + 1]
        .map(|end| if line.kind == UnitKind::Row { format!("R{number}C{end}") } else { format!("R{end}C{number}") })
}
