//! The files that a book reads, and whether any has changed.
//!
//! They are polled by name, so it does not matter whether an editor saves by writing into a file or by renaming a new one
//! over it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

use crate::book::{Book, BookFile, KeyValue, Overrides};
use crate::files;
use crate::render::linked_files;

/// A half-typed path may name a folder as large as the disk.
const MOST_FILES_IN_A_FOLDER: usize = 2000;

/// What a book reads, or would read if it were there.
pub(crate) struct Inputs {
    /// Files, and the folder of its templates.
    paths: BTreeSet<PathBuf>,
    /// The real places of what a build writes.
    outputs: Vec<PathBuf>,
}

/// A file that is missing has no stamp.
pub(crate) type Stamps = BTreeMap<PathBuf, Option<Stamp>>;

#[derive(PartialEq)]
pub(crate) struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// It tells a file from one of the same age and length that was moved into its place.
    created: Option<SystemTime>,
}

impl Inputs {
    /// A file with a mistake is an input too, but hides those that it names until it is mended.
    pub fn of(path: &Path, overrides: &Overrides, outputs: &[&PathBuf]) -> Self {
        let mut paths = BTreeSet::from_iter(overrides.selection.file().cloned());
        let mut volumes = Vec::new();
        let mut next = Some(path.to_owned());
        while let Some(path) = next.take().filter(|path| paths.insert(path.clone())) {
            let Ok(file) = BookFile::read(&path) else { break };
            next = file.own.after.as_deref().map(files::place_of);
            volumes.insert(0, file);
        }
        paths.extend(volumes.iter().rev().skip(1).map(BookFile::manifest));

        // The files as they were typed name the Markdown even if that is missing, and the books name its pictures.
        let typed = volumes.iter().map(|file| {
            let mut book = file.own.clone();
            (book.output, book.after) = (None, None);
            book
        });
        let names = volumes.iter().flat_map(|file| file.own.editions.names());
        let editions = names.map(|name| Book::resolve_edition(&Vec::from_iter(&volumes), name, Vec::new(), overrides));
        for book in typed.chain(Book::resolve(&volumes, overrides)).chain(editions.flatten()) {
            paths.extend(book.inputs().into_iter().map(Path::to_owned));
        }
        paths.extend(Vec::from_iter(paths.iter().flat_map(|path| linked_files(path))));

        let own = volumes.last().map(BookFile::pdf);
        let outputs = outputs.iter().copied().chain(&own).map(|output| files::place_of(output)).collect();
        Self { paths, outputs }
    }

    pub fn with(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        self.paths.extend(paths);
        self
    }

    pub fn stamps(&self) -> Stamps {
        let files = self.paths.iter().flat_map(|path| match path.is_dir() {
            true => self.files_in(path),
            false => vec![path.clone()],
        });
        files.map(|path| (path.clone(), Stamp::of(&path))).collect()
    }

    /// A template may read any file in its folder. Where outputs lie there too, only the templates themselves count.
    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let real = files::resolved(folder).unwrap_or_default();
        if self.outputs.iter().any(|output| output.starts_with(&real)) {
            return files::with_extension(folder, "typ");
        }
        let entries = WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| !is_editors_own(entry));
        let paths = entries.flatten().take(MOST_FILES_IN_A_FOLDER).map(DirEntry::into_path);
        paths.filter(|path| path.is_file()).collect()
    }
}

/// Whether it is a hidden file or a backup, such as editors write while a file is open.
fn is_editors_own(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~')
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        Some(Self { length: file.len(), modified: file.modified().ok(), created: file.created().ok() })
    }
}
