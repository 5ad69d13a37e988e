//! Puzzles and their solutions.

use std::sync::Arc;

use super::{Cell, Digit, Figure, Grid, Position, Variant};
use crate::rules::{Constraint, Rule};

/// Givens and constraints, which may have any number of solutions. It parses from and displays as its code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    variant: Variant,
    /// The figure, if it is not the variant's. That is so only for a puzzle with regions or blocks, and for a
    /// [`Self::plain_grid`].
    own_figure: Option<Arc<Figure>>,
    /// These are the variant's rules, except in a [`Self::plain_grid`].
    rules: &'static [Rule],
    cells: Box<[Option<Digit>]>,
    constraints: Box<[Constraint]>,
}

impl Puzzle {
    /// A puzzle with no constraints. `cells` has one entry for each cell of the variant's figure.
    pub(crate) fn new(variant: Variant, cells: impl Into<Box<[Option<Digit>]>>) -> Self {
        Self::blank(variant).with_cells(cells)
    }

    /// A puzzle with neither givens nor constraints.
    pub(crate) fn blank(variant: Variant) -> Self {
        let cells = vec![None; variant.figure().cell_count()].into();
        Self { variant, own_figure: None, rules: variant.rules(), cells, constraints: Box::default() }
    }

    /// A kakuro with these blocks, and neither givens nor sums.
    pub(crate) fn with_blocks(variant: Variant, is_block: impl Fn(Position) -> bool) -> Self {
        let figure = Figure::with_blocks(variant.spec().shape, is_block);
        Self { cells: vec![None; figure.cell_count()].into(), ..Self::blank(variant) }.with_figure(figure)
    }

    pub(super) fn with_figure(self, figure: Figure) -> Self {
        Self { own_figure: Some(Arc::new(figure)), ..self }
    }

    pub(crate) fn with_cells(self, cells: impl Into<Box<[Option<Digit>]>>) -> Self {
        let cells = cells.into();
        assert_eq!(cells.len(), self.cells.len());
        Self { cells, ..self }
    }

    /// The constraints must be in the order in which the code lists them, or equal puzzles would compare as unequal.
    pub(crate) fn with_constraints(self, constraints: impl Into<Box<[Constraint]>>) -> Self {
        Self { constraints: constraints.into(), ..self }
    }

    /// The givens of one grid, without all that the variant adds to plain sudoku. It is for solvers, and has no code.
    pub(crate) fn plain_grid(&self, grid: &Grid) -> Self {
        let cells = grid.cells.iter().map(|&cell| self.given(cell)).collect();
        Self { cells, rules: &[], ..Self::blank(self.variant) }.with_figure(Figure::new(self.figure().shape().plain()))
    }

    /// A puzzle of one grid, with no units but its lines and any boxes. It is for solvers, and has no code.
    pub(crate) fn with_plain_units(&self) -> Self {
        self.clone().with_figure(Figure::new(self.figure().shape().plain()))
    }

    /// Lets a test combine rules that no variant combines yet.
    #[cfg(test)]
    pub(crate) fn with_rules(self, rules: &'static [Rule]) -> Self {
        Self { rules, ..self }
    }

    pub(crate) fn rules(&self) -> &'static [Rule] {
        self.rules
    }

    /// The kind of puzzle.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Where its cells lie, and which of them make up units.
    pub fn figure(&self) -> &Figure {
        self.own_figure.as_deref().unwrap_or_else(|| self.variant.figure())
    }

    /// The givens and blanks, in reading order over the whole figure, skipping gaps.
    pub fn cells(&self) -> &[Option<Digit>] {
        &self.cells
    }

    /// The digit that is given in a cell of its figure.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.cells[cell.index()]
    }

    /// The number of given digits.
    pub fn givens(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    /// All that it asks beyond its units and givens.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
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

    /// The digit in a cell of its puzzle's figure.
    pub fn digit(&self, cell: Cell) -> Digit {
        self.0[cell.index()]
    }

    pub(crate) fn digits_in(&self, cells: &[Cell]) -> impl Iterator<Item = Digit> + Clone {
        cells.iter().map(|&cell| self.digit(cell))
    }
}
