//! Figures: one or more overlapping 9×9 grids, with their cells and units.

use std::array;
use std::fmt;

use super::named_enum;

/// A cell's number: from 0 in reading order over the whole figure, skipping gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u16);

impl Cell {
    pub const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place in the whole figure, from 0. It displays from 1, as people count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub row: u8,
    pub column: u8,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

named_enum! {
    /// Where a grid lies in its figure.
    pub(crate) enum GridName as "grid" {
        Only = "only",
        Middle = "middle",
        Top = "top",
        Right = "right",
        Bottom = "bottom",
        Left = "left",
        TopLeft = "top-left",
        TopRight = "top-right",
        BottomRight = "bottom-right",
        BottomLeft = "bottom-left",
    }
}

named_enum! {
    pub(crate) enum UnitKind as "unit" {
        Row = "row",
        Column = "column",
        Box = "box",
    }
}

/// Nine cells that hold each digit once. A unit belongs to one grid, never to the whole figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    /// An index into [`Figure::grids`].
    pub grid: usize,
    pub kind: UnitKind,
    /// From 0 within the grid; boxes count in reading order.
    pub index: usize,
    /// In reading order.
    pub cells: [Cell; 9],
}

/// One 9×9 grid of a figure.
#[derive(Debug)]
pub(crate) struct Grid {
    pub name: GridName,
    pub origin: Position,
    /// In reading order.
    pub cells: [Cell; 81],
    /// Nine rows, then nine columns, then nine boxes.
    pub units: [Unit; 27],
}

impl Grid {
    pub fn contains(&self, position: Position) -> bool {
        (self.origin.row..self.origin.row + 9).contains(&position.row)
            && (self.origin.column..self.origin.column + 9).contains(&position.column)
    }

    pub fn unit(&self, kind: UnitKind, index: usize) -> &Unit {
        &self.units[kind as usize * 9 + index]
    }

    /// The rows and then the columns, in the order of sandwich clues.
    pub fn lines(&self) -> &[Unit] {
        &self.units[..18]
    }
}

/// The shape of a variant.
#[derive(Debug)]
pub(crate) struct Figure {
    side: usize,
    positions: Vec<Position>,
    grids: Vec<Grid>,
}

impl Figure {
    pub(super) fn new(origins: &[(GridName, u8, u8)]) -> Self {
        let place = |top: u8, left: u8, offset: usize| Position {
            row: top + (offset / 9) as u8,
            column: left + (offset % 9) as u8,
        };
        let mut positions: Vec<_> =
            origins.iter().flat_map(|&(_, top, left)| (0..81).map(move |offset| place(top, left, offset))).collect();
        positions.sort();
        positions.dedup();

        let grids = origins.iter().enumerate().map(|(grid, &(name, top, left))| {
            let cells: [Cell; 81] = array::from_fn(|offset| {
                Cell::new(positions.partition_point(|&earlier| earlier < place(top, left, offset)))
            });
            let units = array::from_fn(|number| {
                let (kind, index) = (UnitKind::ALL[number / 9], number % 9);
                let cells = array::from_fn(|step| match kind {
                    UnitKind::Row => cells[index * 9 + step],
                    UnitKind::Column => cells[step * 9 + index],
                    UnitKind::Box => cells[(index / 3 * 3 + step / 3) * 9 + index % 3 * 3 + step % 3],
                });
                Unit { grid, kind, index, cells }
            });
            Grid { name, origin: place(top, left, 0), cells, units }
        });
        let grids = grids.collect();
        let side = positions.last().map_or(0, |last| usize::from(last.row) + 1);
        Self { side, positions, grids }
    }

    /// The width and height in cells: 9 or 21.
    pub fn side(&self) -> usize {
        self.side
    }

    pub fn cell_count(&self) -> usize {
        self.positions.len()
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    pub fn position(&self, cell: Cell) -> Position {
        self.positions[cell.index()]
    }

    /// The cell at `position`, or nothing in a gap.
    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        self.positions.binary_search(&position).ok().map(Cell::new)
    }

    /// In the recipe's fill order, so the middle grid comes first.
    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    pub fn has_overlaps(&self) -> bool {
        self.grids.len() > 1
    }

    /// The one or two grids that hold `cell`.
    pub fn grids_of(&self, cell: Cell) -> impl Iterator<Item = &Grid> {
        let position = self.position(cell);
        self.grids.iter().filter(move |grid| grid.contains(position))
    }

    pub fn is_shared(&self, cell: Cell) -> bool {
        self.grids_of(cell).count() > 1
    }

    /// Every distinct unit. A shared box comes once, as a box of the middle grid.
    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        let all = self.grids.iter().flat_map(|grid| &grid.units);
        all.filter(|unit| unit.grid == 0 || unit.kind != UnitKind::Box || !self.is_shared(unit.cells[0]))
    }
}

#[cfg(test)]
mod tests {
    use crate::model::Variant;

    #[test]
    fn figures_have_their_known_sizes() {
        let sizes = Variant::ALL.iter().map(|variant| {
            let figure = variant.figure();
            let shared = figure.cells().filter(|&cell| figure.is_shared(cell)).count();
            (figure.side(), figure.cell_count(), figure.units().count(), shared)
        });
        assert_eq!(sizes.collect::<Vec<_>>(), [(9, 81, 27, 0), (9, 81, 27, 0), (21, 333, 127, 72), (21, 369, 131, 36)]);
    }
}
