//! Naming cells, units and grids, in the whole figure's rows and columns from 1.
//!
//! Every name comes with its preposition, as in "in row 7", so that no language has to inflect it further.

use super::Narrator;
use crate::model::{Cell, Position, UnitId, UnitKind};

impl Narrator<'_> {
    /// "in the top grid"
    pub fn in_grid(&self, grid: usize) -> String {
        self.words.fill("place.grid", &[("grid", &self.grid_adjective(grid))])
    }

    /// "in row 7, column 8, in the top and middle grids"
    pub fn in_cell_and_grids(&self, cell: Cell) -> String {
        let in_cell = self.in_cells([cell]);
        let in_grids = match self.figure.grids_of(cell).collect::<Vec<_>>()[..] {
            [grid] if self.figure.has_overlaps() => self.in_grid(grid),
            [middle, outer] => self.words.fill(
                "place.two-grids",
                &[("outer", &self.grid_adjective(outer)), ("middle", &self.grid_adjective(middle))],
            ),
            [] | [_] => return in_cell,
            ref grids => self.words.fill("place.many-grids", &[("count", &grids.len())]),
        };
        self.words.fill("place.cell-and-grids", &[("in_cell", &in_cell), ("in_grids", &in_grids)])
    }

    /// "in row 1, column 2 and in row 3, columns 4 and 5", or "in rows 3 and 5, column 4"
    pub(super) fn in_cells(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        let mut positions: Vec<_> = cells.into_iter().map(|cell| self.figure.position(cell)).collect();
        positions.sort();
        if let [first, _, ..] = positions[..]
            && positions.iter().all(|position| position.column == first.column)
        {
            let rows = self.words.all_of(positions.iter().map(|position| position.row + 1));
            return self.words.fill("place.cells-of-column", &[("rows", &rows), ("column", &(first.column + 1))]);
        }
        self.words.all_of(positions.chunk_by(|a, b| a.row == b.row).map(|row| {
            let columns = self.words.all_of(row.iter().map(|position| position.column + 1));
            let key = if row.len() == 1 { "place.cell" } else { "place.cells-of-row" };
            self.words.fill(key, &[("row", &(row[0].row + 1)), ("columns", &columns)])
        }))
    }

    /// "in row 7 of the top grid", or "in the centre box"
    pub fn in_unit(&self, unit: UnitId) -> String {
        let unit = &self.figure[unit];
        let Position { row, column } = self.figure.position(unit.cells[0]);
        let shape = self.figure.shape();
        let span = |first: u8, length: u8| format!("{}–{}", first + 1, first + length);
        let in_unit = match unit.kind {
            UnitKind::Row => self.words.fill("place.row", &[("row", &(row + 1))]),
            UnitKind::Column => self.words.fill("place.column", &[("column", &(column + 1))]),
            // "The top-left box of the top-right grid" is harder to find than its rows and columns, and only three
            // boxes by three have names.
            UnitKind::Box if self.figure.has_overlaps() || (shape.box_height, shape.box_width) != (3, 3) => {
                self.words.fill(
                    "place.box",
                    &[("rows", &span(row, shape.box_height)), ("columns", &span(column, shape.box_width))],
                )
            }
            UnitKind::Box => self.words.get(&format!("place.box-{}", unit.index + 1)).to_owned(),
            UnitKind::Region => self.words.fill("place.region", &[("row", &(row + 1)), ("column", &(column + 1))]),
            UnitKind::Diagonal | UnitKind::Window => {
                self.words.get(&format!("place.{}-{}", unit.kind, unit.index + 1)).to_owned()
            }
        };
        self.of_grid(in_unit, unit.grid)
    }

    /// "in rows 2 and 7": the rows, or else the columns, that pass through `cells`.
    pub(super) fn in_lines(&self, kind: UnitKind, cells: impl IntoIterator<Item = Cell>) -> String {
        let positions = cells.into_iter().map(|cell| self.figure.position(cell));
        match kind {
            UnitKind::Row => {
                self.words.fill("place.rows", &[("rows", &self.words.all_of(positions.map(|at| at.row + 1)))])
            }
            UnitKind::Box | UnitKind::Region | UnitKind::Diagonal | UnitKind::Window => {
                unreachable!("only rows and columns are lines")
            }
            UnitKind::Column => {
                self.words.fill("place.columns", &[("columns", &self.words.all_of(positions.map(|at| at.column + 1)))])
            }
        }
    }

    /// Adds the grid to a unit's name, if the figure has several.
    pub(super) fn of_grid(&self, in_unit: String, grid: usize) -> String {
        if !self.figure.has_overlaps() {
            return in_unit;
        }
        self.words.fill("place.unit-of-grid", &[("in_unit", &in_unit), ("grid", &self.grid_adjective(grid))])
    }

    fn grid_adjective(&self, grid: usize) -> &str {
        self.words.get(&format!("grid.{}", self.figure.grids()[grid].name))
    }
}
