//! Shapes: the few numbers from which a figure is built.

use super::{Position, UnitKind, named_enum};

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
    /// The rows of a box. A grid has as many digits, rows and columns as a box has cells.
    pub box_height: u8,
    pub box_width: u8,
    /// Each grid's name, top row and left column.
    pub grids: &'static [(GridName, u8, u8)],
}

impl Shape {
    /// One grid, with boxes of this many rows and columns.
    pub const fn grid(box_height: u8, box_width: u8) -> Self {
        Self { box_height, box_width, grids: &[(GridName::Only, 0, 0)] }
    }

    /// Overlapping 9×9 grids.
    pub const fn grids(grids: &'static [(GridName, u8, u8)]) -> Self {
        Self { grids, ..Self::grid(3, 3) }
    }

    pub const fn size(&self) -> u8 {
        self.box_height * self.box_width
    }

    /// The kinds of unit that each grid has.
    pub(super) fn unit_kinds(&self) -> impl Iterator<Item = UnitKind> {
        [UnitKind::Row, UnitKind::Column, UnitKind::Box].into_iter()
    }

    /// The units of one kind, as positions within their grid.
    pub(super) fn units(&self, kind: UnitKind) -> Vec<Vec<Position>> {
        let (size, height, width) = (self.size(), self.box_height, self.box_width);
        match kind {
            UnitKind::Row => (0..size).map(|row| block(row, 0, 1, size)).collect(),
            UnitKind::Column => (0..size).map(|column| block(0, column, size, 1)).collect(),
            UnitKind::Box => {
                (0..size).map(|index| block(index / height * height, index % height * width, height, width)).collect()
            }
        }
    }
}

/// The positions of a rectangle, in reading order.
pub(super) fn block(top: u8, left: u8, height: u8, width: u8) -> Vec<Position> {
    (top..top + height).flat_map(|row| (left..left + width).map(move |column| Position { row, column })).collect()
}
