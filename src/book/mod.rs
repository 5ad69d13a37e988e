//! A book before it is typeset, in three jobs that each use only those before it.
//!
//! [`file`] reads what the user says about the book, [`list`] keeps its list of puzzles, and [`pages`] prepares the
//! data from which templates draw them.

mod file;
mod list;
mod pages;

pub(crate) use file::*;
pub(crate) use list::*;
pub(crate) use pages::*;
