//! The digits that a clue gives at a glance, from the digits placed in its line. They count as singles.

use std::array;
use std::sync::LazyLock;

use super::Sandwich;
use super::family::Family;
use crate::logic::{Places, Single, Technique, UnitWatch, digit_worth};
use crate::model::{Digit, DigitSet, Unit};

/// A clue has something new to show when a crust is placed, or when one blank is left between the two.
pub(super) fn watch(Sandwich { line, sum }: Sandwich) -> UnitWatch {
    UnitWatch { unit: line, clue: sum, digits: Sandwich::CRUSTS, blanks: Places::NONE, glance }
}

/// The other end of a sandwich that fits its line only one way, or the last blank between two ends.
pub(super) fn glance(watch: &mut UnitWatch, line: &Unit, digits: &[Option<Digit>]) -> Option<Single> {
    let digit_at = |place: usize| digits[line.cells[place].index()];
    let (mut ends, mut blanks) = (0, 0);
    for (place, cell) in line.cells.iter().enumerate() {
        let value = digits[cell.index()].map_or(0, Digit::get);
        ends |= u16::from(matches!(value, 1 | 9)) << place;
        blanks |= u16::from(value == 0) << place;
    }
    let mut ends = Places::from_bits(ends).iter();
    let first = ends.next()?;
    let Some(last) = ends.next() else {
        let cell = line.cells[only_other_end(watch.clue, first)?];
        let digit = (Sandwich::CRUSTS - DigitSet::of(digit_at(first)?)).only()?;
        return Some(Single { cell, digit, technique: Technique::SandwichEnd });
    };
    let inside = Places::between(first, last);
    watch.blanks = inside & Places::from_bits(blanks);
    let cell = line.cells[watch.blanks.only()?];
    let placed: i32 = inside.iter().filter_map(digit_at).map(|digit| i32::from(digit.get())).sum();
    Some(Single { cell, digit: digit_worth(i32::from(watch.clue) - placed)?, technique: Technique::SandwichLastCell })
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
