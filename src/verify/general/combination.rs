//! What a group of digits that may repeat rules out.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::options::Options;
use crate::model::{Cell, Digit, DigitSet, Figure, UnitId};
use crate::rules::Multiset;
use crate::verify::search::DeadEnd;

/// With more open cells than this, a combination is only checked for a digit in each cell and a cell for each digit.
const MOST_DEALT: usize = 5;

/// Cells whose digits make one of a list of combinations.
pub(super) struct RepeatingGroup {
    pub cells: Box<[Cell]>,
    combinations: Arc<[Multiset]>,
    /// The units that hold two or more of the cells. Any beyond the capacity are left to the options.
    units: ArrayVec<UnitId, { Digit::MOST }>,
    /// By cell, a bit for each of those units that holds it.
    units_of: [u16; Digit::MOST],
}

/// The search for every way to deal a combination's digits to the open cells, and what the ways have in common.
struct Deal {
    open: ArrayVec<OpenCell, { Digit::MOST }>,
    /// By unit of the group, the digits that the current way has put there so far.
    dealt: [DigitSet; Digit::MOST],
    /// By unit of the group, the digits that every way puts there.
    always_dealt: [DigitSet; Digit::MOST],
}

struct OpenCell {
    cell: Cell,
    options: DigitSet,
    units: u16,
    /// The digits that some way gives it.
    usable: DigitSet,
}

impl RepeatingGroup {
    pub fn new(figure: &Figure, cells: Box<[Cell]>, combinations: Arc<[Multiset]>) -> Self {
        let (mut units, mut units_of) = (ArrayVec::new(), [0; Digit::MOST]);
        for (place, &cell) in cells.iter().enumerate() {
            for unit in figure.units_of(cell) {
                if !units.contains(&unit.id) && cells[place + 1..].iter().any(|later| unit.cells.contains(later)) {
                    _ = units.try_push(unit.id);
                }
                units_of[place] |= units.iter().position(|&known| known == unit.id).map_or(0, |index| 1 << index);
            }
        }
        Self { cells, combinations, units, units_of }
    }

    pub fn apply(&self, options: &mut Options) -> Result<(), DeadEnd> {
        let (mut solved, mut open, mut anywhere) = (Multiset::default(), ArrayVec::new(), DigitSet::EMPTY);
        for (&cell, &units) in self.cells.iter().zip(&self.units_of) {
            match options.of(cell).only() {
                Some(digit) => solved = solved.with(digit),
                None => open.push(OpenCell { cell, options: options.of(cell), units, usable: DigitSet::EMPTY }),
            }
            anywhere |= options.of(cell);
        }
        if open.is_empty() {
            return if self.combinations.contains(&solved) { Ok(()) } else { Err(DeadEnd) };
        }
        let mut deal = Deal { open, dealt: [DigitSet::EMPTY; _], always_dealt: [DigitSet::EMPTY; _] };
        deal.always_dealt[..self.units.len()].fill(anywhere);
        let possible = self.combinations.iter().filter(|combination| combination.digits().is_subset(anywhere));
        possible.filter_map(|combination| combination.less(solved)).for_each(|rest| deal.take_in(rest));
        if deal.open[0].usable.is_empty() {
            return Err(DeadEnd);
        }
        deal.open.iter().for_each(|open| options.restrict(open.cell, open.usable));
        for (&unit, digits) in self.units.iter().zip(deal.always_dealt).filter(|(_, digits)| !digits.is_empty()) {
            let outside = options.figure[unit].cells.iter().filter(|cell| !self.cells.contains(cell));
            outside.for_each(|&cell| options.remove(cell, digits));
        }
        Ok(())
    }
}

impl Deal {
    /// Adds the ways of one combination, of which `rest` is left for the open cells.
    fn take_in(&mut self, rest: Multiset) {
        let digits = rest.digits();
        if self.open.iter().any(|open| (open.options & digits).is_empty()) {
            return;
        }
        if self.open.len() > MOST_DEALT {
            self.open.iter_mut().for_each(|open| open.usable |= digits);
            self.always_dealt = [DigitSet::EMPTY; _];
        } else if self.always_dealt != [DigitSet::EMPTY; _]
            || self.open.iter().any(|open| !(open.options & digits).is_subset(open.usable))
        {
            self.deal_from(0, rest);
        }
    }

    /// Whether `rest` can be dealt to the open cells from `next` on.
    fn deal_from(&mut self, next: usize, rest: Multiset) -> bool {
        let Some(&OpenCell { options, units, .. }) = self.open.get(next) else {
            self.always_dealt.iter_mut().zip(self.dealt).for_each(|(always, dealt)| *always &= dealt);
            return true;
        };
        let free = set_bits(units).fold(options & rest.digits(), |free, unit| free - self.dealt[unit]);
        let mut usable = DigitSet::EMPTY;
        for digit in free {
            let own = DigitSet::of(digit);
            set_bits(units).for_each(|unit| self.dealt[unit] |= own);
            if self.deal_from(next + 1, rest.without(digit)) {
                usable |= own;
            }
            set_bits(units).for_each(|unit| self.dealt[unit] -= own);
        }
        self.open[next].usable |= usable;
        !usable.is_empty()
    }
}

/// The indices of the bits that are set.
fn set_bits(bits: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(bits).into_iter().map(Digit::index)
}
