//! The candidates of one 9×9 grid, and the deductions that narrow them.

use super::cells::{COLUMN, Cells, ROW, STRIDE, Spot};
use crate::model::Digit;

/// The candidates admit no solution.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Contradiction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub homes: [Cells; 9],
    pub open: Cells,
    pub settled: bool,
}

const GUARDS: u32 = COLUMN << 9;
const TRIADS: u32 = 0o111 * COLUMN;

fn rows_of(band: u32) -> u32 {
    let guards = (band + ROW * COLUMN) & GUARDS;
    guards - (guards >> 9)
}

fn but_first(band: u32) -> u32 {
    band & ((band | GUARDS) - COLUMN)
}

fn across(band: u32) -> u32 {
    let triads = (band | band >> 1 | band >> 2) & TRIADS;
    let next_box = |t: u32| (t >> 3 | t << 6) & TRIADS;
    let next_row = |t: u32| t >> STRIDE | t << (2 * STRIDE);
    let (a, b) = (next_box(triads), next_box(next_box(triads)));
    let kept = next_row(a & next_row(b) | b & next_row(a)) & TRIADS;
    band & kept.wrapping_mul(7)
}

#[inline(always)]
fn down(homes: Cells) -> Cells {
    let columns = homes.map(|band| (band | band >> STRIDE | band >> (2 * STRIDE)) & ROW);
    let a = columns.map(|c| c >> 1 & 0o333 | c << 2 & 0o444);
    let b = columns.map(|c| c >> 2 & 0o111 | c << 1 & 0o666);
    let kept = (a & b.next_band() | b & a.next_band()).next_band();
    homes & kept.map(|c| c | c << STRIDE | c << (2 * STRIDE))
}

impl Board {
    pub const BLANK: Self = Self { homes: [Cells::ALL; 9], open: Cells::ALL, settled: true };

    pub fn allows(&self, spot: Spot, digit: Digit) -> bool {
        self.homes[digit.index()].contains(spot)
    }

    pub fn place(&mut self, spot: Spot, digit: Digit) {
        let cell = Cells::of(spot);
        let own = self.homes[digit.index()];
        self.homes.iter_mut().for_each(|homes| *homes &= !cell);
        self.homes[digit.index()] = own;
        self.settled = false;
    }

    pub fn exclude(&mut self, spot: Spot, digit: Digit) {
        self.homes[digit.index()] &= !Cells::of(spot);
        self.settled = false;
    }

    pub fn lowest(&self, spot: Spot) -> Digit {
        let bits = self.homes.iter().rev().fold(0u32, |bits, homes| bits << 1 | u32::from(homes.contains(spot)));
        Digit::from_index(bits.trailing_zeros() as usize)
    }

    /// The cells with more than 0, 1, 2 and 3 candidates.
    #[inline(always)]
    pub fn crowding<const N: usize>(&self) -> [Cells; N] {
        let mut over = [Cells::NONE; N];
        for &homes in &self.homes {
            for count in (1..N).rev() {
                over[count] |= over[count - 1] & homes;
            }
            over[0] |= homes;
        }
        over
    }

    pub fn tightest(&self) -> Cells {
        let [_, one, two, three] = self.crowding();
        [one & !two, two & !three].into_iter().find(|cells| !cells.is_empty()).unwrap_or(three)
    }

    pub fn settle(&mut self) -> Result<(), Contradiction> {
        while !self.settled {
            let [covered, open] = self.crowding();
            let before = self.homes;
            let (mut claimed, mut broken) = (Cells::NONE, Cells::ALL & !covered);
            let mut lone = [Cells::NONE; 9];
            for (homes, lone) in self.homes.iter_mut().zip(&mut lone) {
                let forced = *homes & !open;
                *homes = down(
                    homes.zip(forced, |band, forced| across(band & (!rows_of(forced) | forced & !but_first(forced)))),
                );
                *lone = homes.map(|band| band & !rows_of(but_first(band)));
                broken |= claimed & *lone | Cells::ALL & !homes.map(rows_of);
                claimed |= *lone;
            }
            if !broken.is_empty() {
                return Err(Contradiction);
            }
            for (homes, lone) in self.homes.iter_mut().zip(lone) {
                *homes &= !claimed | lone;
            }
            self.open = open;
            self.settled = self.homes == before;
        }
        Ok(())
    }
}
