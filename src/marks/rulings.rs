//! The lines and shading of an empty figure.

use serde::Serialize;

use super::outline::outlines;
use super::{Ink, Layer, Mark, Pen, Point, Role, Shape};
use crate::model::{Cell, Figure, Grid, Position, Tiling, UnitKind};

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
    /// The corners of each grid, or of each cell where they stand apart.
    pub borders: Vec<Vec<Point>>,
    /// How far a cell's own square lies inside its place on each side. It is 0 unless the cells stand apart.
    pub inset: f64,
}

/// Cells that stand apart have half their width between them.
const INSET_APART: f64 = 1.0 / 6.0;

impl Rulings {
    /// The [`Self::inset`] of a figure, without the work of finding its lines.
    pub(crate) fn inset_of(figure: &Figure) -> f64 {
        if figure.shape().tiling == Tiling::Apart { INSET_APART } else { 0.0 }
    }

    /// Within a grid, each stretch of line comes once, and is as long as it can be.
    pub fn new(figure: &Figure) -> Self {
        match figure.shape().tiling {
            Tiling::Joined => Self::of_grids(figure),
            Tiling::Apart => {
                let inset = Self::inset_of(figure);
                let borders = figure.cells().map(|cell| square(figure.position(cell), inset)).collect();
                Self { borders, inset, ..Self::default() }
            }
            Tiling::Blocked(_) => {
                let (width, height) = (figure.width() as f64, figure.height() as f64);
                let upright = (1..figure.width()).map(|x| [0.0, height].map(|y| Point { x: x as f64, y }));
                let level = (1..figure.height()).map(|y| [0.0, width].map(|x| Point { x, y: y as f64 }));
                let borders = vec![rectangle(0.0, 0.0, width, height)];
                Self { thin: upright.chain(level).collect(), borders, ..Self::default() }
            }
        }
    }

    fn of_grids(figure: &Figure) -> Self {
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

fn rectangle(left: f64, top: f64, right: f64, bottom: f64) -> Vec<Point> {
    [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Point { x, y }).into()
}

fn square(Position { row, column }: Position, inset: f64) -> Vec<Point> {
    let (left, top) = (f64::from(column), f64::from(row));
    rectangle(left + inset, top + inset, left + 1.0 - inset, top + 1.0 - inset)
}

/// The heavy lines that part the neighbours of one full grid wherever `is_wall`.
pub(crate) fn walls(figure: &Figure, role: Role, is_wall: impl Fn(Cell, Cell) -> bool) -> Vec<Mark> {
    let mut rulings = Rulings::default();
    rulings.rule(&figure.grids()[0], figure.size(), is_wall);
    let wall =
        |ends: [Point; 2]| Mark::new(Shape::Path { points: ends.into(), pen: Pen::Wall }, Layer::Over, role, &[]);
    rulings.heavy.into_iter().map(wall).collect()
}

/// The shading of a kakuro's blocks, as one area for each stretch of them in a row.
fn blocks(figure: &Figure) -> Vec<Mark> {
    let mut marks = Vec::new();
    for row in 0..figure.height() as u8 {
        let is_block = |column: u8| figure.cell_at(Position { row, column }).is_none();
        let columns = Vec::from_iter((0..figure.width() as u8).filter(|&column| is_block(column)));
        for stretch in columns.chunk_by(|one, next| one + 1 == *next) {
            let (left, top) = (f64::from(stretch[0]), f64::from(row));
            let corners = rectangle(left, top, left + stretch.len() as f64, top + 1.0);
            marks.push(Mark::new(Shape::Area { corners, ink: Ink::Grey }, Layer::Under, Role::Unit, &[]));
        }
    }
    marks
}

/// The shading of diagonals, windows and blocks, and the walls between regions.
pub(super) fn unit_marks(figure: &Figure) -> Vec<Mark> {
    let shaded = figure.units().filter(|unit| is_shown_by_shading(unit.kind));
    let mut marks = Vec::from_iter(shaded.flat_map(|unit| Mark::shading(figure, &unit.cells, Ink::Shade, Role::Unit)));
    if figure.shape().has_regions() {
        let region = |cell| figure.units_of(cell).find(|unit| unit.kind == UnitKind::Region).map(|unit| unit.id);
        marks.extend(walls(figure, Role::Unit, |cell, other| region(cell) != region(other)));
    }
    if figure.shape().has_blocks() {
        marks.extend(blocks(figure));
    }
    marks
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
