//! How a figure is spread over boards, one for each grid.

use std::sync::OnceLock;

use super::board::Board;
use super::cells::{BOX, Spot};
use crate::model::{Cell, Figure, Variant};

/// A cell on one of a figure's boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::generate) struct Address {
    pub(super) grid: usize,
    pub(super) spot: Spot,
}

/// Where each cell of a figure lies, and which boxes lie on two boards.
pub(super) struct Atlas {
    /// By cell. A shared cell has its address in the first of its grids.
    addresses: Vec<Address>,
    /// For each grid, the boxes that it shares: the top-left cell in this grid, and in the other.
    shared: Vec<Vec<(Spot, Address)>>,
}

impl Atlas {
    pub fn of(variant: Variant) -> &'static Self {
        static ATLASES: [OnceLock<Atlas>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
        ATLASES[variant.index()].get_or_init(|| Self::new(variant.figure()))
    }

    fn new(figure: &Figure) -> Self {
        let mut addresses = vec![None::<Address>; figure.cell_count()];
        let mut shared = vec![Vec::new(); figure.grids().len()];
        for (grid, cells) in figure.grids().iter().map(|grid| &grid.cells).enumerate() {
            for (offset, cell) in cells.iter().enumerate() {
                let here = Address { grid, spot: Spot::at(offset) };
                let first = *addresses[cell.index()].get_or_insert(here);
                let starts_box = offset / 9 % 3 == 0 && offset % 3 == 0;
                if first != here && starts_box {
                    shared[here.grid].push((here.spot, first));
                    shared[first.grid].push((first.spot, here));
                }
            }
        }
        Self { addresses: addresses.into_iter().flatten().collect(), shared }
    }

    pub fn address(&self, cell: Cell) -> Address {
        self.addresses[cell.index()]
    }

    /// Strikes from the neighbours of `grid` the candidates that it has lost in the boxes they share.
    pub fn pass_on(&self, boards: &mut [Board], grid: usize) {
        for &(from, to) in &self.shared[grid] {
            let homes = *boards[grid].band(from.band());
            boards[to.grid].strike(to.spot.band(), |digit| (!homes[digit] >> from.shift() & BOX) << to.spot.shift());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Digit, DigitSet};

    #[test]
    fn a_loss_reaches_the_same_cell_in_the_other_grid_and_no_other() {
        for variant in [Variant::Windmill, Variant::Samurai] {
            let grids = variant.figure().grids().iter().enumerate();
            let places = grids.flat_map(|(index, grid)| (0..81).map(move |at| (index, Spot::at(at), grid.cells[at])));
            for (grid, spot, cell) in places.clone() {
                let mut boards = [Board::BLANK; 5];
                boards[grid].exclude(spot, Digit::NINE);
                Atlas::of(variant).pass_on(&mut boards, grid);
                for (grid, spot, other) in places.clone() {
                    assert_eq!(boards[grid].candidates(spot) != DigitSet::up_to(9), other == cell);
                }
            }
        }
    }
}
