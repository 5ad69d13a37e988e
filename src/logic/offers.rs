//! The singles that a position offers, kept up to date as it changes.

use super::layout::MAX_CELLS;
use crate::model::{Cell, Digit};

/// A way in which a single shows itself, from the plainest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    LastBlank,
    OnlyPlaceInBox,
    OnlyPlaceInLine,
    OnlyCandidate,
}

impl Sign {
    pub const ALL: [Self; 4] = [Self::LastBlank, Self::OnlyPlaceInBox, Self::OnlyPlaceInLine, Self::OnlyCandidate];

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A digit that can be placed at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub cell: Cell,
    pub digit: Digit,
}

/// Candidates only ever go, so an offer stands until its cell is filled.
#[derive(Clone, Debug)]
pub(super) struct Offers {
    list: [Offer; MAX_CELLS],
    len: usize,
    /// By cell, a bit for each sign that it shows.
    signs: [u8; MAX_CELLS],
    /// By sign, the number of cells that show it.
    counts: [u32; Sign::ALL.len()],
}

impl Offers {
    pub const NONE: Self = Self {
        list: [Offer { cell: Cell::new(0), digit: Digit::ONE }; MAX_CELLS],
        len: 0,
        signs: [0; MAX_CELLS],
        counts: [0; Sign::ALL.len()],
    };

    /// One offer for each cell that has any.
    pub fn list(&self) -> &[Offer] {
        &self.list[..self.len]
    }

    pub fn count(&self, sign: Sign) -> u32 {
        self.counts[sign as usize]
    }

    /// The plainest sign of a cell that is on offer.
    pub fn plainest(&self, cell: Cell) -> Sign {
        Sign::ALL[self.signs[cell.index()].trailing_zeros() as usize]
    }

    pub fn add(&mut self, cell: Cell, digit: Digit, sign: Sign) {
        let signs = &mut self.signs[cell.index()];
        if *signs == 0 {
            self.list[self.len] = Offer { cell, digit };
            self.len += 1;
        }
        self.counts[sign as usize] += u32::from(*signs & sign.bit() == 0);
        *signs |= sign.bit();
    }

    pub fn withdraw(&mut self, cell: Cell) {
        let Some(index) = self.list().iter().position(|offer| offer.cell == cell) else { return };
        self.len -= 1;
        self.list[index] = self.list[self.len];
        for sign in Sign::ALL {
            self.counts[sign as usize] -= u32::from(self.signs[cell.index()] & sign.bit() != 0);
        }
    }
}
