//! Keeping a book's puzzles from an output that would replace its manifest.

use std::path::Path;

use anyhow::{Result, bail};

use crate::catalog::Manifest;
use crate::output::{Outputs, Stream};
use crate::project::owners_of;

/// Opens a stream of lines, anywhere but on a book file's manifest.
pub(super) fn open_stream(path: Option<&Path>, outputs: &Outputs) -> Result<Stream> {
    if let Some(path) = path
        && let Some(owner) = owners_of(path).first()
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

/// Keeps the manifest at `path` under a numbered name, unless `successor` says all that it does.
pub(super) fn earlier_manifest(path: &Path, successor: Result<Manifest>, outputs: &Outputs) -> Result<()> {
    let manifests = Manifest::open(path).ok().zip(successor.ok());
    if path.is_file() && !manifests.is_some_and(|(old, new)| new.has_columns_of(&old) && old.has_rows_of(new)) {
        outputs.keep_copy(path, "had other puzzles or columns")?;
    }
    Ok(())
}
