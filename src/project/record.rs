//! The record of a build, which lies beside its manifest as `book.record.json`.
//!
//! The manifest says which puzzles a book has. The record says what was made of them, and what the book must remember
//! of its past. It has no dates, and its paths are relative to it, so a book's folder can be moved or copied.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::basis::Basis;
use super::cover::GivenSpine;
use super::names::Product;
use crate::book::{DayLog, Lock, Overrides, Pagination, PuzzleName, SectionFile};
use crate::catalog::Manifest;
use crate::diagnostic::{Diagnostic, Place};
use crate::files;

pub(super) const SUFFIX: &str = "record.json";

const FORMAT: u32 = 1;
const LIMIT_MIB: u64 = 256;

/// In memory, each path is absolute.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct BuildRecord {
    format: u32,
    pub book_file: Option<PathBuf>,
    /// The name of the edition that was built. Its puzzles are then only a copy of the book's, and lock nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edition: Option<String>,
    /// It helps to tell a book file that was renamed from a new one.
    pub title: Option<String>,
    /// The seed at which the sections without one of their own started.
    pub start: Option<u64>,
    pub interior: Option<Recorded>,
    pub spine: Option<GivenSpine>,
    /// The SHA-256 of each PDF as it was written. A file that differs, or is not here, is the user's.
    pub files: BTreeMap<PathBuf, String>,
    pub products: BTreeMap<PathBuf, Made>,
    #[serde(skip_serializing_if = "DayLog::is_empty")]
    pub days: DayLog,
    /// In the first volume of a series, the puzzles that each later one has had, by its book file.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub sequels: BTreeMap<PathBuf, Vec<PuzzleName>>,
    pub list: Option<List>,
}

/// How the interior was built.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Recorded {
    pub purpose: Purpose,
    /// It rises with every change of the puzzles, so that of several copies the latest is known without a clock.
    pub generation: u64,
    pub overrides: Overrides,
    /// The puzzles came from a manifest or a file that the build was given, and not from the book's sections.
    pub has_given_list: bool,
    #[serde(flatten)]
    pub pagination: Pagination,
    #[serde(flatten)]
    pub basis: Basis,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Purpose {
    /// The book under its own names.
    Book,
    /// The book's puzzles under another name.
    Copy,
    /// Other puzzles than the book's.
    Proof,
}

/// A cover, a listing or a feed.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Made {
    pub product: Product,
    /// A digest of all that it shows.
    pub from: String,
}

/// The puzzles as they were built.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct List {
    /// Each has the seed that it started from, and its paths lead from the book file. A list from before there were
    /// records has none.
    pub sections: Vec<SectionFile>,
    /// The book file had no sections, and these were continued from the volume before it.
    pub is_inherited: bool,
    /// The lines of the manifest, for the day when that is lost or cut short.
    pub manifest: Vec<String>,
}

impl Recorded {
    pub fn is_proof(&self) -> bool {
        self.purpose == Purpose::Proof
    }
}

impl List {
    pub fn lines_of(manifest: &[u8]) -> Vec<String> {
        files::decode(manifest).split_terminator('\n').map(str::to_owned).collect()
    }

    pub fn manifest_bytes(&self) -> Vec<u8> {
        self.manifest.iter().flat_map(|line| line.bytes().chain(*b"\n")).collect()
    }

    /// The recorded manifest, as if it lay at `path`.
    pub fn lock(&self, path: &Path) -> Result<Lock> {
        Lock::new(path, Manifest::from_bytes(&format!("the record of {}", path.display()), &self.manifest_bytes())?)
    }
}

impl BuildRecord {
    pub fn path_beside(manifest: &Path) -> PathBuf {
        manifest.with_extension(SUFFIX)
    }

    pub fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let damaged = |error: serde_json::Error| {
            Diagnostic::error("this record of a build is damaged")
                .in_file(path)
                .at(Place::Line(error.line()))
                .remedy("restore it, or delete it, and the book will keep the puzzles of its manifest")
        };
        let text = files::decode(&files::read_limited(path, LIMIT_MIB)?);
        let Header { format } = serde_json::from_str(&text).map_err(damaged)?;
        ensure!(
            format <= FORMAT,
            Diagnostic::error("a later gridpress wrote this record").in_file(path).remedy("update gridpress")
        );
        let folder = files::folder_of(path);
        let record: Self = serde_json::from_str(&text).map_err(damaged)?;
        Ok(record.with_paths(|relative| files::place_of(&folder.join(relative))))
    }

    /// The file's bytes, if it is to lie at `path`.
    pub fn to_bytes(&self, path: &Path) -> Vec<u8> {
        let folder = files::folder_of(path);
        let record = Self { format: FORMAT, ..self.clone() }.with_paths(|place| files::way_to(place, folder).into());
        let mut bytes = serde_json::to_vec_pretty(&record).expect("a record has only text for keys");
        bytes.push(b'\n');
        bytes
    }

    fn with_paths(mut self, change: impl Fn(&Path) -> PathBuf) -> Self {
        fn rekey<T>(map: &mut BTreeMap<PathBuf, T>, change: impl Fn(&Path) -> PathBuf) {
            *map = mem::take(map).into_iter().map(|(path, value)| (change(&path), value)).collect();
        }
        self.book_file = self.book_file.as_deref().map(&change);
        rekey(&mut self.files, &change);
        rekey(&mut self.products, &change);
        rekey(&mut self.sequels, &change);
        self
    }

    /// Whether the file at `path` is one that was written, and is unchanged.
    pub fn vouches_for(&self, path: &Path) -> bool {
        self.files.get(&files::place_of(path)).is_some_and(|written| Some(written) == files::digest_of(path).as_ref())
    }
}
