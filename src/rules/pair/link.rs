//! Marks in an f-puzzles link, each written as `{"cells": ["R1C1", "R1C2"]}` in the list of its kind.

use serde_json::{Value, json};

use super::{Edge, LinkForm, Pair, PairRule, Sign, edges};
use crate::formats::link::{Cause, Linked, Object, cell_name, cell_named, is_in_use, items, number, objects};
use crate::model::{Figure, Puzzle};
use crate::rules::Constraint;

impl LinkForm {
    /// The key of the list of its marks.
    fn key(self) -> &'static str {
        match self {
            Self::Difference => "difference",
            Self::Ratio => "ratio",
            Self::Thermometer => "thermometer",
        }
    }

    /// The key and the value which say that all its marks are shown.
    fn all_shown(self) -> Option<(&'static str, Value)> {
        match self {
            Self::Difference => Some(("nonconsecutive", json!(true))),
            Self::Ratio => Some(("negative", json!(["ratio"]))),
            Self::Thermometer => None,
        }
    }

    fn write(self, cells: [String; 2]) -> Value {
        match self {
            Self::Difference | Self::Ratio => json!({ "cells": cells }),
            Self::Thermometer => json!({ "lines": [cells] }),
        }
    }

    /// The two cells of a mark. It is `None` if the mark has another number of cells, or states its own difference or
    /// ratio.
    fn read(self, figure: &Figure, mark: &Value) -> Option<Edge> {
        let has_value = |usual| !is_in_use(&mark["value"]) || number(&mark["value"]) == Some(usual);
        let names = match self {
            Self::Difference => mark.get("cells").filter(|_| has_value(1)),
            Self::Ratio => mark.get("cells").filter(|_| has_value(2)),
            Self::Thermometer => mark["lines"].get(0).filter(|_| mark["lines"].get(1).is_none()),
        };
        let [first, second] = items(names) else { return None };
        Some([cell_named(figure, first.as_str()?)?, cell_named(figure, second.as_str()?)?])
    }
}

impl Linked for PairRule {
    fn keys(&self) -> &'static [&'static str] {
        self.link_keys
    }

    fn words(&self) -> &'static str {
        self.link_words
    }

    fn read(&self, figure: &Figure, data: &Object) -> Result<Option<Vec<Constraint>>, Cause> {
        let (mut marks, mut has_own_rule) = (vec![None; edges(figure).count()], true);
        for sign in self.signs {
            let listed = objects(data, sign.link.key())?;
            if let Some((key, _)) = sign.link.all_shown().filter(|(key, value)| data.get(*key) != Some(value)) {
                if !listed.is_empty() {
                    return Err(Cause::Unsupported(vec![format!("{} without {key}", sign.link.key())]));
                }
                has_own_rule = false;
            }
            for mark in listed {
                let Some((place, pair)) = read_mark(figure, sign, mark) else { return Ok(None) };
                // One edge has room for one mark.
                has_own_rule &= marks[place].replace(pair).is_none_or(|earlier| earlier == pair);
            }
        }
        Ok(has_own_rule.then(|| marks.into_iter().flatten().map(Constraint::Pair).collect()))
    }

    fn write(&self, puzzle: &Puzzle, data: &mut Value) {
        for Sign { name, link, .. } in self.signs {
            let own = self.pairs(puzzle).filter(|(pair, _)| pair.sign == *name);
            let write = |(pair, _): (Pair, _)| link.write(pair.cells.map(|cell| cell_name(puzzle.figure(), cell)));
            data[link.key()] = own.map(write).collect();
            if let Some((key, value)) = link.all_shown() {
                data[key] = value;
            }
        }
    }
}

/// The mark as a pair, with the place of its edge in a code.
fn read_mark(figure: &Figure, sign: &Sign, mark: &Value) -> Option<(usize, Pair)> {
    let cells = sign.link.read(figure, mark)?;
    let (place, edge) = edges(figure).enumerate().find(|(_, edge)| edge.iter().all(|cell| cells.contains(cell)))?;
    let cells = if sign.has_direction() { cells } else { edge };
    Some((place, Pair { cells, sign: sign.name }))
}

#[cfg(test)]
mod tests {
    use super::super::kropki::RULE;
    use super::*;
    use crate::model::Variant;

    #[test]
    fn dots_are_kropki_only_if_all_are_shown_and_mean_the_usual() {
        let count = |changes: Value| {
            let dot = json!([{ "cells": ["R1C2", "R1C1"] }]);
            let mut data = json!({ "difference": dot, "nonconsecutive": true, "negative": ["ratio"] });
            changes.as_object().unwrap().iter().for_each(|(key, value)| data[key] = value.clone());
            let read = RULE.read(Variant::Kropki.figure(), data.as_object().unwrap());
            read.map(|marks| marks.map(|marks| marks.len())).map_err(|cause| cause.to_string())
        };
        assert_eq!(count(json!({})), Ok(Some(1)));
        assert!(count(json!({ "nonconsecutive": false })).unwrap_err().contains("difference without nonconsecutive"));
        for other_rule in [
            json!({ "negative": [] }),
            json!({ "negative": ["ratio", "xv"] }),
            json!({ "ratio": [{ "cells": ["R5C1", "R5C2"], "value": "3" }] }),
            json!({ "ratio": [{ "cells": ["R5C1", "R6C2"] }] }),
            json!({ "ratio": [{ "cells": ["R1C1", "R1C2"] }] }),
        ] {
            assert_eq!(count(other_rule), Ok(None));
        }
    }
}
