//! Replacing a file whole, with no second writer.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::Writing;
use crate::files;

/// The sole right to replace a file.
///
/// It is a locked draft, `.NAME.gridpress`, which takes the new bytes and is then renamed. A killed run leaves the
/// draft but not its lock, so the next run can tell that it is litter, and clears it away.
pub(crate) struct Claim {
    /// The file's name as the user wrote it, for messages.
    name: PathBuf,
    /// The file itself, once any symbolic links have been followed.
    target: PathBuf,
    draft: File,
    draft_path: PathBuf,
}

impl Claim {
    pub(super) fn new(name: &Path) -> Result<Self> {
        let earlier = fs::metadata(name).ok();
        let is_special = earlier.as_ref().is_some_and(|found| !found.is_file());
        let names_folder = name.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(
            !is_special && !names_folder,
            "cannot write {}: it is a folder or a device; name a file",
            name.display()
        );
        // A rename needs only the right to write in the folder, so the system would not refuse this for us.
        ensure!(
            !earlier.as_ref().is_some_and(is_write_protected),
            "cannot write {}: it is write-protected; make it writable, or give this output another name",
            name.display()
        );
        let target = files::follow_links(name).writing(name)?;
        let mut draft_name = OsString::from(".");
        draft_name.push(target.file_name().unwrap_or_default());
        let draft_path = target.with_file_name(draft_name).with_added_extension("gridpress");
        let draft = create_locked(&draft_path).writing(name)?.with_context(|| {
            format!("another gridpress is writing {}; let it finish, or give this output another name", name.display())
        })?;
        Ok(Self { name: name.to_owned(), target, draft, draft_path })
    }

    pub(super) fn target(&self) -> &Path {
        &self.target
    }

    pub fn write(mut self, bytes: &[u8]) -> Result<()> {
        self.fill(bytes)?;
        self.commit()
    }

    /// Writes a copy of the file `original`, which may be larger than memory, and gives it that file's permissions.
    pub(super) fn copy(mut self, original: &Path) -> Result<()> {
        let bytes = File::open(original).with_context(|| files::cannot_read(original))?;
        inherit_permissions(&self.draft, original);
        self.fill(bytes)?;
        self.commit()
    }

    /// Replaces all of the files or none. Put the largest last: the old bytes of each other file are held in memory, so
    /// that it can be put back if a later one fails.
    pub fn write_together(mut files: Vec<(Self, Vec<u8>)>) -> Result<()> {
        files.iter_mut().try_for_each(|(claim, bytes)| claim.fill(bytes.as_slice()))?;
        let all_but_last = &files[..files.len().saturating_sub(1)];
        let earlier = all_but_last.iter().map(|(claim, _)| claim.present_bytes()).collect::<Result<Vec<_>>>()?;
        for (done, (claim, _)) in files.iter().enumerate() {
            let Err(mut failure) = claim.commit() else { continue };
            for ((claim, _), bytes) in files[..done].iter().zip(earlier) {
                if let Err(error) = claim.put_back(bytes) {
                    failure = error.context(format!("{failure:#}, and {} no longer matches it", claim.name.display()));
                }
            }
            return Err(failure);
        }
        Ok(())
    }

    /// The bytes that the file has now, or `None` if it does not exist yet.
    fn present_bytes(&self) -> Result<Option<Vec<u8>>> {
        match fs::read(&self.target) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).writing(&self.name),
        }
    }

    /// Undoes a commit.
    fn put_back(&self, earlier: Option<Vec<u8>>) -> Result<()> {
        match earlier {
            Some(bytes) => Self::new(&self.name)?.write(&bytes),
            None => fs::remove_file(&self.target).writing(&self.name),
        }
    }

    fn fill(&mut self, mut bytes: impl Read) -> Result<()> {
        inherit_permissions(&self.draft, &self.target);
        io::copy(&mut bytes, &mut self.draft).and_then(|_| sync(&self.draft)).writing(&self.name)
    }

    fn commit(&self) -> Result<()> {
        self.commit_from(&self.draft, &self.draft_path)
    }

    /// Puts `draft`, which was made at `path`, in the place of the claimed file.
    pub(super) fn commit_from(&self, draft: &File, path: &Path) -> Result<()> {
        // On a file system without locks, a second run takes our draft for litter, and makes its own under the same
        // name.
        ensure!(
            is_at(draft, path),
            "cannot write {}: its draft {} was taken away, perhaps by another gridpress; let that finish, and try again",
            self.name.display(),
            path.display()
        );
        fs::rename(path, &self.target).writing(&self.name)?;
        // The lock has moved with the file, and on Windows it keeps out readers too. Closing would release it anyway.
        draft.unlock().ok();
        Ok(())
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Once our draft has been renamed into place, a file of this name belongs to the next writer, and must stay.
        if is_at(&self.draft, &self.draft_path) {
            fs::remove_file(&self.draft_path).ok();
        }
    }
}

/// A new, locked file at `path`, or nothing if a running process holds one there.
fn create_locked(path: &Path) -> io::Result<Option<File>> {
    loop {
        let (file, is_new) = match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => match open_and_lock(path) {
                Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => continue,
                opened => (opened?, false),
            },
            created => (unless_held(created?, File::try_lock), true),
        };
        let Some(file) = file else { return Ok(None) };
        // Another process has renamed or removed it before we had the lock.
        if !is_at(&file, path) {
            return Ok(None);
        }
        if is_new {
            return Ok(Some(file));
        }
        fs::remove_file(path)?;
    }
}

/// The draft of another run, or nothing if that run still holds it.
///
/// NFS grants an exclusive lock only on a file that is open for writing. A draft that we may not write, such as another
/// user's, is therefore tried with a shared lock, which its holder's lock also keeps out.
fn open_and_lock(path: &Path) -> io::Result<Option<File>> {
    Ok(match File::options().read(true).write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            unless_held(File::open(path)?, File::try_lock_shared)
        }
        opened => unless_held(opened?, File::try_lock),
    })
}

/// Locks `file`, or gives nothing if another process holds its lock.
fn unless_held(file: File, lock: fn(&File) -> Result<(), TryLockError>) -> Option<File> {
    // Any other failure is a file system without locks, which is still worth writing to.
    (!matches!(lock(&file), Err(TryLockError::WouldBlock))).then_some(file)
}

/// Whether `path` still names the open `file`.
pub(super) fn is_at(file: &File, path: &Path) -> bool {
    matches!((file.try_clone().and_then(Handle::from_file), Handle::from_path(path)), (Ok(ours), Ok(found)) if ours == found)
}

/// Waits until the bytes of `file` are on its disk. Some disks report that they are full only at this point.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_data();
    // On a Mac, the standard library asks for a full sync. Network shares refuse that, but accept a plain one.
    #[cfg(unix)]
    let synced = synced.or_else(|error| if is_unsupported(&error) { Ok(rustix::fs::fsync(file)?) } else { Err(error) });
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Whether the disk does not know the request, as opposed to having failed at it.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(rustix::io::Errno::NOTSUP | rustix::io::Errno::NOTTY) = rustix::io::Errno::from_io_error(error) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Judges by the owner's permission, and not by what we may do, since root may write anything.
fn is_write_protected(file: &fs::Metadata) -> bool {
    #[cfg(unix)]
    {
        const OWNER_WRITES: u32 = 0o200;
        std::os::unix::fs::MetadataExt::mode(file) & OWNER_WRITES == 0
    }
    #[cfg(not(unix))]
    file.permissions().readonly()
}

/// Gives `file` the permissions and the owner of the one that it will replace, as far as the system allows.
pub(super) fn inherit_permissions(file: &File, earlier: &Path) {
    let Ok(earlier) = fs::metadata(earlier) else { return };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // The group and the owner are set separately, since a user who may not give a file away may still choose its
        // group.
        fchown(file, None, Some(earlier.gid())).ok();
        fchown(file, Some(earlier.uid()), None).ok();
    }
    file.set_permissions(earlier.permissions()).ok();
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_sync_may_be_unsupported_but_may_not_fail() {
        assert!([Errno::NOTSUP, Errno::NOTTY, Errno::INVAL].iter().all(|&errno| is_unsupported(&errno.into())));
        assert!([Errno::NOSPC, Errno::DQUOT, Errno::IO].iter().all(|&errno| !is_unsupported(&errno.into())));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_refuses_every_sync_counts_as_written() {
        let file = File::create("/dev/null").unwrap();
        assert!(file.sync_data().is_err());
        sync(&file).unwrap();
    }

    #[test]
    fn a_draft_is_locked_through_a_file_that_is_open_for_writing() {
        let draft = tempfile::NamedTempFile::new().unwrap();
        let locked = open_and_lock(draft.path()).unwrap().unwrap();
        locked.set_len(1).expect("NFS would not have locked it");
        assert!(open_and_lock(draft.path()).unwrap().is_none());
    }
}
