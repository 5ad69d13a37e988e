//! Users' pictures, made fit for where they are printed.
//!
//! For a press they leave here opaque, and grey for a page. They get its inks when the PDF is written.

use std::io::Cursor;
use std::iter::repeat_n;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use image::{DynamicImage, ImageReader, RgbImage};
use typst::foundations::Bytes;
use typst::visualize::{ImageFormat, RasterFormat, RasterImage};
use typst_layout::{Page, PagedDocument};

use super::document::{encode_png, rasterise};
use super::fonts::Fonts;
use super::templates::Templates;
use super::world::World;
use crate::book::{DataFile, INCH, Press};
use crate::files;

const FILE_LIMIT_MIB: u64 = 100;
const MOST_MEGAPIXELS: u64 = 120;
/// The longest side of a rasterised drawing, in pixels.
const LONGEST_SIDE: f64 = 12_000.0;

/// Where a picture is printed.
#[derive(Clone, Copy)]
pub(crate) enum Surface {
    Page,
    /// On this colour, in sRGB.
    Cover([u8; 3]),
}

/// The bytes of an image that Typst can place, and that `press` takes on `surface`.
///
/// A bad one is refused here, where the message can name its file and not a template.
pub(crate) fn read_picture(path: &Path, press: Press, surface: Surface) -> Result<Vec<u8>> {
    let bytes = files::read_limited(path, FILE_LIMIT_MIB)?;
    let damaged = || format!("{} is damaged or is not an image; save it again as PNG, JPEG or SVG", path.display());
    match ImageFormat::detect(&bytes).with_context(damaged)? {
        ImageFormat::Raster(format) => {
            let (width, height) = dimensions(&bytes).with_context(damaged)?;
            ensure!(
                u64::from(width) * u64::from(height) <= MOST_MEGAPIXELS * 1_000_000,
                "{} has {width} by {height} pixels, over the limit of {MOST_MEGAPIXELS} million; save it smaller",
                path.display()
            );
            let raster = decode(&bytes, format).with_context(damaged)?;
            let is_fit = matches!(surface, Surface::Cover(_)) && !raster.dynamic().color().has_alpha();
            if is_fit || !press.rules.bound {
                return Ok(bytes);
            }
            encode_png(&surface.flattened(raster.dynamic()), raster.dpi())
        }
        ImageFormat::Vector(_) => {
            let page = lay_out(&bytes).with_context(damaged)?;
            if !press.rules.bound {
                return Ok(bytes);
            }
            // A drawing may hold transparency and colours of any kind.
            let dpi = surface.dpi_for(&page, press);
            encode_png(&surface.flattened(&rasterise(&page, dpi).into()), Some(dpi))
        }
    }
}

/// From the header alone.
fn dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_dimensions().ok()
}

/// Its pixels are turned as its EXIF data says.
fn decode(bytes: &[u8], format: RasterFormat) -> Result<RasterImage> {
    RasterImage::plain(Bytes::new(bytes.to_vec()), format).map_err(|message| anyhow!("{message}"))
}

/// A clear page that holds just this drawing, with any text of its own set in our fonts.
fn lay_out(drawing: &[u8]) -> Result<Page> {
    const SOURCE: &str = r#"
        #set page(width: auto, height: auto, margin: 0pt, fill: none)
        #set text(font: "Inter")
        #image("drawing")"#;

    let files = [("drawing.typ", SOURCE.as_bytes()), ("drawing", drawing)];
    let files = files.map(|(path, bytes)| DataFile { path: path.into(), bytes: bytes.into() });
    let (templates, fonts) = (Templates::new(None)?, Fonts::load(&[], None)?);
    let world = World::new(&templates, &fonts, "drawing.typ", files.into());
    let document = typst::compile::<PagedDocument>(&world).output.map_err(|errors| anyhow!("{}", errors[0].message))?;
    Ok(document.pages()[0].clone())
}

impl Surface {
    /// A resolution that leaves the drawing sharp when it fills a page, or both sides of a cover.
    fn dpi_for(self, drawing: &Page, press: Press) -> f64 {
        let dpi_at_trim = match self {
            Self::Page => 300.0,
            Self::Cover(_) => 450.0,
        };
        let (width, height) = (drawing.frame.width().to_pt(), drawing.frame.height().to_pt());
        let enlargement = (press.trim.width * press.trim.height / (width * height)).sqrt();
        (dpi_at_trim * enlargement).min(LONGEST_SIDE * INCH / width.max(height))
    }

    fn flattened(self, picture: &DynamicImage) -> DynamicImage {
        match self {
            Self::Page => DynamicImage::from(on_ground(picture, [u8::MAX; 3])).into_luma8().into(),
            Self::Cover(ground) => on_ground(picture, ground).into(),
        }
    }
}

fn on_ground(picture: &DynamicImage, ground: [u8; 3]) -> RgbImage {
    let rgb = map_pixels(&picture.to_rgba8(), |pixel: [u8; 4]| {
        let alpha = f32::from(pixel[3]) / 255.0;
        [0, 1, 2].map(|at| (f32::from(pixel[at]) * alpha + f32::from(ground[at]) * (1.0 - alpha)).round() as u8)
    });
    RgbImage::from_raw(picture.width(), picture.height(), rgb).expect("each pixel gave three bytes")
}

/// Converts each run of equal pixels once, since a drawing has long ones.
pub(super) fn map_pixels<const FROM: usize, const TO: usize>(
    samples: &[u8],
    convert: impl Fn([u8; FROM]) -> [u8; TO],
) -> Vec<u8> {
    let runs = samples.as_chunks().0.chunk_by(PartialEq::eq);
    runs.flat_map(|run| repeat_n(convert(run[0]), run.len())).collect::<Vec<_>>().into_flattened()
}
