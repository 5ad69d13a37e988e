//! Other people's formats: reading puzzles as they are kept, and writing them for other programs.

mod csv;
mod entry;
mod error;
mod lines;
pub(crate) mod link;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use csv::Dialect;
pub(crate) use entry::{Entry, Item, is_all_cells};
pub(crate) use lines::{Line, Lines};
pub(crate) use link::link;
pub(crate) use read::{reader::read, tagged::starts_with_tag};
pub(crate) use write::{lp, picture::picture, sdk};

/// The message for a text that holds no puzzle. It follows the name of the text.
pub(crate) const NO_PUZZLE: &str = "holds no puzzle; save it as plain text, CSV or JSON, in a layout that `gridpress check --help` lists, and give --variant if its grids are not 9×9";
