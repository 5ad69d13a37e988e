//! The digits that a clue gives at a glance, from the digits placed in its line. They count as singles.

use std::array;
use std::sync::LazyLock;

use super::family::Family;
use crate::logic::places::Places;
use crate::logic::singles::{Sighting, Sign};
use crate::logic::techniques::killer::digit_worth;
use crate::model::{Digit, DigitSet, Puzzle, Unit};
use crate::rules::Sandwich;

/// A line that has a clue, and how far it has been filled.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct CluedLine {
    clue: u8,
    blanks: Places,
    /// Where the 1 and the 9 have been placed.
    ends: Places,
    /// The places between them, once both have been.
    inside: Places,
}

impl CluedLine {
    /// Nothing, if the line has no clue.
    pub fn of_givens(puzzle: &Puzzle, unit: &Unit) -> Option<Self> {
        let clue = Sandwich::clues(puzzle)[unit.id.index()]?;
        let mut line = Self { clue, blanks: Places::all(9), ends: Places::NONE, inside: Places::NONE };
        for (place, &cell) in unit.cells.iter().enumerate() {
            if let Some(digit) = puzzle.given(cell) {
                line.fill(place, digit);
            }
        }
        Some(line)
    }

    /// Takes note of a digit, and says whether the clue may now show a single that it did not.
    #[inline]
    pub fn fill(&mut self, place: usize, digit: Digit) -> bool {
        self.blanks = self.blanks - Places::of(place);
        if !Sandwich::CRUSTS.contains(digit) {
            return self.inside.contains(place) & (self.inside & self.blanks).only().is_some();
        }
        if let Some(other) = self.ends.only() {
            self.inside = Places::between(place.min(other), place.max(other));
        }
        self.ends = self.ends | Places::of(place);
        true
    }

    /// The other end of a sandwich that fits its line only one way, or the last blank between two ends.
    /// `digits` are those of all the cells.
    pub fn sighting(&self, line: &Unit, digits: &[Option<Digit>]) -> Option<Sighting> {
        let digit_at = |place: usize| digits[line.cells[place].index()];
        if let Some(end) = self.ends.only() {
            let cell = line.cells[only_other_end(self.clue, end)?];
            let digit = (Sandwich::CRUSTS - DigitSet::of(digit_at(end)?)).only()?;
            return Some(Sighting { cell, digit, sign: Sign::OtherEnd });
        }
        let cell = line.cells[(self.inside & self.blanks).only()?];
        let placed: i32 = (self.inside - self.blanks).iter().filter_map(digit_at).map(|it| i32::from(it.get())).sum();
        Some(Sighting { cell, digit: digit_worth(i32::from(self.clue) - placed)?, sign: Sign::LastInSandwich })
    }
}

/// Where the other crust stands, if the widths that `clue` can have leave it one place within the line.
fn only_other_end(clue: u8, place: usize) -> Option<usize> {
    static BY_CLUE: LazyLock<[[Option<usize>; 9]; 36]> = LazyLock::new(|| {
        let other_end = |clue: u8, place: usize| {
            let fits = |&other: &usize| other != place && !Family::making(clue, other.abs_diff(place) - 1).is_empty();
            let mut ends = (0..9).filter(fits);
            ends.next().filter(|_| ends.next().is_none())
        };
        array::from_fn(|clue| array::from_fn(|place| other_end(clue as u8, place)))
    });
    BY_CLUE.get(usize::from(clue))?[place]
}
