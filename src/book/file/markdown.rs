//! A chapter from a Markdown file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub(crate) struct Markdown {
    path: PathBuf,
}

impl Markdown {
    /// `folder` is that of the book file that names it.
    pub(super) fn read(&mut self, folder: &Path) -> Result<()> {
        self.path = folder.join(&self.path);
        Ok(())
    }

    /// The file, and its pictures.
    pub(super) fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        std::iter::once(&self.path)
    }
}
