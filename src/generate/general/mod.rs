//! The generator's solver for any figure and any constraints.
//!
//! Each unit and constraint becomes a [`propagator`], which strikes out the [`candidates`] that it rules out. A change
//! to a cell wakes the propagators that watch it, and they run, cheapest first, until all are at rest.

mod candidates;
mod network;
mod propagator;
mod sandwich;
mod unit;

use self::candidates::Candidates;
use self::network::Network;
use super::solver::{Contradiction, Solver};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Solution};

pub(super) struct General<'a> {
    network: Network<'a>,
    filled: &'a Solution,
    has_constraints: bool,
    /// By cell, one more than the number of contradictions that it has had a part in.
    blame: Vec<u64>,
}

impl<'a> General<'a> {
    /// A solver for the figure and constraints of `puzzle`.
    pub fn new(puzzle: &'a Puzzle, filled: &'a Solution) -> Self {
        let has_constraints = !puzzle.constraints().is_empty();
        Self { network: Network::new(puzzle), filled, has_constraints, blame: vec![1; puzzle.cells().len()] }
    }
}

impl Solver for General<'_> {
    type Candidates = Candidates;
    type Address = Cell;

    fn blank(&self) -> Candidates {
        Candidates::new(&self.network)
    }

    fn address(&self, cell: Cell) -> Cell {
        cell
    }

    fn filled(&self, cell: Cell) -> Digit {
        self.filled.digit(cell)
    }

    fn is_open(&self, candidates: &Candidates, cell: Cell) -> bool {
        candidates[cell].has_several()
    }

    fn place(&self, candidates: &mut Candidates, cell: Cell, digit: Digit) {
        candidates.keep(cell, DigitSet::of(digit), &self.network);
    }

    fn exclude(&self, candidates: &mut Candidates, cell: Cell, digit: Digit) {
        candidates.strike(cell, DigitSet::of(digit), &self.network);
    }

    fn settle(&mut self, candidates: &mut Candidates) -> Result<(), Contradiction> {
        self.network.settle(candidates).map_err(|culprits| {
            culprits.iter().for_each(|cell| self.blame[cell.index()] += 1);
            Contradiction
        })
    }

    /// The open cell with the most blame for each candidate, so that the search stays where it has been failing. It
    /// prefers the filled figure's digit, since most rivals differ from that in a few cells only.
    fn guess(&self, candidates: &Candidates) -> Option<(Cell, Digit)> {
        let (mut best, mut best_score) = (None, 0);
        let mut is_in_doubt = self.has_constraints;
        for (cell, digits) in candidates.open_cells() {
            let has_moved = !digits.contains(self.filled(cell));
            is_in_doubt |= has_moved;
            let score = (self.blame[cell.index()] << u32::from(has_moved)) * SHARES[digits.len()];
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        // With units alone, open cells that can all take their filled digits complete a solution.
        let cell = best.filter(|_| is_in_doubt)?;
        let familiar = candidates[cell] & DigitSet::of(self.filled(cell));
        Some((cell, familiar.lowest().or(candidates[cell].lowest())?))
    }
}

/// By the number of candidates, about 120 divided by it: a table spares a division for every open cell.
const SHARES: [u64; Digit::MOST + 1] = [0, 120, 60, 40, 30, 24, 20, 17, 15, 13, 12, 11, 10, 9, 9, 8, 8];
