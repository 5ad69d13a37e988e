//! Reading users' files, and telling where their paths lead.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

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
    // Comparing opens them, and opening a pipe would wait for its writer.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Like [`is_same`], also for a file that is yet to be written.
pub(crate) fn is_same_place(one: &Path, other: &Path) -> bool {
    let place = |path| {
        let target = follow_links(path).ok()?;
        Some(folder_of(&target).canonicalize().ok()?.join(target.file_name()?))
    };
    is_same(one, other) || place(one).is_some_and(|found| Some(found) == place(other))
}

/// Where `path` leads if it is a symbolic link, whether or not there is a file yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;

    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("its links lead round in a circle"))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub(crate) fn cannot_read(path: &Path) -> String {
    format!("cannot read {} (check the name, and that you may read it)", path.display())
}

/// Every file of an embedded folder, with `/` in its name on any system.
pub(crate) fn embedded_files(folder: &'static include_dir::Dir) -> Vec<(String, &'static [u8])> {
    let own = folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents()));
    own.chain(folder.dirs().flat_map(embedded_files)).collect()
}
