//! The first text of a new book file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use time::UtcDateTime;

use super::sections::OWN_SEEDS;
use crate::book::{Book, Starter};
use crate::files;

/// The name of a book file that has a folder to itself.
pub(crate) const BOOK_FILE: &str = "book.toml";

pub(crate) enum Start {
    Kind(Starter),
    /// The next volume of the book that has these settings and this file.
    After(Box<Book>, PathBuf),
}

impl Start {
    /// `earlier` is a book file, or its folder.
    pub fn after(earlier: &Path) -> Result<Self> {
        let file = if earlier.is_dir() { earlier.join(BOOK_FILE) } else { earlier.to_owned() };
        Ok(Self::After(Box::new(Book::read(&file)?), file))
    }

    /// The text for a file in `folder`. Without a seed it has a random one, so that its puzzles are its own.
    pub fn text(&self, folder: &Path, from_seed: Option<u64>) -> Result<String> {
        let from_seed = from_seed.unwrap_or_else(|| fastrand::u64(OWN_SEEDS));
        match self {
            Self::Kind(starter) => Ok(starter.text(from_seed, UtcDateTime::now().year() + 1)),
            Self::After(earlier, file) => earlier.sequel(&files::way_to(file, folder), from_seed),
        }
    }
}
