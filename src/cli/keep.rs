//! Keeping a copy of whatever an output would destroy.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::Console;
use crate::catalog::{Column, Manifest};
use crate::files;

/// Keeps `path` under a numbered name, and says so, with `why` as what is true of it.
pub(super) fn copy(path: &Path, why: &str, console: &Console) -> Result<()> {
    let copy = files::keep_copy(path)?;
    console.note(format_args!("{} {why}, so it is kept as {}", path.display(), copy.display()));
    Ok(())
}

/// Keeps the manifest at `path` under a numbered name, unless the one at `successor` says all that it does.
pub(super) fn earlier_manifest(path: &Path, successor: &Path, console: &Console) -> Result<()> {
    // One that cannot be read is kept too.
    if path.exists() && !is_superseded(path, successor).unwrap_or(false) {
        copy(path, "had other puzzles or columns", console)?;
    }
    Ok(())
}

/// Whether `path` is a book's manifest. An export is not: its seeds make it again.
pub(super) fn is_book_manifest(path: &Path) -> bool {
    let has_pages = |manifest: Manifest| manifest.column_names().any(|name| name == Column::Page.name());
    path.is_file() && Manifest::open(path).is_ok_and(has_pages)
}

fn is_superseded(old: &Path, new: &Path) -> Result<bool> {
    let (old, new) = (Manifest::open(old)?, Manifest::open(new)?);
    let has_columns = old.column_names().all(|name| new.column_names().any(|other| other == name));
    let columns = [Column::Id, Column::Puzzle];
    Ok(has_columns && old.cells(columns).eq(new.cells(columns)))
}

/// Writes files into a folder. Of any that differs, as after an edit, a copy is kept.
pub(super) fn write_editable(
    folder: &Path,
    contents: Vec<(String, impl AsRef<[u8]>)>,
    console: &Console,
) -> Result<()> {
    for (name, bytes) in contents {
        let (path, bytes) = (folder.join(&name), bytes.as_ref());
        files::create_folder(path.parent().unwrap_or(folder))?;
        if fs::read(&path).is_ok_and(|old| old != bytes) {
            copy(&path, "differed", console)?;
        }
        files::write(&path, bytes)?;
    }
    Ok(())
}
