//! All that the page needs to offer the variants, and to draw a puzzle.

use serde_json::{Value, json};

use super::Voice;
use crate::language::{Phrases, Wording};
use crate::logic::rate;
use crate::marks::{Marks, Rulings};
use crate::model::{Digit, Figure, Grid, Id, Level, Puzzle, Unit, Variant};
use crate::rules::{Cage, Constraint, Sandwich};
use crate::verify::Verified;

pub(super) fn catalogue(words: &Phrases) -> Value {
    let offer = |&variant: &Variant| {
        let levels = Value::from_iter(variant.levels().map(|level| named_level(level, words)));
        json!({ "key": variant, "name": words.variant(variant), "levels": levels })
    };
    Variant::ALL.iter().map(offer).collect()
}

pub(super) fn puzzle(id: Option<Id>, verified: &Verified, voice: &Voice) -> Value {
    let (puzzle, rating) = (verified.puzzle(), rate(verified));
    let (variant, figure, narrator) = (puzzle.variant(), puzzle.figure(), voice.narrator(puzzle));
    let words = narrator.words;
    let wording = Wording { has_sparse: lacks_clues(puzzle), ..Wording::new(narrator.symbols) };
    let positions = figure.cells().map(|cell| figure.position(cell)).map(|at| json!([at.row, at.column]));
    json!({
        "id": id.map(|id| id.to_string()),
        "code": puzzle.to_string(),
        "variant": { "key": variant, "name": words.variant(variant) },
        "level": id.map(|id| named_level(id.level, words)),
        "size": figure.size(),
        "side": figure.side(),
        "symbols": Value::from_iter(figure.digits().into_iter().map(|digit| narrator.symbols.of(digit))),
        "positions": Value::from_iter(positions),
        "places": Value::from_iter(figure.cells().map(|cell| narrator.in_cell_and_grids(cell))),
        "grids": Value::from_iter(figure.grids().iter().map(|one| grid(one, words))),
        "units": Value::from_iter(figure.units().map(unit)),
        "givens": Value::from_iter(puzzle.cells().iter().map(|given| given.map_or(0, Digit::get))),
        "solution": verified.solution().digits(),
        "constraints": Value::from_iter(puzzle.constraints().iter().map(|one| constraint(one, figure))),
        "rulings": Rulings::new(figure),
        "cages": Marks::new(figure, puzzle.constraints()).cages,
        "rating": { "effort": rating.effort, "hardest": rating.hardest },
        "rule": wording.brief(words, variant),
        "rules": Value::from_iter(wording.fit(words).get(&format!("rules.{variant}")).split("\n\n")),
        "terms": narrator.terms(variant.rules()),
    })
}

fn lacks_clues(puzzle: &Puzzle) -> bool {
    Sandwich::clues(puzzle).contains(&None)
}

fn named_level(level: Level, words: &Phrases) -> Value {
    json!({ "key": level, "name": words.level(level) })
}

fn grid(Grid { name, origin, cells }: &Grid, words: &Phrases) -> Value {
    json!({ "name": words.find(&format!("grid-label.{name}")), "top": origin.row, "left": origin.column, "cells": cells })
}

fn unit(unit: &Unit) -> Value {
    json!({ "kind": unit.kind, "grid": unit.grid, "cells": unit.cells })
}

fn constraint(constraint: &Constraint, figure: &Figure) -> Value {
    match constraint {
        &Constraint::Sandwich(Sandwich { line, sum }) => {
            let Unit { kind, index, cells, .. } = &figure[line];
            json!({ "kind": "sandwich", "line": kind, "index": index, "sum": sum, "cells": cells })
        }
        Constraint::Cage(Cage { cells, sum }) => json!({ "kind": "cage", "sum": sum, "cells": cells }),
    }
}
