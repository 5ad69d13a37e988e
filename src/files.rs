//! Reading users' text, and writing outputs so that a failure leaves the earlier ones whole.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::NamedTempFile;

/// The text of a file, or of standard input for `-`.
pub(crate) fn open_text(path: &Path) -> Result<Box<dyn BufRead>> {
    ensure!(!path.is_dir(), "{} is a folder; name a file in it", path.display());
    let bytes: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).with_context(|| cannot_read(path))?),
    };
    let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes);
    Ok(Box::new(BufReader::new(text)))
}

/// The whole of a small UTF-8 file.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read_limited(path, 4)?)
        .with_context(|| format!("{} is not UTF-8; save it as UTF-8", path.display()))
}

/// The bytes of a file of at most `most_mib` MiB.
pub(crate) fn read_limited(path: &Path, most_mib: u64) -> Result<Vec<u8>> {
    let limit = most_mib << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .with_context(|| cannot_read(path))?;
    ensure!(bytes.len() as u64 <= limit, "{} is over the limit of {most_mib} MiB; give a smaller file", path.display());
    Ok(bytes)
}

/// Whether both paths lead to one file that exists, however they are spelled.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(false)
}

pub(crate) fn cannot_read(path: &Path) -> String {
    format!("cannot read {} (check the name, and that you may read it)", path.display())
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {} (choose a folder that exists and that you may write to)", path.display())
}

/// An output that lies beside its destination until it is whole.
pub(crate) struct Staged {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Staged {
    pub fn new(destination: &Path, bytes: &[u8]) -> Result<Self> {
        let is_special = fs::metadata(destination).is_ok_and(|found| !found.is_file());
        ensure!(!is_special, "cannot write {}: it is a folder or a device; name a file", destination.display());
        let folder = destination.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // `create_new` gives the permissions of an ordinary file, where tempfile's own would be private.
        let mut file = (tempfile::Builder::new().prefix(".gridpress"))
            .make_in(folder, |path| File::create_new(path))
            .with_context(|| cannot_write(destination))?;
        file.write_all(bytes).with_context(|| cannot_write(destination))?;
        Ok(Self { file, destination: destination.to_owned() })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn commit(self) -> Result<()> {
        self.file
            .persist(&self.destination)
            .map_err(|failure| failure.error)
            .with_context(|| cannot_write(&self.destination))?;
        Ok(())
    }
}

/// Fails at once if `path` could not be written later.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    Staged::new(path, &[]).map(drop)
}

/// Like [`check_writable`]. The name must end in `.pdf`, so that a slip cannot replace a book file or a manifest.
pub(crate) fn check_pdf(path: &Path) -> Result<()> {
    check_writable(path)?;
    let is_pdf = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
    ensure!(is_pdf, "the output {} must be a PDF; end its name in .pdf", path.display());
    Ok(())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    Staged::new(path, bytes)?.commit()
}

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| cannot_write(path))
}

/// Copies `book.csv` to the first free name of `book.1.csv`, `book.2.csv` and so on, and returns that name.
pub(crate) fn keep_copy(path: &Path) -> Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut number = 1;
    let copy = loop {
        let name = path.with_extension(format!("{number}.{extension}"));
        if fs::symlink_metadata(&name).is_err() {
            break name;
        }
        number += 1;
    };
    fs::copy(path, &copy).with_context(|| cannot_write(&copy))?;
    Ok(copy)
}

/// Every file of an embedded folder, with `/` in its name on any system.
pub(crate) fn embedded_files(folder: &'static include_dir::Dir) -> Vec<(String, &'static [u8])> {
    let own = folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents()));
    own.chain(folder.dirs().flat_map(embedded_files)).collect()
}
