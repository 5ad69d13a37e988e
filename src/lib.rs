//! Sandwich, classic, windmill and samurai sudoku: proved unique, rated, and the same for an id in every release.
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
//! Books are made by the `gridpress` command.

#![warn(missing_docs)]

mod book;
mod catalog;
#[doc(hidden)]
pub mod cli;
mod fault;
mod files;
mod formats;
mod generate;
mod language;
mod logic;
mod model;
mod output;
mod render;
mod site;
mod text;
mod verify;

pub use catalog::generate;
pub use generate::LeftOut;
pub use logic::{Rating, Technique, rate};
pub use model::{Digit, Id, Level, ParseCodeError, ParseIdError, Puzzle, Solution, UnknownName, Variant};
pub use verify::{Verdict, Verified, decide};
