//! Sudoku that is proved unique, rated, and the same for an id in every release.

mod model;

pub use model::{Digit, Id, Level, ParseCodeError, ParseIdError, Puzzle, Solution, UnknownName, Variant};
