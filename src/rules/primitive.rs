//! The few kinds of demand to which every rule compiles. They are all that the general solvers and the integer program
//! know of rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::model::{Cell, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Primitive {
    /// The cell holds one of these digits.
    Digits { cell: Cell, digits: DigitSet },
    /// The two cells hold digits that the table allows together.
    Pair { cells: [Cell; 2], table: PairTable },
    /// The cells hold different digits, which add up to the sum if there is one.
    Distinct { cells: Box<[Cell]>, sum: Option<u16> },
    /// The digits of the cells are those of one of the combinations, in any order. They may repeat.
    Combination { cells: Box<[Cell]>, combinations: Arc<[Multiset]> },
    /// The cells, which make up a unit, follow one of the patterns. A pattern has the digits allowed in each cell.
    Line { cells: Box<[Cell]>, patterns: Arc<[Box<[DigitSet]>]> },
}

/// Some cells, and what their digits add up to.
pub(crate) type Sum<'a> = (&'a [Cell], u16);

impl Primitive {
    /// Those of the sums that share no cell with an earlier one, and so can be set against the total of a unit.
    pub fn disjoint_sums(primitives: &[Self]) -> Vec<Sum<'_>> {
        let mut covered = BTreeSet::new();
        let sums = primitives.iter().filter_map(|primitive| match primitive {
            Self::Distinct { cells, sum } => Some((&**cells, (*sum)?)),
            Self::Digits { .. } | Self::Pair { .. } | Self::Combination { .. } | Self::Line { .. } => None,
        });
        sums.filter(|(cells, _)| cells.iter().filter(|&&cell| !covered.insert(cell)).count() == 0).collect()
    }
}

/// The digits that two cells may hold together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PairTable([DigitSet; Digit::MOST]);

impl PairTable {
    /// `allows` is asked about the values of the first digit and the second.
    pub fn new(digits: DigitSet, allows: impl Fn(u8, u8) -> bool) -> Self {
        let mut partners = [DigitSet::EMPTY; Digit::MOST];
        for first in digits {
            partners[first.index()] = digits.into_iter().filter(|second| allows(first.get(), second.get())).collect();
        }
        Self(partners)
    }

    /// The same table, read from the second cell.
    pub fn reversed(&self) -> Self {
        let mut partners = [DigitSet::EMPTY; Digit::MOST];
        for (first, seconds) in DigitSet::up_to(Digit::MOST).into_iter().zip(self.0) {
            seconds.into_iter().for_each(|second| partners[second.index()] |= DigitSet::of(first));
        }
        Self(partners)
    }

    /// The digits that the second cell may hold when the first holds `first`.
    pub fn partners(&self, first: Digit) -> DigitSet {
        self.0[first.index()]
    }
}

/// Digits that may repeat, in no order. Each has four bits for its count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Multiset(u64);

impl Multiset {
    /// With one more of `digit`, of which it must have fewer than 15.
    pub fn with(self, digit: Digit) -> Self {
        Self(self.0 + (1 << (4 * digit.index())))
    }

    pub fn count(self, digit: Digit) -> usize {
        (self.0 >> (4 * digit.index())) as usize & 0xf
    }

    /// Its digits with their repeats, rising.
    pub fn iter(self) -> impl Iterator<Item = Digit> {
        DigitSet::up_to(Digit::MOST).into_iter().flat_map(move |digit| std::iter::repeat_n(digit, self.count(digit)))
    }

    /// Whether it has each digit at least as often as `part` has.
    pub fn includes(self, part: Self) -> bool {
        part.iter().all(|digit| part.count(digit) <= self.count(digit))
    }
}

impl FromIterator<Digit> for Multiset {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::default(), Self::with)
    }
}
