//! From colours to a press's own inks, and back for a screen.
//!
//! Typst tags every grey or RGB image with an ICC profile, and can embed CMYK only as a JPEG, whose losses would break
//! a limit on ink. So images reach Typst opaque, and are converted in its PDF.

use anyhow::Result;
use lopdf::{Document, Object, Stream};
use typst::foundations::{Bytes, Smart};
use typst::layout::{Frame, FrameItem};
use typst::visualize::{Cmyk, Color, Image, ImageKind, Paint, PixelEncoding, PixelFormat, ProcessColor, RasterImage};
use typst_layout::Page;

use super::frames;
use crate::book::{Inks, Separation};
use crate::render::picture::{inks_of_jpeg, map_pixels};

/// Gives grey images to the black ink alone and, with a `separation`, turns all others into CMYK.
/// Returns whether any changed.
pub(super) fn convert_images(pdf: &mut Document, separation: Option<&Separation>) -> Result<bool> {
    let images = pdf.objects.iter().filter_map(|(&id, object)| {
        let image = object.as_stream().ok()?;
        let is_image = image.dict.get(b"Subtype").and_then(Object::as_name).ok()? == b"Image";
        is_image.then(|| (id, has_grey_profile(pdf, image)))
    });
    let mut has_changed = false;
    for (id, is_grey) in images.collect::<Vec<_>>() {
        let image = pdf.get_object_mut(id)?.as_stream_mut()?;
        match separation {
            _ if is_grey => image.dict.set("ColorSpace", "DeviceGray"),
            Some(separation) => separate(image, separation)?,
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

fn separate(image: &mut Stream, separation: &Separation) -> Result<()> {
    let inks = if image.filters()? != [b"DCTDecode"] {
        map_pixels(&image.decompressed_content()?, |colour| separation.inks(colour))
    } else if let Some(inks) = inks_of_jpeg(&image.content)? {
        map_pixels(&inks, |inks| separation.limited(inks))
    } else {
        map_pixels(&image::load_from_memory(&image.content)?.into_rgb8(), |colour| separation.inks(colour))
    };
    image.set_plain_content(inks);
    image.dict.set("ColorSpace", "DeviceCMYK");
    // A CMYK JPEG has one, since it is stored inverted.
    image.dict.remove(b"Decode");
    Ok(image.compress()?)
}

/// Gives pictures the colours in which they will print. Typst already shows inks so, through the press's profile.
pub(super) fn as_printed(mut frame: Frame, separation: &Separation) -> Frame {
    frames::edit(&mut frame, &mut |item| {
        if let FrameItem::Image(image, ..) = item
            && let ImageKind::Raster(raster) = image.kind()
        {
            let pixels = match inks_of_jpeg(raster.data()) {
                Ok(Some(inks)) => map_pixels(&inks, |inks| colour_of(separation.limited(inks))),
                _ => map_pixels(&raster.dynamic().to_rgb8(), |colour| colour_of(separation.inks(colour))),
            };
            let format = PixelFormat { encoding: PixelEncoding::Rgb8, width: raster.width(), height: raster.height() };
            *image = Image::plain(RasterImage::plain(Bytes::new(pixels), format).expect("no pixel was added or lost"));
        }
        true
    });
    frame
}

fn colour_of(inks: Inks) -> [u8; 3] {
    let [c, m, y, k] = inks.map(|ink| f32::from(ink) / 255.0);
    let shown = ProcessColor::Cmyk(Cmyk { c, m, y, k }).to_rgb();
    [shown.red, shown.green, shown.blue].map(|light| (255.0 * light).round() as u8)
}

/// Turns a screen's greys into tints of black ink. A press would print them, and Typst's `black`, with four plates.
pub(super) fn on_black_plate(mut page: Page) -> Page {
    let to_ink = |paint: &mut Paint| {
        if let Paint::Solid(Color::Process(ProcessColor::Luma(grey))) = *paint
            && grey.alpha == 1.0
        {
            *paint = Color::Process(ProcessColor::Cmyk(Cmyk { c: 0.0, m: 0.0, y: 0.0, k: 1.0 - grey.luma })).into();
        }
    };
    if let Smart::Custom(Some(fill)) = &mut page.fill {
        to_ink(fill);
    }
    frames::edit(&mut page.frame, &mut |item| {
        let (fill, stroke) = match item {
            FrameItem::Text(text) => (Some(&mut text.fill), text.stroke.as_mut()),
            FrameItem::Shape(shape, _) => (shape.fill.as_mut(), shape.stroke.as_mut()),
            _ => (None, None),
        };
        fill.into_iter().chain(stroke.map(|stroke| &mut stroke.paint)).for_each(to_ink);
        true
    });
    page
}
