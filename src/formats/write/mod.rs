//! Writing a puzzle as text: for the terminal, for sudoku programs and for integer solvers.

mod lp;
pub(super) mod picture;
mod sdk;

pub(crate) use lp::lp;
pub(crate) use sdk::sdk;
