//! The ways in which a line can meet a sandwich clue.

use std::array;
use std::sync::LazyLock;

use crate::model::{Digit, DigitSet};
use crate::rules::Sandwich;

/// For each digit, the places along one line where it may stand: bit 0 is the first cell.
pub(super) type Line = [u16; 9];

const ALL_PLACES: u16 = 0x1ff;
/// The highest clue: 2 to 8.
const MAX_CLUE: u8 = 35;
/// Room for the 35 layouts of the richest clue, 15, rounded up to whole vectors.
const SLOTS: usize = 48;

/// All layouts of one clue.
///
/// A *layout* chooses the filling (digits with the clue's sum) and where it starts. It is a [`Line`] that confines the
/// 1 and the 9 to the filling's two ends, the filling to the cells between, and the other digits to the rest.
pub(in crate::generate) struct Layouts {
    /// By digit and then by layout, so that many layouts are tested in one vector. Spare slots allow no place.
    places: [[u16; SLOTS]; 9],
}

impl Layouts {
    pub fn of(clue: u8) -> &'static Self {
        static BY_CLUE: LazyLock<Vec<Layouts>> = LazyLock::new(|| (0..=MAX_CLUE).map(Layouts::new).collect());
        &BY_CLUE[usize::from(clue)]
    }

    fn new(clue: u8) -> Self {
        let fillings = Sandwich::FILLING.subsets().filter(|filling| filling.sum() == clue);
        let layouts = fillings.flat_map(|filling| (1..9 - filling.len()).map(move |start| layout(filling, start)));
        let mut places = [[0; SLOTS]; 9];
        for (slot, layout) in layouts.enumerate() {
            for (places, own) in places.iter_mut().zip(layout) {
                places[slot] = own;
            }
        }
        Self { places }
    }

    /// The places of `line` that some fitting layout allows, or nothing if none fits.
    ///
    /// A layout fits if it leaves every digit a place, and every place a digit.
    #[inline(always)]
    pub fn narrow(&self, line: Line) -> Option<Line> {
        let mut allowed = [0; 9];
        for slot in 0..SLOTS {
            let left: Line = array::from_fn(|digit| line[digit] & self.places[digit][slot]);
            let (covered, scarcest) = left.iter().fold((0, u16::MAX), |(all, least), &own| (all | own, least.min(own)));
            let fits = if covered == ALL_PLACES && scarcest != 0 { ALL_PLACES } else { 0 };
            for (allowed, left) in allowed.iter_mut().zip(left) {
                *allowed |= left & fits;
            }
        }
        (allowed[0] != 0).then_some(allowed)
    }
}

/// The layout with `filling` in the cells from `start`.
fn layout(filling: DigitSet, start: usize) -> Line {
    let between = ((1 << filling.len()) - 1) << start;
    let ends = 1 << (start - 1) | 1 << (start + filling.len());
    array::from_fn(|index| match Digit::from_index(index) {
        Digit::ONE | Digit::NINE => ends,
        digit if filling.contains(digit) => between,
        _ => ALL_PLACES & !between & !ends,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Stream;

    #[test]
    fn a_full_line_fits_its_own_clue_and_no_other() {
        let mut stream = Stream::of("sandwich-gentle-1".parse().unwrap());
        let mut digits: [Digit; 9] = array::from_fn(Digit::from_index);
        for _ in 0..2000 {
            let mut line = [0; 9];
            digits.iter().enumerate().for_each(|(place, digit)| line[digit.index()] = 1 << place);
            for clue in 0..=MAX_CLUE {
                assert_eq!(Layouts::of(clue).narrow(line), (clue == Sandwich::sum_of(digits)).then_some(line));
            }
            stream.shuffle(&mut digits);
        }
    }

    #[test]
    fn the_highest_clue_puts_the_crusts_at_the_ends() {
        let mut expected = [0b011_111_110; 9];
        [expected[0], expected[8]] = [0b100_000_001; 2];
        assert_eq!(Layouts::of(MAX_CLUE).narrow([ALL_PLACES; 9]), Some(expected));
    }
}
