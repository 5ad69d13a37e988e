//! Cells, by number and by place.

use std::fmt;

/// A cell's number: from 0 in reading order over the whole figure, skipping gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Cell(u16);

impl Cell {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// Its index in [`Puzzle::cells`](crate::Puzzle::cells) and [`Solution::digits`](crate::Solution::digits).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place in the whole figure. It displays from 1, as people count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}
