//! The lists of puzzles that a book has had, in a hidden folder beside its manifest, so that a change can be undone.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::Project;
use super::delivery::Delivery;
use super::record::List;
use super::stored::{Stored, changed_meanwhile};
use crate::book::{BookFile, Lock, Section};
use crate::files;
use crate::output::{self, Claim, Outputs};

/// The oldest versions go when there are more.
const MOST_VERSIONS: usize = 100;
const LIMIT_MIB: u64 = 64;

pub(super) struct History {
    folder: PathBuf,
}

/// The book as it was before one change to its puzzles.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Version {
    /// The book file's text before the change and after it, if an edit made the change.
    pub book_file: Option<[String; 2]>,
    pub start: Option<u64>,
    pub list: List,
}

/// Why a book is written.
pub(super) enum Revision {
    Build,
    Edit {
        rewrite: Rewrite,
        /// The list that was edited, if the book had not been written with it.
        unwritten: Option<Version>,
    },
    Undo {
        rewrite: Rewrite,
        /// That of the version which comes back.
        number: u64,
        /// The book's list, if that came of a later change than the one that is undone.
        displaced: Option<Version>,
    },
}

/// A book file that changes together with its book.
pub(super) struct Rewrite {
    pub claim: Claim,
    /// As it was read.
    pub before: BookFile,
    pub after: String,
}

impl Version {
    /// The list that is stored now.
    pub fn of(stored: &Stored) -> Result<Self> {
        let mut list = stored.record.list.clone().unwrap_or_default();
        if !stored.is_restored() {
            list.manifest = List::lines_of(&files::read_limited(&stored.manifest, LIMIT_MIB)?);
        }
        Ok(Self { book_file: None, start: stored.record.start, list })
    }
}

impl Revision {
    pub fn undone(&self) -> Option<u64> {
        if let Self::Undo { number, .. } = self { Some(*number) } else { None }
    }

    /// Adds the book file to the files that change, unless the user has saved it since it was read.
    pub fn add_to(self, delivery: &mut Delivery) -> Result<()> {
        let (Self::Edit { rewrite, .. } | Self::Undo { rewrite, .. }) = self else { return Ok(()) };
        let BookFile { path, text, .. } = rewrite.before;
        let saved = files::read_limited(&path, BookFile::LIMIT_MIB)?;
        ensure!(files::decode(&saved) == text, changed_meanwhile(&path));
        if rewrite.after != text {
            delivery.add(rewrite.claim, files::encode_like(&saved, &rewrite.after));
        }
        Ok(())
    }
}

impl History {
    /// Such as `.book.history`.
    pub fn beside(manifest: &Path) -> Self {
        let name = format!(".{}.history", manifest.file_stem().unwrap_or_default().display());
        Self { folder: manifest.with_file_name(name) }
    }

    /// From the oldest to the latest, each with its number.
    fn versions(&self) -> Vec<(u64, PathBuf)> {
        let numbered = |path: PathBuf| Some((path.file_stem()?.to_str()?.parse().ok()?, path));
        let mut versions = Vec::from_iter(files::with_extension(&self.folder, "json").into_iter().filter_map(numbered));
        versions.sort();
        versions
    }

    /// From the latest to the oldest, each with its number. One is read only when it is asked for.
    pub fn backwards(&self) -> impl Iterator<Item = Result<(u64, Version)>> + use<> {
        self.versions().into_iter().rev().map(|(number, path)| {
            let version = serde_json::from_str(&files::decode(&files::read_limited(&path, LIMIT_MIB)?));
            Ok((
                number,
                version.with_context(|| format!("{} is damaged; delete it to go back further", path.display()))?,
            ))
        })
    }

    /// The lists that the book of this `manifest` has had, from the latest on, as far as they can be read.
    pub fn former_locks(manifest: &Path) -> impl Iterator<Item = Lock> {
        Self::beside(manifest).backwards().flatten().filter_map(move |(_, Version { list, .. })| {
            let mut lock = list.lock(manifest).ok()?;
            lock.describe(&list.lock(manifest).ok()?, &list.sections);
            Some(lock)
        })
    }

    /// Adds the list that the book had, if `sections` differ from it. It returns whether the history has that list.
    pub fn enter(
        &self,
        project: &Project,
        sections: &[Section],
        revision: &Revision,
        delivery: &mut Delivery,
        outputs: &Outputs,
    ) -> Result<bool> {
        let is_locked = project.request.file.is_some() && project.built.is_some();
        let outgoing = || (is_locked && project.changes(sections).is_some()).then(|| Version::of(&project.stored));
        let mut versions = Vec::new();
        let has_list = match revision {
            Revision::Undo { displaced, .. } => {
                versions.extend(displaced.clone());
                true
            }
            Revision::Build | Revision::Edit { .. } => {
                versions.extend(outgoing().transpose()?);
                !versions.is_empty() || is_locked && project.stored.is_restored()
            }
        };
        if let Revision::Edit { rewrite, unwritten } = revision {
            versions.extend(unwritten.clone());
            if let Some(edited) = versions.last_mut() {
                edited.book_file = Some([rewrite.before.text.clone(), rewrite.after.clone()]);
            }
        }
        let next = self.versions().last().map_or(1, |(number, _)| number + 1);
        for (number, version) in (next..).zip(versions) {
            output::create_folder(&self.folder)?;
            delivery.add(outputs.file(&self.folder.join(format!("{number}.json")))?, serde_json::to_vec(&version)?);
        }
        Ok(has_list)
    }

    /// Drops the version that has just been brought back, if one has, and those that are too old.
    pub fn tidy(&self, undone: Option<u64>) {
        let (undone, versions): (Vec<_>, Vec<_>) = self.versions().into_iter().partition(|it| Some(it.0) == undone);
        let too_old = versions.len().saturating_sub(MOST_VERSIONS);
        // A version that stays can only be brought back once more, which loses nothing.
        versions.into_iter().take(too_old).chain(undone).for_each(|(_, path)| drop(fs::remove_file(path)));
    }

    /// Moves the history of the book's earlier name here, unless this name has one already.
    pub fn take_over(&self, earlier: &Self) {
        if !self.folder.exists() {
            fs::rename(&earlier.folder, &self.folder).ok();
        }
    }
}
