//! Reading a finished front or back, and finding the colour that goes with it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use image::RgbaImage;
use lopdf::Object;

use crate::book::{Colour, Side};
use crate::render::picture::{Picture, PictureReader};

/// The longer side of the copy in which colours are counted, in pixels.
const SKETCH_SIDE: u32 = 240;
/// The share of the art's width that counts as beside the spine.
const BESIDE_SPINE: f64 = 0.06;

pub(super) struct FinishedArt {
    pub side: Side,
    pub file: PathBuf,
    pub picture: Picture,
    /// In points.
    pub size: [f64; 2],
    sketch: RgbaImage,
}

impl FinishedArt {
    pub fn read(side: Side, file: &Path, reader: &PictureReader) -> Result<Self> {
        let picture = match reader.read(file)? {
            Picture::Pdf(pdf) => Picture::Pdf(
                trimmed_page(&pdf).with_context(|| format!("{} cannot be the cover's {side}", file.display()))?,
            ),
            picture => picture,
        };
        let (size, sketch) = picture.sketch(SKETCH_SIDE)?;
        Ok(Self { side, file: file.to_owned(), picture, size, sketch })
    }

    fn colours_at_spine(&self) -> impl Iterator<Item = [u8; 3]> {
        let width = self.sketch.width();
        let strip = (BESIDE_SPINE * f64::from(width)).ceil() as u32;
        let columns = if self.side == Side::Front { 0..strip } else { width - strip..width };
        self.sketch.enumerate_pixels().filter(move |(x, ..)| columns.contains(x)).map(|(.., pixel)| {
            let [red, green, blue, alpha] = pixel.0;
            Colour::WHITE.mixed([red, green, blue].into(), f64::from(alpha) / 255.0).into()
        })
    }
}

/// The commonest colour beside the spine. A fold that wanders then shows least, and a mean of all would be muddy.
pub(super) fn colour_at_spine<'a>(arts: impl Iterator<Item = &'a FinishedArt>) -> Option<Colour> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for colour in arts.flat_map(FinishedArt::colours_at_spine) {
        alike.entry(colour.map(|channel| channel / 32)).or_default().push(colour);
    }
    let mut commonest = alike.into_values().max_by_key(Vec::len)?;
    commonest.sort_unstable();
    Some(commonest[commonest.len() / 2].into())
}

/// A PDF's only page, cut to the trim that it states, since crop marks may lie beyond that.
fn trimmed_page(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut pdf = lopdf::Document::load_mem(bytes)?;
    let pages = Vec::from_iter(pdf.page_iter());
    ensure!(pages.len() == 1, "it has {} pages; export the one page by itself", pages.len());
    // Another font would be drawn in the place of one that is missing.
    for font in pdf.objects.values().filter_map(|it| it.as_dict().ok()).filter(|it| it.has_type(b"FontDescriptor")) {
        let is_embedded = ["FontFile", "FontFile2", "FontFile3"].iter().any(|key| font.has(key.as_bytes()));
        if let (false, Ok(name)) =
            (is_embedded || is_drawn_font(&pdf, font), font.get(b"FontName").and_then(Object::as_name))
        {
            bail!("it lacks the font {}; export it with its fonts embedded, or as PNG", String::from_utf8_lossy(name));
        }
    }
    let page = pdf.get_dictionary_mut(pages[0])?;
    if let Ok(trim) = page.get(b"TrimBox").cloned() {
        page.set("MediaBox", trim.clone());
        page.set("CropBox", trim);
    }
    let mut trimmed = Vec::new();
    pdf.save_to(&mut trimmed)?;
    Ok(trimmed)
}

/// Whether `descriptor` is that of a Type 3 font, whose letters are drawings in the PDF itself.
fn is_drawn_font(pdf: &lopdf::Document, descriptor: &lopdf::Dictionary) -> bool {
    let fonts = pdf.objects.values().filter_map(|it| it.as_dict().ok()).filter(|it| it.has(b"CharProcs"));
    fonts.filter_map(|font| font.get_deref(b"FontDescriptor", pdf).ok()?.as_dict().ok()).any(|it| it == descriptor)
}
