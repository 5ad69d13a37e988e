//! What a JPEG needs that the `image` crate lacks: its inks, and a copy of its pixels that loses no detail.

use anyhow::{Context, Result};
use image::{DynamicImage, RgbaImage};
use jpeg_encoder::{ColorType, Encoder, PixelDensity, SamplingFactor};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

const START_OF_IMAGE: [u8; 2] = [0xff, 0xd8];
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
/// Adobe's segment, whose first twelve bytes say how the channels are coded.
const ADOBE: u8 = 0xee;

/// A decoder that has read the headers, and that gives CMYK if it is asked for pixels.
fn decoder(bytes: &[u8]) -> Option<JpegDecoder<ZCursor<&[u8]>>> {
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let options = options.jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok().and(Some(decoder))
}

/// The cyan, magenta, yellow and black of each pixel, as four channels. Nothing for any file but a CMYK JPEG.
pub(in crate::render) fn inks_of_jpeg(bytes: &[u8]) -> Result<Option<RgbaImage>> {
    let has_inks = |it: &JpegDecoder<_>| matches!(it.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let Some(mut decoder) = decoder(bytes).filter(has_inks) else { return Ok(None) };
    // Every program follows Photoshop in storing full ink as 0.
    let inks = decoder.decode()?.into_iter().map(|stored| u8::MAX - stored).collect();
    let info = decoder.info().context("it has no size")?;
    RgbaImage::from_raw(info.width.into(), info.height.into(), inks).context("it lacks pixels").map(Some)
}

/// The same compressed pixels under a header that says only their `dpi`. Metadata, comments, thumbnails, the profile
/// and whatever follows the image are left behind. Nothing if the file is irregular, and so must be encoded again.
pub(super) fn bare(bytes: &[u8], dpi: Option<f64>) -> Option<Vec<u8>> {
    // Under a JFIF header, three channels are taken to be YCbCr.
    decoder(bytes)?.input_colorspace().filter(|&space| space != ColorSpace::RGB)?;
    let [high, low] = whole_dpi(dpi).unwrap_or(1).to_be_bytes();
    let density = [dpi.is_some().into(), high, low, high, low];
    let mut bare = [&START_OF_IMAGE[..], b"\xff\xe0\0\x10JFIF\0\x01\x02", &density, b"\0\0"].concat();

    let mut rest = bytes.strip_prefix(&START_OF_IMAGE)?;
    loop {
        let (marker, length) = match *rest {
            [0xff, END_OF_IMAGE, ..] => return Some([&bare, &rest[..2]].concat()),
            [0xff, marker @ 0xc0..=0xfe, high, low, ..] => (marker, usize::from(u16::from_be_bytes([high, low]))),
            _ => return None,
        };
        let (segment, after) = rest.split_at_checked(2 + length)?;
        rest = after;
        match marker {
            // These are the frame's header and its tables.
            0xc0..=0xcf | 0xdb..=0xdd => bare.extend(segment),
            START_OF_SCAN => {
                // Within a scan, 0xff is followed by 0 or by a restart marker.
                let length = rest.windows(2).position(|pair| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7))?;
                bare.extend(segment.iter().chain(&rest[..length]));
                rest = &rest[length..];
            }
            ADOBE if segment.get(4..9) == Some(b"Adobe") => {
                bare.extend([0xff, ADOBE, 0, 14].iter().chain(segment.get(4..16)?));
            }
            _ => {}
        }
    }
}

/// `pixels` has the channels of `colour`.
pub(super) fn encode(pixels: &DynamicImage, colour: ColorType, dpi: Option<f64>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // Inks must stay as near as they can to what the designer chose.
    let mut encoder = Encoder::new(&mut bytes, if colour == ColorType::Cmyk { 100 } else { 97 });
    encoder.set_sampling_factor(SamplingFactor::R_4_4_4);
    encoder.set_density(whole_dpi(dpi).map(PixelDensity::dpi).unwrap_or_default());
    encoder.encode(pixels.as_bytes(), pixels.width().try_into()?, pixels.height().try_into()?, colour)?;
    Ok(bytes)
}

fn whole_dpi(dpi: Option<f64>) -> Option<u16> {
    dpi.map(|dpi| (dpi.round() as u16).max(1))
}
