//! The puzzles that a book keeps out.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::book::{BookFile, PuzzleName};
use crate::catalog::{Column, Manifest, Shelf, csv_line, header_line};
use crate::offer::generate;

/// Where the book of this manifest remembers what `--exclude` has kept out of it.
pub(crate) fn remembered_exclusions(manifest: &Path) -> PathBuf {
    manifest.with_extension("excluded.csv")
}

/// The puzzles of all these manifests, as one that has only their ids and codes.
pub(crate) fn join_exclusions<'a>(manifests: impl IntoIterator<Item = &'a PathBuf>) -> Result<Vec<u8>> {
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

/// A shelf that refuses the book's excluded manifests, its earlier volumes with what they kept out, and its rejects.
pub(super) fn shelf_of(book: &BookFile) -> Result<Shelf> {
    let mut manifests = book.exclude.clone();
    for volume in &book.earlier_volumes {
        ensure!(
            volume.manifest.exists(),
            "{} is missing, so the puzzles of an earlier volume are unknown; restore it, or run `gridpress book {}`",
            volume.manifest.display(),
            volume.file.display()
        );
        manifests.push(volume.manifest.clone());
        manifests.extend(Some(remembered_exclusions(&volume.manifest)).filter(|path| path.exists()));
    }
    let mut shelf = Shelf::default();
    for path in &manifests {
        for row in Manifest::open(path).context("cannot exclude")? {
            shelf.exclude(&row?)?;
        }
    }
    for name in &book.rejected {
        // By its digits, since many seeds give the same tiny puzzle.
        match name {
            PuzzleName::Id(id) => generate(*id).into_iter().for_each(|made| shelf.reject(made.puzzle().clone())),
            PuzzleName::Code(puzzle) => shelf.reject(puzzle.clone()),
        }
    }
    Ok(shelf)
}
