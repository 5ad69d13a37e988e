//! Where the pictures of a Markdown file are, and how large it asks for them.

use std::io::{BufRead, Cursor, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use data_url::DataUrl;
use image::ImageReader;
use percent_encoding::percent_decode_str;
use serde::Serialize;
use walkdir::WalkDir;

use super::source::Line;
use crate::files;

/// The points that a pixel takes at 300 dpi.
const SHARP_PIXEL: f64 = 72.0 / 300.0;
/// The points in each unit of length. A bare number counts the pixels of a screen.
const UNITS: [(&str, f64); 6] =
    [("in", 72.0), ("cm", 72.0 / 2.54), ("mm", 72.0 / 25.4), ("pt", 1.0), ("px", 0.75), ("", 0.75)];
/// How many folders down a picture is sought by its name.
const SEARCH_DEPTH: usize = 8;
const SAVE_IT: &str = "save it beside this one, and write ![](its-name.png)";

#[derive(Clone, Debug)]
pub(crate) enum PictureSource {
    File(PathBuf),
    /// Its bytes stand in the Markdown itself, and messages call it by `name`.
    Embedded {
        name: String,
        bytes: Arc<[u8]>,
    },
}

/// The most room that a picture is to take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Size {
    /// In points.
    width: Option<f64>,
    height: Option<f64>,
    /// In hundredths of the text's width.
    percent: Option<f64>,
}

impl PictureSource {
    /// The picture at an `address` that is typed on this `line`.
    pub(super) fn at(address: &str, line: Line) -> Result<Self> {
        if let Ok(url) = DataUrl::process(address) {
            let (bytes, _) = url.decode_to_vec().map_err(|_| line.refuse("the picture's data is damaged", SAVE_IT))?;
            let name = format!("{}, line {}: the picture", line.file.display(), line.number);
            return Ok(Self::Embedded { name, bytes: bytes.into() });
        }
        if address.is_empty() || address.contains("://") || address.starts_with("www.") {
            return Err(line.refuse("a picture must be a file", SAVE_IT));
        }
        // Editors write a space in a name as %20, and on Windows a backslash between folders.
        let name = percent_decode_str(address).decode_utf8_lossy().replace('\\', "/");
        Self::find(&name, vault_of(line.file), line)
    }

    /// The picture of Obsidian's `![[name]]`, which may lie anywhere in the vault.
    pub(super) fn in_vault(target: &str, line: Line) -> Result<Self> {
        // A table has a backslash before the bar that follows the name.
        let name = target.split('#').next().unwrap_or_default().trim_end_matches('\\').trim();
        let extensions = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
        if !extensions.iter().any(|extension| files::has_extension(Path::new(name), extension)) {
            let remedy = "copy its words into this file, or save it as PNG, JPEG or SVG";
            return Err(line.refuse(format_args!("`{target}` is not a picture that can be set"), remedy));
        }
        Self::find(name, vault_of(line.file).or_else(|| Some(files::folder_of(line.file).to_owned())), line)
    }

    /// The file that `name` leads to from the Markdown file, or else the one file of that name in the `vault`.
    fn find(name: &str, vault: Option<PathBuf>, line: Line) -> Result<Self> {
        let beside = line.file.parent().unwrap_or(Path::new("")).join(name);
        if beside.is_file() {
            return Ok(Self::File(beside));
        }
        match &vault.map_or_else(Vec::new, |vault| files_named(name, &vault))[..] {
            [only] => Ok(Self::File(only.clone())),
            [] => Err(line.refuse(format_args!("cannot read {}", beside.display()), "check the name, or put it there")),
            [one, other, ..] => Err(line.refuse(
                format_args!("`{name}` may be {} or {}", one.display(), other.display()),
                "write its folder before its name",
            )),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// The longest side, in points, at which it prints sharply. A drawing has none.
    pub(super) fn sharp_side(&self) -> Option<f64> {
        fn pixels(reader: ImageReader<impl BufRead + Seek>) -> Option<(u32, u32)> {
            reader.with_guessed_format().ok()?.into_dimensions().ok()
        }
        let (width, height) = match self {
            Self::File(path) => pixels(ImageReader::open(path).ok()?),
            Self::Embedded { bytes, .. } => pixels(ImageReader::new(Cursor::new(bytes))),
        }?;
        Some(f64::from(width.max(height)) * SHARP_PIXEL)
    }
}

/// The folder that Obsidian has opened, if `file` lies in one.
fn vault_of(file: &Path) -> Option<PathBuf> {
    files::place_of(file).ancestors().find(|folder| folder.join(".obsidian").is_dir()).map(Path::to_owned)
}

/// The files whose paths end with `name`. Hidden folders, such as Obsidian's bin, are passed over.
fn files_named(name: &str, vault: &Path) -> Vec<PathBuf> {
    if vault.join(name).is_file() {
        return vec![vault.join(name)];
    }
    let entries = WalkDir::new(vault).min_depth(1).max_depth(SEARCH_DEPTH).sort_by_file_name().into_iter();
    let visible = entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    visible.flatten().map(|entry| entry.into_path()).filter(|path| path.ends_with(name) && path.is_file()).collect()
}

impl Size {
    /// From lengths such as `2in`, `300` or `50%`. Any other, such as `auto`, leaves the size open.
    pub fn new(width: Option<&str>, height: Option<&str>) -> Self {
        let count = |length: Option<&str>, unit: &str| {
            length?.trim().strip_suffix(unit)?.parse().ok().filter(|count: &f64| count.is_normal() && *count > 0.0)
        };
        let points = |length| UNITS.iter().find_map(|(unit, points)| Some(count(length, unit)? * points));
        Self { width: points(width), height: points(height), percent: count(width, "%") }
    }

    /// Obsidian ends a picture's words with its pixels, as in `Tom|300` or `300x200`.
    pub fn after_bar(words: &str) -> Self {
        let mut sides = words.rsplit('|').next().unwrap_or_default().split('x');
        let [width, height] = [sides.next(), sides.next()].map(|side| side.filter(|it| it.parse::<u16>().is_ok()));
        Self::new(width, height)
    }
}
