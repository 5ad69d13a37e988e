//! What the tables of a pair and of a line rule out.

use std::sync::Arc;

use super::network::{Candidates, Network};
use crate::generate::solver::Contradiction;
use crate::model::{Cell, Digit, DigitSet};
use crate::rules::PairTable;

pub(super) struct Pair {
    pub cells: [Cell; 2],
    pub table: PairTable,
}

pub(super) struct Line {
    pub cells: Box<[Cell]>,
    pub patterns: Arc<[Box<[DigitSet]>]>,
}

impl Pair {
    /// Leaves each cell the digits that have a partner in the other.
    pub fn narrow(&self, candidates: &mut Candidates, network: &Network) -> Result<(), Contradiction> {
        let [first, second] = self.cells;
        let (mut partnered, mut partners) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in candidates[first] {
            let own = self.table.partners(digit) & candidates[second];
            partnered |= if own.is_empty() { DigitSet::EMPTY } else { DigitSet::of(digit) };
            partners |= own;
        }
        candidates.keep(first, partnered, network);
        candidates.keep(second, partners, network);
        if partners.is_empty() { Err(Contradiction) } else { Ok(()) }
    }
}

impl Line {
    /// Leaves each cell the digits that it has in some pattern which can still be completed.
    pub fn narrow(&self, candidates: &mut Candidates, network: &Network) -> Result<(), Contradiction> {
        let mut allowed = [DigitSet::EMPTY; Digit::MOST];
        for pattern in self.patterns.iter() {
            let left = || self.cells.iter().zip(pattern).map(|(&cell, &digits)| candidates[cell] & digits);
            let housed = left().try_fold(DigitSet::EMPTY, |all, digits| (!digits.is_empty()).then_some(all | digits));
            if housed == Some(network.figure.digits()) {
                allowed.iter_mut().zip(left()).for_each(|(allowed, digits)| *allowed |= digits);
            }
        }
        self.cells.iter().zip(allowed).for_each(|(&cell, digits)| candidates.keep(cell, digits, network));
        if allowed[0].is_empty() { Err(Contradiction) } else { Ok(()) }
    }
}
