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
    /// The rows of a box. A grid has as many digits, rows and columns as a box has cells. One whose `units` have
    /// neither boxes nor regions is a Latin square, and any two factors of its size will do.
    pub box_height: u8,
    pub box_width: u8,
    /// Each grid's name, top row and left column.
    pub grids: &'static [(GridName, u8, u8)],
    /// What each grid has besides rows and columns.
    pub units: &'static [UnitKind],
}

impl Shape {
    /// One grid, with boxes of this many rows and columns.
    pub const fn grid(box_height: u8, box_width: u8) -> Self {
        Self { box_height, box_width, grids: &[(GridName::Only, 0, 0)], units: &[UnitKind::Box] }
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
        let grid = Self::grid(self.box_height, self.box_width);
        if self.units.contains(&UnitKind::Box) { grid } else { grid.with_units(&[]) }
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
        [UnitKind::Row, UnitKind::Column].into_iter().chain(self.units.iter().copied())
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
            // Each puzzle brings its own.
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
