//! All that the page needs to offer the variants, and to draw a puzzle.

use serde_json::{Value, json};

use super::Voice;
use crate::language::{Narrator, Phrases, Wording};
use crate::logic::rate;
use crate::marks::{self, Example, Mark, Rulings, Shape};
use crate::model::{Cell, Digit, Grid, Id, Level, Puzzle, Variant};
use crate::rules::Primitive;
use crate::verify::Verified;

pub(super) fn catalogue(words: &Phrases) -> Value {
    let offer = |&variant: &Variant| {
        let levels = Value::from_iter(variant.levels().map(|level| named_level(level, words)));
        let (rows, columns) = variant.figure().shape().grid_lengths();
        json!({
            "key": variant,
            "name": words.variant(variant),
            "family": { "key": variant.family(), "name": words.get(&format!("variant.{}", variant.family())) },
            "size": format!("{rows}×{columns}"),
            "usual": variant.family().parse() == Ok(variant),
            "levels": levels,
        })
    };
    Variant::ALL.iter().map(offer).collect()
}

pub(super) fn puzzle(id: Option<Id>, verified: &Verified, voice: &Voice) -> Value {
    let (puzzle, rating) = (verified.puzzle(), rate(verified));
    let (variant, figure, narrator) = (puzzle.variant(), puzzle.figure(), voice.narrator(puzzle));
    let words = narrator.words;
    let wording = Wording { has_sparse: lacks_clues(puzzle), ..Wording::new(narrator.symbols) };
    let positions = figure.cells().map(|cell| figure.position(cell)).map(|at| json!([at.row, at.column]));
    let marks = marks::of(puzzle);
    let examples = puzzle.rules().iter().flat_map(|rule| rule.drawn().examples(figure));
    json!({
        "id": id.map(|id| id.to_string()),
        "code": puzzle.to_string(),
        "variant": { "key": variant, "name": words.variant(variant) },
        "family": variant.family(),
        "level": id.map(|id| named_level(id.level, words)),
        "size": figure.size(),
        "height": figure.height(),
        "width": figure.width(),
        "symbols": Value::from_iter(figure.digits().into_iter().map(|digit| narrator.symbols.of(digit))),
        "positions": Value::from_iter(positions),
        "places": Value::from_iter(figure.cells().map(|cell| narrator.in_cell_and_grids(cell))),
        "grids": Value::from_iter(figure.grids().iter().map(|one| grid(one, words))),
        "units": Value::from_iter(figure.units().map(|unit| json!(unit.cells))),
        "groups": groups(puzzle),
        "givens": Value::from_iter(puzzle.cells().iter().map(|given| given.map_or(0, Digit::get))),
        "solution": verified.solution().digits(),
        "rulings": Rulings::new(variant.figure()),
        "marks": marks,
        "spokenLabels": Value::from_iter(marks.iter().filter_map(|mark| spoken_label(mark, words))),
        "surroundings": Value::from_iter(figure.cells().map(|cell| surroundings(cell, &marks, narrator))),
        "examples": Value::from_iter(examples.map(|one| example(one, words))),
        "rating": { "effort": rating.effort, "hardest": rating.hardest },
        "rule": wording.brief(words, variant),
        "rules": Value::from_iter(wording.fit(words).get(&format!("rules.{}", variant.listed())).split("\n\n")),
        "terms": narrator.terms(variant.rules()),
    })
}

/// Whether a rule with labels outside the figure leaves a line without one.
fn lacks_clues(puzzle: &Puzzle) -> bool {
    let mut rules = puzzle.rules().iter().map(|rule| rule.drawn());
    rules.any(|rule| rule.marks(puzzle).len() < rule.labels().outside.len() * puzzle.figure().side())
}

fn named_level(level: Level, words: &Phrases) -> Value {
    json!({ "key": level, "name": words.level(level) })
}

fn grid(Grid { name, origin, cells }: &Grid, words: &Phrases) -> Value {
    json!({ "name": words.find(&format!("grid-label.{name}")), "top": origin.row, "left": origin.column, "cells": cells })
}

/// The cells of each cage or run.
fn groups(puzzle: &Puzzle) -> Vec<Box<[Cell]>> {
    let cells = |primitive| match primitive {
        Primitive::Distinct { cells, .. } | Primitive::Combination { cells, .. } => Some(cells),
        Primitive::Digits { .. } | Primitive::Pair { .. } | Primitive::Line { .. } => None,
    };
    puzzle.primitives().into_iter().filter_map(cells).collect()
}

fn example(Example { digits, marks, caption }: Example, words: &Phrases) -> Value {
    json!({ "digits": digits, "marks": marks, "caption": words.get(caption) })
}

/// A label outside the figure in words, such as "Row 2, sum 11:".
fn spoken_label(mark: &Mark, words: &Phrases) -> Option<String> {
    let Shape::Label { index, text, .. } = &mark.shape else { return None };
    let spoken = |name| words.fill(&format!("mark.{name}"), &[("number", &(index + 1)), ("label", text)]);
    Some(mark.name.map_or(text.clone(), spoken))
}

/// What only lines, shading and signs tell of a cell, in words for a screen reader.
fn surroundings(cell: Cell, marks: &[Mark], narrator: Narrator) -> Vec<String> {
    let words = narrator.words;
    // Rows, columns and boxes have no phrase, since they follow from the cell's place.
    let units = narrator.figure.units_of(cell).filter_map(|unit| {
        let key = format!("mark.{}", unit.kind);
        words.find(&key).map(|_| words.fill(&key, &[("number", &(unit.index + 1))]))
    });
    let inside = marks.iter().enumerate().filter(|(_, mark)| !matches!(mark.shape, Shape::Label { .. }));
    let clues = inside.filter_map(|(index, mark)| {
        let (name, place) = (mark.name?, mark.cells.iter().position(|&other| other == cell)?);
        let key = format!("mark.{name}");
        let first = Some(format!("{key}-first")).filter(|key| place == 0 && words.find(key).is_some());
        let number = marks[..=index].iter().filter(|other| other.name == mark.name).count();
        let in_other = narrator.in_cell_and_grids(mark.cells[(place + 1) % mark.cells.len()]);
        Some(words.fill(
            &first.unwrap_or(key),
            &[
                ("number", &number),
                ("size", &mark.cells.len()),
                ("label", &mark.label().unwrap_or("?")),
                ("place", &(place + 1)),
                ("in_other", &in_other),
            ],
        ))
    });
    units.chain(clues).collect()
}
