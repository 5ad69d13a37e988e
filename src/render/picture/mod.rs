//! Users' pictures, on their way into a document.
//!
//! Typst copies much of a picture's file into what it writes, so it never sees a user's own. Each is read into a
//! [`Picture`], which holds only what can be seen, and is written anew to suit the place where it is printed. For a
//! press it leaves here opaque, and grey for a page in black ink. It gets that press's inks when the PDF is written.

mod bitmap;
mod drawing;
mod jpeg;
mod symbols;

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, bail};
use image::{DynamicImage, RgbImage, RgbaImage};
use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, ImageFormat, VectorFormat};
use typst_layout::{Page, PagedDocument};
use usvg::fontdb;

use self::bitmap::Bitmap;
pub(crate) use self::drawing::linked_files;
pub(super) use self::jpeg::inks_of_jpeg;
use super::document::{encode_png, rasterise};
use super::fonts::Fonts;
use super::templates::Templates;
use super::world::World;
use crate::book::{Colour, INCH, Ink, Press, Surface};
use crate::files;

const FILE_LIMIT_MIB: u64 = 100;
/// The longest side of a rasterised drawing, in pixels.
const LONGEST_SIDE: f64 = 12_000.0;

/// The files that a template reads as code or data, even if they quote an SVG.
const DATA_EXTENSIONS: [&str; 9] = ["typ", "json", "toml", "yaml", "yml", "csv", "xml", "html", "txt"];

/// Formats that we do not read, each with the place and the bytes that give it away.
const UNREAD_FORMATS: [(&str, usize, &[u8]); 13] = [
    ("AVIF", 4, b"ftypavi"),
    ("HEIC", 4, b"ftyphe"),
    ("HEIC", 4, b"ftypmif1"),
    ("HEIC", 4, b"ftypmsf1"),
    ("TIFF", 0, b"II*\0"),
    ("TIFF", 0, b"MM\0*"),
    ("JPEG XL", 0, b"\xff\x0a"),
    ("JPEG XL", 4, b"JXL "),
    ("JPEG 2000", 4, b"jP  "),
    ("Photoshop", 0, b"8BPS"),
    ("EPS", 0, b"%!PS"),
    ("EPS", 0, b"\xc5\xd0\xd3\xc6"),
    ("BMP", 0, b"BM"),
];

/// Where a picture's bytes come from.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    /// What messages call the picture.
    pub name: &'a str,
    /// An SVG's links start from `folder`, and may not lead out of `root`. Without these, it may link to nothing.
    pub links: Option<Links<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Links<'a> {
    pub folder: &'a Path,
    pub root: &'a Path,
}

/// What can be seen of a picture, without all that its file says besides.
pub(super) enum Picture {
    Bitmap(Bitmap),
    Svg(String),
    Pdf(Vec<u8>),
}

/// Reads the pictures of one book.
pub(super) struct PictureReader {
    /// For the text in an SVG.
    fonts: Arc<fontdb::Database>,
    press: Press,
    /// The pictures that templates have asked for, by path, since a feed's documents ask again each day.
    of_templates: Mutex<BTreeMap<String, Bytes>>,
}

impl PictureReader {
    pub fn new(fonts: &Fonts, press: Press) -> Self {
        Self { fonts: Arc::new(drawing::font_database(fonts)), press, of_templates: Mutex::default() }
    }

    /// A bad picture is refused here, where the message can name its file and not a template.
    pub fn read(&self, path: &Path) -> Result<Picture> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let origin = Origin { name: &path.display().to_string(), links: Some(Links { folder, root: folder }) };
        self.decode(&files::read_limited(path, FILE_LIMIT_MIB)?, origin)
    }

    /// The same for bytes, which need be in no file.
    pub fn decode(&self, bytes: &[u8], origin: Origin) -> Result<Picture> {
        let name = origin.name;
        match format_of(bytes) {
            Some(Format::Bitmap(format)) => Bitmap::decode(bytes, format, name).map(Picture::Bitmap),
            Some(Format::Svg) => drawing::clean_svg(bytes, origin, self).map(Picture::Svg),
            Some(Format::Pdf) => drawing::clean_pdf(bytes).with_context(|| damaged(name)).map(Picture::Pdf),
            Some(Format::Unread(format)) => {
                bail!("{name} is in the {format} format, which gridpress does not read; export it as JPEG or PNG")
            }
            None => bail!(damaged(name)),
        }
    }

    /// The file at `path` in the templates' folder, as a template may see it. A picture keeps its format, since Typst
    /// goes by its extension.
    pub fn for_template(&self, path: &str, bytes: Bytes, templates: &Templates) -> Result<Bytes> {
        let is_data = path.rsplit_once('.').is_some_and(|(_, extension)| DATA_EXTENSIONS.contains(&extension));
        if is_data || matches!(format_of(&bytes), None | Some(Format::Unread(_))) {
            return Ok(bytes);
        }
        let known = || self.of_templates.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(clean) = known().get(path) {
            return Ok(clean.clone());
        }
        let root = templates.folder().context("our own templates have no pictures")?;
        let file = root.join(path);
        let links = Some(Links { folder: file.parent().unwrap_or(root), root });
        let clean = match self.decode(&bytes, Origin { name: &templates.describe(path), links })? {
            Picture::Bitmap(bitmap) => match &bitmap.cmyk_jpeg {
                Some(jpeg) if self.press.rules.separation.is_some() => jpeg.clone(),
                _ => bitmap.in_own_format()?,
            },
            Picture::Svg(svg) => svg.into_bytes(),
            Picture::Pdf(pdf) => pdf,
        };
        Ok(known().entry(path.to_owned()).or_insert(Bytes::new(clean)).clone())
    }
}

enum Format {
    Bitmap(ExchangeFormat),
    Svg,
    Pdf,
    Unread(&'static str),
}

fn format_of(bytes: &[u8]) -> Option<Format> {
    let unread = UNREAD_FORMATS.iter().find(|(_, at, sign)| bytes.get(*at..).is_some_and(|it| it.starts_with(sign)));
    let known = ExchangeFormat::detect(bytes).map(Format::Bitmap).or(unread.map(|(name, ..)| Format::Unread(name)));
    known.or_else(|| match ImageFormat::detect(bytes) {
        Some(ImageFormat::Vector(VectorFormat::Pdf)) => Some(Format::Pdf),
        Some(_) => Some(Format::Svg),
        // Typst looks only at the start of a file, which a long comment can fill.
        None => str::from_utf8(bytes).is_ok_and(|text| text.contains("<svg")).then_some(Format::Svg),
    })
}

fn damaged(name: &str) -> String {
    format!("{name} is damaged or is not an image; save it again as PNG, JPEG or SVG")
}

impl Picture {
    /// Its size in points, and a copy with at most so many pixels on its longer side. A bitmap that states no
    /// resolution is taken to be made for print.
    pub fn sketch(&self, longest: u32) -> Result<([f64; 2], RgbaImage)> {
        let page = match self {
            Self::Bitmap(Bitmap { pixels, dpi, .. }) => {
                let (width, height) = (pixels.width(), pixels.height());
                let size = [width, height].map(|side| f64::from(side) * INCH / dpi.unwrap_or(300.0));
                return Ok((size, pixels.thumbnail(width.min(longest), height.min(longest)).into_rgba8()));
            }
            Self::Svg(svg) => lay_out(svg.as_bytes())?,
            Self::Pdf(pdf) => lay_out(pdf)?,
        };
        let (width, height) = (page.frame.width().to_pt(), page.frame.height().to_pt());
        Ok(([width, height], rasterise(&page, f64::from(longest) * INCH / width.max(height))))
    }

    /// The bytes of an image that Typst can place, and that `press` takes on `surface`.
    pub fn fitted(self, press: Press, surface: Surface) -> Result<Vec<u8>> {
        let drawing = match self {
            Self::Bitmap(bitmap) => return fitted_bitmap(&bitmap, press, surface),
            Self::Svg(svg) => svg.into_bytes(),
            Self::Pdf(pdf) => pdf,
        };
        if !press.rules.bound {
            return Ok(drawing);
        }
        // A drawing may hold transparency and colours of any kind.
        let page = lay_out(&drawing)?;
        let dpi = sharp_dpi(&page, press, surface);
        encode_png(&flattened(&rasterise(&page, dpi).into(), press, surface), Some(dpi))
    }
}

fn fitted_bitmap(bitmap: &Bitmap, press: Press, surface: Surface) -> Result<Vec<u8>> {
    let colour = bitmap.pixels.color();
    let is_fit = match surface {
        Surface::Page if press.ink == Ink::Black => false,
        Surface::Page => match &bitmap.cmyk_jpeg {
            Some(jpeg) if press.rules.separation.is_some() => return Ok(jpeg.clone()),
            _ => !colour.has_alpha(),
        },
        Surface::Cover { is_separated: false, .. } => !colour.has_alpha(),
        Surface::Cover { is_logo, .. } => {
            if let Some(jpeg) = &bitmap.cmyk_jpeg {
                return Ok(jpeg.clone());
            }
            // A grey image would go to the black plate unseparated, and so differ from a ground of the same grey.
            !is_logo && colour.has_color() && !colour.has_alpha()
        }
    };
    if is_fit || !press.rules.bound {
        return bitmap.as_jpeg_or_png();
    }
    encode_png(&flattened(&bitmap.pixels, press, surface), bitmap.dpi)
}

/// A clear page that holds just this drawing.
fn lay_out(drawing: &[u8]) -> Result<Page> {
    const SOURCE: &str = r#"
        #set page(width: auto, height: auto, margin: 0pt, fill: none)
        #image("drawing")"#;

    let files = [("drawing.typ", SOURCE.as_bytes()), ("drawing", drawing)];
    let files = files.map(|(path, bytes)| (path.to_owned(), Bytes::new(bytes.to_owned())));
    let (templates, fonts) = (Templates::new(None)?, Fonts::load(&[], None)?);
    let world = World::new(&templates, &fonts, "drawing.typ", files.into());
    let document = typst::compile::<PagedDocument>(&world).output.map_err(|errors| anyhow!("{}", errors[0].message))?;
    Ok(document.pages()[0].clone())
}

/// A resolution that leaves the drawing sharp when it fills a page, or both sides of a cover.
fn sharp_dpi(drawing: &Page, press: Press, surface: Surface) -> f64 {
    let dpi_at_trim = match surface {
        Surface::Page => 300.0,
        Surface::Cover { .. } => 450.0,
    };
    let (width, height) = (drawing.frame.width().to_pt(), drawing.frame.height().to_pt());
    let enlargement = (press.trim.width * press.trim.height / (width * height)).sqrt();
    (dpi_at_trim * enlargement).min(LONGEST_SIDE * INCH / width.max(height))
}

fn flattened(picture: &DynamicImage, press: Press, surface: Surface) -> DynamicImage {
    match surface {
        Surface::Page => on_white(picture, press, press.ink != Ink::Black),
        // A logo is small, and its lettering would blur if four plates had to meet on it.
        Surface::Cover { ground, is_logo: true, is_separated: true } => {
            on_ground(picture, ground, |colour| Colour::from(colour).for_small_print().into()).into()
        }
        Surface::Cover { ground, .. } => on_ground(picture, ground, |colour| colour).into(),
    }
}

/// The picture on white paper. Where we choose the inks, its black lines get one, so that they stay sharp.
fn on_white(picture: &DynamicImage, press: Press, in_colour: bool) -> DynamicImage {
    if in_colour && press.rules.separation.is_some() {
        return on_ground(picture, Colour::WHITE, |colour| Colour::from(colour).for_small_print().into()).into();
    }
    let flat = DynamicImage::from(on_ground(picture, Colour::WHITE, |colour| colour));
    if in_colour { flat } else { flat.into_luma8().into() }
}

/// Lays the picture on `ground`, and then passes each colour through `finish`.
fn on_ground(picture: &DynamicImage, ground: Colour, finish: impl Fn([u8; 3]) -> [u8; 3]) -> RgbImage {
    let ground = <[u8; 3]>::from(ground).map(f32::from);
    let rgb = map_pixels(&picture.to_rgba8(), |pixel: [u8; 4]| {
        let alpha = f32::from(pixel[3]) / 255.0;
        finish([0, 1, 2].map(|at| (f32::from(pixel[at]) * alpha + ground[at] * (1.0 - alpha)).round() as u8))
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
