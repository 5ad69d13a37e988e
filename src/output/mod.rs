//! The one way in which commands write: whole, one writer at a time, and never over an input.

mod claim;
mod copies;
mod folder;
mod stream;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, bail, ensure};
use same_file::Handle;

pub(crate) use self::claim::Claim;
pub(crate) use self::copies::free_name;
pub(crate) use self::folder::{Folder, FolderKind};
pub(crate) use self::stream::Stream;
use crate::book::BookFile;
use crate::files;

/// What one run of a command reads and writes.
pub(crate) struct Outputs<'a> {
    inputs: Mutex<Vec<PathBuf>>,
    destinations: Mutex<Vec<PathBuf>>,
    /// Tells the user of a copy that was kept.
    note: Box<dyn Fn(String) + Sync + 'a>,
}

impl<'a> Outputs<'a> {
    pub fn new(note: impl Fn(String) + Sync + 'a) -> Self {
        Self { inputs: Mutex::default(), destinations: Mutex::default(), note: Box::new(note) }
    }

    /// Marks these files as inputs, which no output may replace. It fails if one of them has been claimed already.
    pub fn protect(&self, inputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Result<()> {
        locked(&self.inputs).extend(inputs.into_iter().map(Into::into));
        locked(&self.destinations).iter().try_for_each(|path| self.check_no_input(path))
    }

    /// Takes `path` for this run, and so fails at once if it could not be written later.
    pub fn file(&self, path: &Path) -> Result<Claim> {
        self.reserve(path)?;
        Claim::new(path)
    }

    /// Like [`Self::file`]. The name must end in `.pdf`, so that a slip cannot replace a file of another kind.
    pub fn pdf(&self, path: &Path) -> Result<Claim> {
        let claim = self.file(path)?;
        ensure!(files::has_extension(path, "pdf"), "the output {} must be a PDF; end its name in .pdf", path.display());
        Ok(claim)
    }

    /// The one way to replace a book file, which is an input of the command that edits it.
    pub fn book_file(&self, path: &Path) -> Result<Claim> {
        Claim::new(path)
    }

    /// Copies `book.csv` to a name such as `book.1.csv`, and tells the user. `why` says what made the file worth
    /// keeping.
    pub fn keep_copy(&self, path: &Path, why: &str) -> Result<()> {
        self.tell_of_copy(path, why, &copies::keep(path)?);
        Ok(())
    }

    fn tell_of_copy(&self, path: &Path, why: &str, copy: &Path) {
        (self.note)(format!("{} {why}, so it is kept as {}", path.display(), copy.display()));
    }

    fn reserve(&self, path: &Path) -> Result<()> {
        ensure!(
            !is_book_file(path),
            "{} is a book file, and would be lost; give the output another name",
            path.display()
        );
        self.check_no_input(path)?;
        let mut destinations = locked(&self.destinations);
        if destinations.iter().any(|other| files::is_same_place(other, path)) {
            bail!("{} would take two outputs of this command; give one of them another name", path.display());
        }
        destinations.push(path.to_owned());
        Ok(())
    }

    fn is_input(&self, path: &Path) -> bool {
        is_open_as(path, Handle::stdin) || locked(&self.inputs).iter().any(|input| files::is_same(input, path))
    }

    fn check_no_input(&self, path: &Path) -> Result<()> {
        ensure!(
            !self.is_input(path),
            "{} is the input, and would be lost; give the output another name",
            path.display()
        );
        Ok(())
    }
}

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).writing(path)
}

/// Whether `path` is a book file. One may have any name, so any file that reads as TOML counts. None of our other
/// outputs does.
fn is_book_file(path: &Path) -> bool {
    let has_keys = |text: String| toml::from_str::<toml::Table>(&text).is_ok_and(|table| !table.is_empty());
    path.is_file()
        && (files::has_extension(path, "toml") || files::read_text(path, BookFile::LIMIT_MIB).is_ok_and(has_keys))
}

/// Whether the shell has redirected this standard stream to the file at `path`, or from it.
fn is_open_as(path: &Path, standard_stream: fn() -> std::io::Result<Handle>) -> bool {
    path.is_file() && matches!((Handle::from_path(path), standard_stream()), (Ok(file), Ok(stream)) if file == stream)
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Tells the user why a write failed.
trait Writing<T> {
    /// Names the file, and the remedy that suits the system's own cause.
    fn writing(self, path: &Path) -> Result<T>;
}

impl<T> Writing<T> for io::Result<T> {
    fn writing(self, path: &Path) -> Result<T> {
        self.map_err(|error| {
            let remedy = remedy(&error).map(|remedy| format!(" ({remedy})")).unwrap_or_default();
            anyhow::Error::new(error).context(format!("cannot write {}{remedy}", path.display()))
        })
    }
}

fn remedy(error: &io::Error) -> Option<&'static str> {
    /// What Windows reports of a file that a spreadsheet holds open.
    const SHARING_VIOLATION: i32 = 32;

    Some(match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "choose a folder that exists",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full; free some space, or choose another",
        ErrorKind::FileTooLarge => "the file is larger than the system allows; write less at a time",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only; choose another",
        ErrorKind::PermissionDenied => "check that you may write there, and that no other program has it open",
        ErrorKind::IsADirectory => "it is a folder; name a file",
        ErrorKind::AlreadyExists => "something else has that name; choose another",
        ErrorKind::InvalidFilename => "choose a shorter or plainer name",
        _ if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) => "close the program that has it open",
        _ => return None,
    })
}
