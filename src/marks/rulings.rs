//! The lines and shading of an empty figure.

use serde::Serialize;

use super::outline::outlines;
use super::{Ink, Layer, Mark, Pen, Point, Role, Shape};
use crate::model::{Cell, Figure, Grid, UnitKind};

/// An empty figure, in the order in which to draw it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rulings {
    /// The corners of each box that grids share. Diagonals and windows are shaded by marks.
    pub shaded: Vec<Vec<Point>>,
    /// The ends of each line between cells of one box.
    pub thin: Vec<[Point; 2]>,
    /// The ends of each line between two boxes.
    pub heavy: Vec<[Point; 2]>,
    /// The corners of each grid.
    pub borders: Vec<Vec<Point>>,
}

impl Rulings {
    /// Within a grid, each stretch of line comes once, and is as long as it can be.
    pub fn new(figure: &Figure) -> Self {
        let mut rulings = Self::default();
        for unit in figure.units().filter(|unit| unit.kind == UnitKind::Box && figure.is_shared(unit.cells[0])) {
            rulings.shaded.extend(outlines(figure, &unit.cells, 0));
        }
        for (index, grid) in figure.grids().iter().enumerate() {
            let walled_unit = |cell| figure.units_in(index, cell).find(|unit| is_walled(unit.kind)).map(|unit| unit.id);
            rulings.rule(grid, figure.size(), |cell, other| walled_unit(cell) != walled_unit(other));
            rulings.borders.extend(outlines(figure, &grid.cells, 0));
        }
        rulings
    }

    fn rule(&mut self, grid: &Grid, size: usize, is_wall: impl Fn(Cell, Cell) -> bool) {
        for (line, is_upright) in (1..size).flat_map(|line| [(line, true), (line, false)]) {
            let row_and_column = |line, along| if is_upright { (along, line) } else { (line, along) };
            let cell = |line, along| {
                let (row, column) = row_and_column(line, along);
                grid.cells[row * size + column]
            };
            let point = |along| {
                let (row, column) = row_and_column(line, along);
                Point { x: f64::from(grid.origin.column) + column as f64, y: f64::from(grid.origin.row) + row as f64 }
            };
            let walls: Vec<_> = (0..size).map(|along| is_wall(cell(line - 1, along), cell(line, along))).collect();
            let mut start = 0;
            for stretch in walls.chunk_by(PartialEq::eq) {
                let lines = if stretch[0] { &mut self.heavy } else { &mut self.thin };
                lines.push([point(start), point(start + stretch.len())]);
                start += stretch.len();
            }
        }
    }
}

/// The shading of diagonals and windows, and the walls between regions.
pub(super) fn unit_marks(figure: &Figure) -> Vec<Mark> {
    let shaded = figure.units().filter(|unit| is_shown_by_shading(unit.kind));
    let walls = if figure.shape().has_regions() { Rulings::new(figure).heavy } else { Vec::new() };
    let wall =
        |ends: [Point; 2]| Mark::new(Shape::Path { points: ends.into(), pen: Pen::Wall }, Layer::Over, Role::Unit, &[]);
    shaded
        .flat_map(|unit| Mark::shading(figure, &unit.cells, Ink::Shade, Role::Unit))
        .chain(walls.into_iter().map(wall))
        .collect()
}

fn is_walled(kind: UnitKind) -> bool {
    match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Diagonal | UnitKind::Window => false,
        UnitKind::Box | UnitKind::Region => true,
    }
}

pub(crate) fn is_shown_by_shading(kind: UnitKind) -> bool {
    match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Box | UnitKind::Region => false,
        UnitKind::Diagonal | UnitKind::Window => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Variant;

    #[test]
    fn each_grid_has_its_own_lines_and_shared_boxes_are_shaded_once() {
        let rulings = Rulings::new(Variant::Samurai.figure());
        let counts = [rulings.shaded.len(), rulings.thin.len(), rulings.heavy.len(), rulings.borders.len()];
        assert_eq!(counts, [4, 5 * 12, 5 * 4, 5]);
        assert_eq!(rulings.heavy[0], [Point { x: 9.0, y: 6.0 }, Point { x: 9.0, y: 15.0 }]);
    }
}
