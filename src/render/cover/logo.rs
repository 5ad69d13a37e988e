//! A logo on the cover's colour, for which it was seldom drawn.

use std::path::Path;

use anyhow::Result;

use crate::book::Colour;
use crate::diagnostic::Diagnostic;
use crate::render::document::encode_png;
use crate::render::picture::{Origin, Picture, PictureReader};

/// The longer side of the copy that is judged, in pixels. It is sharp at any size that a cover gives a logo.
const SKETCH_SIDE: u32 = 1200;
/// A pixel with less alpha is more ground than logo.
const HALF_CLEAR: u8 = 128;

pub(super) struct Logo {
    pub picture: Picture,
    /// It has no background of its own.
    pub is_clear: bool,
    pub remark: Option<Diagnostic>,
}

impl Logo {
    /// A logo in one colour that would be lost on the `ground` takes that of the `lettering`, as a designer reverses it.
    pub fn read(file: &Path, reader: &PictureReader, ground: Colour, lettering: Colour) -> Result<Self> {
        let (picture, name) = (reader.read(file)?, file.display().to_string());
        let (_, mut sketch) = picture.sketch(SKETCH_SIDE)?;
        // A drawing may end within its last row and column of pixels.
        let is_whole = |x, y| x + 1 < sketch.width() && y + 1 < sketch.height();
        let is_clear = sketch.enumerate_pixels().any(|(x, y, pixel)| is_whole(x, y) && pixel[3] < HALF_CLEAR);
        let solid = sketch.pixels().filter(|pixel| pixel[3] >= HALF_CLEAR);
        let inks = Vec::from_iter(solid.map(|pixel| Colour::from([pixel[0], pixel[1], pixel[2]])));
        let is_lost = |ink: &&Colour| !ink.reads_on(ground) && ink.mixed(ground, 0.3).resembles(ground);
        if !is_clear || 4 * inks.iter().filter(is_lost).count() <= inks.len() {
            return Ok(Self { picture, is_clear, remark: None });
        }
        if !inks.iter().all(|ink| ink.resembles(inks[inks.len() / 2])) {
            let warning = Diagnostic::warning(format!("parts of {name} hardly show on the cover's colour"))
                .remedy("choose another `colour` under [cover], or give the logo a background of its own");
            return Ok(Self { picture, is_clear, remark: Some(warning) });
        }

        sketch.pixels_mut().for_each(|pixel| pixel.0[..3].copy_from_slice(&<[u8; 3]>::from(lettering)));
        let picture = reader.decode(&encode_png(&sketch.into(), None)?, Origin { name: &name, links: None })?;
        let note = format!("{name} would be lost on the cover's colour, so there it has that of the lettering");
        Ok(Self { picture, is_clear, remark: Some(Diagnostic::note(note)) })
    }
}
