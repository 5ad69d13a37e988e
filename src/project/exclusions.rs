//! The file in which a book remembers the manifests that a build was told to exclude.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Request;
use super::names::{Names, manifest_of};
use super::stored::Stored;
use crate::catalog::{Column, Manifest, csv_line, header_line};

/// Such as `book.excluded.csv`.
pub(super) fn beside(manifest: &Path) -> PathBuf {
    manifest.with_extension("excluded.csv")
}

/// The files of exclusions that the book has, under any of its names. A book with no file remembers none.
pub(super) fn remembered(request: &Request, names: &Names, stored: &Stored) -> BTreeSet<PathBuf> {
    let manifests = [&names.pdf, &stored.manifest].into_iter().chain(&request.output).map(|path| manifest_of(path));
    manifests.map(|manifest| beside(&manifest)).filter(|path| request.file.is_some() && path.exists()).collect()
}

/// The puzzles of all these manifests, as one that has only their ids and codes.
pub(super) fn joined(manifests: &BTreeSet<PathBuf>) -> Result<Vec<u8>> {
    let mut lines = BTreeSet::new();
    for path in manifests {
        for row in Manifest::open(path).context("cannot exclude")? {
            let row = row?;
            let cells = [row.id()?.map(|id| id.to_string()), row.puzzle()?.map(|puzzle| puzzle.to_string())];
            lines.insert(csv_line(cells.map(Option::unwrap_or_default)));
        }
    }
    Ok(header_line(&[Column::Id, Column::Puzzle]).into_iter().chain(lines.into_iter().flatten()).collect())
}
