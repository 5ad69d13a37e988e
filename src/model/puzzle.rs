//! Puzzles and their solutions.

use std::array;

use super::{Cell, Digit, DigitSet, Figure, Grid, Variant};

/// Sandwich clues: nine rows from the top, then nine columns from the left, as in [`Grid::lines`].
pub(crate) type Clues = [Option<u8>; 18];

/// The sum of the digits strictly between the 1 and the 9 of a full line.
pub(crate) fn sandwich_sum(line: [Digit; 9]) -> u8 {
    let is_filling = |digit: &Digit| !DigitSet::CRUSTS.contains(*digit);
    line.into_iter().skip_while(is_filling).skip(1).take_while(is_filling).map(Digit::get).sum()
}

/// Givens and clues, which may have any number of solutions. It parses from and displays as its code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    variant: Variant,
    cells: Box<[Option<Digit>]>,
    clues: Clues,
}

impl Puzzle {
    /// A puzzle with no clues. `cells` has one entry for each cell of the variant's figure.
    pub(crate) fn new(variant: Variant, cells: impl Into<Box<[Option<Digit>]>>) -> Self {
        let cells = cells.into();
        assert_eq!(cells.len(), variant.figure().cell_count());
        Self { variant, cells, clues: [None; 18] }
    }

    pub(crate) fn sandwich(cells: impl Into<Box<[Option<Digit>]>>, clues: Clues) -> Self {
        Self { clues, ..Self::new(Variant::Sandwich, cells) }
    }

    /// The kind of sudoku.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The givens and blanks, in reading order over the whole figure, skipping gaps.
    pub fn cells(&self) -> &[Option<Digit>] {
        &self.cells
    }

    /// The number of given digits.
    pub fn givens(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    /// The sandwich clues: nine rows from the top, then nine columns from the left. Other variants have none.
    pub fn clues(&self) -> &[Option<u8>; 18] {
        &self.clues
    }

    pub(crate) fn figure(&self) -> &'static Figure {
        self.variant.figure()
    }

    /// One of this puzzle's grids, with its own givens, as a classic puzzle.
    pub(crate) fn grid_alone(&self, grid: &Grid) -> Self {
        Self::new(Variant::Classic, grid.cells.map(|cell| self.given(cell)))
    }

    pub(crate) fn given(&self, cell: Cell) -> Option<Digit> {
        self.cells[cell.index()]
    }
}

/// A digit for every cell. It displays as the digits alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution(Box<[Digit]>);

impl Solution {
    pub(crate) fn new(digits: impl Into<Box<[Digit]>>) -> Self {
        Self(digits.into())
    }

    /// The digits, in the order of [`Puzzle::cells`].
    pub fn digits(&self) -> &[Digit] {
        &self.0
    }

    pub(crate) fn digit(&self, cell: Cell) -> Digit {
        self.0[cell.index()]
    }

    /// All 18 clues of a 9×9 solution.
    pub(crate) fn sandwich_clues(&self) -> Clues {
        let lines = Variant::Sandwich.figure().grids()[0].lines();
        array::from_fn(|line| Some(sandwich_sum(lines[line].cells.map(|cell| self.digit(cell)))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sandwich_sum_counts_between_the_crusts_in_either_order() {
        let sum = |line: [u8; 9]| sandwich_sum(line.map(|value| Digit::new(value).unwrap()));
        assert_eq!(sum([4, 1, 2, 3, 9, 5, 6, 7, 8]), 5);
        assert_eq!(sum([4, 2, 9, 1, 3, 5, 6, 7, 8]), 0);
        assert_eq!(sum([9, 2, 3, 4, 5, 6, 7, 8, 1]), 35);
    }
}
