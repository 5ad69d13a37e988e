//! Keeping a book's puzzles from an output that would replace its manifest.

use std::path::Path;

use anyhow::{Result, bail};

use crate::book::BookFile;
use crate::catalog::{Column, Manifest};
use crate::output::{Outputs, Stream};

/// Keeps the manifest at `path` under a numbered name, unless `successor` says all that it does.
pub(super) fn earlier_manifest(path: &Path, successor: Result<Manifest>, outputs: &Outputs) -> Result<()> {
    // One that cannot be read is kept too.
    if path.is_file() && !successor.and_then(|new| Ok(supersedes(new, Manifest::open(path)?))).unwrap_or(false) {
        outputs.keep_copy(path, "had other puzzles or columns")?;
    }
    Ok(())
}

fn supersedes(new: Manifest, old: Manifest) -> bool {
    let has_columns = old.column_names().all(|name| new.column_names().any(|other| other == name));
    has_columns && old.agrees_with(new, [Column::Id, Column::Puzzle, Column::Difficulty, Column::Date])
}

/// Opens a stream of lines, anywhere but on a book file's manifest.
pub(super) fn open_stream(path: Option<&Path>, outputs: &Outputs) -> Result<Stream> {
    if let Some(path) = path
        && let Some(owner) = BookFile::owners_of(path).first()
    {
        bail!(
            "{} is the manifest of {}, and holds its puzzles; give the output another name",
            path.display(),
            owner.display()
        );
    }
    outputs.stream(path)
}

/// Puts a stream's file in place, once a book's manifest of that name has been kept.
pub(super) fn finish_stream(stream: Stream, outputs: &Outputs) -> Result<()> {
    stream.finish(|old, new| {
        if Manifest::is_of_a_book(old) { earlier_manifest(old, Manifest::open(new), outputs) } else { Ok(()) }
    })
}
