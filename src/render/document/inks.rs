//! From colours to a press's own inks, and back for a screen.
//!
//! Typst tags every grey or RGB image with an ICC profile, and can embed CMYK only as a JPEG, whose losses would break
//! a limit on ink. So images reach Typst opaque, and are converted in its PDF.

use anyhow::Result;
use lopdf::{Document, Object, Stream};
use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem};
use typst::visualize::{self, Cmyk, Color, Image, ImageKind, PixelEncoding, PixelFormat, ProcessColor, RasterImage};

use super::frames;
use crate::book::{Colour, Paint};
use crate::render::picture::map_pixels;

/// Gives grey images to the black ink alone and, with a limit on the total ink, separates all others into CMYK.
/// Returns whether any changed.
pub(super) fn convert_images(pdf: &mut Document, ink_percent: Option<u16>) -> Result<bool> {
    let images = pdf.objects.iter().filter_map(|(&id, object)| {
        let image = object.as_stream().ok()?;
        let is_image = image.dict.get(b"Subtype").and_then(Object::as_name).ok()? == b"Image";
        is_image.then(|| (id, has_grey_profile(pdf, image)))
    });
    let mut has_changed = false;
    for (id, is_grey) in images.collect::<Vec<_>>() {
        let image = pdf.get_object_mut(id)?.as_stream_mut()?;
        match ink_percent {
            _ if is_grey => image.dict.set("ColorSpace", "DeviceGray"),
            Some(percent) => separate(image, percent)?,
            None => continue,
        }
        has_changed = true;
    }
    // The profiles that nothing uses any more.
    pdf.prune_objects();
    Ok(has_changed)
}

fn has_grey_profile(pdf: &Document, image: &Stream) -> bool {
    let channels = || {
        let profile = image.dict.get_deref(b"ColorSpace", pdf).ok()?.as_array().ok()?.get(1)?;
        pdf.dereference(profile).ok()?.1.as_stream().ok()?.dict.get(b"N").ok()?.as_i64().ok()
    };
    channels() == Some(1)
}

fn separate(image: &mut Stream, ink_percent: u16) -> Result<()> {
    let rgb = if image.filters()? == [b"DCTDecode"] {
        image::load_from_memory(&image.content)?.into_rgb8().into_raw()
    } else {
        image.decompressed_content()?
    };
    image.set_plain_content(map_pixels(&rgb, |pixel| inks_of(pixel, ink_percent)));
    image.dict.set("ColorSpace", "DeviceCMYK");
    // A CMYK JPEG has one, since it is stored inverted.
    image.dict.remove(b"Decode");
    Ok(image.compress()?)
}

/// Mixed just as the cover's own colours are, so a picture that was flattened on one shows no edge.
fn inks_of(rgb: [u8; 3], ink_percent: u16) -> [u8; 4] {
    let Paint::Cmyk(inks) = Colour::from(rgb).paint(Some(ink_percent)) else {
        unreachable!("a limit on ink gives CMYK")
    };
    inks.map(|ink| (255.0 * ink).round() as u8)
}

/// Gives pictures the colours in which they will print. Typst already shows inks so, through a press's profile.
pub(super) fn as_printed(mut frame: Frame, ink_percent: u16) -> Frame {
    let printed = |pixel| {
        let [c, m, y, k] = inks_of(pixel, ink_percent).map(|ink| f32::from(ink) / 255.0);
        let shown = ProcessColor::Cmyk(Cmyk { c, m, y, k }).to_rgb();
        [shown.red, shown.green, shown.blue].map(|light| (255.0 * light).round() as u8)
    };
    frames::edit(&mut frame, &|item| {
        if let FrameItem::Image(image, ..) = item
            && let ImageKind::Raster(raster) = image.kind()
        {
            let format = PixelFormat { encoding: PixelEncoding::Rgb8, width: raster.width(), height: raster.height() };
            let pixels = Bytes::new(map_pixels(&raster.dynamic().to_rgb8(), printed));
            *image = Image::plain(RasterImage::plain(pixels, format).expect("no pixel was added or lost"));
        }
        true
    });
    frame
}

/// Turns inks back into the colours that they were mixed from, which pictures still have.
pub(super) fn as_chosen(mut frame: Frame) -> Frame {
    frames::edit(&mut frame, &|item| {
        let (fill, stroke) = match item {
            FrameItem::Text(text) => (Some(&mut text.fill), text.stroke.as_mut()),
            FrameItem::Shape(shape, _) => (shape.fill.as_mut(), shape.stroke.as_mut()),
            _ => (None, None),
        };
        for paint in fill.into_iter().chain(stroke.map(|stroke| &mut stroke.paint)) {
            if let visualize::Paint::Solid(Color::Process(ProcessColor::Cmyk(inks))) = *paint {
                let light = |ink: f32| (255.0 * (1.0 - ink) * (1.0 - inks.k)).round() as u8;
                *paint = Color::from_u8(light(inks.c), light(inks.m), light(inks.y), u8::MAX).into();
            }
        }
        true
    });
    frame
}
