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
            keep::copy(earlier, "held rows of an earlier run", console)?;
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

    pub fn flush(&mut self) -> Result<()> {
        self.flushed = Instant::now();
        self.writer.flush().with_context(|| cannot_write(&self.name))
    }

    /// Whether both write to one file, however it was spelled.
    pub fn collides_with(&self, other: &Self) -> bool {
        let partials = self.partial.as_ref().zip(other.partial.as_ref());
        partials.is_some_and(|(ours, theirs)| files::is_same(ours, theirs))
    }

    /// Puts the file in place, once a book's manifest of that name has been kept.
    pub fn finish(self, console: &Console) -> Result<()> {
        self.finish_keeping(keep::is_book_manifest, console)
    }

    /// Like [`Self::finish`], for any earlier file that `is_worth_keeping`.
    pub fn finish_keeping(mut self, is_worth_keeping: fn(&Path) -> bool, console: &Console) -> Result<()> {
        self.flush()?;
        let Some(partial) = self.partial.take() else { return Ok(()) };
        if is_worth_keeping(&self.name) {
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
