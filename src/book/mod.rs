//! A book before it is typeset: its file, its printer's rules, its puzzles, and the data for the templates.

mod colour;
mod contents;
mod cover;
mod drawing;
mod file;
mod isbn;
mod layout;
mod length;
mod lessons;
mod lock;
mod mistakes;
mod paths;
mod printer;
mod sections;
mod settings;
mod sheet;
mod teaching;
mod values;

pub(crate) use contents::Contents;
pub(crate) use cover::Cover;
pub(crate) use drawing::single_data;
pub(crate) use file::{BookFile, STARTER_FILE, SectionFile};
pub(crate) use layout::check_layouts;
pub(crate) use length::{INCH, Length, Trim};
pub(crate) use printer::{Paper, Press, Printer};
pub(crate) use sections::{Gatherer, Section, Wish};
pub(crate) use settings::{DataFile, Settings};
pub(crate) use sheet::{Sheet, TypeSizes};
pub(crate) use teaching::walk_data;
pub(crate) use values::Whole;
