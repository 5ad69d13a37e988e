//! A puzzle's propagators, the cells that each watches, and the candidates that they narrow.

use std::ops::{BitAndAssign, BitOrAssign, Index};

use super::propagator::{self, Propagator};
use crate::model::{Cell, DigitSet, Figure, Unit};

pub(super) struct Network<'a> {
    pub figure: &'a Figure,
    /// The cheapest first.
    propagators: Vec<Propagator<'a>>,
    /// By cell.
    watchers: Vec<Propagators>,
    /// The number of bits that are not a unit's. Propagators whose indices lie so far apart share a bit.
    shared_bits: usize,
}

impl<'a> Network<'a> {
    /// The first of `propagators` must be the figure's units, in order.
    pub fn new(figure: &'a Figure, propagators: Vec<Propagator<'a>>) -> Self {
        let (units, mut watchers) = (figure.units().count(), vec![Propagators::default(); figure.cell_count()]);
        let shared_bits = Propagators::BITS - units;
        for (index, propagator) in propagators.iter().enumerate() {
            let bit = if index < units { index } else { units + (index - units) % shared_bits };
            propagator.cells().iter().for_each(|cell| watchers[cell.index()].insert(bit));
        }
        Self { figure, propagators, watchers, shared_bits }
    }

    pub fn all(&self) -> Propagators {
        let mut all = Propagators::default();
        (0..self.propagators.len().min(Propagators::BITS)).for_each(|bit| all.insert(bit));
        all
    }

    pub fn watchers(&self, cell: Cell) -> Propagators {
        self.watchers[cell.index()]
    }

    /// The units that hold `first` and all of `others`.
    pub fn units_holding(&self, first: Cell, others: impl Iterator<Item = Cell>) -> impl Iterator<Item = &'a Unit> {
        let mut common = self.watchers(first);
        others.for_each(|cell| common &= self.watchers(cell));
        std::iter::from_fn(move || match self.propagators[common.pop_first()?] {
            Propagator::Unit(unit) => Some(unit),
            _ => None,
        })
    }

    /// Runs the propagators until all are at rest, or returns the cells among which a contradiction lies.
    pub fn settle(&self, candidates: &mut Candidates) -> Result<(), &[Cell]> {
        loop {
            while let Some(cell) = candidates.newly_solved.pop() {
                propagator::clear_peers(cell, candidates, self)?;
            }
            let Some(mut index) = candidates.awake.pop_first() else { return Ok(()) };
            let is_shared = index + self.shared_bits >= Propagators::BITS;
            while let Some(propagator) = self.propagators.get(index) {
                propagator.narrow(candidates, self).map_err(|_| propagator.cells())?;
                index = if is_shared { index + self.shared_bits } else { usize::MAX };
            }
        }
    }
}

/// A set of a network's propagators. It is copied at every change of a cell, so its size is fixed, and in a larger
/// network several propagators share a bit. One that wakes for no reason finds nothing, which does no harm.
#[derive(Clone, Copy, Default)]
pub(super) struct Propagators([u64; 4]);

impl Propagators {
    const BITS: usize = 256;

    fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    fn pop_first(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(index * 64 + bit)
    }
}

impl BitAndAssign for Propagators {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
    }
}

impl BitOrAssign for Propagators {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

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
