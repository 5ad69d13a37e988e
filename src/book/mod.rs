//! A book before it is typeset, in three jobs that each use only those before it.
//!
//! [`file`] reads what the user says about the book, [`list`] keeps its list of puzzles, and [`pages`] prepares the
//! data from which templates draw them.

mod file;
mod list;
mod pages;

pub(crate) use file::{BookFile, INCH, Length, Paper, Press, Printer, STARTER_FILE, SectionFile, Source, Trim, Whole};
pub(crate) use list::{Gatherer, Reporter, Section};
pub(crate) use pages::{
    Contents, Cover, DataFile, Feature, PuzzlePages, Settings, Sheet, TypeSizes, check_layouts, sampler_data,
    single_data, walk_data,
};
