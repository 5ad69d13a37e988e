//! Digits, and sets of them.

use std::fmt;
use std::num::NonZeroU8;

/// A digit from 1 to 9, or up to the [size](crate::Figure::size) of a larger grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The most digits that a grid can have.
    pub(crate) const MOST: usize = 16;
    pub(crate) const ONE: Self = Self::from_index(0);
    pub(crate) const NINE: Self = Self::from_index(8);

    /// The digit of this value, if it is 1 to 16.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|value| usize::from(value.get()) <= Self::MOST).map(Self)
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit at `index`, from 0, of a table with one entry a digit.
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::MOST);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The index from 0 in a table with one entry for each digit. The remainder never changes the result, but it lets
    /// the compiler drop the bounds check.
    pub(crate) const fn index(self) -> usize {
        (self.get() as usize - 1) % Self::MOST
    }

    /// The character that stands for it in a code.
    pub(crate) const fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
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

    /// The digits from 1 to `size`.
    pub const fn up_to(size: usize) -> Self {
        Self(((1u32 << size) - 1) as u16)
    }

    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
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

    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether it holds more than one digit. This is quicker than counting them.
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn lowest(self) -> Option<Digit> {
        self.into_iter().next()
    }

    pub fn highest(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    /// The digit, if the set holds exactly one.
    pub fn only(self) -> Option<Digit> {
        if self.has_several() { None } else { self.lowest() }
    }

    pub fn sum(self) -> u8 {
        self.into_iter().map(Digit::get).sum()
    }

    /// Every subset, from the empty one up, in the order of their bits.
    pub fn subsets(self) -> impl Iterator<Item = Self> + Clone {
        // Subtracting the whole set carries across the bits that it lacks, so masking the result gives the next subset.
        let next = move |&subset: &u16| (subset != self.0).then(|| subset.wrapping_sub(self.0) & self.0);
        std::iter::successors(Some(0), next).map(Self)
    }
}

/// Gives a set that is the bits of one integer its intersection `&`, its union `|` and its difference `-`.
macro_rules! set_operators {
    ($set:ty) => {
        set_operators!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |one, other| one & other);
        set_operators!($set, BitOr::bitor, BitOrAssign::bitor_assign, |one, other| one | other);
        set_operators!($set, Sub::sub, SubAssign::sub_assign, |one, other| one & !other);
    };
    ($set:ty, $trait:ident::$method:ident, $assigning:ident::$assign:ident, |$one:ident, $other:ident| $bits:expr) => {
        impl std::ops::$trait for $set {
            type Output = Self;

            fn $method(self, Self($other): Self) -> Self {
                let Self($one) = self;
                Self($bits)
            }
        }

        impl std::ops::$assigning for $set {
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$trait::$method(*self, other);
            }
        }
    };
}
pub(crate) use set_operators;

set_operators!(DigitSet);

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
