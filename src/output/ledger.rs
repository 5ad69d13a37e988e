//! Telling the files that gridpress wrote in a folder from all others.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::files::{self, digest};

/// Who wrote a file's present bytes, from the safest to replace.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Author {
    Gridpress,
    /// The file began as ours, and may have been edited since.
    Both,
    SomeoneElse,
}

/// The digest of each file as it was written, by name. Its text is that of `sha256sum`.
#[derive(Default)]
pub(super) struct Ledger(BTreeMap<String, String>);

impl Ledger {
    /// One that is missing or damaged vouches for nothing, which is safe.
    pub fn read(path: &Path) -> Self {
        let text = files::decode(&fs::read(path).unwrap_or_default());
        let entries = text.lines().filter_map(|line| line.split_once("  "));
        Self(entries.map(|(digest, name)| (name.to_owned(), digest.to_owned())).collect())
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|(name, digest)| format!("{digest}  {name}\n")).collect()
    }

    /// Our PNGs vouch for themselves, so a folder of them needs no ledger.
    pub fn record(&mut self, name: &str, bytes: &[u8]) {
        if !is_our_png(bytes) {
            self.0.insert(name.to_owned(), digest(bytes));
        }
    }

    pub fn author(&self, name: &str, bytes: &[u8]) -> Author {
        match self.0.get(name) {
            _ if is_our_png(bytes) => Author::Gridpress,
            Some(written) if *written == digest(bytes) => Author::Gridpress,
            Some(_) => Author::Both,
            None if is_typst_svg(bytes) => Author::Both,
            None => Author::SomeoneElse,
        }
    }
}

/// Ours have 8-bit RGBA, a resolution, all pixels in one chunk, and nothing else. Scanners write no alpha, and
/// editors split the pixels or add chunks of their own.
fn is_our_png(bytes: &[u8]) -> bool {
    const PLAIN_RGBA: [u8; 5] = [8, 6, 0, 0, 0];

    fn chunk<'a>(rest: &mut &'a [u8], kind: &[u8; 4]) -> Option<&'a [u8]> {
        let (length, tail) = rest.split_first_chunk()?;
        let (data, tail) = tail.strip_prefix(kind)?.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        let checksum = size_of::<u32>();
        *rest = tail.get(checksum..)?;
        Some(data)
    }

    let Some(mut rest) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n") else { return false };
    chunk(&mut rest, b"IHDR").is_some_and(|header| header.ends_with(&PLAIN_RGBA))
        && [b"pHYs", b"IDAT", b"IEND"].iter().all(|kind| chunk(&mut rest, kind).is_some())
        && rest.is_empty()
}

/// Such as release 1 wrote, with no ledger.
fn is_typst_svg(bytes: &[u8]) -> bool {
    bytes.starts_with(b"<svg viewBox=") && bytes.windows(8).take(400).any(|window| window == b"xmlns:h5")
}
