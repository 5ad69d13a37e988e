//! The singles that a position offers, kept up to date as it changes.

use super::layout::MAX_CELLS;
use crate::model::{Cell, Digit};

/// A way in which a single shows itself, from the plainest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    LastBlank,
    OnlyPlaceInBox,
    OnlyPlaceInLine,
    OnlyCandidate,
}

/// A digit that can be placed at once, and the plainest sign of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub cell: Cell,
    pub digit: Digit,
    pub sign: Sign,
}

/// Candidates only ever go, so an offer stands until its cell is filled.
#[derive(Clone, Debug)]
pub(super) struct Offers {
    list: [Offer; MAX_CELLS],
    len: u16,
    /// By cell, the index of its offer in the list.
    slots: [u16; MAX_CELLS],
}

const NO_SLOT: u16 = u16::MAX;

impl Offers {
    pub const NONE: Self = Self {
        list: [Offer { cell: Cell::new(0), digit: Digit::ONE, sign: Sign::LastBlank }; MAX_CELLS],
        len: 0,
        slots: [NO_SLOT; MAX_CELLS],
    };

    pub fn list(&self) -> &[Offer] {
        &self.list[..usize::from(self.len)]
    }

    pub fn add(&mut self, cell: Cell, digit: Digit, sign: Sign) {
        match self.slots[cell.index()] {
            NO_SLOT => {
                self.put(self.len, Offer { cell, digit, sign });
                self.len += 1;
            }
            slot => {
                let known = &mut self.list[usize::from(slot)];
                known.sign = known.sign.min(sign);
            }
        }
    }

    /// Forgets a cell that has been filled, and so can never be offered again.
    pub fn withdraw(&mut self, cell: Cell) {
        let slot = self.slots[cell.index()];
        if slot != NO_SLOT {
            self.len -= 1;
            self.put(slot, self.list[usize::from(self.len)]);
        }
    }

    /// Becomes a copy of `earlier`, for a figure of this many cells.
    pub fn rewind(&mut self, earlier: &Self, cells: usize) {
        self.len = earlier.len;
        self.list[..earlier.list().len()].copy_from_slice(earlier.list());
        self.slots[..cells].copy_from_slice(&earlier.slots[..cells]);
    }

    fn put(&mut self, slot: u16, offer: Offer) {
        self.list[usize::from(slot)] = offer;
        self.slots[offer.cell.index()] = slot;
    }
}
