//! Replacing a file whole, with no second writer.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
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
    /// As the user wrote it.
    name: PathBuf,
    /// Where any links lead.
    target: PathBuf,
    draft: File,
    draft_path: PathBuf,
}

impl Claim {
    pub(super) fn new(name: &Path) -> Result<Self> {
        let is_special = fs::metadata(name).is_ok_and(|found| !found.is_file());
        let names_folder = name.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(
            !is_special && !names_folder,
            "cannot write {}: it is a folder or a device; name a file",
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

    /// Replaces all of the files or none. The last should be the largest, since the others are put back from memory.
    pub fn write_together(mut files: Vec<(Self, Vec<u8>)>) -> Result<()> {
        files.iter_mut().try_for_each(|(claim, bytes)| claim.fill(bytes))?;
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

    /// Nothing if there is no file yet.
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

    fn fill(&mut self, bytes: &[u8]) -> Result<()> {
        inherit_permissions(&self.draft, &self.target);
        // Some disks say that they are full only when asked to sync.
        self.draft.write_all(bytes).and_then(|()| self.draft.sync_data()).writing(&self.name)
    }

    fn commit(&self) -> Result<()> {
        fs::rename(&self.draft_path, &self.target).writing(&self.name)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // After a commit, a draft of this name is the next writer's.
        if is_at(&self.draft, &self.draft_path) {
            fs::remove_file(&self.draft_path).ok();
        }
    }
}

/// A new, locked file at `path`, or nothing if a running process holds one there.
fn create_locked(path: &Path) -> io::Result<Option<File>> {
    loop {
        let (file, is_new) = match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => match File::open(path) {
                Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => continue,
                opened => (opened?, false),
            },
            created => (created?, true),
        };
        // Any other failure is a file system without locks, which is still worth writing to.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Ok(None);
        }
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

fn is_at(file: &File, path: &Path) -> bool {
    matches!((file.try_clone().and_then(Handle::from_file), Handle::from_path(path)), (Ok(ours), Ok(found)) if ours == found)
}

/// Gives `file` the permissions and the owner of the one that it will replace, as far as the system allows.
pub(super) fn inherit_permissions(file: &File, earlier: &Path) {
    let Ok(earlier) = fs::metadata(earlier) else { return };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Apart, since a user who may not give a file away may still choose its group.
        fchown(file, None, Some(earlier.gid())).ok();
        fchown(file, Some(earlier.uid()), None).ok();
    }
    file.set_permissions(earlier.permissions()).ok();
}
