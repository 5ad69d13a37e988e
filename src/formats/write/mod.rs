//! Writing a puzzle as text: for the terminal, for sudoku programs and for integer solvers.

mod lp;
mod picture;
mod sdk;

pub(crate) use lp::lp;
pub(crate) use picture::picture;
pub(super) use picture::{CLUE_CORNER, GRID_EDGE};
pub(crate) use sdk::sdk;
