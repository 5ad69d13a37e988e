//! Figures: one grid or several that overlap, with their cells and units.

use std::ops::Index;

use super::shape::block;
use super::{Cell, Digit, DigitSet, GridName, Membership, Position, Shape, Unit, UnitId, UnitKind};

/// One grid of a figure. Only a kakuro's may be other than a full square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grid {
    pub(crate) name: GridName,
    /// Its top-left cell.
    pub origin: Position,
    /// In reading order.
    pub cells: Box<[Cell]>,
}

impl Grid {
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }
}

/// The cells and units of a puzzle, without its givens and constraints.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    shape: Shape,
    /// The position of each cell.
    positions: Vec<Position>,
    grids: Vec<Grid>,
    /// Grid by grid: rows, then columns, then the rest.
    units: Vec<Unit>,
    /// For each cell, the units to which it belongs, in the order of `units`.
    memberships: Vec<Vec<Membership>>,
}

impl Figure {
    pub(super) fn new(shape: Shape) -> Self {
        Self::with_blocks(shape, |_| false)
    }

    /// The figure of `shape` without the squares that are blocks. Only a shape with no units, a kakuro's, can have
    /// blocks.
    pub(super) fn with_blocks(shape: Shape, is_block: impl Fn(Position) -> bool) -> Self {
        let (rows, columns) = shape.grid_lengths();
        let square = |&(_, top, left): &(GridName, u8, u8)| {
            block(top, left, rows, columns).into_iter().filter(|&position| !is_block(position))
        };
        let mut positions: Vec<_> = shape.grids.iter().flat_map(square).collect();
        positions.sort();
        positions.dedup();

        let cell_at = |position| Cell::new(positions.partition_point(|&earlier| earlier < position));
        let grids = shape.grids.iter().map(|grid @ &(name, row, column)| Grid {
            name,
            origin: Position { row, column },
            cells: square(grid).map(cell_at).collect(),
        });
        let (grids, memberships) = (grids.collect(), vec![Vec::new(); positions.len()]);
        let mut figure = Self { shape, positions, grids, units: Vec::new(), memberships };
        for grid in 0..shape.grids.len() {
            for kind in shape.unit_kinds() {
                for (index, positions) in shape.positions(kind).into_iter().enumerate() {
                    let offset = |at: Position| usize::from(at.row) * figure.size() + usize::from(at.column);
                    let cells = positions.into_iter().map(|at| figure.grids[grid].cells[offset(at)]).collect();
                    figure.add_unit(grid, kind, index, cells);
                }
            }
        }
        figure
    }

    /// This figure of one grid, with regions in the order of their first cells.
    pub(super) fn with_regions(&self, regions: Vec<Vec<Cell>>) -> Self {
        let mut figure = self.clone();
        for (index, cells) in regions.into_iter().enumerate() {
            figure.add_unit(0, UnitKind::Region, index, cells.into());
        }
        figure
    }

    fn add_unit(&mut self, grid: usize, kind: UnitKind, index: usize, cells: Box<[Cell]>) {
        let is_repeat = self.units_of(cells[0]).any(|earlier| earlier.grid != grid && earlier.cells == cells);
        let id = UnitId::new(self.units.len());
        for (place, cell) in (0..).zip(&cells) {
            self.memberships[cell.index()].push(Membership { unit: id, place });
        }
        self.units.push(Unit { id, grid, kind, index, cells, is_repeat });
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    /// How many digits there are, which is also the number of cells in a unit.
    pub fn size(&self) -> usize {
        self.shape.size().into()
    }

    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// The digit that a character of a code stands for, in either letter case.
    pub(crate) fn digit_of(&self, symbol: char) -> Option<Digit> {
        let value = symbol.to_digit(self.size() as u32 + 1)?;
        Some(Digit::from_index(value.checked_sub(1)? as usize))
    }

    /// The number of rows in the whole figure. For a kakuro it includes the top row of sums, which has no cell.
    pub fn height(&self) -> usize {
        let lowest_grid = self.grids.iter().map(|grid| grid.origin.row).max().unwrap_or(0);
        (lowest_grid + self.shape.grid_lengths().0).into()
    }

    /// The number of columns in the whole figure. For a kakuro it includes the left column of sums.
    pub fn width(&self) -> usize {
        let last_grid = self.grids.iter().map(|grid| grid.origin.column).max().unwrap_or(0);
        (last_grid + self.shape.grid_lengths().1).into()
    }

    /// The greater of its width and height, which differ only in some kakuros from elsewhere.
    pub fn side(&self) -> usize {
        self.height().max(self.width())
    }

    /// How many cells there are. One that lies in several grids counts once.
    pub fn cell_count(&self) -> usize {
        self.positions.len()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// Where a cell of this figure lies.
    pub fn position(&self, cell: Cell) -> Position {
        self.positions[cell.index()]
    }

    /// The cell at `position`, or nothing in a gap or a block.
    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        self.positions.binary_search(&position).ok().map(Cell::new)
    }

    /// The cells that share an edge with `cell`, in reading order.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let Position { row, column } = self.position(cell);
        let around =
            [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)];
        around.into_iter().filter_map(|(row, column)| self.cell_at(Position { row, column }))
    }

    /// Whether one can walk between any two of `cells`, edge to edge, without leaving them.
    pub(crate) fn is_connected(&self, cells: &[Cell]) -> bool {
        let (mut unreached, mut frontier) = (cells.to_vec(), Vec::new());
        frontier.extend(unreached.pop());
        while let Some(cell) = frontier.pop() {
            frontier.extend(unreached.extract_if(.., |other| self.neighbours(cell).any(|near| near == *other)));
        }
        unreached.is_empty()
    }

    /// The grids, in the order of the recipe's table.
    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// Whether rows and columns are its only units.
    pub(crate) fn is_latin_square(&self) -> bool {
        !self.shape().is_sudoku() && !self.shape().has_blocks()
    }

    pub(crate) fn has_overlaps(&self) -> bool {
        self.grids.len() > 1
    }

    /// Whether a cell lies in three grids or more, so that their borders alone cannot show them.
    pub(crate) fn has_deep_overlaps(&self) -> bool {
        self.cells().any(|cell| self.grids_of(cell).count() > 2)
    }

    /// The grids that hold `cell`, as indices into [`Self::grids`].
    pub(crate) fn grids_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let by_rows = self.units_of(cell).filter(|unit| unit.kind == UnitKind::Row).map(|row| row.grid);
        by_rows.chain(self.units.is_empty().then_some(0))
    }

    pub(crate) fn is_shared(&self, cell: Cell) -> bool {
        self.has_overlaps() && self.grids_of(cell).count() > 1
    }

    /// Every distinct unit. One that several grids have comes once, as a unit of the first.
    pub fn units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| !unit.is_repeat)
    }

    /// The units of every grid, by id, so that a shared box comes once for each of its grids.
    pub(crate) fn all_units(&self) -> &[Unit] {
        &self.units
    }

    pub(crate) fn units_of_grid(&self, grid: usize) -> &[Unit] {
        let count = self.units.len() / self.grids.len();
        &self.units[grid * count..][..count]
    }

    /// A grid's rows from the top, and then its columns from the left.
    pub(crate) fn lines(&self, grid: usize) -> &[Unit] {
        self.units_of_grid(grid).get(..2 * self.size()).unwrap_or_default()
    }

    /// A grid's units of one kind, by their index.
    pub(crate) fn units_of_kind(&self, grid: usize, kind: UnitKind) -> &[Unit] {
        let mut runs = self.units_of_grid(grid).chunk_by(|a, b| a.kind == b.kind);
        runs.find(|units| units[0].kind == kind).unwrap_or_default()
    }

    pub(crate) fn memberships(&self, cell: Cell) -> &[Membership] {
        &self.memberships[cell.index()]
    }

    /// The units that hold `cell`, grid by grid.
    pub(crate) fn units_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &Unit> + Clone {
        self.memberships(cell).iter().map(|membership| &self[membership.unit])
    }

    /// The units of one grid that hold `cell`; nothing if it lies outside that grid.
    pub(crate) fn units_in(&self, grid: usize, cell: Cell) -> impl DoubleEndedIterator<Item = &Unit> + Clone {
        self.units_of(cell).filter(move |unit| unit.grid == grid)
    }

    /// A unit of `grid` that holds both cells. If they share both a box and a line, it is the box.
    pub(crate) fn common_unit(&self, grid: usize, cell: Cell, other: Cell) -> Option<&Unit> {
        self.units_in(grid, cell).rfind(|unit| unit.cells.contains(&other))
    }
}

impl Index<UnitId> for Figure {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.units[id.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Variant;

    #[test]
    fn figures_have_their_known_sizes() {
        let sizes = |variant: Variant| {
            let figure = variant.figure();
            let shared = figure.cells().filter(|&cell| figure.is_shared(cell)).count();
            (figure.side(), figure.cell_count(), figure.units().count(), shared)
        };
        assert_eq!(sizes(Variant::Classic), (9, 81, 27, 0));
        assert_eq!(sizes(Variant::Windmill), (21, 333, 127, 72));
        assert_eq!(sizes(Variant::Samurai), (21, 369, 131, 36));
        assert_eq!(sizes(Variant::Twodoku), (15, 153, 53, 9));
        assert_eq!(sizes(Variant::Butterfly), (12, 144, 24 + 24 + 16, 108));
        assert_eq!(sizes(Variant::Flower), (15, 189, 33 + 33 + 21, 81));
        assert_eq!(sizes(Variant::Sohei), (21, 288, 104, 36));
        assert_eq!(sizes(Variant::Diagonal), (9, 81, 29, 0));
        assert_eq!(sizes(Variant::Size12), (12, 144, 36, 0));
    }

    #[test]
    fn windows_lie_one_cell_in() {
        let figure = Variant::Windoku.figure();
        let corners = figure.units_of_kind(0, UnitKind::Window).iter().map(|window| window.cells[0].index());
        assert_eq!(Vec::from_iter(corners), [10, 14, 46, 50]);
    }

    #[test]
    fn boxes_need_not_be_square() {
        let figure = Figure::new(Shape::grid(2, 3));
        let last_but_one = &figure.units_of_kind(0, UnitKind::Box)[4];
        assert_eq!(Vec::from_iter(last_but_one.cells.iter().map(|cell| cell.index())), [24, 25, 26, 30, 31, 32]);
    }
}
