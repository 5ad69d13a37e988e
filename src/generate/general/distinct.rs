//! What a group of different digits rules out: they must be one of the combinations that make its sum.

use arrayvec::ArrayVec;

use super::network::{Candidates, Network};
use crate::generate::solver::Contradiction;
use crate::model::{Cell, Digit, DigitSet};

/// A group that a rule states, or a hidden one that follows from the rule of 45.
pub(super) struct Combinations {
    pub cells: Box<[Cell]>,
    sets: Vec<DigitSet>,
}

impl Combinations {
    pub fn new(cells: Box<[Cell]>, digits: DigitSet, sum: Option<u16>) -> Self {
        let mut sets = Vec::new();
        match sum {
            Some(sum) => collect_sets(DigitSet::EMPTY, digits, cells.len(), sum, &mut sets),
            None => sets.extend(digits.subsets().filter(|set| set.len() == cells.len())),
        }
        Self { cells, sets }
    }

    pub fn narrow(&self, candidates: &mut Candidates, network: &Network) -> Result<(), Contradiction> {
        let (mut placed, mut unplaced) = (DigitSet::EMPTY, DigitSet::EMPTY);
        let mut open = ArrayVec::<(Cell, DigitSet), { Digit::MOST }>::new();
        for &cell in &self.cells {
            let digits = candidates[cell];
            if digits.has_several() {
                unplaced |= digits;
                open.push((cell, digits));
            } else if (placed & digits).is_empty() {
                placed |= digits;
            } else {
                return Err(Contradiction);
            }
        }

        let (mut allowed, mut needed, mut fits) = ([DigitSet::EMPTY; Digit::MOST], unplaced, false);
        for &set in self.sets.iter().filter(|set| placed.is_subset(**set) && set.is_subset(placed | unplaced)) {
            let rest = set - placed;
            // A cell with one digit of this set takes it from the others.
            let (mut taken, mut is_possible) = (DigitSet::EMPTY, true);
            for own in open.iter().map(|&(_, digits)| digits & rest).filter(|own| !own.has_several()) {
                is_possible &= !own.is_subset(taken);
                taken |= own;
            }
            if is_possible {
                for (allowed, own) in allowed.iter_mut().zip(open.iter().map(|&(_, digits)| digits & rest)) {
                    *allowed |= if own.has_several() { own - taken } else { own };
                }
                (needed, fits) = (needed & rest, true);
            }
        }
        if !fits {
            return Err(Contradiction);
        }
        open.iter().zip(allowed).for_each(|(&(cell, _), digits)| candidates.keep(cell, digits, network));
        needed.into_iter().for_each(|digit| self.claim(DigitSet::of(digit), candidates, network));
        Ok(())
    }

    /// A digit that the group needs leaves the rest of any unit that holds all its places in the group.
    fn claim(&self, digit: DigitSet, candidates: &mut Candidates, network: &Network) {
        let places = self.cells.iter().copied().filter(|&cell| digit.is_subset(candidates[cell]));
        let mut places = places.collect::<ArrayVec<Cell, { Digit::MOST }>>().into_iter();
        let Some(first) = places.next() else { return };
        if places.len() == 0 {
            return candidates.keep(first, digit, network);
        }
        for unit in network.units_holding(first, places) {
            for &cell in &unit.cells {
                if digit.is_subset(candidates[cell]) && !self.cells.contains(&cell) {
                    candidates.strike(cell, digit, network);
                }
            }
        }
    }
}

/// Adds to `sets` each way to complete `chosen` with `count` more of `digits` that add up to `sum`.
fn collect_sets(chosen: DigitSet, mut digits: DigitSet, count: usize, sum: u16, sets: &mut Vec<DigitSet>) {
    if count == 0 {
        return sets.extend((sum == 0).then_some(chosen));
    }
    for digit in digits.into_iter().take_while(|digit| usize::from(digit.get()) * count <= sum.into()) {
        digits -= DigitSet::of(digit);
        collect_sets(chosen | DigitSet::of(digit), digits, count - 1, sum - u16::from(digit.get()), sets);
    }
}
