//! A puzzle's propagators, and the cells that each watches.

use std::ops::{BitAndAssign, BitOrAssign};

use super::candidates::Candidates;
use super::propagator::Propagator;
use super::unit;
use crate::model::{Cell, Figure, Unit};

pub(super) struct Network<'a> {
    pub figure: &'a Figure,
    /// The cheapest first.
    propagators: Vec<Propagator<'a>>,
    /// By cell.
    watchers: Vec<Propagators>,
}

impl<'a> Network<'a> {
    /// The first of `propagators` must be the figure's units, in order.
    pub fn new(figure: &'a Figure, propagators: Vec<Propagator<'a>>) -> Self {
        let mut watchers = vec![Propagators::default(); figure.cell_count()];
        for (index, propagator) in propagators.iter().enumerate() {
            propagator.cells().iter().for_each(|cell| watchers[cell.index()].insert(index));
        }
        Self { figure, propagators, watchers }
    }

    pub fn all(&self) -> Propagators {
        let mut all = Propagators::default();
        (0..self.propagators.len()).for_each(|index| all.insert(index));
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
                unit::clear_peers(cell, candidates, self)?;
            }
            let Some(index) = candidates.awake.pop_first() else { return Ok(()) };
            let propagator = &self.propagators[index];
            propagator.narrow(candidates, self).map_err(|_| propagator.cells())?;
        }
    }
}

/// A set of a network's propagators, by index. It has room for 256; a larger network panics as it is built.
#[derive(Clone, Copy, Default)]
pub(super) struct Propagators([u64; 4]);

impl Propagators {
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
