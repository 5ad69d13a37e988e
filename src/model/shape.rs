//! Shapes: the few numbers from which a figure is built.

use super::{Extent, Position, UnitKind, named_enum};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    /// The rows of a box. A grid has as many digits as a box has cells. A grid with neither boxes nor regions uses the
    /// box's size only for that number.
    pub box_height: u8,
    pub box_width: u8,
    /// Each grid's name, top row and left column.
    pub grids: &'static [(GridName, u8, u8)],
    /// What each grid has besides rows and columns.
    pub units: &'static [UnitKind],
    pub tiling: Tiling,
}

/// How the cells of a grid are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tiling {
    /// Edge to edge, in a square with a row and a column for each digit.
    Joined,
    /// In the same square, but with gaps between the cells, as in a futoshiki.
    Apart,
    /// Between blocks, as in a kakuro. Each puzzle has its own blocks, and the top row and the left column consist of
    /// blocks alone. Such a grid has no units, not even rows and columns.
    Blocked(Extent),
}

impl Shape {
    /// One grid, with boxes of this many rows and columns.
    pub const fn grid(box_height: u8, box_width: u8) -> Self {
        Self {
            box_height,
            box_width,
            grids: &[(GridName::Only, 0, 0)],
            units: &[UnitKind::Box],
            tiling: Tiling::Joined,
        }
    }

    /// A Latin square: one grid with no units but its rows and columns.
    pub const fn latin(size: u8) -> Self {
        Self::grid(1, size).with_units(&[])
    }

    /// A kakuro's grid, for the digits 1 to 9.
    pub const fn blocked(extent: Extent) -> Self {
        Self { grids: &[(GridName::Only, 1, 1)], ..Self::latin(9).with_tiling(Tiling::Blocked(extent)) }
    }

    pub const fn with_tiling(self, tiling: Tiling) -> Self {
        Self { tiling, ..self }
    }

    /// Overlapping 9×9 grids.
    pub const fn grids(grids: &'static [(GridName, u8, u8)]) -> Self {
        Self { grids, ..Self::grid(3, 3) }
    }

    pub const fn with_units(self, units: &'static [UnitKind]) -> Self {
        Self { units, ..self }
    }

    /// One of its grids, with no units but its lines and any boxes.
    pub fn plain(&self) -> Self {
        let units: &[_] = if self.units.contains(&UnitKind::Box) { &[UnitKind::Box] } else { &[] };
        match self.grids {
            [_] => self.with_units(units),
            _ => Self::grid(self.box_height, self.box_width).with_units(units),
        }
    }

    /// Whether it has boxes or regions, without which a puzzle is no sudoku.
    pub fn is_sudoku(&self) -> bool {
        self.units.contains(&UnitKind::Box) || self.has_regions()
    }

    pub fn has_blocks(&self) -> bool {
        matches!(self.tiling, Tiling::Blocked(_))
    }

    /// The rows and the columns of each grid.
    pub fn grid_lengths(&self) -> (u8, u8) {
        match self.tiling {
            Tiling::Joined | Tiling::Apart => (self.size(), self.size()),
            Tiling::Blocked(Extent { rows, columns }) => (rows, columns),
        }
    }

    pub fn has_regions(&self) -> bool {
        self.units.contains(&UnitKind::Region)
    }

    /// The index of the box at a position within a grid.
    pub fn box_at(&self, Position { row, column }: Position) -> usize {
        (row / self.box_height * self.box_height + column / self.box_width).into()
    }

    pub const fn size(&self) -> u8 {
        self.box_height * self.box_width
    }

    /// The kinds of unit that each grid has.
    pub(super) fn unit_kinds(&self) -> impl Iterator<Item = UnitKind> {
        let lines: &[_] = if self.has_blocks() { &[] } else { &[UnitKind::Row, UnitKind::Column] };
        lines.iter().chain(self.units).copied()
    }

    /// The units of one kind, as positions within their grid.
    pub(super) fn positions(&self, kind: UnitKind) -> Vec<Vec<Position>> {
        let (size, height, width) = (self.size(), self.box_height, self.box_width);
        match kind {
            UnitKind::Row => (0..size).map(|row| block(row, 0, 1, size)).collect(),
            UnitKind::Column => (0..size).map(|column| block(0, column, size, 1)).collect(),
            UnitKind::Box => {
                (0..size).map(|index| block(index / height * height, index % height * width, height, width)).collect()
            }
            // Each puzzle has regions of its own, so the shape has none.
            UnitKind::Region => Vec::new(),
            UnitKind::Diagonal => {
                let falling = (0..size).map(|row| Position { row, column: row });
                let rising = (0..size).map(|row| Position { row, column: size - 1 - row });
                vec![falling.collect(), rising.collect()]
            }
            UnitKind::Window => {
                let starts = |length: u8| (1..size - length).step_by(usize::from(length) + 1);
                starts(height).flat_map(|top| starts(width).map(move |left| block(top, left, height, width))).collect()
            }
        }
    }
}

/// The positions of a rectangle, in reading order.
pub(super) fn block(top: u8, left: u8, height: u8, width: u8) -> Vec<Position> {
    (top..top + height).flat_map(|row| (left..left + width).map(move |column| Position { row, column })).collect()
}
