//! What a person can work out about a puzzle's cages before placing a digit.

use super::runs::Run;
use crate::model::{Cell, DigitSet, Puzzle};
use crate::rules::Cage;

/// It is empty for a puzzle without cages.
#[derive(Debug, Default)]
pub(super) struct Cages<'p> {
    pub list: Vec<KnownCage<'p>>,
    /// By cell, an index into the list.
    indices: Vec<Option<usize>>,
    pub runs: Vec<Run>,
}

#[derive(Debug)]
pub(super) struct KnownCage<'p> {
    pub cells: &'p [Cell],
    pub sum: Option<u16>,
    /// Every set of digits that could fill it, in the order of a printed table.
    pub sets: Vec<DigitSet>,
}

impl<'p> Cages<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let figure = puzzle.figure();
        let study = |Cage { cells, sum }: &'p Cage| {
            let sets = match *sum {
                Some(sum) => Cage::sets(figure.digits(), cells.len(), sum),
                None => figure.digits().subsets().filter(|set| set.len() == cells.len()).collect(),
            };
            KnownCage { cells, sum: *sum, sets }
        };
        let list: Vec<_> = puzzle.cages().map(study).collect();
        if list.is_empty() {
            return Self::default();
        }
        let mut indices = vec![None; figure.cell_count()];
        for (index, cage) in list.iter().enumerate() {
            cage.cells.iter().for_each(|cell| indices[cell.index()] = Some(index));
        }
        let cages = Self { list, indices, runs: Vec::new() };
        Self { runs: Run::all(figure, &cages), ..cages }
    }

    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        self.indices.get(cell.index()).copied().flatten()
    }

    pub fn of(&self, cell: Cell) -> Option<&KnownCage<'p>> {
        self.index_of(cell).map(|index| &self.list[index])
    }
}
