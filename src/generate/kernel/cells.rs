//! The cells of one grid, as bits.
//!
//! A *band* is three rows of a grid in one `u32`. Each row takes ten bits: its nine columns from the lowest bit, then
//! a guard bit that is kept clear. The guard catches the row's carry or borrow, so that one addition or subtraction
//! asks a question of all three rows.
//!
//! ```text
//! bit     29 28 … 20    19 18 … 10    9 8 … 0
//!         g  row 2      g  row 1      g row 0
//! ```

use std::ops::{BitAnd, Sub};

/// Some of the 27 cells of a band.
pub(super) type Band = u32;

/// The bits from one row of a band to the next.
pub(super) const STRIDE: u32 = 10;
/// The first row of a band.
pub(super) const ROW: Band = 0x1ff;
/// The first column of a band. Multiplying a row by it repeats the row three times.
pub(super) const COLUMN: Band = 1 | 1 << STRIDE | 1 << (2 * STRIDE);
/// The first box of a band.
pub(super) const BOX: Band = 0b111 * COLUMN;
/// Every cell of a band.
pub(super) const FULL: Band = ROW * COLUMN;
/// The three guard bits.
pub(super) const GUARDS: Band = COLUMN << 9;

/// A cell of one grid: 32 times its band, plus its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot(u8);

impl Spot {
    /// The cell at `offset`, 0 to 80 in reading order.
    pub const fn at(offset: usize) -> Self {
        let (row, column) = (offset / 9, offset % 9);
        Self((row / 3 * 32 + row % 3 * STRIDE as usize + column) as u8)
    }

    /// The inverse of [`Spot::at`].
    pub const fn offset(self) -> usize {
        let (shift, stride) = (self.shift() as usize, STRIDE as usize);
        self.band() * 27 + shift / stride * 9 + shift % stride
    }

    pub const fn band(self) -> usize {
        self.0 as usize / 32
    }

    pub const fn shift(self) -> u32 {
        self.0 as u32 % 32
    }

    pub const fn bit(self) -> Band {
        1 << self.shift()
    }
}

/// A set of the cells of one grid: its bands from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells(pub [Band; 3]);

impl Cells {
    pub const NONE: Self = Self([0; 3]);
    pub const ALL: Self = Self([FULL; 3]);

    /// `array::from_fn` is not always inlined, and would then be left out of the vectors.
    #[inline(always)]
    pub fn from_fn(band: impl Fn(usize) -> Band) -> Self {
        Self([band(0), band(1), band(2)])
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot.band()] & spot.bit() != 0
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Spot> {
        let bits = self.0.iter().rev().fold(0, |bits, &band| bits << 32 | u128::from(band));
        (bits != 0).then(|| Spot(bits.trailing_zeros() as u8))
    }
}

impl BitAnd for Cells {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|band| self.0[band] & other.0[band])
    }
}

impl Sub for Cells {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|band| self.0[band] & !other.0[band])
    }
}

#[cfg(test)]
impl FromIterator<Spot> for Cells {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut cells = Self::NONE;
        spots.into_iter().for_each(|spot| cells.0[spot.band()] |= spot.bit());
        cells
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spots_fill_the_grid_in_reading_order() {
        assert_eq!((0..81).map(Spot::at).collect::<Cells>(), Cells::ALL);
        for offset in 0..81 {
            let rest: Cells = (offset..81).map(Spot::at).collect();
            assert_eq!(rest.first().map(Spot::offset), Some(offset));
        }
        assert_eq!(Cells::NONE.first(), None);
    }
}
