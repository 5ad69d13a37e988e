//! The part of a figure that a diagram shows.

use serde::Serialize;

use crate::model::{Cell, Figure, Position, Shape};

/// Rows and columns of the whole figure, from 0. `bottom` and `right` lie just outside.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Window {
    pub top: u8,
    pub left: u8,
    pub bottom: u8,
    pub right: u8,
}

impl Window {
    /// The smallest that holds `cells`.
    pub fn around(figure: &Figure, cells: impl IntoIterator<Item = Cell>) -> Self {
        let inside_out = Self { top: u8::MAX, left: u8::MAX, bottom: 0, right: 0 };
        cells.into_iter().map(|cell| figure.position(cell)).fold(inside_out, |window, Position { row, column }| Self {
            top: window.top.min(row),
            left: window.left.min(column),
            bottom: window.bottom.max(row + 1),
            right: window.right.max(column + 1),
        })
    }

    /// Grown so that it cuts through no box.
    pub fn in_whole_boxes(self, figure: &Figure) -> Self {
        if figure.shape().has_regions() {
            return self;
        }
        let &Shape { box_height, box_width, .. } = figure.shape();
        Self {
            top: self.top / box_height * box_height,
            left: self.left / box_width * box_width,
            bottom: self.bottom.next_multiple_of(box_height),
            right: self.right.next_multiple_of(box_width),
        }
    }

    pub fn contains(self, Position { row, column }: Position) -> bool {
        (self.top..self.bottom).contains(&row) && (self.left..self.right).contains(&column)
    }

    pub fn cells(self, figure: &Figure) -> impl Iterator<Item = Cell> {
        figure.cells().filter(move |&cell| self.contains(figure.position(cell)))
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top).into()
    }
}
