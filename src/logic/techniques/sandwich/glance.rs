//! The digits that a clue gives at a glance, from the digits placed in its line. They count as singles.

use std::array;
use std::sync::LazyLock;

use super::family::Family;
use crate::logic::Board;
use crate::logic::singles::{Sighting, Sign};
use crate::logic::techniques::killer::digit_worth;
use crate::model::{Digit, Sandwich, Unit};

/// The other end of a sandwich that fits its line only one way, or the last blank between two ends.
pub(in crate::logic) fn sighting(board: &Board, line: &Unit, clue: u8) -> Option<Sighting> {
    let missing = board.missing(line) & Sandwich::CRUSTS;
    if missing.has_several() {
        return None;
    }
    let digits = line.cells.iter().map(|&cell| board.digit(cell));
    let is_crust = |digit: Option<Digit>| digit.is_some_and(|digit| Sandwich::CRUSTS.contains(digit));
    let first = digits.clone().position(is_crust)?;
    if let Some(digit) = missing.only() {
        return Some(Sighting { cell: line.cells[only_other_end(clue, first)?], digit, sign: Sign::OtherEnd });
    }
    let (mut blank, mut rest) = (None, i32::from(clue));
    for (&cell, digit) in line.cells.iter().zip(digits).skip(first + 1).take_while(|&(_, digit)| !is_crust(digit)) {
        match digit {
            Some(digit) => rest -= i32::from(digit.get()),
            None if blank.is_some() => return None,
            None => blank = Some(cell),
        }
    }
    Some(Sighting { cell: blank?, digit: digit_worth(rest)?, sign: Sign::LastInSandwich })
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
