//! Preparing pages: how many grids fit, and the data that templates draw.

mod contents;
mod cover;
mod drawing;
mod layout;
mod lessons;
mod rule;
mod settings;
mod sheet;
mod teaching;

pub(crate) use contents::Contents;
pub(crate) use cover::Cover;
pub(crate) use drawing::single_data;
pub(crate) use layout::check_layouts;
pub(crate) use settings::{DataFile, Settings};
pub(crate) use sheet::{Sheet, TypeSizes};
pub(crate) use teaching::walk_data;
