//! Preparing pages: how many grids fit, and the data that templates draw.

mod arrangement;
mod audience;
mod batch;
mod contents;
mod cover;
mod day;
mod drawing;
mod example;
mod feed;
mod furniture;
mod hints;
mod layout;
pub(crate) mod lessons;
mod listing;
mod parts;
mod promises;
mod prose;
mod run;
mod settings;
mod sheet;
mod teaching;
mod wrap;

pub(crate) use arrangement::{Arrangement, check_layouts};
pub(crate) use batch::Batch;
pub(crate) use contents::{Contents, PuzzlePages};
pub(crate) use cover::{CoverPictures, Placement, Side, Surface};
pub(crate) use drawing::{BLANK, sampler_data, single_data};
pub(crate) use feed::{Feed, FeedImage};
pub(crate) use layout::{Area, Ruler};
pub(crate) use listing::{Chapter, Listing, Pagination};
pub(crate) use prose::page_pictures;
pub(crate) use settings::{DataFile, Settings};
pub(crate) use sheet::{Sheet, Sides, TypeSizes};
pub(crate) use teaching::walk_data;
pub(crate) use wrap::Cover;
