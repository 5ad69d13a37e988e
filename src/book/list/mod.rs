//! A book's list of puzzles.
//!
//! [`gather`] gives each section its [`places`]. It fills them from the [`lock`], as far as [`keep`] allows, and then
//! from seeds, or from a file that the user has [`brought`]. [`edit`] changes a finished list.

mod brought;
mod changes;
mod edit;
mod exclusions;
mod gather;
mod keep;
mod lock;
mod places;
mod recorded;
mod reporter;
mod section;

pub(crate) use changes::Changes;
pub(crate) use edit::Edit;
pub(crate) use exclusions::{join_exclusions, remembered_exclusions};
pub(crate) use gather::Gatherer;
pub(crate) use reporter::Reporter;
pub(crate) use section::Section;
