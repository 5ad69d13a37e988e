//! Lines written as they come: to standard output, or to `FILE.partial`, which becomes `FILE` once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use same_file::Handle;

use super::claim::{inherit_permissions, is_at, sync};
use super::{Claim, Outputs, Writing, copies, is_open_as};

/// The longest that a finished line waits in memory while more keep coming.
const FLUSH_EVERY: Duration = Duration::from_millis(100);

pub(crate) struct Stream {
    /// It is only given whole lines, so an interruption leaves whole lines.
    writer: BufWriter<Box<dyn Write>>,
    name: PathBuf,
    /// This is `None` if the lines go straight to standard output, a device or a pipe.
    partial: Option<Partial>,
    flushed: Instant,
}

/// Where the lines lie until [`Stream::finish`].
struct Partial {
    path: PathBuf,
    file: File,
    claim: Claim,
}

impl Outputs<'_> {
    /// With no `path`, or with `-`, the lines go to standard output.
    pub fn stream(&self, path: Option<&Path>) -> Result<Stream> {
        let Some(path) = path.filter(|path| !Stream::is_standard_output(Some(path))) else {
            return Ok(Stream::new(io::stdout(), Path::new("standard output"), None));
        };
        if is_open_as(path, Handle::stderr) {
            return Ok(Stream::new(io::stderr(), path, None));
        }
        // A device or a pipe cannot be renamed into place, and a folder fails here at once.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Ok(Stream::new(File::create(path).writing(path)?, path, None));
        }

        let claim = self.file(path)?;
        let partial = claim.target().with_added_extension("partial");
        self.reserve(&partial)?;
        match fs::metadata(&partial).ok().filter(fs::Metadata::is_file).map(|found| found.len()) {
            Some(0) => fs::remove_file(&partial).writing(&partial)?,
            Some(_) => self.tell_of_copy(&partial, "held rows of an earlier run", &copies::set_aside(&partial)?),
            None => {}
        }
        let file = File::create_new(&partial).writing(&partial)?;
        inherit_permissions(&file, claim.target());
        Ok(Stream::new(file.try_clone().writing(path)?, path, Some(Partial { path: partial, file, claim })))
    }
}

impl Stream {
    fn new(writer: impl Write + 'static, name: &Path, partial: Option<Partial>) -> Self {
        let writer = BufWriter::with_capacity(1 << 16, Box::new(writer) as Box<dyn Write>);
        Self { writer, name: name.to_owned(), partial, flushed: Instant::now() }
    }

    pub fn is_standard_output(path: Option<&Path>) -> bool {
        path.is_none_or(|path| path == "-" || path == "/dev/stdout" || is_open_as(path, Handle::stdout))
    }

    pub fn write_line(&mut self, line: &[u8]) -> Result<()> {
        self.writer.write_all(line).writing(&self.name)?;
        if self.flushed.elapsed() > FLUSH_EVERY {
            self.flush()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<()> {
        self.flushed = Instant::now();
        self.writer.flush().writing(&self.name)
    }

    /// Puts the file in place. Just before that, `before_replacing` is called with the file's name and the path of the
    /// new lines, so that it can keep a copy of the old file.
    pub fn finish(mut self, before_replacing: impl FnOnce(&Path, &Path) -> Result<()>) -> Result<()> {
        self.flush()?;
        let Some(Partial { path, file, claim }) = &self.partial else { return Ok(()) };
        sync(file).writing(&self.name)?;
        before_replacing(&self.name, path)?;
        claim.commit_from(file, path)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.writer.flush().ok();
        if let Some(Partial { path, file, .. }) = &self.partial
            && file.metadata().is_ok_and(|written| written.len() == 0)
            && is_at(file, path)
        {
            // It holds nothing, so failing to remove it loses nothing.
            fs::remove_file(path).ok();
        }
    }
}
