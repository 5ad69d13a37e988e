//! The candidates of one 9×9 grid, and the rules of plain sudoku.

use super::cells::{Band, Cells, FULL, Spot};
use super::homes;
use crate::cpu;
use crate::generate::solver::Contradiction;
use crate::model::{Digit, DigitSet};

/// Where each digit may still stand in one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::generate) struct Board {
    /// By band and then by digit, so that the digits of a band lie side by side, ready for a vector.
    bands: [[Band; 9]; 3],
    open: Cells,
    settled: bool,
}

impl Board {
    pub(super) const BLANK: Self = Self { bands: [[FULL; 9]; 3], open: Cells::ALL, settled: false };

    /// A full grid, from its digits in reading order.
    pub(super) fn solved(digits: impl Iterator<Item = Digit>) -> Self {
        let mut bands = [[0; 9]; 3];
        for (spot, digit) in (0..81).map(Spot::at).zip(digits) {
            bands[spot.band()][digit.index()] |= spot.bit();
        }
        Self { bands, open: Cells::NONE, settled: true }
    }

    /// The homes of each digit in one band.
    #[inline(always)]
    pub(super) fn band(&self, band: usize) -> &[Band; 9] {
        &self.bands[band]
    }

    /// The cells that had more than one candidate when the board was last settled.
    pub(super) fn open(&self) -> &Cells {
        &self.open
    }

    /// Whether no candidate has gone since [`Board::settle`].
    pub(super) fn is_settled(&self) -> bool {
        self.settled
    }

    pub(super) fn candidates(&self, spot: Spot) -> DigitSet {
        let homes = self.bands[spot.band()].iter().rev();
        DigitSet::from_bits(homes.fold(0, |digits, homes| digits << 1 | homes >> spot.shift() & 1) as u16)
    }

    /// The cells that have a candidate in common with `other`.
    pub(super) fn overlap(&self, other: &Self) -> Cells {
        Cells::from_fn(|band| (0..9).fold(0, |cells, digit| cells | self.bands[band][digit] & other.bands[band][digit]))
    }

    /// The open cells with two candidates, or else those with three, or else all.
    pub(super) fn tightest(&self) -> Cells {
        let [_, _, over_two, over_three] = self.crowding();
        [self.open - over_two, self.open - over_three].into_iter().find(|cells| !cells.is_empty()).unwrap_or(self.open)
    }

    /// Strikes the other digits from a cell.
    pub(super) fn place(&mut self, spot: Spot, digit: Digit) {
        self.strike(spot.band(), |other| if other == digit.index() { 0 } else { spot.bit() });
    }

    pub(super) fn exclude(&mut self, spot: Spot, digit: Digit) {
        self.strike(spot.band(), |other| if other == digit.index() { spot.bit() } else { 0 });
    }

    /// Takes from each digit, by index, the given homes in one band.
    #[inline(always)]
    pub(super) fn strike(&mut self, band: usize, cells: impl Fn(usize) -> Band) {
        let mut lost = 0;
        for (digit, homes) in self.bands[band].iter_mut().enumerate() {
            lost |= *homes & cells(digit);
            *homes &= !cells(digit);
        }
        self.settled &= lost == 0;
    }

    /// Sweeps for singles and locked candidates until a sweep solves no cell.
    ///
    /// One more sweep could sometimes find more, but seldom enough to repay it. What is certain afterwards is that
    /// no solved cell's digit is a candidate elsewhere in its row, column or box.
    pub(super) fn settle(&mut self) -> Result<(), Contradiction> {
        cpu::widest(
            #[inline(always)]
            || self.settle_inline(),
        )
    }

    #[inline(always)]
    fn settle_inline(&mut self) -> Result<(), Contradiction> {
        let [_, mut open] = self.crowding();
        loop {
            let still_open = self.sweep(open)?;
            if (open - still_open).is_empty() {
                (self.open, self.settled) = (open, true);
                return Ok(());
            }
            open = still_open;
        }
    }

    /// Narrows the homes of every digit, and lets each claim its lone homes. Returns the cells that are still open.
    #[inline(always)]
    fn sweep(&mut self, open: Cells) -> Result<Cells, Contradiction> {
        let mut claims = [[0; 9]; 3];
        let (mut claimed, mut claim_sums) = (Cells::NONE, [0; 3]);
        // A digit that fails in one band loses the others with it, so the top band speaks for all.
        let mut housed_rows = FULL;
        cpu::each_digit(
            #[inline(always)]
            |digit| {
                let homes = homes::narrow(Cells::from_fn(|band| self.bands[band][digit]), open);
                let lone = homes::lone(homes);
                housed_rows &= homes::whole_rows(homes.0[0]);
                for band in 0..3 {
                    self.bands[band][digit] = homes.0[band];
                    claims[band][digit] = lone.0[band];
                    claimed.0[band] |= lone.0[band];
                    claim_sums[band] += lone.0[band];
                }
            },
        );
        let [covered, crowded] = self.crowding();

        let mut faults = housed_rows ^ FULL;
        for band in 0..3 {
            // Sets add up to their union unless two share a cell.
            faults |= claim_sums[band] ^ claimed.0[band] | covered.0[band] ^ FULL;
            for (homes, own) in self.bands[band].iter_mut().zip(claims[band]) {
                *homes &= !claimed.0[band] | own;
            }
        }
        if faults == 0 { Ok(crowded - claimed) } else { Err(Contradiction) }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Variant;

    fn board_with(entries: &[(usize, Digit)]) -> Board {
        let mut board = Board::BLANK;
        entries.iter().for_each(|&(offset, digit)| board.place(Spot::at(offset), digit));
        board
    }

    #[test]
    fn the_last_home_in_any_unit_takes_its_digit() {
        for unit in Variant::Classic.figure().units() {
            let [others @ .., last]: [Spot; 9] = std::array::from_fn(|place| Spot::at(unit.cells[place].index()));
            let mut board = Board::BLANK;
            others.into_iter().for_each(|spot| board.exclude(spot, Digit::NINE));
            // A column's last home shows only in a second sweep.
            assert_eq!((board.settle(), board.settle()), (Ok(()), Ok(())));
            assert_eq!(board.candidates(last).only(), Some(Digit::NINE), "{unit:?}");
            assert!(!board.open().contains(last));
        }
    }

    #[test]
    fn a_digit_twice_in_a_row_column_or_box_is_a_contradiction() {
        for digit in DigitSet::up_to(9) {
            let settle = |other| board_with(&[(40, digit), (other, digit)]).settle();
            assert_eq!([44, 76, 30].map(settle), [const { Err(Contradiction) }; 3]);
            assert_eq!(settle(0), Ok(()));
        }
    }

    #[test]
    fn two_digits_that_need_one_cell_are_a_contradiction() {
        let mut board = Board::BLANK;
        for spot in (1..9).map(Spot::at) {
            board.exclude(spot, Digit::ONE);
            board.exclude(spot, Digit::NINE);
        }
        assert_eq!(board.settle(), Err(Contradiction));
    }

    #[test]
    fn only_a_real_loss_unsettles_a_board() {
        let mut board = board_with(&[(0, Digit::ONE)]);
        board.settle().unwrap();
        board.exclude(Spot::at(1), Digit::ONE);
        assert!(board.is_settled());
        board.exclude(Spot::at(1), Digit::NINE);
        assert!(!board.is_settled());
    }
}
