//! The ways in which something can still be settled: a cell's digit, or a digit's place in a unit.

use super::places::Places;
use super::{Single, Technique};
use crate::model::{Cell, Digit, DigitSet};

/// Some ways, of which exactly one is right. When only that is left, it is a single.
///
/// The low half has a bit for each way. The high half is the exclusive or of the ways' cells and digits, so once one
/// way is left, it names that single with nothing to look up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Alternatives(u64);

/// What one way adds to its [`Alternatives`].
#[derive(Clone, Copy)]
pub(super) struct Way(u64);

/// A way that nothing strikes, and that no set of digits or places shows.
const SETTLED: u64 = 1 << Digit::MOST;
const CELL: u32 = 32;
const DIGIT: u32 = 48;
const TECHNIQUE: u32 = 56;

impl Way {
    /// A candidate of a cell, or a digit that a unit lacks.
    pub fn digit(digit: Digit) -> Self {
        Self(1 << digit.index() | (digit.index() as u64) << DIGIT)
    }

    /// A cell that can take a digit, at `place` in a unit.
    pub fn place(cell: Cell, place: u8) -> Self {
        Self(1u64.wrapping_shl(place.into())).with(cell)
    }

    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 ^ (cell.index() as u64) << CELL)
    }
}

impl Alternatives {
    /// The digits that one cell can take, of which it starts with none.
    pub fn for_cell(cell: Cell) -> Self {
        Self::shown_by(Technique::NakedSingle).toggled(Way(0).with(cell))
    }

    /// The places that one digit can take, of which it starts with none.
    pub fn for_digit(digit: Digit, technique: Technique) -> Self {
        Self(Self::shown_by(technique).0 | (digit.index() as u64) << DIGIT)
    }

    /// The digits that are left for some blanks, each of which takes one. It does not matter which takes which.
    pub fn for_blanks(digits: DigitSet, blanks: impl Iterator<Item = Cell>) -> Self {
        let ways = blanks.fold(Self::shown_by(Technique::FullHouse), |ways, cell| ways.toggled(Way(0).with(cell)));
        digits.into_iter().map(Way::digit).fold(ways, Self::toggled)
    }

    fn shown_by(technique: Technique) -> Self {
        Self((technique as u64) << TECHNIQUE)
    }

    fn toggled(self, way: Way) -> Self {
        Self(self.0 ^ way.0)
    }

    /// Adds a way that it lacks, or strikes one that it has, and returns what is left.
    pub fn toggle(&mut self, way: Way) -> Self {
        *self = self.toggled(way);
        *self
    }

    /// Records that the right way has been taken, so that it will not pass for a single when the others go.
    pub fn settle(&mut self) {
        self.0 |= SETTLED;
    }

    pub fn is_settled(self) -> bool {
        self.0 & SETTLED != 0
    }

    pub fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.0 as u16)
    }

    pub fn places(self) -> Places {
        Places::from_bits(self.0 as u16)
    }

    /// The single, if one way is left.
    pub fn single(self) -> Option<Single> {
        (self.0 as u32).is_power_of_two().then(|| Single {
            cell: Cell::new(usize::from((self.0 >> CELL) as u16)),
            digit: Digit::from_index((self.0 >> DIGIT) as usize % Digit::MOST),
            technique: Technique::ALL[(self.0 >> TECHNIQUE) as usize],
        })
    }
}
