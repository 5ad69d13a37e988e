//! The digits 1 to 9, and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub};

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    pub(crate) const ONE: Self = Self::from_index(0);
    pub(crate) const NINE: Self = Self::from_index(8);

    /// The digit of this value, if it is 1 to 9.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|value| value.get() <= 9).map(Self)
    }

    /// The value, 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit at `index`, 0 to 8, of a table with one entry a digit.
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    pub(crate) const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits: bit `d - 1` stands for the digit `d`. It iterates from the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(0x1ff);
    /// The 1 and the 9, between which a sandwich clue counts.
    pub const CRUSTS: Self = Self(0x101);

    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    /// The digit, if the set holds exactly one.
    pub fn only(self) -> Option<Digit> {
        self.0.is_power_of_two().then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    pub fn sum(self) -> u8 {
        self.into_iter().map(Digit::get).sum()
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAndAssign for DigitSet {
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for DigitSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for DigitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for DigitSet {
    type Output = Self;
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;
    fn into_iter(self) -> Digits {
        Digits(self.0)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl serde::Serialize for DigitSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

/// The digits of a [`DigitSet`], rising.
#[derive(Clone)]
pub(crate) struct Digits(u16);

impl Iterator for Digits {
    type Item = Digit;
    fn next(&mut self) -> Option<Digit> {
        (self.0 != 0).then(|| {
            let lowest = Digit::from_index(self.0.trailing_zeros() as usize);
            self.0 &= self.0 - 1;
            lowest
        })
    }
}
