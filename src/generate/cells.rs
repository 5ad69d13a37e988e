//! Sets of the cells of one grid, as bits.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

pub(super) const ROW: u32 = 0x1ff;
pub(super) const STRIDE: u32 = 10;
pub(super) const COLUMN: u32 = 1 | 1 << STRIDE | 1 << (2 * STRIDE);
pub(super) const BAND: u32 = ROW * COLUMN;

/// A cell of one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot(u8);

impl Spot {
    pub const fn at(offset: usize) -> Self {
        let (row, column) = (offset / 9, offset % 9);
        Self((row / 3 * 32 + row % 3 * STRIDE as usize + column) as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Cells(pub [u32; 4]);

impl Cells {
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = Self([BAND, BAND, BAND, 0]);

    #[inline(always)]
    pub fn of(spot: Spot) -> Self {
        static T: [Cells; 96] = {
            let mut t = [Cells::NONE; 96];
            let mut i = 0;
            while i < 96 {
                t[i].0[i / 32] = 1 << (i % 32);
                i += 1;
            }
            t
        };
        T[spot.0 as usize]
    }

    #[inline(always)]
    pub fn contains(&self, spot: Spot) -> bool {
        self.0[usize::from(spot.0 / 32 % 4)] >> (spot.0 % 32) & 1 != 0
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    pub fn first(self) -> Option<Spot> {
        let bits = self.0.iter().rev().fold(0, |bits, &band| bits << 32 | u128::from(band));
        (bits != 0).then(|| Spot(bits.trailing_zeros() as u8))
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(u32) -> u32) -> Self {
        Self(array::from_fn(|band| change(self.0[band])))
    }

    #[inline(always)]
    pub fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|band| join(self.0[band], other.0[band])))
    }

    #[inline(always)]
    pub fn next_band(self) -> Self {
        let [top, middle, bottom, spare] = self.0;
        Self([middle, bottom, top, spare])
    }
}

impl BitAnd for Cells {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u32::bitand)
    }
}

impl BitOr for Cells {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u32::bitor)
    }
}

impl Not for Cells {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self.map(u32::not)
    }
}

impl BitAndAssign for Cells {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Cells {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
