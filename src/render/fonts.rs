//! The fonts that a document may use: the embedded ones and the user's, never the system's.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontFlags, FontInfo, FontStyle, FontVariant, FontWeight, StandardAxes};
use typst::utils::LazyHash;

use crate::book::{Book, Families, Typefaces};
use crate::diagnostic::{Diagnostic, MendedBy};
use crate::files;
use crate::language::Symbols;
use crate::model::guess;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/fonts");

const FONT_LIMIT_MIB: u64 = 200;

pub(super) struct Fonts {
    pub book: LazyHash<FontBook>,
    pub faces: Vec<Font>,
    /// The family that `font` names.
    preferred: Option<String>,
    /// The families of the user's files, in their order.
    brought: Vec<String>,
    /// By file name, with our fonts' licences.
    pub files: Vec<(String, Bytes)>,
}

impl Fonts {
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

        let preferred =
            preferred.map(|name| find_family("font", name, &faces)).transpose().mended_by("font")?.map(str::to_owned);
        let brought = distinct(brought.iter().map(family_of));
        Ok(Self { book: LazyHash::new(FontBook::from_fonts(&faces)), faces, preferred, brought, files })
    }

    /// The families that `[style]` names for titles, for text and for digits.
    fn styled(&self, book: &Book) -> Result<[Option<&str>; 3]> {
        let find = |key, name: &Option<String>| {
            let family = name.as_ref().map(|name| find_family(key, name, &self.faces));
            family.transpose().mended_by(format_args!("style.{key}"))
        };
        let style = &book.style;
        Ok([
            find("title_font", &style.title_font)?,
            find("text_font", &style.text_font)?,
            find("digit_font", &style.digit_font)?,
        ])
    }

    /// The families for all that `[style]` names none for: that of `font`, those of the user's files, and the theme's.
    /// A file that was brought for one use, such as titles, does not take over the others, and so comes last.
    fn general(&self, book: &Book) -> Result<Vec<String>> {
        let styled = self.styled(book)?;
        let (for_one_use, for_all): (Vec<_>, Vec<_>) =
            self.brought.iter().map(String::as_str).partition(|&family| styled.contains(&Some(family)));
        let ours = [book.theme.typefaces(book.large_print).text, Typefaces::INTER.text];
        Ok(distinct(self.preferred.as_deref().into_iter().chain(for_all).chain(ours).chain(for_one_use)))
    }

    pub fn families(&self, book: &Book) -> Result<Families> {
        let ([for_titles, for_text, for_digits], general) = (self.styled(book)?, self.general(book)?);
        let general = general.iter().map(String::as_str);
        let theme = book.theme.typefaces(book.large_print);
        let text = distinct(for_text.into_iter().chain(general.clone()));
        // A user who keeps the theme's text, and brings a font only for what that lacks, keeps its titles too.
        let display = (general.clone().next() == Some(theme.text)).then_some(theme.display);
        let display = distinct(for_titles.into_iter().chain(display).chain(general.clone()));

        // Symbols from several fonts would differ in size and weight.
        let symbols = if let Symbols::Characters(characters) = &book.symbols { &characters[..] } else { &[] };
        let has_symbols = |family: &&str| {
            let regular = self.select(family, FontVariant::default());
            regular.is_some_and(|face| symbols.iter().all(|&symbol| face.coverage.contains(symbol.into())))
        };
        let mut fit = for_digits.into_iter().chain(general).filter(|family| self.has_two_weights(family));
        let digits = fit.clone().find(has_symbols).or(fit.next()).expect("Inter has both weights");
        let givens = for_digits.filter(has_symbols).unwrap_or(digits);

        let italic = self.select(&text[0], FontVariant { style: FontStyle::Italic, ..FontVariant::default() });
        let italics = !book.large_print && italic.is_some_and(|face| face.variant.style != FontStyle::Normal);
        Ok(Families { text, display, digits: digits.to_owned(), givens: givens.to_owned(), italics })
    }

    pub fn warnings(&self, book: &Book, for_printer: bool) -> Result<Vec<Diagnostic>> {
        let mut warnings = Vec::new();
        let ([.., for_digits], main) = (self.styled(book)?, self.general(book)?.remove(0));
        let givens = self.families(book)?.givens;
        match for_digits {
            Some(family) if family != givens => warnings.push(
                Diagnostic::warning(format!(
                    "the grids are set in {givens}, since {family} lacks some of the `symbols`"
                ))
                .remedy("choose another `digit_font`")
                .key("style.digit_font"),
            ),
            None if !self.has_two_weights(&main) => warnings.push(
                Diagnostic::warning(format!("the grids are set in {givens}, since {main} lacks a regular or a bold"))
                    .remedy("add its upright file to `fonts`")
                    .key("fonts"),
            ),
            _ => {}
        }
        if for_printer {
            let variable = self.faces.iter().map(Font::info).filter(|info| info.flags.contains(FontFlags::VARIABLE));
            let families: BTreeSet<_> = variable.map(|info| &info.family).collect();
            warnings.extend(families.iter().map(|family| {
                Diagnostic::warning(format!("{family} is a variable font, which a printer may misprint"))
                    .remedy("give its static files in `fonts`")
                    .key("fonts")
            }));
        }
        Ok(warnings)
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

pub(crate) fn embedded_font(name: &str) -> Option<&'static [u8]> {
    Some(EMBEDDED.get_file(name)?.contents())
}

fn family_of(face: &Font) -> &str {
    &face.info().family
}

fn find_family<'a>(key: &str, name: &str, faces: &'a [Font]) -> Result<&'a str> {
    faces.iter().map(family_of).find(|family| family.eq_ignore_ascii_case(name.trim())).with_context(|| {
        let families = distinct(faces.iter().map(family_of));
        let guess = guess(name, families.iter().map(String::as_str));
        let families = families.join(", ");
        format!("`{key}`: unknown font `{name}`; {guess}the families are {families}; add files to `fonts` for more")
    })
}

/// Each name once, where it first comes.
fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    names.filter(|&name| seen.insert(name)).map(str::to_owned).collect()
}
