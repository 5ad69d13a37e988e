//! A PDF's images in a press's own inks.
//!
//! Typst tags every grey or RGB image with an ICC profile, and can embed CMYK only as a JPEG, whose losses would break
//! a limit on ink. So images reach Typst opaque, and are converted here.

use anyhow::Result;
use lopdf::{Document, Object, Stream};

use crate::book::{Colour, Paint};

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

/// Pixels are mixed just as the cover's own colours are, so a picture that was flattened on one shows no edge.
fn separate(image: &mut Stream, ink_percent: u16) -> Result<()> {
    let rgb = if image.filters()? == [b"DCTDecode"] {
        image::load_from_memory(&image.content)?.into_rgb8().into_raw()
    } else {
        image.decompressed_content()?
    };
    let mut cmyk = Vec::with_capacity(rgb.len() / 3 * 4);
    for run in rgb.as_chunks::<3>().0.chunk_by(PartialEq::eq) {
        let Paint::Cmyk(inks) =
            run[0].map(|part| format!("{part:02x}")).concat().parse::<Colour>()?.paint(Some(ink_percent))
        else {
            unreachable!("a limit on ink gives CMYK")
        };
        let pixel = inks.map(|ink| (255.0 * ink).round() as u8);
        run.iter().for_each(|_| cmyk.extend_from_slice(&pixel));
    }
    image.set_plain_content(cmyk);
    image.dict.set("ColorSpace", "DeviceCMYK");
    // A CMYK JPEG has one, since it is stored inverted.
    image.dict.remove(b"Decode");
    Ok(image.compress()?)
}
