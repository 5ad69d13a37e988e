//! Families of sets of the digits 2 to 8. A whole family fits in one 128-bit integer.

use super::Sandwich;
use crate::model::{Digit, DigitSet, set_operators};

/// Some of the 128 sets of filling digits. A set's number has bit `d - 2` for each digit `d`, and the family has the
/// bit of that number. So adding a digit to every set is a shift, and taking every complement is a reversal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Family(u128);

struct Tables {
    by_sum: [u128; 36],
    by_size: [u128; 8],
    /// By digit index; the entries of the crusts are empty.
    by_member: [u128; 9],
}

static TABLES: Tables = {
    let mut tables = Tables { by_sum: [0; 36], by_size: [0; 8], by_member: [0; 9] };
    let mut number = 0;
    while number < 128 {
        let (mut sum, mut index) = (0, 1);
        while index < 8 {
            if set(number).contains(Digit::from_index(index)) {
                tables.by_member[index] |= 1 << number;
                sum += index + 1;
            }
            index += 1;
        }
        tables.by_sum[sum] |= 1 << number;
        tables.by_size[set(number).len()] |= 1 << number;
        number += 1;
    }
    tables
};

const fn set(number: u16) -> DigitSet {
    DigitSet::from_bits(number << 1)
}

impl Family {
    pub const NONE: Self = Self(0);
    const EMPTY_SET: Self = Self(1);

    /// The sets of `size` digits that add up to `sum`.
    pub fn making(sum: u8, size: usize) -> Self {
        Self(TABLES.by_sum.get(usize::from(sum)).map_or(0, |sets| sets & TABLES.by_size[size]))
    }

    /// The sets that some cells can hold, given the options of each.
    pub fn fitting(cells: impl Iterator<Item = DigitSet>) -> Self {
        cells.fold(Self::EMPTY_SET, |sets, options| {
            (options - Sandwich::CRUSTS).into_iter().fold(Self::NONE, |grown, digit| grown | sets.adding(digit))
        })
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn with(self, digit: Digit) -> Self {
        Self(self.0 & TABLES.by_member[digit.index()])
    }

    pub fn without(self, digit: Digit) -> Self {
        Self(self.0 & !TABLES.by_member[digit.index()])
    }

    /// Each set that lacks a filling digit, with that digit added.
    pub fn adding(self, digit: Digit) -> Self {
        Self(self.without(digit).0 << (1 << (digit.index() - 1)))
    }

    /// For each set, the filling digits that it lacks.
    pub fn complements(self) -> Self {
        Self(self.0.reverse_bits())
    }

    /// The digits that are in some set.
    pub fn union(self) -> DigitSet {
        Sandwich::FILLING.into_iter().filter(|&digit| !self.with(digit).is_empty()).collect()
    }

    /// The digits that are in every set.
    pub fn intersection(self) -> DigitSet {
        Sandwich::FILLING.into_iter().filter(|&digit| self.without(digit).is_empty()).collect()
    }

    pub fn sets(self) -> impl Iterator<Item = DigitSet> {
        (0..128).filter(move |number| self.0 >> number & 1 != 0).map(set)
    }
}

set_operators!(Family);
