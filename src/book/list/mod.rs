//! A book's list of puzzles. [`gather`] fills each section from the [`lock`], from seeds, or from a file that the user
//! has [`brought`].

mod brought;
mod gather;
mod lock;
mod reporter;
mod section;

pub(crate) use gather::Gatherer;
pub(crate) use reporter::Reporter;
pub(crate) use section::Section;
