//! A folder of outputs, in which only what gridpress wrote is replaced or removed.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, bail};

use super::ledger::{Author, Ledger};
use super::{Claim, Outputs, Writing, create_folder, locked};
use crate::files;

/// Each kind has its own ledger and lock, so that several can share a folder.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FolderKind {
    Pages,
    Cover,
    Images,
    Listing,
    Feed,
    Sources,
    Site,
    /// The folder of `play`, which is ours alone.
    Private,
}

impl FolderKind {
    fn ledger_name(self) -> &'static str {
        match self {
            Self::Pages => ".gridpress-pages",
            Self::Cover => ".gridpress-cover",
            Self::Images => ".gridpress-images",
            Self::Listing => ".gridpress-listing",
            Self::Feed => ".gridpress-feed",
            Self::Sources => ".gridpress-sources",
            Self::Site | Self::Private => ".gridpress-site",
        }
    }

    /// The files by which to know a folder of release 1, which kept no ledger.
    fn landmarks(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Sources => Some(["data/settings.json", "fonts/OFL.txt"]),
            Self::Site => Some(["recipe/recipe.js", "play/saves.js"]),
            Self::Pages | Self::Cover | Self::Images | Self::Listing | Self::Feed | Self::Private => None,
        }
    }
}

pub(crate) struct Folder<'a> {
    outputs: &'a Outputs<'a>,
    path: PathBuf,
    ledger: Mutex<Ledger>,
    /// Holding it keeps a second writer out of the folder.
    ledger_claim: Claim,
    /// Who is taken to have written a file that the ledger does not know.
    presumed_author: Author,
}

impl Outputs<'_> {
    /// Makes the folder if it is missing, and takes it for this run.
    pub fn folder(&self, path: &Path, kind: FolderKind) -> Result<Folder<'_>> {
        create_folder(path)?;
        let ledger_path = path.join(kind.ledger_name());
        let ledger_claim = Claim::new(&ledger_path).with_context(|| format!("cannot write in {}", path.display()))?;
        let has_landmarks = kind.landmarks().is_some_and(|names| names.iter().all(|name| path.join(name).is_file()));
        let presumed_author = match kind {
            FolderKind::Private => Author::Gridpress,
            _ if has_landmarks && !ledger_path.exists() => Author::Both,
            _ => Author::SomeoneElse,
        };
        let ledger = Mutex::new(Ledger::read(&ledger_path));
        Ok(Folder { outputs: self, path: path.to_owned(), ledger, ledger_claim, presumed_author })
    }
}

/// What writing a file calls for.
#[derive(PartialEq)]
enum Action {
    Nothing,
    Write,
    KeepCopyAndWrite,
}

impl Folder<'_> {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the files, or none if one would take the place of someone else's. A copy is kept of any that was edited.
    pub fn write(&self, files: &[(String, impl AsRef<[u8]>)]) -> Result<()> {
        let actions =
            files.iter().map(|(name, bytes)| self.action(name, bytes.as_ref())).collect::<Result<Vec<_>>>()?;
        for ((name, bytes), action) in files.iter().zip(actions) {
            let path = self.path.join(name);
            if action == Action::KeepCopyAndWrite {
                self.outputs.keep_copy(&path, "differed")?;
            }
            if action != Action::Nothing {
                create_folder(path.parent().unwrap_or(&self.path))?;
                Claim::new(&path)?.write(bytes.as_ref())?;
            }
            locked(&self.ledger).record(name, bytes.as_ref());
        }
        Ok(())
    }

    /// Removes a file of an earlier run. Any other stays.
    pub fn remove_if_ours(&self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        let is_ours = fs::read(&path).is_ok_and(|bytes| self.author(name, &bytes) == Author::Gridpress);
        if is_ours && !self.outputs.is_input(&path) {
            fs::remove_file(&path).writing(&path)?;
        }
        Ok(())
    }

    /// Records what was written, and lets the next writer in.
    pub fn finish(self) -> Result<()> {
        let text = locked(&self.ledger).text();
        if text.is_empty() { Ok(()) } else { self.ledger_claim.write(text.as_bytes()) }
    }

    /// The refusal of a file that stands where an output would go.
    pub fn refuse<T>(&self, name: &str) -> Result<T> {
        bail!(
            "{} would be replaced, and is not as gridpress wrote it; move it away, or choose another folder",
            self.path.join(name).display()
        )
    }

    fn action(&self, name: &str, bytes: &[u8]) -> Result<Action> {
        let path = self.path.join(name);
        if !path.exists() {
            return Ok(Action::Write);
        }
        if !path.is_file() {
            return self.refuse(name);
        }
        let present = fs::read(&path).with_context(|| files::cannot_read(&path))?;
        if present == bytes {
            return Ok(Action::Nothing);
        }
        self.outputs.check_no_input(&path)?;
        match self.author(name, &present) {
            Author::Gridpress => Ok(Action::Write),
            Author::Both => Ok(Action::KeepCopyAndWrite),
            Author::SomeoneElse => self.refuse(name),
        }
    }

    fn author(&self, name: &str, bytes: &[u8]) -> Author {
        locked(&self.ledger).author(name, bytes).min(self.presumed_author)
    }
}
