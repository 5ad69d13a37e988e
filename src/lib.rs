//! Sudoku in several variants: proved unique, rated, and the same for an id in every release.
//!
//! ```
//! use gridpress::{Puzzle, Verdict};
//!
//! let verified = gridpress::generate("sandwich-tough-7".parse()?)?;
//! assert_eq!(verified.puzzle().givens(), 16);
//! println!("rating {}", gridpress::rate(&verified).effort);
//!
//! // Any puzzle code can be decided, within a limit on the search.
//! let puzzle: Puzzle = verified.puzzle().to_string().parse()?;
//! assert!(matches!(gridpress::decide(&puzzle, 200_000), Verdict::Unique(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A puzzle's [`Figure`] and [`Constraint`]s are all that a program needs to draw it, and [`marks`] turns them into
//! lines.
//!
//! Books are made by the `gridpress` command. With `default-features = false` the library leaves that out, has few
//! dependencies, and builds for `wasm32-unknown-unknown`.

#![warn(missing_docs)]
// Some of the core's items serve only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod cpu;
mod generate;
mod logic;
pub mod marks;
mod model;
mod offer;
mod rules;
mod verify;

#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod engine;
#[cfg(feature = "engine")]
mod language;

#[cfg(feature = "cli")]
mod book;
#[cfg(feature = "cli")]
mod cancellation;
#[cfg(feature = "cli")]
mod catalog;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod diagnostic;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod formats;
#[cfg(feature = "cli")]
mod outline;
#[cfg(feature = "cli")]
mod output;
#[cfg(feature = "cli")]
mod project;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod site;
#[cfg(feature = "cli")]
mod text;
#[cfg(feature = "cli")]
mod window;

pub use generate::LeftOut;
pub use logic::{Rating, Technique, rate};
pub use model::{
    Cell, Digit, Extent, Figure, Grid, Id, Level, NoSuchLevel, ParseCodeError, ParseIdError, Position, Puzzle,
    Solution, Unit, UnitId, UnitKind, UnknownName, Variant,
};
pub use offer::generate;
pub use rules::{
    ArithmeticCage, Cage, Constraint, Direction, Operator, Pair, Parity, ParityCell, Run, Sandwich, Thermometer,
};
pub use verify::{Verdict, Verified, decide};
