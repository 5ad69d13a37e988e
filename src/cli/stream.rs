//! Lines written as they come: to standard output, or to `FILE.partial`, which becomes `FILE` once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::{Console, keep};
use crate::files::{self, cannot_write};

/// The longest that a finished line waits in memory while more keep coming.
const FLUSH_EVERY: Duration = Duration::from_millis(100);

pub(super) struct Stream {
    /// It is only given whole lines, so an interruption leaves whole lines.
    writer: BufWriter<Box<dyn Write>>,
    name: PathBuf,
    /// Where the lines lie until [`Self::finish`].
    partial: Option<PathBuf>,
    flushed: Instant,
    is_empty: bool,
}

impl Stream {
    pub fn open(path: Option<&Path>, console: &Console) -> Result<Self> {
        let name = path.unwrap_or(Path::new("-")).to_owned();
        // A device or a pipe cannot be renamed into place, and a folder fails here at once.
        let is_special = fs::metadata(&name).is_ok_and(|found| !found.is_file());
        let partial = (name != Path::new("-") && !is_special).then(|| name.with_added_extension("partial"));
        if let Some(earlier) = partial.as_ref().filter(|path| fs::metadata(path).is_ok_and(|found| found.len() > 0)) {
            let copy = files::keep_copy(earlier)?;
            console.note(format_args!(
                "{} held rows of an earlier run, so it is kept as {}",
                earlier.display(),
                copy.display()
            ));
        }
        let writer: Box<dyn Write> = match name.to_str() {
            Some("-") => Box::new(io::stdout()),
            _ => Box::new(File::create(partial.as_ref().unwrap_or(&name)).with_context(|| cannot_write(&name))?),
        };
        Ok(Self {
            writer: BufWriter::with_capacity(1 << 16, writer),
            name,
            partial,
            flushed: Instant::now(),
            is_empty: true,
        })
    }

    pub fn write_line(&mut self, line: &[u8]) -> Result<()> {
        self.is_empty = false;
        self.writer.write_all(line).with_context(|| cannot_write(&self.name))?;
        if self.flushed.elapsed() > FLUSH_EVERY {
            self.flush()?;
        }
        Ok(())
    }

    /// Everything so far is then in the file that this returns, if there is one.
    pub fn flush(&mut self) -> Result<Option<&Path>> {
        self.flushed = Instant::now();
        self.writer.flush().with_context(|| cannot_write(&self.name))?;
        Ok(self.partial.as_deref())
    }

    /// Whether both write to one file, however it was spelled.
    pub fn collides_with(&self, other: &Self) -> bool {
        let partials = self.partial.as_ref().zip(other.partial.as_ref());
        partials.is_some_and(|(ours, theirs)| same_file::is_same_file(ours, theirs).unwrap_or(false))
    }

    /// Puts the file in place, once a book's manifest of that name has been kept.
    pub fn finish(mut self, console: &Console) -> Result<()> {
        self.flush()?;
        let Some(partial) = self.partial.take() else { return Ok(()) };
        if keep::is_book_manifest(&self.name) {
            keep::earlier_manifest(&self.name, &partial, console)?;
        }
        fs::rename(partial, &self.name).with_context(|| cannot_write(&self.name))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        if let Some(partial) = self.partial.as_ref().filter(|_| self.is_empty) {
            // It holds nothing, so failing to remove it loses nothing.
            fs::remove_file(partial).ok();
        }
    }
}
