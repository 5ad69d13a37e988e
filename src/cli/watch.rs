//! `gridpress book --watch`, which builds a book again whenever a file that it reads has changed.
//!
//! It polls by name, so it does not matter whether an editor saves by writing into a file or by renaming a new one over
//! it. No output may be an input, so a build never sets off the next one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use super::Console;
use crate::book::{Book, BookFile, KeyValue};
use crate::files;
use crate::project::Request;
use crate::render::{Document, linked_files};

const POLL_EVERY: Duration = Duration::from_millis(150);

/// A half-typed path may name a folder as large as the disk.
const MOST_FILES_IN_A_FOLDER: usize = 2000;

/// Calls `build` with `request` and the book file as it then is: at once, and after every change until the process ends.
///
/// The `outputs` are the files and folders that flags have named.
pub(super) fn watch(
    path: &Path,
    request: &Request,
    outputs: &[&PathBuf],
    build: impl Fn(Request) -> Result<()>,
    console: &Console,
) -> ! {
    let find_inputs = || Inputs::of(path, request, outputs);
    let (mut inputs, mut built) = at_rest(find_inputs);
    loop {
        // An editor that saves as one types passes through `count = 2` on the way to 25, so every build is a trial.
        let trial = BookFile::read(path).map(|file| Request { file: Some(file), is_trial: true, ..request.clone() });
        let outcome = trial.and_then(&build);
        console.finish();
        if let Err(error) = outcome {
            console.fail(&error);
        }
        Document::forget_old();

        console.note("watching for changes; Ctrl+C stops");
        while inputs.stamps() == built {
            thread::sleep(POLL_EVERY);
        }
        let (next_inputs, saved) = at_rest(find_inputs);
        console.note(format_args!("\nbuilding again{}", reason(&built, &saved)));
        (inputs, built) = (next_inputs, saved);
    }
}

/// The inputs and their stamps, once those have stopped changing. Saving a file can take several steps.
fn at_rest(find_inputs: impl Fn() -> Inputs) -> (Inputs, Stamps) {
    let mut earlier = None;
    loop {
        let inputs = find_inputs();
        let stamps = inputs.stamps();
        if earlier.as_ref() == Some(&stamps) {
            return (inputs, stamps);
        }
        earlier = Some(stamps);
        thread::sleep(POLL_EVERY);
    }
}

/// Names the files that were inputs before and after, and have changed.
fn reason(before: &Stamps, after: &Stamps) -> String {
    let changed = after.iter().filter(|&(path, stamp)| before.get(path).is_some_and(|earlier| earlier != stamp));
    let names = Vec::from_iter(changed.map(|(path, _)| files::plain_name(path).display().to_string())).join(", ");
    if names.is_empty() { names } else { format!(", since {names} changed") }
}

/// What a book reads, or would read if it were there.
struct Inputs {
    /// Files, and the folder of its templates.
    paths: BTreeSet<PathBuf>,
    /// The real places of what a build writes.
    outputs: Vec<PathBuf>,
}

/// A file that is missing has no stamp.
type Stamps = BTreeMap<PathBuf, Option<Stamp>>;

#[derive(PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// It tells a file from one of the same age and length that was moved into its place.
    created: Option<SystemTime>,
}

impl Inputs {
    /// A file with a mistake is an input too, but hides those that it names until it is mended.
    fn of(path: &Path, request: &Request, outputs: &[&PathBuf]) -> Self {
        let mut paths = BTreeSet::from_iter(request.exclude.iter().chain(request.overrides.selection.file()).cloned());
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
        let editions =
            names.map(|name| Book::resolve_edition(&Vec::from_iter(&volumes), name, Vec::new(), &request.overrides));
        for book in typed.chain(Book::resolve(&volumes, &request.overrides)).chain(editions.flatten()) {
            paths.extend(book.inputs().into_iter().map(Path::to_owned));
        }
        paths.extend(Vec::from_iter(paths.iter().flat_map(|path| linked_files(path))));

        let own = volumes.last().map(BookFile::pdf);
        let outputs = outputs.iter().copied().chain(&own).map(|output| files::place_of(output)).collect();
        Self { paths, outputs }
    }

    fn stamps(&self) -> Stamps {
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
