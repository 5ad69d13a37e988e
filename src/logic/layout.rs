//! Which units each cell of a figure belongs to.

use std::sync::LazyLock;

use super::places::Places;
use crate::model::{Cell, Figure, Unit, UnitKind, Variant};

/// The cells of the largest figure.
pub(super) const MAX_CELLS: usize = 369;
/// The units of five grids. A shared box counts once for each of its grids.
pub(super) const MAX_UNITS: usize = 5 * 27;

/// A unit's index in tables that have an entry for each.
pub(super) fn number(unit: &Unit) -> usize {
    unit.grid * 27 + unit.kind as usize * 9 + unit.index
}

/// A cell's membership of a unit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    pub unit: &'static Unit,
    /// The unit's [`number`].
    pub number: usize,
    pub place: Places,
}

#[derive(Debug)]
pub(super) struct Layout {
    pub figure: &'static Figure,
    seats: Vec<Vec<Seat>>,
}

impl Layout {
    pub fn of(variant: Variant) -> &'static Self {
        static LAYOUTS: LazyLock<Vec<Layout>> =
            LazyLock::new(|| Variant::ALL.iter().map(|variant| Layout::new(variant.figure())).collect());
        &LAYOUTS[variant as usize]
    }

    fn new(figure: &'static Figure) -> Self {
        let mut layout = Self { figure, seats: vec![Vec::new(); figure.cell_count()] };
        for unit in layout.units() {
            for (place, cell) in unit.cells.iter().enumerate() {
                layout.seats[cell.index()].push(Seat { unit, number: number(unit), place: Places::of(place) });
            }
        }
        layout
    }

    /// Every grid's 27 units, by [`number`].
    pub fn units(&self) -> impl Iterator<Item = &'static Unit> + use<> {
        self.figure.grids().iter().flat_map(|grid| &grid.units)
    }

    pub fn unit(&self, grid: usize, kind: UnitKind, index: usize) -> &'static Unit {
        self.figure.grids()[grid].unit(kind, index)
    }

    /// The row, column and box of `cell` in its first grid, then those in its second, if it is shared.
    pub fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[cell.index()]
    }

    pub fn units_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &'static Unit> + Clone {
        self.seats(cell).iter().map(|seat| seat.unit)
    }

    /// The row, column and box of `cell` in one grid; nothing if it lies outside.
    pub fn units_in(&self, grid: usize, cell: Cell) -> impl DoubleEndedIterator<Item = &'static Unit> + Clone {
        self.units_of(cell).filter(move |unit| unit.grid == grid)
    }

    pub fn grids_of(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        self.units_of(cell).step_by(3).map(|unit| unit.grid)
    }

    /// A unit of `grid` that holds both cells: their box, if they share one.
    pub fn link(&self, grid: usize, cell: Cell, other: Cell) -> Option<&'static Unit> {
        self.units_in(grid, cell).rfind(|unit| unit.cells.contains(&other))
    }
}
