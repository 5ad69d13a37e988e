//! What to tell the user when a write fails.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::Result;

pub(super) trait Writing<T> {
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
