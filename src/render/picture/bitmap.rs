//! A bitmap's pixels, upright and in sRGB.

use std::io::Cursor;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use image::metadata::Orientation;
use image::{DynamicImage, ImageReader, RgbImage, RgbaImage};
use jpeg_encoder::ColorType;
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};
use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, RasterImage};

use super::{damaged, jpeg};
use crate::book::PRESS_PROFILE;
use crate::render::document::encode_png;

const MOST_MEGAPIXELS: u64 = 120;

pub(in crate::render) struct Bitmap {
    /// Each channel has 8 bits.
    pub(super) pixels: Arc<DynamicImage>,
    pub(super) dpi: Option<f64>,
    format: ExchangeFormat,
    /// The JPEG's own compressed pixels, if they needed no change. Compressing them again would lose detail.
    unchanged_jpeg: Option<Vec<u8>>,
    /// The inks that a designer chose, if the picture came in CMYK.
    pub(super) cmyk_jpeg: Option<Vec<u8>>,
}

impl Bitmap {
    pub(super) fn decode(bytes: &[u8], format: ExchangeFormat, name: &str) -> Result<Self> {
        let header = ImageReader::with_format(Cursor::new(bytes), format.into());
        let (width, height) = header.into_dimensions().ok().with_context(|| damaged(name))?;
        ensure!(
            u64::from(width) * u64::from(height) <= MOST_MEGAPIXELS * 1_000_000,
            "{name} has {width} by {height} pixels, over the limit of {MOST_MEGAPIXELS} million; save it smaller"
        );
        Self::decode_whole(bytes, format).with_context(|| damaged(name))
    }

    fn decode_whole(bytes: &[u8], format: ExchangeFormat) -> Result<Self> {
        // Typst turns the pixels as the camera recorded.
        let raster = RasterImage::plain(Bytes::new(bytes.to_vec()), format).map_err(|message| anyhow!("{message}"))?;
        let turn = raster.exif_rotation().and_then(|turn| Orientation::from_exif(turn.try_into().ok()?));
        let turn = turn.filter(|&turn| turn != Orientation::NoTransforms);
        // Like a browser, we pass over a profile that cannot be read, and take the pixels to be sRGB.
        let profile = raster.icc().and_then(|icc| ColorProfile::new_from_slice(icc).ok());
        let dpi = raster.dpi();
        let bare_jpeg = (format == ExchangeFormat::Jpg && turn.is_none()).then(|| jpeg::bare(bytes, dpi)).flatten();

        if let Some(inks) = jpeg::inks_of_jpeg(bytes)? {
            let mut inks = DynamicImage::from(inks);
            inks.apply_orientation(turn.unwrap_or(Orientation::NoTransforms));
            let cmyk_jpeg = bare_jpeg.map_or_else(|| jpeg::encode(&inks, ColorType::Cmyk, dpi), Ok)?;
            let pixels = Arc::new(colours_of_inks(&inks.into_rgba8(), profile)?.into());
            return Ok(Self { pixels, dpi, format, unchanged_jpeg: None, cmyk_jpeg: Some(cmyk_jpeg) });
        }
        let pixels = in_eight_bits(raster.dynamic());
        Ok(match profile.and_then(|profile| in_srgb(&pixels, &profile)) {
            Some(pixels) => Self { pixels: Arc::new(pixels), dpi, format, unchanged_jpeg: None, cmyk_jpeg: None },
            None => Self { pixels, dpi, format, unchanged_jpeg: bare_jpeg, cmyk_jpeg: None },
        })
    }

    pub(super) fn is_jpeg(&self) -> bool {
        self.format == ExchangeFormat::Jpg
    }

    /// A JPEG stays one, since a photo would be many times larger as a PNG.
    pub(super) fn as_jpeg_or_png(&self) -> Result<Vec<u8>> {
        match &self.unchanged_jpeg {
            Some(jpeg) => Ok(jpeg.clone()),
            None if !self.is_jpeg() => encode_png(&self.pixels, self.dpi),
            None if self.pixels.color().has_color() => jpeg::encode(&self.pixels, ColorType::Rgb, self.dpi),
            None => jpeg::encode(&self.pixels, ColorType::Luma, self.dpi),
        }
    }

    pub(super) fn in_own_format(&self) -> Result<Vec<u8>> {
        if matches!(self.format, ExchangeFormat::Jpg | ExchangeFormat::Png) {
            return self.as_jpeg_or_png();
        }
        let mut bytes = Cursor::new(Vec::new());
        self.pixels.write_to(&mut bytes, self.format.into())?;
        Ok(bytes.into_inner())
    }
}

fn in_eight_bits(pixels: &Arc<DynamicImage>) -> Arc<DynamicImage> {
    let colour = pixels.color();
    Arc::new(match colour.channel_count() {
        channels if channels == colour.bytes_per_pixel() => return Arc::clone(pixels),
        1 => pixels.to_luma8().into(),
        2 => pixels.to_luma_alpha8().into(),
        3 => pixels.to_rgb8().into(),
        _ => pixels.to_rgba8().into(),
    })
}

fn to_srgb(profile: &ColorProfile, from: Layout, to: Layout) -> Option<Arc<Transform8BitExecutor>> {
    // A profile's CICP tag may describe video's transfer curve, which is not what its own curves say of a still.
    let options = TransformOptions { allow_use_cicp_transfer: false, ..TransformOptions::default() };
    profile.create_transform_8bit(from, &ColorProfile::new_srgb(), to, options).ok()
}

/// Nothing if the pixels can stay as they are, since `profile` is sRGB by any name, or does not fit them.
fn in_srgb(pixels: &DynamicImage, profile: &ColorProfile) -> Option<DynamicImage> {
    let is_grey = profile.color_space == DataColorSpace::Gray && !pixels.color().has_color();
    let converted: DynamicImage = if is_grey {
        let (greys, mut shown) = (Vec::from_iter(0..=u8::MAX), [[0; 3]; 256]);
        to_srgb(profile, Layout::Gray, Layout::Rgb)?.transform(&greys, shown.as_flattened_mut()).ok()?;
        let mut pixels = pixels.to_luma_alpha8();
        pixels.pixels_mut().for_each(|pixel| pixel[0] = shown[usize::from(pixel[0])][1]);
        pixels.into()
    } else if profile.color_space == DataColorSpace::Rgb {
        let transform = to_srgb(profile, Layout::Rgba, Layout::Rgba).filter(|it| changes_colours(it.as_ref()))?;
        let mut converted = RgbaImage::new(pixels.width(), pixels.height());
        transform.transform(&pixels.to_rgba8(), &mut converted).ok()?;
        converted.into()
    } else {
        return None;
    };
    Some(match pixels.color().channel_count() {
        1 => converted.into_luma8().into(),
        2 => converted.into_luma_alpha8().into(),
        3 => converted.into_rgb8().into(),
        _ => converted,
    })
}

/// Whether a spread of colours moves by more than the rounding in which copies of the sRGB profile differ.
fn changes_colours(transform: &Transform8BitExecutor) -> bool {
    const LEVELS: [u8; 4] = [40, 100, 160, 220];
    let before = Vec::from_iter((0..64).flat_map(|at| [LEVELS[at / 16], LEVELS[at / 4 % 4], LEVELS[at % 4], u8::MAX]));
    let mut after = before.clone();
    transform.transform(&before, &mut after).is_ok() && before.iter().zip(after).any(|(old, new)| old.abs_diff(new) > 1)
}

/// How the inks look, by the picture's own `profile` or else by the press's.
fn colours_of_inks(inks: &RgbaImage, profile: Option<ColorProfile>) -> Result<RgbImage> {
    let own = profile.filter(|profile| profile.color_space == DataColorSpace::Cmyk);
    let transform = own.iter().chain([&*PRESS_PROFILE]).find_map(|profile| to_srgb(profile, Layout::Rgba, Layout::Rgb));
    let mut colours = RgbImage::new(inks.width(), inks.height());
    transform.expect("the press's profile converts to sRGB").transform(inks, &mut colours)?;
    Ok(colours)
}
