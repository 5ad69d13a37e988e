//! What was made with release 1, or written against it, keeps working. See `tests/data/release-1/README.md`.

mod books;
mod digests;
mod interface;
mod json;
mod templates;

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Folder;

const VARIANTS: [&str; 4] = ["sandwich", "classic", "windmill", "samurai"];

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/release-1").join(name)
}

/// The names and contents of the files in a frozen folder.
fn frozen_files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(frozen(folder)).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

/// The lines of `names.txt`.
fn frozen_names() -> impl Iterator<Item = &'static str> {
    include_str!("../../data/release-1/names.txt").lines()
}

fn folder_of_books() -> Folder {
    let folder = Folder::new();
    for (name, bytes) in frozen_files("books") {
        folder.write(&name, bytes);
    }
    folder
}
