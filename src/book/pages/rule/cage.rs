//! Killer cages, and their sums in the corners of cells.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Room;
use crate::book::pages::drawing::rows_of;
use crate::marks::{CageOutline, Marks};
use crate::model::Puzzle;

/// In cells. A larger sum would touch the digit in its cell.
const LARGEST_SUM: f64 = 0.31;

pub(super) const ROOM: Room = Room { digit: 0.48, label: Some(0.25), least_cell: 1.0 / LARGEST_SUM, ..Room::PLAIN };

#[derive(Serialize)]
pub(super) struct Cages {
    outlines: Vec<CageOutline>,
    /// The first digit of every sum, in the form of the givens, and then the second: two paragraphs set them all.
    sum_digits: Vec<String>,
}

impl Cages {
    pub fn new(puzzle: &Puzzle) -> Self {
        let figure = puzzle.figure();
        let mut sums = vec![String::new(); figure.cell_count()];
        for cage in puzzle.cages() {
            sums[cage.cells[0].index()] = cage.sum.map(|sum| sum.to_string()).unwrap_or_default();
        }
        let longest = sums.iter().map(String::len).max().unwrap_or(0);
        let digits_at = |place| rows_of(figure, |cell| sums[cell.index()].chars().nth(place));
        Self {
            outlines: Marks::new(figure, puzzle.constraints()).cages,
            sum_digits: (0..longest).map(digits_at).collect(),
        }
    }
}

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
