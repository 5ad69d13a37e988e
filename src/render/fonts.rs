//! The fonts that a document may use: the embedded ones and the user's, never the system's.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontFlags, FontInfo, FontStyle, FontVariant, FontWeight, StandardAxes};
use typst::utils::LazyHash;

use crate::book::{Book, Families, Typefaces};
use crate::files;
use crate::model::guess;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/fonts");

const FONT_LIMIT_MIB: u64 = 200;

pub(super) struct Fonts {
    pub book: LazyHash<FontBook>,
    pub faces: Vec<Font>,
    /// The families that the user has named or brought, in order of preference.
    chosen: Vec<String>,
    /// By file name, with our fonts' licences.
    pub files: Vec<(String, Bytes)>,
}

impl Fonts {
    /// The main family is `preferred`, or else that of the user's first file, or else the theme's.
    pub fn load(paths: &[PathBuf], preferred: Option<&str>) -> Result<Self> {
        let mut files = Vec::new();
        for (number, path) in (1..).zip(paths) {
            let bytes = Bytes::new(files::read_limited(path, FONT_LIMIT_MIB)?);
            let is_font = Font::new(bytes.clone(), 0).is_some();
            ensure!(is_font, "{} is not a font; give a .ttf, .otf or .ttc file", path.display());
            // The number keeps apart files of one name from different folders.
            files.push((format!("{number}-{}", path.file_name().unwrap_or_default().to_string_lossy()), bytes));
        }
        let faces_of =
            |files: &[(String, Bytes)]| Vec::from_iter(files.iter().flat_map(|(_, bytes)| Font::iter(bytes.clone())));
        let brought = faces_of(&files);
        let ours =
            Vec::from_iter(files::embedded_files(&EMBEDDED).into_iter().map(|(name, bytes)| (name, Bytes::new(bytes))));
        let faces = [brought.clone(), faces_of(&ours)].concat();
        files.extend(ours);

        let preferred = preferred.map(|name| find_family(name, &faces)).transpose()?;
        let chosen = distinct(preferred.into_iter().chain(brought.iter().map(family_of)));
        Ok(Self { book: LazyHash::new(FontBook::from_fonts(&faces)), faces, chosen, files })
    }

    pub fn families(&self, book: &Book) -> Families {
        let theme = book.theme.typefaces(book.large_print);
        let text = distinct(self.chosen.iter().map(String::as_str).chain([theme.text, Typefaces::INTER.text]));
        // A user who keeps the theme's text, and brings a font only for what that lacks, keeps its titles too.
        let display = (text[0] == theme.text).then_some(theme.display);
        let display = distinct(display.into_iter().chain(text.iter().map(String::as_str)));

        // Symbols from several fonts would differ in size and weight.
        let symbols = book.symbols.characters().unwrap_or_default();
        let has_symbols = |family: &&String| {
            let regular = self.select(family, FontVariant::default());
            regular.is_some_and(|face| symbols.iter().all(|&symbol| face.coverage.contains(symbol.into())))
        };
        let mut fit = text.iter().filter(|family| self.has_two_weights(family));
        let digits = fit.clone().find(has_symbols).or(fit.next()).expect("Inter has both weights").clone();

        let italic = self.select(&text[0], FontVariant { style: FontStyle::Italic, ..FontVariant::default() });
        let italics = !book.large_print && italic.is_some_and(|face| face.variant.style != FontStyle::Normal);
        Families { text, display, digits, italics }
    }

    pub fn warnings(&self, families: &Families, for_printer: bool) -> Vec<String> {
        let mut warnings = Vec::new();
        let (main, digits) = (&families.text[0], &families.digits);
        if !self.has_two_weights(main) {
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

    /// The face that Typst would take, which prefers an upright regular to a bold that is italic or condensed.
    fn select(&self, family: &str, variant: FontVariant) -> Option<&FontInfo> {
        self.book.info(self.book.select(&family.to_lowercase(), variant)?)
    }

    fn has_two_weights(&self, family: &str) -> bool {
        let is_bold = |weight: FontWeight| {
            let info = self.select(family, FontVariant { weight, ..FontVariant::default() })?;
            let drawn = match StandardAxes::parse(&info.axes).wght {
                Some(axis) => weight.max(FontWeight::from_wght(axis.min)).min(FontWeight::from_wght(axis.max)),
                None => info.variant.weight,
            };
            Some(drawn >= FontWeight::SEMIBOLD)
        };
        [FontWeight::REGULAR, FontWeight::BOLD].map(is_bold) == [Some(false), Some(true)]
    }
}

fn family_of(face: &Font) -> &str {
    &face.info().family
}

fn find_family<'a>(name: &str, faces: &'a [Font]) -> Result<&'a str> {
    faces.iter().map(family_of).find(|family| family.eq_ignore_ascii_case(name.trim())).with_context(|| {
        let families = distinct(faces.iter().map(family_of));
        let guess = guess(name, families.iter().map(String::as_str));
        format!("unknown font `{name}`; {guess}the families are {}; add files to `fonts` for more", families.join(", "))
    })
}

/// Each name once, where it first comes.
fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    names.filter(|&name| seen.insert(name)).map(str::to_owned).collect()
}
