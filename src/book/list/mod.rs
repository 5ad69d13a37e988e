//! A book's list of puzzles.
//!
//! [`gather`] gives each section its [`places`]. It fills them from the [`lock`] and the [`days`] that are on record, as
//! far as [`keep`] allows, and then from seeds, or from a file that the user has [`brought`]. [`edit`] changes a
//! finished list.

mod brought;
mod changes;
mod days;
mod edit;
mod gather;
mod keep;
mod lock;
mod pairing;
mod places;
mod section;

pub(crate) use changes::Changes;
pub(crate) use days::DayLog;
pub(crate) use edit::Edit;
pub(crate) use gather::{Background, Gatherer};
pub(crate) use lock::Lock;
pub(crate) use pairing::Pairing;
pub(crate) use section::Section;
