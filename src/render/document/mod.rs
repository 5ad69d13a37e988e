//! A laid-out document, and the files that it can become.

mod excerpt;
mod export;
pub(super) mod frames;
mod inks;
mod packed;
mod pdf_x;
mod shop;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, RgbaImage};
use typst::foundations::{Bytes, Label, Selector, Smart};
use typst::introspection::{Introspector, MetadataElem};
use typst::layout::Point;
use typst::model::{Document as _, DocumentInfo};
use typst::utils::PicoStr;
use typst_layout::{Page, PagedDocument};
use typst_pdf::PdfStandards;
use typst_render::RenderOptions;

pub(crate) use self::excerpt::excerpt;
use self::export::PAGES_IN_A_PART;
pub(super) use self::packed::{Packed, Packer};
use super::preflight;
use crate::book::{Contents, INCH, Trim};
use crate::diagnostic::Diagnostic;
use crate::model::named_enum;

named_enum! {
    pub(crate) enum ImageFormat as "image format" {
        Svg = "svg",
        Png = "png",
        Pdf = "pdf",
    }
}

pub(crate) struct Document {
    /// Some of its pages may be bare. [`Self::page`] gives each as it is printed.
    pub(super) paged: PagedDocument,
    /// What batches have drawn for those bare pages, by their numbers.
    pub(super) drawn: BTreeMap<usize, Packed>,
    interactive: bool,
    /// Its warnings, and the faults that preflight has found.
    pub diagnostics: Vec<Diagnostic>,
    /// The templates and data that it was made from.
    pub(super) files: BTreeMap<String, Bytes>,
    /// The page and the count of each of its [`receipts`].
    pub(super) receipts: Vec<(usize, usize)>,
}

impl Document {
    pub(super) fn new(
        mut paged: PagedDocument,
        interactive: bool,
        diagnostics: Vec<Diagnostic>,
        files: BTreeMap<String, Bytes>,
    ) -> Self {
        if !interactive {
            // Printers ask for no metadata, whatever a template sets.
            let locale = paged.info_mut().locale;
            *paged.info_mut() = DocumentInfo { date: Smart::Custom(None), locale, ..DocumentInfo::default() };
        }
        Self { receipts: receipts(&paged).collect(), drawn: BTreeMap::new(), paged, interactive, diagnostics, files }
    }

    /// A document of pages that were laid out in others.
    fn of_pages(pages: impl Iterator<Item = Page>) -> Self {
        let paged = PagedDocument::new(pages.map(frames::detached).collect(), DocumentInfo::default());
        Self::new(paged, false, Vec::new(), BTreeMap::new())
    }

    /// Drops what Typst has cached for documents that are long done, so that a run of them stays flat in memory.
    pub fn forget_old() {
        typst::comemo::evict(2);
    }

    /// Drops what Typst has cached but did not use for the last document.
    pub fn forget_unused() {
        typst::comemo::evict(1);
    }

    pub fn forget_all() {
        typst::comemo::evict(0);
    }

    /// Fails if preflight has found a fault.
    pub fn check(&self) -> Result<()> {
        preflight::refuse(&self.diagnostics)
    }

    pub fn page_count(&self) -> usize {
        self.paged.pages().len()
    }

    /// Pages count from 1.
    pub(super) fn page(&self, number: usize) -> Option<Page> {
        let mut page = self.paged.pages().get(number.checked_sub(1)?)?.clone();
        if let Some(drawn) = self.drawn.get(&number) {
            page.frame.push_frame(Point::zero(), drawn.unpack());
        }
        Some(page)
    }

    pub(super) fn pages(&self) -> impl Iterator<Item = Page> {
        (1..).map_while(|number| self.page(number))
    }

    /// The page, from 1, of the one element with this label.
    pub(super) fn page_of(&self, label: &str) -> Option<usize> {
        let introspector = self.paged.introspector();
        let element = introspector.query_label(Label::new(PicoStr::intern(label))?).ok()?;
        introspector.page(element.location()?).map(usize::from)
    }

    pub fn pdf(&self) -> Result<Vec<u8>> {
        self.export(PdfStandards::default(), PAGES_IN_A_PART)
    }

    /// The PDF of a document that was set in a screen's greys, fit to be placed in a newspaper or a magazine.
    pub fn pdf_in_black_ink(&self) -> Result<Vec<u8>> {
        let pages = self.pages().map(inks::on_black_plate).collect();
        let paged = PagedDocument::new(pages, self.paged.info().clone());
        let exported = Self::new(paged, self.interactive, Vec::new(), BTreeMap::new()).pdf()?;
        let mut pdf = lopdf::Document::load_mem(&exported)?;
        if inks::convert_images(&mut pdf, None)? { saved(pdf) } else { Ok(exported) }
    }

    /// The PDF as the book's printer takes it. So much of each edge is `bleed`, and is cut off.
    pub fn pdf_to_print(&self, contents: &Contents, bleed: f64) -> Result<Vec<u8>> {
        let rules = contents.book.press()?.rules;
        if !rules.bound {
            return self.pdf();
        }
        let standards = if rules.pdf_x { pdf_x::nearest_standard() } else { PdfStandards::default() };
        let exported = self.export(standards, PAGES_IN_A_PART)?;
        let mut pdf = lopdf::Document::load_mem(&exported)?;
        let has_changed = inks::convert_images(&mut pdf, rules.separation.as_ref())?;
        if rules.pdf_x {
            pdf_x::conform(&mut pdf, contents.title(), contents.book.year.map(|year| year.0), bleed)?;
        } else if !has_changed {
            return Ok(exported);
        }
        saved(pdf)
    }

    /// The first page as an image.
    pub fn image(&self, format: ImageFormat, dpi: u32) -> Result<Vec<u8>> {
        let page = &self.page(1).context("the template made no page")?;
        match format {
            ImageFormat::Svg => Ok(typst_svg::svg(page, &typst_svg::SvgOptions::default()).into_bytes()),
            ImageFormat::Png => png(page, dpi),
            ImageFormat::Pdf => self.pdf_in_black_ink(),
        }
    }
}

/// Each receipt that `marks.typ` has left: its page, from 1, and the number of marks that were drawn.
pub(super) fn receipts(paged: &PagedDocument) -> impl Iterator<Item = (usize, usize)> {
    let introspector = paged.introspector();
    let label = Label::new(PicoStr::intern("marks-drawn")).expect("the name is not empty");
    introspector.query(&Selector::Label(label)).into_iter().filter_map(move |element| {
        let count = element.to_packed::<MetadataElem>()?.value.clone().cast().ok()?;
        Some((introspector.page(element.location()?)?.into(), count))
    })
}

fn saved(mut pdf: lopdf::Document) -> Result<Vec<u8>> {
    // Objects that were dropped would leave gaps, and a file that was never updated has one run of numbers.
    pdf.renumber_objects();
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes)?;
    Ok(bytes)
}

/// The number of pages of a PDF on disk, and the size of its first once that is cut, if it can be read.
pub(crate) fn measure_pdf(path: &Path) -> Option<(usize, Trim)> {
    let pdf = lopdf::Document::load(path).ok()?;
    let pages = pdf.get_pages();
    let first = pdf.get_dictionary(*pages.get(&1)?).ok()?;
    let corners = first.get(b"TrimBox").or_else(|_| first.get(b"MediaBox")).ok()?.as_array().ok()?;
    let corner = |index: usize| corners.get(index)?.as_float().ok().map(f64::from);
    Some((pages.len(), Trim { width: corner(2)? - corner(0)?, height: corner(3)? - corner(1)? }))
}

pub(super) fn png(page: &Page, dpi: u32) -> Result<Vec<u8>> {
    encode_png(&rasterise(page, dpi.into()).into(), Some(dpi.into()))
}

/// A picture for a screen, which is worth writing quickly and not small.
fn png_of_width(page: &Page, pixels: u32) -> Result<Vec<u8>> {
    let image = rasterise(page, f64::from(pixels) / page.frame.width().to_inches());
    let mut bytes = Vec::new();
    image.write_with_encoder(PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up))?;
    Ok(bytes)
}

pub(super) fn rasterise(page: &Page, dpi: f64) -> RgbaImage {
    let options = RenderOptions { pixel_per_pt: (dpi / INCH).into(), ..RenderOptions::default() };
    let pixmap = typst_render::render(page, &options);
    RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take_demultiplied()).expect("a pixmap is RGBA")
}

/// The file records its resolution, so that a layout program places it at its true size. `image` has 8-bit channels.
pub(super) fn encode_png(image: &DynamicImage, dpi: Option<f64>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(match image.color().channel_count() {
        1 => png::ColorType::Grayscale,
        2 => png::ColorType::GrayscaleAlpha,
        3 => png::ColorType::Rgb,
        _ => png::ColorType::Rgba,
    });
    encoder.set_pixel_dims(dpi.map(|dpi| {
        let pixels_a_metre = (dpi / 0.0254).round() as u32;
        png::PixelDimensions { xppu: pixels_a_metre, yppu: pixels_a_metre, unit: png::Unit::Meter }
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.as_bytes())?;
    writer.finish()?;
    Ok(bytes)
}
