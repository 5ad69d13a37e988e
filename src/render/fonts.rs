//! The fonts that a document may use: the embedded ones and the user's, never the system's.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontFlags, FontInfo, FontWeight};
use typst::utils::LazyHash;

use crate::files;
use crate::model::guess;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/fonts");

const FONT_LIMIT_MIB: u64 = 200;

pub(super) struct Fonts {
    pub book: LazyHash<FontBook>,
    pub faces: Vec<Font>,
    /// In order of preference.
    pub families: Vec<String>,
    /// The first with a regular and a bold, by which an answer tells its givens from the rest.
    pub digit_family: String,
    /// By file name, with our fonts' licence.
    pub files: Vec<(String, Bytes)>,
}

impl Fonts {
    /// The main family is `preferred`, or else that of the user's first file.
    pub fn load(paths: &[PathBuf], preferred: Option<&str>) -> Result<Self> {
        let mut files = Vec::new();
        for (number, path) in (1..).zip(paths) {
            let bytes = Bytes::new(files::read_limited(path, FONT_LIMIT_MIB)?);
            ensure!(
                Font::new(bytes.clone(), 0).is_some(),
                "{} is not a font; give a .ttf, .otf or .ttc file",
                path.display()
            );
            // The number keeps apart files of one name from different folders.
            files.push((format!("{number}-{}", path.file_name().unwrap_or_default().to_string_lossy()), bytes));
        }
        files.extend(files::embedded_files(&EMBEDDED).into_iter().map(|(name, bytes)| (name, Bytes::new(bytes))));

        let faces: Vec<_> = files.iter().flat_map(|(_, bytes)| Font::iter(bytes.clone())).collect();
        let mut families = Vec::new();
        for face in &faces {
            if !families.contains(&face.info().family) {
                families.push(face.info().family.clone());
            }
        }
        if let Some(name) = preferred {
            let place =
                families.iter().position(|family| family.eq_ignore_ascii_case(name.trim())).with_context(|| {
                    let guess = guess(name, families.iter().map(String::as_str));
                    format!(
                        "unknown font `{name}`; {guess}the families are {}; add files to `fonts` for more",
                        families.join(", ")
                    )
                })?;
            families[..=place].rotate_right(1);
        }
        let digit_family = families.iter().find(|family| has_two_weights(&faces, family));
        let digit_family = digit_family.expect("the embedded family has both weights").clone();
        Ok(Self { book: LazyHash::new(FontBook::from_fonts(&faces)), faces, families, digit_family, files })
    }

    pub fn warning(&self) -> Option<String> {
        let (main, digits) = (&self.families[0], &self.digit_family);
        (main != digits).then(|| {
            format!("the grids are set in {digits}, since {main} lacks a regular or a bold; add its file to `fonts`")
        })
    }
}

fn has_two_weights(faces: &[Font], family: &str) -> bool {
    let infos = || faces.iter().map(Font::info).filter(|info| info.family == family);
    let is_bold = |info: &FontInfo| info.variant.weight >= FontWeight::SEMIBOLD;
    infos().any(|info| info.flags.contains(FontFlags::VARIABLE)) || infos().any(is_bold) && !infos().all(is_bold)
}
