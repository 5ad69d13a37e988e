//! Numbered copies of what an output would destroy. The same bytes are never kept twice.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Claim, Writing};

/// Copies `book.csv` to `book.1.csv`, `book.2.csv` or the like, and returns that name.
pub(super) fn keep(path: &Path) -> Result<PathBuf> {
    let copy = numbered(path, |copy| starts_with(copy, path) && starts_with(path, copy));
    if !copy.exists() {
        // Half a copy would pass for a whole one, so it goes through a draft like any other output.
        Claim::new(&copy)?.copy(path)?;
    }
    Ok(copy)
}

/// Moves the rows of an interrupted run to a numbered name. If one such file is the start of another, both are tries at
/// the same export, and only the longer is kept.
pub(super) fn set_aside(partial: &Path) -> Result<PathBuf> {
    let copy = numbered(partial, |copy| starts_with(copy, partial) || starts_with(partial, copy));
    if starts_with(&copy, partial) { fs::remove_file(partial) } else { fs::rename(partial, &copy) }.writing(&copy)?;
    Ok(copy)
}

/// `path` if nothing has that name, or else the first numbered name that is free.
pub(crate) fn free_name(path: &Path) -> PathBuf {
    if fs::symlink_metadata(path).is_ok() { numbered(path, |_| false) } else { path.to_owned() }
}

/// The first numbered name that is free or that `serves`.
fn numbered(path: &Path, serves: impl Fn(&Path) -> bool) -> PathBuf {
    let extension = path.extension().unwrap_or_default();
    let mut names = (1u64..).map(|number| path.with_extension(number.to_string()).with_added_extension(extension));
    let found = names.find(|name| fs::symlink_metadata(name).ok().is_none_or(|found| found.is_file() && serves(name)));
    found.expect("no folder holds every number")
}

/// Whether the file `whole` starts with all of the file `start`. An export may be larger than memory.
fn starts_with(whole: &Path, start: &Path) -> bool {
    let compare = || -> io::Result<bool> {
        let (mut whole, mut start) = (BufReader::new(File::open(whole)?), BufReader::new(File::open(start)?));
        loop {
            let (ours, theirs) = (whole.fill_buf()?, start.fill_buf()?);
            let length = ours.len().min(theirs.len());
            if length == 0 || ours[..length] != theirs[..length] {
                return Ok(theirs.is_empty());
            }
            whole.consume(length);
            start.consume(length);
        }
    };
    compare().unwrap_or(false)
}
