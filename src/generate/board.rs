//! The candidates of one 9×9 grid, and the rules of plain sudoku.

use super::cells::{Band, Cells, FULL, Spot};
use super::{cpu, homes};
use crate::model::{Digit, DigitSet};

/// The candidates admit no solution.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Contradiction;

/// Where each digit may still stand in one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    /// By band and then by digit, so that the digits of a band lie side by side, ready for a vector.
    bands: [[Band; 9]; 3],
    /// The cells that had more than one candidate when the board was last settled.
    open: Cells,
    settled: bool,
}

impl Board {
    pub const BLANK: Self = Self { bands: [[FULL; 9]; 3], open: Cells::ALL, settled: false };

    /// The homes of each digit in one band.
    #[inline(always)]
    pub fn band(&self, band: usize) -> &[Band; 9] {
        &self.bands[band]
    }

    /// The cells that had more than one candidate when the board was last settled.
    pub fn open(&self) -> &Cells {
        &self.open
    }

    /// Whether no candidate has gone since [`Board::settle`].
    pub fn is_settled(&self) -> bool {
        self.settled
    }

    pub fn candidates(&self, spot: Spot) -> DigitSet {
        let homes = self.bands[spot.band()].iter().rev();
        DigitSet::from_bits(homes.fold(0, |digits, homes| digits << 1 | homes >> spot.shift() & 1) as u16)
    }

    /// The cells that have a candidate in common with `other`.
    pub fn overlap(&self, other: &Self) -> Cells {
        Cells::from_fn(|band| (0..9).fold(0, |cells, digit| cells | self.bands[band][digit] & other.bands[band][digit]))
    }

    /// The open cells with two candidates, or else those with three, or else all.
    pub fn tightest(&self) -> Cells {
        let [_, _, over_two, over_three] = self.crowding();
        [self.open - over_two, self.open - over_three]
            .into_iter()
            .find(|&cells| cells != Cells::NONE)
            .unwrap_or(self.open)
    }

    /// Strikes the other digits from a cell.
    pub fn place(&mut self, spot: Spot, digit: Digit) {
        self.strike(spot.band(), |other| if other == digit.index() { 0 } else { spot.bit() });
    }

    pub fn exclude(&mut self, spot: Spot, digit: Digit) {
        self.strike(spot.band(), |other| if other == digit.index() { spot.bit() } else { 0 });
    }

    /// Takes from each digit, by index, the given homes in one band.
    #[inline(always)]
    pub fn strike(&mut self, band: usize, cells: impl Fn(usize) -> Band) {
        let mut lost = 0;
        for (digit, homes) in self.bands[band].iter_mut().enumerate() {
            lost |= *homes & cells(digit);
            *homes &= !cells(digit);
        }
        self.settled &= lost == 0;
    }

    /// Applies singles and locked candidates until they solve no further cell.
    ///
    /// Afterwards no solved cell's digit is a candidate elsewhere in its row, column or box.
    pub fn settle(&mut self) -> Result<(), Contradiction> {
        cpu::widest(
            #[inline(always)]
            || self.settle_inline(),
        )
    }

    #[inline(always)]
    fn settle_inline(&mut self) -> Result<(), Contradiction> {
        let [_, mut open] = self.crowding();
        loop {
            self.sweep(open)?;
            let [covered, still_open] = self.crowding();
            if covered != Cells::ALL {
                return Err(Contradiction);
            }
            if still_open == open {
                (self.open, self.settled) = (open, true);
                return Ok(());
            }
            open = still_open;
        }
    }

    /// Narrows the homes of every digit, and then gives each lone home to its digit.
    #[inline(always)]
    fn sweep(&mut self, open: Cells) -> Result<(), Contradiction> {
        let mut claims = [[0; 9]; 3];
        let mut housed = FULL;
        let (mut claimed, mut total) = ([0; 3], [0; 3]);
        cpu::each_digit(
            #[inline(always)]
            |digit| {
                let homes = homes::narrow(Cells::from_fn(|band| self.bands[band][digit]), open);
                let lone = homes::lone(homes);
                housed &= homes::whole_rows(homes.0[0]);
                for band in 0..3 {
                    self.bands[band][digit] = homes.0[band];
                    claims[band][digit] = lone.0[band];
                    claimed[band] |= lone.0[band];
                    total[band] += lone.0[band];
                }
            },
        );
        for band in 0..3 {
            for digit in 0..9 {
                self.bands[band][digit] &= !claimed[band] | claims[band][digit];
            }
        }
        if housed == FULL && (0..3).all(|band| total[band] == claimed[band]) { Ok(()) } else { Err(Contradiction) }
    }

    /// For each `n` below `N`, the cells with more than `n` candidates.
    #[inline(always)]
    fn crowding<const N: usize>(&self) -> [Cells; N] {
        let mut over = [Cells::NONE; N];
        for (band, digits) in self.bands.iter().enumerate() {
            for &homes in digits {
                for n in (1..N).rev() {
                    over[n].0[band] |= over[n - 1].0[band] & homes;
                }
                over[0].0[band] |= homes;
            }
        }
        over
    }
}
