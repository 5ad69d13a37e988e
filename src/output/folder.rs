//! A folder of outputs, in which only what gridpress wrote is replaced or removed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, bail};

use super::{Claim, Outputs, Writing, create_folder, locked};
use crate::files;

/// Each kind of output has its own ledger and lock, so that several kinds can share a folder.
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
}

pub(crate) struct Folder<'a> {
    outputs: &'a Outputs<'a>,
    path: PathBuf,
    ledger: Mutex<Ledger>,
    /// Holding it keeps a second writer out of the folder.
    ledger_claim: Claim,
    kind: FolderKind,
}

impl Outputs<'_> {
    /// Makes the folder if it is missing, and takes it for this run.
    pub fn folder(&self, path: &Path, kind: FolderKind) -> Result<Folder<'_>> {
        create_folder(path)?;
        let ledger_path = path.join(kind.ledger_name());
        let ledger_claim = Claim::new(&ledger_path).with_context(|| format!("cannot write in {}", path.display()))?;
        let ledger = Mutex::new(Ledger::read(&ledger_path));
        Ok(Folder { outputs: self, path: path.to_owned(), ledger, ledger_claim, kind })
    }
}

/// What must be done in order to write one file.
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

    /// Removes every file of an earlier run but these. A copy is kept of any that was edited.
    pub fn remove_all_but(&self, kept: &[&str]) -> Result<()> {
        let names = fs::read_dir(&self.path).writing(&self.path)?.flatten().flat_map(|it| it.file_name().into_string());
        for name in Vec::from_iter(names.filter(|name| !kept.contains(&name.as_str()))) {
            let path = self.path.join(&name);
            if !locked(&self.ledger).0.contains_key(&name) || !path.is_file() || self.outputs.is_input(&path) {
                continue;
            }
            if self.author(&name, &fs::read(&path).with_context(|| files::cannot_read(&path))?) == Author::Both {
                self.outputs.keep_copy(&path, "was edited")?;
            }
            fs::remove_file(&path).writing(&path)?;
            locked(&self.ledger).0.remove(&name);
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
        if self.kind == FolderKind::Private { Author::Gridpress } else { locked(&self.ledger).author(name, bytes) }
    }
}

/// Who wrote a file's present bytes.
#[derive(PartialEq)]
enum Author {
    Gridpress,
    /// The file began as ours, and has been edited since.
    Both,
    SomeoneElse,
}

/// The list of the files that we wrote into a folder, each with its digest. It is stored in the format of `sha256sum`.
struct Ledger(BTreeMap<String, String>);

impl Ledger {
    /// A missing or damaged ledger is read as empty. That is safe, since a file that it does not list is never
    /// replaced.
    fn read(path: &Path) -> Self {
        let text = files::decode(&fs::read(path).unwrap_or_default());
        let entries = text.lines().filter_map(|line| line.split_once("  "));
        Self(entries.map(|(digest, name)| (name.to_owned(), digest.to_owned())).collect())
    }

    fn text(&self) -> String {
        self.0.iter().map(|(name, digest)| format!("{digest}  {name}\n")).collect()
    }

    fn record(&mut self, name: &str, bytes: &[u8]) {
        self.0.insert(name.to_owned(), files::digest(bytes));
    }

    fn author(&self, name: &str, bytes: &[u8]) -> Author {
        match self.0.get(name) {
            Some(written) if *written == files::digest(bytes) => Author::Gridpress,
            Some(_) => Author::Both,
            None => Author::SomeoneElse,
        }
    }
}
