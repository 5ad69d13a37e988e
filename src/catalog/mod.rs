//! Records of proved and rated puzzles: making them, choosing them, and their CSV.

mod audit;
mod choice;
mod columns;
mod demand;
mod disguise;
mod lineup;
mod manifest;
mod parallel;
mod proof;
mod record;
mod seeds;
mod select;
mod spreadsheet;
mod tally;
mod worth;

pub(crate) use audit::{Audit, audit};
pub(crate) use choice::{Choice, Pick};
pub(crate) use columns::{Column, EXPORT_COLUMNS, MANIFEST_COLUMNS, Placement, csv_line, header_line};
pub(crate) use demand::{Demand, RatingRange};
pub(crate) use disguise::Likeness;
pub(crate) use manifest::{Manifest, Row};
pub(crate) use parallel::in_order;
pub(crate) use proof::{OUTSIDE_STEP_LIMIT, misreading, prove, why_unsolvable};
pub(crate) use record::{Origin, Record};
pub(crate) use seeds::SeedRange;
pub(crate) use select::Shelf;
pub(crate) use spreadsheet::as_text;
pub(crate) use tally::{Reason, Tally};
