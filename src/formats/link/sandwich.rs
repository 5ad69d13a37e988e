//! Sandwich clues in f-puzzles data: `{"cell": "R0C3", "value": "16"}`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::rule::RuleForm;
use super::values::{is_in_use, number};
use crate::formats::error::Cause;
use crate::model::{Figure, Puzzle, Unit, UnitKind};
use crate::rules::{Constraint, Sandwich};

pub(super) const FORM: RuleForm = RuleForm {
    key: "sandwichsum",
    words: "A clue outside the grid is the sum of the digits between the 1 and the 9 of its row or column.",
    read,
    write,
};

fn read(figure: &Figure, clues: &[Value]) -> Result<Vec<Constraint>, Cause> {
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

fn write(puzzle: &Puzzle) -> Vec<Value> {
    let clued = puzzle.figure().lines(0).iter().zip(Sandwich::clues(puzzle));
    clued.filter_map(|(line, clue)| Some(json!({ "cell": ends(line)[0], "value": clue?.to_string() }))).collect()
}

/// The cells outside the near and the far end of a line.
fn ends(line: &Unit) -> [String; 2] {
    let number = line.index + 1;
    [0, line.cells.len() + 1]
        .map(|end| if line.kind == UnitKind::Row { format!("R{number}C{end}") } else { format!("R{end}C{number}") })
}
