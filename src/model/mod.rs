//! The nouns that every other module shares: digits, figures, variants, ids and puzzles.

mod clash;
mod code;
mod digit;
mod figure;
mod id;
mod names;
mod puzzle;
mod variant;

pub use code::ParseCodeError;
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub(crate) use figure::{Cell, Figure, Grid, GridName, Position, Unit, UnitKind};
pub use id::{Id, ParseIdError};
pub(crate) use id::{RECIPE, parse_seed};
pub use names::UnknownName;
pub(crate) use names::{guess, named_enum};
pub(crate) use puzzle::{Clues, sandwich_sum};
pub use puzzle::{Puzzle, Solution};
pub use variant::{Level, Variant};
