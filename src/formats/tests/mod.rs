//! Tests of the readers and writers together, and the samples that they share.

mod grids;
mod json;
mod killer;
mod lines;
mod links;
mod named;
mod newspaper;
mod properties;
mod tables;
mod tagged;
mod writing;

use std::io::BufRead;

use proptest::test_runner::{Config, RngSeed};

use super::error::ReadError;
use super::{Entry, Item, read};
use crate::language::Symbols;
use crate::model::{Digit, Puzzle, Solution, Variant};

const CLUES: &str = ":0,-,3,11,29,0,9,11,35:-,4,-,-,20,-,-,-,2";

pub(super) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

/// The first frozen puzzle of `variant`, and its solution.
fn frozen(variant: Variant) -> (Puzzle, Solution) {
    let lines =
        include_str!("../../../tests/data/vectors.txt").lines().filter(|line| line.starts_with(&format!("{variant}-")));
    let words = lines.map(|line| line.split(' ').collect::<Vec<_>>()).find(|words| words.len() == 3).unwrap();
    (
        words[1].parse().unwrap(),
        Solution::new(words[2].chars().filter_map(|symbol| variant.figure().digit_of(symbol)).collect::<Vec<_>>()),
    )
}

/// A classic puzzle's code and its solution.
fn classic() -> (String, String) {
    let (puzzle, solution) = frozen(Variant::Classic);
    (puzzle.to_string(), solution.to_string())
}

/// A killer's code and its solution.
fn killer() -> (String, String) {
    let (puzzle, solution) = frozen(Variant::Killer);
    (puzzle.to_string(), solution.to_string())
}

/// Nine lines of nine.
fn nine_lines(code: &str) -> String {
    (0..9).map(|row| code[row * 9..][..9].to_owned() + "\n").collect()
}

/// The puzzles and errors of a text that has no ids.
fn entries(text: impl BufRead) -> impl Iterator<Item = Result<Entry, ReadError>> {
    read(text, None).map(|item| match item? {
        Item::Puzzle(entry) => Ok(entry),
        Item::Id { id, .. } => panic!("{id} is no puzzle"),
    })
}

/// Each id, the code of each puzzle, and the line and message of each error.
fn outcomes(text: &str) -> Vec<String> {
    outcomes_as(text, None)
}

fn outcomes_as(text: &str, variant: Option<Variant>) -> Vec<String> {
    let outcome = |item: Result<_, ReadError>| match item {
        Ok(Item::Puzzle(entry)) => entry.puzzle.to_string(),
        Ok(Item::Id { id, .. }) => id.to_string(),
        Err(error) => format!("line {}: {error}", error.line),
    };
    read(text.as_bytes(), variant).map(outcome).collect()
}

#[track_caller]
fn entry(text: &str) -> Entry {
    let mut found: Vec<_> = entries(text.as_bytes()).collect();
    assert_eq!(found.len(), 1, "{found:?} in\n{text}");
    found.remove(0).unwrap()
}

/// Asserts that `text` gives these codes, and errors that start with these words.
#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    let found = outcomes(text);
    let fits = |(found, expected): (&String, &&str)| {
        found == expected || expected.starts_with("line ") && found.starts_with(expected)
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(fits), "{found:#?} in\n{text}");
}
