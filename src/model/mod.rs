//! The types that every other module shares: digits, figures, variants, ids and puzzles.

mod clash;
mod code;
mod digit;
mod extent;
mod figure;
mod id;
pub(crate) mod labels;
mod names;
mod puzzle;
mod rows;
mod shape;
mod spec;
mod unit;
mod variant;

pub use code::ParseCodeError;
pub use digit::Digit;
pub(crate) use digit::{DigitSet, set_operators};
pub use extent::Extent;
pub use figure::{Figure, Grid};
pub use id::{Id, ParseIdError};
pub(crate) use id::{RECIPE, parse_seed};
pub use names::UnknownName;
pub(crate) use names::{guess, named_enum, written_by_name};
pub use puzzle::{Puzzle, Solution};
pub use rows::Variant;
pub(crate) use shape::{GridName, Shape, Tiling};
pub(crate) use spec::{Fill, Goal, Spec, StepLimits, Symmetry};
pub(crate) use unit::Membership;
pub use unit::{Cell, Position, Unit, UnitId, UnitKind};
pub use variant::{Level, NoSuchLevel};
