//! The fonts that a document may use: the embedded ones and the user's, never the system's.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontFlags, FontVariant, FontWeight, StandardAxes};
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
        let book = FontBook::from_fonts(&faces);
        let digit_family = families.iter().find(|family| has_two_weights(&book, family));
        let digit_family = digit_family.expect("the embedded family has both weights").clone();
        Ok(Self { book: LazyHash::new(book), faces, families, digit_family, files })
    }

    pub fn warnings(&self, for_printer: bool) -> Vec<String> {
        let mut warnings = Vec::new();
        let (main, digits) = (&self.families[0], &self.digit_family);
        if main != digits {
            warnings.push(format!(
                "the grids are set in {digits}, since {main} lacks a regular or a bold; add its upright file to `fonts`"
            ));
        }
        if for_printer {
            let variable = self.faces.iter().map(Font::info).filter(|info| info.flags.contains(FontFlags::VARIABLE));
            let families: BTreeSet<_> = variable.map(|info| &info.family).collect();
            warnings.extend(families.iter().map(|family| {
                format!("{family} is a variable font, which a printer may misprint; give its static files in `fonts`")
            }));
        }
        warnings
    }
}

/// It asks which faces Typst would take, since Typst prefers an upright regular to a bold that is italic or condensed.
fn has_two_weights(book: &FontBook, family: &str) -> bool {
    let is_bold = |weight: FontWeight| {
        let info = book.info(book.select(&family.to_lowercase(), FontVariant { weight, ..FontVariant::default() })?)?;
        let drawn = match StandardAxes::parse(&info.axes).wght {
            Some(axis) => weight.max(FontWeight::from_wght(axis.min)).min(FontWeight::from_wght(axis.max)),
            None => info.variant.weight,
        };
        Some(drawn >= FontWeight::SEMIBOLD)
    };
    [FontWeight::REGULAR, FontWeight::BOLD].map(is_bold) == [Some(false), Some(true)]
}
