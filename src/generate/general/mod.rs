//! The generator's solver for any figure and any rules.
//!
//! Each unit and primitive becomes a [`propagator`], which strikes out the [`Candidates`] that it rules out. A change
//! to a cell wakes the propagators that watch it, and they run, cheapest first, until all are at rest.

mod distinct;
mod fillings;
mod forty_five;
mod network;
mod propagator;
mod table;

use self::network::{Candidates, Network};
use self::propagator::Propagator;
use super::solver::{Contradiction, Solver};
use super::{Budget, LeftOut};
use crate::model::{Cell, Digit, DigitSet, Figure, Puzzle, Solution};

pub(super) struct General<'a> {
    network: Network<'a>,
    filled: &'a Solution,
    has_primitives: bool,
    /// By cell, one more than the number of contradictions that it has had a part in.
    blame: Vec<u64>,
}

impl<'a> General<'a> {
    /// A solver for the figure and constraints of `puzzle`.
    pub fn new(puzzle: &'a Puzzle, filled: &'a Solution) -> Self {
        let (figure, primitives) = (puzzle.figure(), puzzle.primitives());
        Self {
            has_primitives: !primitives.is_empty(),
            network: Network::new(figure, propagator::all_of(figure, primitives)),
            filled,
            blame: vec![1; figure.cell_count()],
        }
    }

    /// It follows the filled figure to the end and then turns off ever earlier, so the nearest rivals come first.
    fn has_any_rival(&mut self, candidates: &mut Candidates, budget: &mut Budget) -> Result<bool, LeftOut> {
        budget.step()?;
        self.settle(candidates).expect("the filled figure is a solution");
        let Some(cell) = self.most_blamed(candidates) else { return Ok(false) };
        let mut following = candidates.clone();
        self.place(&mut following, cell, self.filled(cell));
        self.exclude(candidates, cell, self.filled(cell));
        Ok(self.has_any_rival(&mut following, budget)? || self.is_solvable(candidates, budget)?)
    }

    /// The open cell with the most blame for each candidate, so that the search stays where it has been failing.
    fn most_blamed(&self, candidates: &Candidates) -> Option<Cell> {
        let score = |&(cell, digits): &(Cell, DigitSet)| {
            let has_moved = !digits.contains(self.filled(cell));
            (self.blame[cell.index()] << u32::from(has_moved)) * SHARES[digits.len()]
        };
        candidates.open_cells().max_by_key(score).map(|(cell, _)| cell)
    }
}

/// Naked and hidden singles and nothing else, which is what filling by singles is defined by.
pub(super) struct Singles<'a>(Network<'a>);

impl<'a> Singles<'a> {
    pub fn new(figure: &'a Figure) -> Self {
        Self(Network::new(figure, figure.units().map(Propagator::Unit).collect()))
    }

    pub fn blank(&self) -> Candidates {
        Candidates::new(&self.0)
    }

    /// Places a digit, and every single that follows.
    pub fn place(&self, candidates: &mut Candidates, cell: Cell, digit: Digit) -> Result<(), Contradiction> {
        candidates.keep(cell, DigitSet::of(digit), &self.0);
        self.0.settle(candidates).map_err(|_| Contradiction)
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

    fn is_unique(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool, LeftOut> {
        budget.start_search();
        Ok(!self.has_any_rival(&mut self.start(puzzle), budget)?)
    }

    /// It prefers the filled figure's digit, since most rivals differ from that in a few cells only.
    fn guess(&self, candidates: &Candidates) -> Option<(Cell, Digit)> {
        // With units alone, open cells that can all take their filled digits complete a solution.
        if !self.has_primitives && candidates.open_cells().all(|(cell, digits)| digits.contains(self.filled(cell))) {
            return None;
        }
        let cell = self.most_blamed(candidates)?;
        let familiar = candidates[cell] & DigitSet::of(self.filled(cell));
        Some((cell, familiar.lowest().or(candidates[cell].lowest())?))
    }
}

/// By the number of candidates, about 120 divided by it: a table spares a division for every open cell.
const SHARES: [u64; Digit::MOST + 1] = [0, 120, 60, 40, 30, 24, 20, 17, 15, 13, 12, 11, 10, 9, 9, 8, 8];
