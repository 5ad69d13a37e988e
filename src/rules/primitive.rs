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
            Self::Digits { .. } | Self::Pair { .. } | Self::Line { .. } => None,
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
