//! The lists of puzzles that a book has had, in a hidden folder beside its manifest, so that a change can be undone.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::Project;
use super::delivery::Delivery;
use super::record::List;
use super::stored::changed_meanwhile;
use crate::book::{BookFile, Section};
use crate::files;
use crate::output::{self, Claim, Outputs};

/// The oldest versions go when there are more.
const MOST_VERSIONS: usize = 100;
const LIMIT_MIB: u64 = 64;

pub(super) struct History {
    folder: PathBuf,
}

/// The book as it was before one change to its puzzles.
#[derive(Deserialize, Serialize)]
pub(super) struct Version {
    /// The book file's text before the change and after it, if an edit made the change.
    pub book_file: Option<[String; 2]>,
    pub start: Option<u64>,
    pub list: List,
}

/// Why a book is written.
pub(super) enum Revision {
    Build,
    Edit(Rewrite),
    Undo(Rewrite),
}

/// A book file that changes together with its book.
pub(super) struct Rewrite {
    pub claim: Claim,
    /// As it was read.
    pub before: BookFile,
    pub after: String,
}

impl Revision {
    /// Adds the book file to the files that change, unless the user has saved it since it was read.
    pub fn add_to(self, delivery: &mut Delivery) -> Result<()> {
        let (Self::Edit(rewrite) | Self::Undo(rewrite)) = self else { return Ok(()) };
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

    pub fn latest(&self) -> Result<Option<Version>> {
        let Some((_, path)) = self.versions().pop() else { return Ok(None) };
        let version = serde_json::from_str(&files::decode(&files::read_limited(&path, LIMIT_MIB)?));
        version.with_context(|| format!("{} is damaged; delete it to go back further", path.display()))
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
        let book_file = match revision {
            Revision::Undo(_) => return Ok(true),
            Revision::Edit(rewrite) => Some([rewrite.before.text.clone(), rewrite.after.clone()]),
            Revision::Build => None,
        };
        if project.request.file.is_none() || project.built.is_none() {
            return Ok(false);
        }
        let (stored, mut list) = (&project.stored, project.stored.record.list.clone().unwrap_or_default());
        if project.changes(sections).is_some() {
            if !stored.is_restored() {
                list.manifest = List::lines_of(&files::read_limited(&stored.manifest, LIMIT_MIB)?);
            }
            let number = self.versions().last().map_or(1, |(number, _)| number + 1);
            output::create_folder(&self.folder)?;
            let version = serde_json::to_vec(&Version { book_file, start: stored.record.start, list })?;
            delivery.add(outputs.file(&self.folder.join(format!("{number}.json")))?, version);
            return Ok(true);
        }
        Ok(stored.is_restored())
    }

    /// Drops the version that has just been brought back, if one has, and those that are too old.
    pub fn tidy(&self, has_undone: bool) {
        let mut versions = self.versions();
        let undone = versions.pop_if(|_| has_undone);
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
