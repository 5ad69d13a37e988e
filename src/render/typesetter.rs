//! From a template and its data to a laid-out document.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use typst::diag::Warned;
use typst::foundations::Bytes;
use typst::visualize::{ImageFormat, RasterImage};

use super::fonts::Fonts;
use super::preflight::{Demands, Part};
use super::templates::Templates;
use super::world::World;
use super::{Document, diagnostic, preflight};
use crate::book::{BookFile, Contents, Cover, DataFile, Settings, Sheet, sampler_data, single_data};
use crate::files;
use crate::model::Variant;
use crate::verify::Verified;

const IMAGE_LIMIT_MIB: u64 = 100;

/// A book's fonts and templates, ready to set documents.
pub(crate) struct Typesetter<'a> {
    pub(super) book: &'a BookFile,
    fonts: Fonts,
    pub(super) templates: Templates,
    /// About the fonts and templates themselves, so every document carries them.
    warnings: Vec<String>,
}

impl<'a> Typesetter<'a> {
    pub fn new(book: &'a BookFile) -> Result<Self> {
        let fonts = Fonts::load(&book.fonts, book.font.as_deref())?;
        let templates = Templates::new(book.templates.as_deref())?;
        let warnings = [fonts.warnings(book.press()?.rules.bound), templates.warnings()].concat();
        Ok(Self { book, fonts, templates, warnings })
    }

    /// Ready for the cover too, so that a bad picture need not wait for the whole interior.
    pub fn with_cover(book: &'a BookFile) -> Result<Self> {
        book.cover.image.as_deref().map(read_image).transpose()?;
        Self::new(book)
    }

    /// One grid, cropped.
    pub fn single(&self, verified: &Verified, solved: bool) -> Result<Document> {
        self.unbound(
            "single.typ",
            vec![single_data(verified, solved)],
            Demands::of(Part::Single, verified.puzzle().variant(), &self.book.symbols),
        )
    }

    /// One sheet with all of these puzzles.
    pub fn sampler(&self, puzzles: &[Verified]) -> Result<Document> {
        let mut demands = Demands::new(&self.book.symbols);
        puzzles.iter().for_each(|verified| demands.add(Part::Single, verified.puzzle().variant(), None));
        self.unbound("sampler.typ", vec![sampler_data(puzzles)], demands)
    }

    /// A solving path, from data that names its `variant`.
    pub fn plain(&self, template: &str, data: Vec<DataFile>) -> Result<Document> {
        #[derive(serde::Deserialize)]
        struct Subject {
            variant: Variant,
        }
        let mut demands = Demands::new(&self.book.symbols);
        for file in &data {
            demands.add(Part::Walk, serde_json::from_slice::<Subject>(&file.bytes)?.variant, None);
        }
        self.unbound(template, data, demands)
    }

    /// The cover of a book with this many pages, once it has passed preflight.
    pub fn cover(&self, contents: &Contents, pages: usize) -> Result<(Document, Cover)> {
        let image = self.book.cover.image.as_deref().map(read_image).transpose()?;
        let press = self.book.press()?;
        let cover = Cover::of(self.book, pages)?;
        let mut settings = self.settings(Sheet::new(press, false, pages)).suited_to(contents);
        settings.interactive = false;
        let mut demands = match image {
            Some(_) => Demands::new(&self.book.symbols),
            None => Demands::of(Part::Cover, Cover::record(contents)?.variant(), &self.book.symbols),
        };
        let mut document = self.compile("cover.typ", &settings, cover.data_files(contents, press, image)?)?;
        cover.shown_keys().into_iter().for_each(|key| demands.add_key(key, &["barcode.typ", "cover.typ"]));
        demands.check(&document, &self.templates)?;
        let warnings = preflight::check_cover(&document, &cover)?;
        document.warnings.extend(warnings);
        Ok((document, cover))
    }

    /// A document for the screen or a desk printer. Of the rules of print, only the glyph check applies.
    fn unbound(&self, template: &str, data: Vec<DataFile>, demands: Demands) -> Result<Document> {
        let settings = self.settings(Sheet::new(self.book.press()?, self.book.large_print, 0));
        let document = self.compile(template, &settings, data)?;
        preflight::check_glyphs(&document)?;
        demands.check(&document, &self.templates)?;
        Ok(document)
    }

    pub(super) fn settings(&self, sheet: Sheet) -> Settings {
        Settings::new(self.book, sheet, self.fonts.families.clone(), self.fonts.digit_family.clone())
    }

    pub(super) fn compile(&self, template: &str, settings: &Settings, mut data: Vec<DataFile>) -> Result<Document> {
        data.push(settings.data_file());
        let world = World::new(&self.templates, &self.fonts, template, data);
        let Warned { output, warnings } = typst::compile(&world);
        let describe =
            |diagnostics: &[_]| diagnostics.iter().map(|one| diagnostic::describe(&world, one)).collect::<Vec<_>>();
        let paged = output.map_err(|errors| {
            anyhow!("a template failed; mend it, or remove it to use ours\n{}", describe(&errors).join("\n"))
        })?;
        let warnings = [describe(&warnings), self.warnings.clone()].concat();
        Ok(Document::new(paged, settings.interactive, warnings, world.into_files()))
    }

    /// The files from which Typst itself can make `document`, by path.
    pub fn sources(&self, document: &Document) -> Vec<(String, Bytes)> {
        let fonts = self.fonts.files.iter().map(|(name, bytes)| (format!("fonts/{name}"), bytes.clone()));
        document.files.clone().into_iter().chain(fonts).collect()
    }
}

/// The keys of the look that the interior's templates must show.
pub(super) fn demand_look(_demands: &mut Demands, _book: &BookFile) {}

/// A bad image is refused here, where the message can name its file and not a template.
pub(crate) fn read_image(path: &Path) -> Result<Vec<u8>> {
    let bytes = files::read_limited(path, IMAGE_LIMIT_MIB)?;
    let is_sound = match ImageFormat::detect(&bytes) {
        Some(ImageFormat::Raster(format)) => RasterImage::plain(Bytes::new(bytes.clone()), format).is_ok(),
        format => format.is_some(),
    };
    ensure!(is_sound, "{} is damaged or is not an image; save it again as PNG, JPEG or SVG", path.display());
    Ok(bytes)
}
