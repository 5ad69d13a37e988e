//! The pictures that stand for digits.
//!
//! Each becomes a small bitmap on white, whatever the printer. A PDF holds a bitmap once, however often it is shown,
//! but repeats a drawing at every place.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use image::DynamicImage;
use image::imageops::FilterType;

use super::{Picture, PictureReader, lay_out, on_white};
use crate::book::{DataFile, INCH};
use crate::render::document::{encode_png, rasterise};

/// In pixels. That is 600 dpi in the largest cell.
const LONGEST_SIDE: u32 = 600;
/// A picture with no pixel darker than this grey would pass for an empty cell.
const PALEST_INK: u8 = 230;

impl PictureReader {
    /// The picture of each digit from 1, by the path at which templates find it.
    pub fn symbols(&self, files: &[PathBuf], in_colour: bool) -> Result<Vec<DataFile>> {
        let mut symbols = Vec::<DataFile>::new();
        for (digit, file) in (1..).zip(files) {
            let name = file.display();
            let picture = self.read(file).and_then(small).with_context(|| format!("picture {digit} of `symbols`"))?;
            let pixels = on_white(&picture, self.press, in_colour);
            ensure!(
                pixels.as_bytes().iter().any(|&channel| channel < PALEST_INK),
                "{name} in `symbols` is too pale to be seen on white paper; give a darker picture"
            );
            let bytes = encode_png(&pixels, None)?;
            if let Some(earlier) = symbols.iter().position(|symbol| symbol.bytes == bytes) {
                bail!(
                    "pictures {} and {digit} of `symbols`, {} and {name}, print the same; give each digit its own",
                    earlier + 1,
                    files[earlier].display()
                );
            }
            symbols.push(DataFile { path: format!("data/symbol-{digit}"), bytes });
        }
        Ok(symbols)
    }
}

/// Its pixels, and no more of them than a cell can show.
fn small(picture: Picture) -> Result<DynamicImage> {
    let drawing = match picture {
        Picture::Bitmap(bitmap) if bitmap.pixels.width().max(bitmap.pixels.height()) <= LONGEST_SIDE => {
            return Ok((*bitmap.pixels).clone());
        }
        Picture::Bitmap(bitmap) => return Ok(bitmap.pixels.resize(LONGEST_SIDE, LONGEST_SIDE, FilterType::Triangle)),
        Picture::Svg(svg) => svg.into_bytes(),
        Picture::Pdf(pdf) => pdf,
    };
    let page = lay_out(&drawing)?;
    let points = page.frame.width().max(page.frame.height()).to_pt();
    Ok(rasterise(&page, f64::from(LONGEST_SIDE) * INCH / points).into())
}
