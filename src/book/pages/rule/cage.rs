//! Killer cages, and their sums in the corners of cells.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::marks::Marks;
use crate::model::Puzzle;

/// Two boxes of a killer, with the digits of one cage that crosses from the first to the second.
#[derive(Serialize)]
pub(super) struct Example {
    marks: Marks,
    /// Each after its row and column.
    digits: [[u8; 3]; 3],
}

impl Example {
    pub fn by_size() -> BTreeMap<usize, Self> {
        let nine = format!("killer~{:.<81}~{:.<81}~10,20,6,23,8,14,9", "", "aabccd...efbbgd...effggd");
        let six = format!("killer6x6~{:.<36}~{:.<36}~3,11,8,11,9", "", "aabccdeebbdd");
        let example = |(code, digits): (String, _)| {
            let puzzle: Puzzle = code.parse().expect("the example is a puzzle code");
            (puzzle.figure().size(), Self { marks: Marks::new(puzzle.figure(), puzzle.constraints()), digits })
        };
        [(nine, [[0, 2, 9], [1, 2, 4], [1, 3, 7]]), (six, [[0, 2, 6], [1, 2, 3], [1, 3, 2]])].map(example).into()
    }
}
