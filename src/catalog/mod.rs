//! Records of proved and rated puzzles: making them, choosing them, and their CSV.

mod audit;
mod columns;
mod disguise;
mod manifest;
mod parallel;
mod quotes;
mod record;
mod seeds;
mod select;
mod spreadsheet;
mod tally;

pub(crate) use audit::{Audit, audit};
pub(crate) use columns::{Column, EXPORT_COLUMNS, MANIFEST_COLUMNS, Placement, csv_line, header_line};
pub(crate) use disguise::Likeness;
pub(crate) use manifest::{Manifest, Row};
pub(crate) use parallel::in_order;
pub(crate) use record::{OUTSIDE_STEP_LIMIT, Origin, Record, prove};
pub(crate) use seeds::SeedRange;
pub(crate) use select::{Choice, Chosen, MOST_PASSED_IN_A_ROW, Pick, Shelf};
pub(crate) use tally::{Reason, Tally};
