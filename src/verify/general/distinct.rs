//! What a group of different digits rules out.

use super::options::Options;
use crate::model::{Cell, Digit, DigitSet, Figure};
use crate::verify::search::DeadEnd;

/// Cells with different digits that make one of a list of sets.
pub(super) struct Group {
    pub cells: Vec<Cell>,
    sets: Vec<DigitSet>,
}

impl Group {
    pub fn new(figure: &Figure, cells: Vec<Cell>, sum: Option<i32>) -> Self {
        let sized = figure.digits().subsets().filter(|set| set.len() == cells.len());
        Self { sets: sized.filter(|set| sum.is_none_or(|sum| sum == i32::from(set.sum()))).collect(), cells }
    }

    pub fn apply(&self, options: &mut Options) -> Result<(), DeadEnd> {
        let mut held = [DigitSet::EMPTY; Digit::MOST];
        let held = held.get_mut(..self.cells.len()).ok_or(DeadEnd)?;
        self.cells.iter().zip(&mut *held).for_each(|(&cell, held)| *held = options.of(cell));
        let anywhere = held.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);

        let (mut usable, mut in_every_set) = ([DigitSet::EMPTY; Digit::MOST], anywhere);
        for &set in self.sets.iter().filter(|set| set.is_subset(anywhere)) {
            if let Some(shares) = share_out(set, held) {
                usable.iter_mut().zip(shares).for_each(|(usable, share)| *usable |= share);
                in_every_set &= set;
            }
        }
        if usable[0].is_empty() {
            return Err(DeadEnd);
        }
        self.cells.iter().zip(usable).for_each(|(&cell, digits)| options.restrict(cell, digits));
        in_every_set.into_iter().for_each(|digit| self.reserve(digit, options));
        Ok(())
    }

    /// Removes a digit that the group must hold from the rest of each unit in which all its places in the group lie.
    fn reserve(&self, digit: Digit, options: &mut Options) {
        let mut holders = self.cells.iter().filter(|&&cell| options.of(cell).contains(digit));
        let (Some(&first), others @ 1..) = (holders.next(), holders.count()) else { return };
        for unit in options.figure.units_of(first) {
            let is_inside = |cell: &Cell| self.cells.contains(cell);
            if options.places(unit, digit).filter(is_inside).count() == others + 1 {
                options
                    .places(unit, digit)
                    .filter(|cell| !is_inside(cell))
                    .for_each(|cell| options.remove(cell, DigitSet::of(digit)));
            }
        }
    }
}

/// The digits of `set` that each cell may take, after one round of singles; nothing if that shows it cannot be done.
fn share_out(set: DigitSet, held: &[DigitSet]) -> Option<[DigitSet; Digit::MOST]> {
    let mut shares = [DigitSet::EMPTY; Digit::MOST];
    let (mut seen, mut seen_again, mut spoken_for) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
    for (share, &held) in shares.iter_mut().zip(held) {
        *share = held & set;
        if !share.has_several() {
            if share.is_subset(spoken_for) {
                return None;
            }
            spoken_for |= *share;
        }
        seen_again |= seen & *share;
        seen |= *share;
    }
    for share in shares[..held.len()].iter_mut().filter(|share| share.has_several()) {
        let only_here = *share - seen_again;
        *share = if only_here.is_empty() { *share - spoken_for } else { only_here };
        if share.is_empty() || only_here.has_several() {
            return None;
        }
    }
    Some(shares)
}
