//! Reading users' files, and telling where their paths lead.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Component, Path, PathBuf, Prefix};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sha2::{Digest, Sha256};

use crate::diagnostic::{Diagnostic, Place};

/// The text of a file, or of standard input for `-`.
pub(crate) fn open_text(path: &Path) -> Result<Box<dyn BufRead>> {
    ensure!(!path.is_dir(), "{} is a folder; name a file in it", path.display());
    let bytes: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).with_context(|| cannot_read(path))?),
    };
    Ok(Box::new(decoder(bytes)))
}

/// The whole text of a file of at most `most_mib` MiB. One with a character that cannot be decoded is refused.
pub(crate) fn read_text(path: &Path, most_mib: u64) -> Result<String> {
    let text = decode(&read_limited(path, most_mib)?);
    check_decoded(path, &text)?;
    Ok(text)
}

pub(crate) fn decode(bytes: &[u8]) -> String {
    // `read_to_string` would pass by the buffer, and the decoder cuts its last character short in a read of few bytes.
    String::from_utf8(decoder(bytes).bytes().flatten().collect()).expect("the decoder writes only UTF-8")
}

/// All text is UTF-8, or UTF-16 with a byte-order mark. Any other bytes become replacement characters.
fn decoder(bytes: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(bytes))
}

/// Refuses the `text` of the file at `path` if it has lost a character in decoding.
pub(crate) fn check_decoded(path: &Path, text: &str) -> Result<()> {
    let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) else { return Ok(()) };
    let refusal = Diagnostic::error("a character is not UTF-8").in_file(path).at(Place::of(offset, text));
    Err(refusal.remedy("save the file as plain text in UTF-8, and retype any letter that then looks wrong").into())
}

/// `text` in the encoding of the `earlier` bytes of its file, so that the user's editor goes on reading it.
pub(crate) fn encode_like(earlier: &[u8], text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match Encoding::for_bom(earlier) {
        Some((encoding, _)) if encoding == UTF_16LE => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Some((encoding, _)) if encoding == UTF_16BE => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        Some(_) => marked.into(),
        None => text.into(),
    }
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
    let place = |path| follow_links(path).and_then(|target| real_place(&target)).ok();
    is_same(one, other) || place(one).is_some_and(|found| Some(found) == place(other))
}

/// The absolute path of a file or a folder that exists, with no link or `..` in it.
///
/// Windows spells that `\\?\C:\Books`, which users do not know and other programs refuse, so it is given as `C:\Books`.
/// That holds for long paths too, or a folder would not be the start of a path within it. The standard library adds the
/// prefix again where the system needs it.
pub(crate) fn resolved(path: &Path) -> io::Result<PathBuf> {
    let real = path.canonicalize()?;
    let mut parts = real.components();
    let Some(Component::Prefix(prefix)) = parts.next() else { return Ok(real) };
    let drive = match prefix.kind() {
        Prefix::VerbatimDisk(letter) => format!("{}:", char::from(letter)),
        Prefix::VerbatimUNC(server, share) => format!(r"\\{}\{}", server.display(), share.display()),
        _ => return Ok(real),
    };
    Ok(Path::new(&drive).join(parts.as_path()))
}

/// The absolute path of a file in a folder that exists, with no link or `..` on the way to that folder.
pub(crate) fn real_place(path: &Path) -> io::Result<PathBuf> {
    match path.file_name() {
        Some(name) => Ok(resolved(folder_of(path))?.join(name)),
        None => resolved(path),
    }
}

/// Like [`real_place`], also where the folder is missing. Two spellings of one place give the same path.
pub(crate) fn place_of(path: &Path) -> PathBuf {
    real_place(path).unwrap_or_else(|_| match path.parent().zip(path.file_name()) {
        Some((folder, name)) => place_of(folder).join(name),
        None => path.to_owned(),
    })
}

/// The path from `folder` to `file`, with `/` so that it works on every system. It is absolute only across drives.
pub(crate) fn way_to(file: &Path, folder: &Path) -> String {
    let (target, folder) = (place_of(file), resolved(folder).unwrap_or_else(|_| place_of(folder)));
    let relative = folder.ancestors().enumerate().find_map(|(steps_up, shared)| {
        let down = target.strip_prefix(shared).ok()?.iter().map(|part| part.to_string_lossy());
        Some(Vec::from_iter(std::iter::repeat_n("..".into(), steps_up).chain(down)).join("/"))
    });
    relative.unwrap_or_else(|| target.display().to_string())
}

/// `path` as a user would type it: from the working folder if it lies within that, and with no `./` before it.
pub(crate) fn plain_name(path: &Path) -> PathBuf {
    let here = env::current_dir().and_then(|folder| resolved(&folder)).unwrap_or_default();
    let parts = path.strip_prefix(here).unwrap_or(path).components().filter(|part| *part != Component::CurDir);
    Some(PathBuf::from_iter(parts)).filter(|plain| plain != "").unwrap_or_else(|| ".".into())
}

/// The files in `folder` that have this extension, in the order of their names. A folder that cannot be read has none.
pub(crate) fn with_extension(folder: &Path, extension: &str) -> Vec<PathBuf> {
    entries(folder, |path| has_extension(path, extension) && path.is_file())
}

pub(crate) fn subfolders(folder: &Path) -> Vec<PathBuf> {
    entries(folder, Path::is_dir)
}

fn entries(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths = Vec::from_iter(paths.filter(|path| is_wanted(path)));
    paths.sort();
    paths
}

pub(crate) fn is_writable(path: &Path) -> bool {
    [path, folder_of(path)].into_iter().all(|path| fs::metadata(path).is_ok_and(|it| !it.permissions().readonly()))
}

/// The SHA-256 of `bytes`, as `sha256sum` prints it.
pub(crate) fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Nothing if there is no file that can be read.
pub(crate) fn digest_of(path: &Path) -> Option<String> {
    // Opening a pipe would wait for its writer.
    path.is_file().then(|| fs::read(path).ok()).flatten().map(|bytes| digest(&bytes))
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
