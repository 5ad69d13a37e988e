//! The boxes that an outer grid shares with the middle one.

use super::board::Board;
use super::cells::Cells;
use crate::model::Grid;

pub(super) struct Overlap {
    /// The shared cells, moved to the top left.
    shape: Cells,
    in_middle: usize,
    in_outer: usize,
}

impl Overlap {
    pub fn new(middle: &Grid, outer: &Grid) -> Self {
        let (a, b) = (middle.origin, outer.origin);
        let (top, left) = (a.row.max(b.row), a.column.max(b.column));
        let corner = |grid: &Grid| usize::from(9 * (top - grid.origin.row) + left - grid.origin.column);
        let (height, width) = (usize::from(9 - a.row.abs_diff(b.row)), usize::from(9 - a.column.abs_diff(b.column)));
        let shape = (0..height).flat_map(|row| 9 * row..9 * row + width).collect();
        Self { shape, in_middle: corner(middle), in_outer: corner(outer) }
    }

    pub fn reconcile(&self, middle: &mut Board, outer: &mut Board) {
        for (middle, outer) in middle.places.iter_mut().zip(&mut outer.places) {
            let lost = self.shape - (middle.moved(self.in_middle, 0) & outer.moved(self.in_outer, 0));
            *middle = *middle - lost.moved(0, self.in_middle);
            *outer = *outer - lost.moved(0, self.in_outer);
        }
    }
}
