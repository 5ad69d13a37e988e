//! The digits that each cell may still hold, and the work that their changes have left to do.

use std::ops::Index;

use super::network::{Network, Propagators};
use crate::model::{Cell, DigitSet};

#[derive(Clone)]
pub(in crate::generate) struct Candidates {
    by_cell: Box<[DigitSet]>,
    /// Cells that are down to one digit, or to none, and whose peers do not know yet.
    pub(super) newly_solved: Vec<Cell>,
    /// Those that watch a cell that has changed since they last ran.
    pub(super) awake: Propagators,
}

impl Candidates {
    /// Every digit in every cell.
    pub(super) fn new(network: &Network) -> Self {
        let by_cell = vec![network.figure.digits(); network.figure.cell_count()].into();
        Self { by_cell, newly_solved: Vec::new(), awake: network.all() }
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let cells = self.by_cell.iter().enumerate().map(|(index, &digits)| (Cell::new(index), digits));
        cells.filter(|(_, digits)| digits.has_several())
    }

    /// The first of the open cells with the fewest candidates.
    pub fn narrowest_open_cell(&self) -> Option<(Cell, DigitSet)> {
        self.open_cells().min_by_key(|(_, digits)| digits.len())
    }

    /// Leaves `cell` only those of its candidates that are among `digits`.
    #[inline]
    pub(super) fn keep(&mut self, cell: Cell, digits: DigitSet, network: &Network) {
        self.strike(cell, self[cell] - digits, network);
    }

    #[inline]
    pub(super) fn strike(&mut self, cell: Cell, digits: DigitSet, network: &Network) {
        let left = self[cell] - digits;
        if left != self[cell] {
            self.by_cell[cell.index()] = left;
            self.awake |= network.watchers(cell);
            if !left.has_several() {
                self.newly_solved.push(cell);
            }
        }
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.by_cell[cell.index()]
    }
}
