//! From a template and its data to a laid-out document.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use typst::diag::{SourceDiagnostic, SourceResult, Warned};
use typst::foundations::Bytes;
use typst::syntax::DiagSpan;
use typst::{World as _, WorldExt};
use typst_layout::PagedDocument;

use super::fonts::Fonts;
use super::picture::{Origin, PictureReader};
use super::templates::{Templates, stamped};
use super::world::World;
use super::{Document, preflight};
use crate::book::{
    Book, Contents, DataFile, Families, FeedImage, Ink, PictureSource, Settings, Sheet, Surface, page_pictures,
    sampler_data, single_data,
};
use crate::cancellation::Cancellation;
use crate::diagnostic::Diagnostic;
use crate::marks;
use crate::verify::Verified;

/// A book's fonts, templates and pictures, ready to set documents.
pub(crate) struct Typesetter<'a> {
    pub book: &'a Book,
    fonts: Fonts,
    families: Families,
    pub(super) templates: Templates,
    pub(super) reader: PictureReader,
    /// Those of the pages, by the path at which templates find them.
    pictures: BTreeMap<String, Bytes>,
    /// The paths of those that stand for digits.
    symbol_pictures: Vec<String>,
    /// About the fonts, style and templates themselves, so every document carries them.
    warnings: Vec<Diagnostic>,
    cancellation: Cancellation,
}

impl<'a> Typesetter<'a> {
    pub fn new(book: &'a Book) -> Result<Self> {
        Self::for_press(book, book.press()?.rules.bound)
    }

    /// With `is_for_press`, a book in black ink has grey pictures for its digits, whoever its own printer is.
    pub fn for_press(book: &'a Book, is_for_press: bool) -> Result<Self> {
        let fonts = Fonts::load(&book.fonts, book.font.as_deref())?;
        let (families, press) = (fonts.families(book)?, book.press()?);
        let templates = Templates::new(book.templates.as_deref())?;
        let reader = PictureReader::new(&fonts, press);
        let read = |source| match source {
            PictureSource::File(file) => reader.read(&file),
            PictureSource::Embedded { name, bytes } => reader.decode(&bytes, Origin { name: &name, links: None }),
        };
        let picture = |(path, source)| Ok((path, Bytes::new(read(source)?.fitted(press, Surface::Page)?)));
        let mut pictures = page_pictures(book).map(picture).collect::<Result<BTreeMap<_, _>>>()?;
        let symbols = reader.symbols(book.symbols.pictures(), !is_for_press || press.ink != Ink::Black)?;
        let symbol_pictures = symbols.iter().map(|symbol| symbol.path.clone()).collect();
        pictures.extend(symbols.into_iter().map(|symbol| (symbol.path, Bytes::new(symbol.bytes))));

        let mut warnings = fonts.warnings(book, press.rules.bound)?;
        warnings.extend(templates.warnings().into_iter().map(|cause| Diagnostic::warning(cause).key("templates")));
        if book.style.colour.is_some() && press.ink == Ink::Black {
            let unused = Diagnostic::warning("`colour` under [style] is not used, since the interior is in black ink");
            warnings.push(
                unused
                    .remedy("add `ink = \"colour\"` above the first line in brackets, or remove `colour`")
                    .key("style.colour"),
            );
        }
        let cancellation = Cancellation::default();
        Ok(Self { book, fonts, families, templates, reader, pictures, symbol_pictures, warnings, cancellation })
    }

    /// The same typesetter, whose work stops when it is cancelled.
    pub fn until(self, cancellation: Cancellation) -> Self {
        Self { cancellation, ..self }
    }

    /// One grid, cropped.
    pub fn single(&self, verified: &Verified, solved: bool) -> Result<Document> {
        let puzzle = verified.puzzle();
        let settings = self.settings(self.book.sheet(self.book.press()?, 0)).with_figures([puzzle.variant()]);
        let document = self.compile("single.typ", &settings, vec![single_data(verified, solved)])?;
        self.checked(document, marks::of(puzzle).len())
    }

    /// One sheet with all of these puzzles.
    pub fn sampler(&self, puzzles: &[Verified]) -> Result<Document> {
        let mark_count = puzzles.iter().map(|verified| marks::of(verified.puzzle()).len()).sum();
        self.unbound("sampler.typ", vec![sampler_data(puzzles)], mark_count)
    }

    pub fn feed_image(&self, contents: &Contents, image: &FeedImage) -> Result<Document> {
        let settings = self.settings(self.book.sheet(self.book.press()?, 0)).suited_to(contents);
        self.checked(self.compile(image.template, &settings, vec![image.data.clone()])?, image.mark_count)
    }

    /// A document that shows no whole puzzle, such as a solving path.
    pub fn plain(&self, template: &str, data: Vec<DataFile>) -> Result<Document> {
        self.unbound(template, data, 0)
    }

    /// A document for the screen or a desk printer. Of the rules of print, only the glyph check applies.
    fn unbound(&self, template: &str, data: Vec<DataFile>, mark_count: usize) -> Result<Document> {
        let settings = self.settings(self.book.sheet(self.book.press()?, 0));
        self.checked(self.compile(template, &settings, data)?, mark_count)
    }

    /// `document`, if it has every glyph and its first page has so many marks.
    fn checked(&self, mut document: Document, mark_count: usize) -> Result<Document> {
        let faults =
            [preflight::check_glyphs(&document, &self.book.origins), self.check_marks(&document, [(1, mark_count)])]
                .concat();
        document.diagnostics.extend(faults);
        document.check()?;
        Ok(document)
    }

    pub(super) fn settings(&self, sheet: Sheet) -> Settings {
        let mut settings = Settings::new(self.book, sheet, self.families.clone());
        settings.symbol_pictures = Some(self.symbol_pictures.clone()).filter(|paths| !paths.is_empty());
        settings
    }

    pub(super) fn compile(&self, template: &str, settings: &Settings, data: Vec<DataFile>) -> Result<Document> {
        let world = self.world(template, settings.with_data(data));
        let (paged, warnings) = reported(&world, typst::compile(&world))?;
        Ok(self.document(paged, settings, warnings, world))
    }

    pub(super) fn document(
        &self,
        paged: PagedDocument,
        settings: &Settings,
        warnings: Vec<Diagnostic>,
        world: World,
    ) -> Document {
        Document::new(paged, settings.interactive, [warnings, self.warnings.clone()].concat(), world.into_files())
    }

    pub(super) fn world(&self, template: &str, files: BTreeMap<String, Bytes>) -> World<'_> {
        World::new(&self.templates, &self.fonts, template, files)
            .with_pictures(self.pictures.clone(), &self.reader)
            .until(self.cancellation.clone())
    }

    /// The files from which Typst itself can make `document`, by path.
    pub fn sources(&self, document: &Document) -> Vec<(String, Bytes)> {
        let fonts = self.fonts.files.iter().map(|(name, bytes)| (format!("fonts/{name}"), bytes.clone()));
        document.files.iter().map(|(name, bytes)| (name.clone(), stamped(name, bytes.clone()))).chain(fonts).collect()
    }
}

impl Settings {
    /// Its own file and these, by path.
    pub(super) fn with_data(&self, data: Vec<DataFile>) -> BTreeMap<String, Bytes> {
        data.into_iter().chain([self.data_file()]).map(DataFile::into_entry).collect()
    }
}

impl DataFile {
    pub fn into_entry(self) -> (String, Bytes) {
        (self.path, Bytes::new(self.bytes))
    }
}

/// What Typst has made and its warnings, or else its errors, each with its file and line.
pub(super) fn reported<T>(world: &World, outcome: Warned<SourceResult<T>>) -> Result<(T, Vec<Diagnostic>)> {
    let describe_all = |diagnostics: &[_]| Vec::from_iter(diagnostics.iter().map(|one| describe(world, one)));
    let made = outcome.output.map_err(|errors| {
        let mut errors = describe_all(&errors);
        errors.dedup();
        anyhow!("a template failed; mend it, or remove it to use ours\n{}", errors.join("\n"))
    })?;
    Ok((made, describe_all(&outcome.warnings).into_iter().map(Diagnostic::warning).collect()))
}

/// How many of the calls that led to an error are shown.
const MOST_CALLERS: usize = 3;

/// One of Typst's errors or warnings, with its file and line.
fn describe(world: &World, diagnostic: &SourceDiagnostic) -> String {
    let mut text = match place(world, diagnostic.span) {
        Some(place) => format!("{place}: {}", diagnostic.message),
        None => diagnostic.message.to_string(),
    };
    // Some hints name flags of Typst's own program.
    for hint in diagnostic.hints.iter().filter(|hint| !hint.v.contains("--root")) {
        text += &format!("\n  hint: {}", hint.v);
    }
    for caller in diagnostic.trace.iter().filter_map(|call| place(world, call.span.into())).take(MOST_CALLERS) {
        text += &format!("\n  from {caller}");
    }
    text
}

fn place(world: &World, span: DiagSpan) -> Option<String> {
    let id = span.id()?;
    let line = world.source(id).ok()?.lines().byte_to_line(world.range(span)?.start)?;
    Some(format!("{}, line {}", world.templates.describe(id.vpath().get_without_slash()), line + 1))
}
