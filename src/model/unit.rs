//! Cells, by number and by place, and units: the sets of cells that hold every digit once.

use std::fmt;

use super::named_enum;

named_enum! {
    /// What a unit is called.
    #[non_exhaustive]
    pub enum UnitKind as "unit" {
        /// A row of one grid.
        Row = "row",
        /// A column of one grid.
        Column = "column",
        /// A rectangle between heavy lines.
        Box = "box",
        /// A jigsaw's piece, which takes the place of a box.
        Region = "region",
        /// From corner to corner. The first falls to the right, and the second rises.
        Diagonal = "diagonal",
        /// A shaded square that lies across four boxes.
        Window = "window",
    }
}

impl UnitKind {
    /// For a row, the columns that cross it, and the other way round. Only those two count as lines.
    pub(crate) fn across(self) -> Option<Self> {
        match self {
            Self::Row => Some(Self::Column),
            Self::Column => Some(Self::Row),
            Self::Box | Self::Region | Self::Diagonal | Self::Window => None,
        }
    }

    pub(crate) fn is_line(self) -> bool {
        self.across().is_some()
    }
}

/// Names a unit of a [`Figure`](crate::Figure), which can be indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(u16);

impl UnitId {
    pub(super) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// Its index in `Figure::all_units`.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Cells that hold each digit once. A unit belongs to one grid, never to the whole figure.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Unit {
    /// Its name within the figure.
    pub id: UnitId,
    /// An index into [`Figure::grids`](crate::Figure::grids).
    pub grid: usize,
    /// What it is called.
    pub kind: UnitKind,
    /// From 0 among its grid's units of that kind, in the reading order of their first cells.
    pub index: usize,
    /// In reading order.
    pub cells: Box<[Cell]>,
    /// An earlier grid has a unit of the same cells, as with a shared box.
    pub(crate) is_repeat: bool,
}

/// One of the units to which a cell belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Membership {
    pub unit: UnitId,
    /// The cell's index in [`Unit::cells`].
    pub place: u8,
}

/// A cell's number: from 0 in reading order over the whole figure, skipping gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Cell(u16);

impl Cell {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// Its index in [`Puzzle::cells`](crate::Puzzle::cells) and [`Solution::digits`](crate::Solution::digits).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place in the whole figure. It displays from 1, as people count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}
