//! Keeping a copy of whatever an output would destroy.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::Console;
use crate::catalog::{Column, Manifest, Row};
use crate::files;

/// Keeps the manifest at `path` under a numbered name, unless the one at `successor` says all that it does.
pub(super) fn earlier_manifest(path: &Path, successor: &Path, console: &Console) -> Result<()> {
    // One that cannot be read is kept too.
    if path.exists() && !is_superseded(path, successor).unwrap_or(false) {
        let copy = files::keep_copy(path)?;
        console.note(format_args!(
            "{} had other puzzles or columns, so it is kept as {}",
            path.display(),
            copy.display()
        ));
    }
    Ok(())
}

fn is_superseded(old: &Path, new: &Path) -> Result<bool> {
    let (old, new) = (Manifest::open(old)?, Manifest::open(new)?);
    let has_columns = old.column_names().all(|name| new.column_names().any(|other| other == name));
    let puzzle = |row: Result<Row>| {
        row.ok().map(|row| [Column::Id, Column::Puzzle].map(|column| row.value(column).map(str::to_owned)))
    };
    Ok(has_columns && old.map(puzzle).eq(new.map(puzzle)))
}

/// Writes files into a folder. Of a template or page that differs, as after an edit, a copy is kept.
pub(super) fn write_editable(
    folder: &Path,
    contents: Vec<(String, impl AsRef<[u8]>)>,
    console: &Console,
) -> Result<()> {
    for (name, bytes) in contents {
        let (path, bytes) = (folder.join(&name), bytes.as_ref());
        files::create_folder(path.parent().unwrap_or(folder))?;
        let is_editable = name.ends_with(".typ") || name.ends_with(".html");
        if is_editable && fs::read(&path).is_ok_and(|old| old != bytes) {
            console.note(format_args!(
                "{} differed, so it is kept as {}",
                path.display(),
                files::keep_copy(&path)?.display()
            ));
        }
        files::write(&path, bytes)?;
    }
    Ok(())
}
