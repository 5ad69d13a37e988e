//! What a shop is told and shown of a book and its cover.

use anyhow::Result;
use jpeg_encoder::{ColorType, Encoder, PixelDensity, SamplingFactor};
use typst::foundations::{NativeElement, StyleChain};
use typst::introspection::Introspector;
use typst::layout::{Abs, Frame, Point, Size};
use typst::model::HeadingElem;
use typst_layout::Page;

use super::{Document, frames, inks, png, png_of_width, rasterise};
use crate::book::{Chapter, Cover, Pagination};

const FRONT_DPI: u16 = 300;
const FRONT_QUALITY: u8 = 92;

impl Document {
    pub fn pagination(&self) -> Pagination {
        let introspector = self.paged.introspector();
        let chapters = introspector.query(&HeadingElem::ELEM.select()).into_iter().filter_map(|element| {
            let heading = element.to_packed::<HeadingElem>()?;
            let first_page = introspector.page(element.location()?)?.get();
            let is_chapter = heading.resolve_level(StyleChain::default()).get() == 1;
            is_chapter.then(|| Chapter { title: heading.body.plain_text().into(), first_page })
        });
        let blank = (1..)
            .zip(self.paged.pages())
            .filter(|(number, page)| !self.drawn.contains_key(number) && frames::is_blank(&page.frame));
        let size = frames::whole(&self.paged.pages()[0]).size();
        Pagination {
            page_size: [size.x, size.y].map(Abs::to_pt),
            count: self.page_count(),
            chapters: chapters.collect(),
            blank: blank.map(|(number, _)| number).collect(),
        }
    }

    /// The whole sheet of this cover, in the colours in which it will print.
    pub fn cover_png(&self, cover: &Cover, dpi: u32) -> Result<Vec<u8>> {
        png(&frames::page_of(self.printed_sheet(cover)), dpi)
    }

    /// This cover once it is cut, or only its front, so many pixels wide.
    pub fn cut_cover_png(&self, cover: &Cover, is_front: bool, pixels: u32) -> Result<Vec<u8>> {
        let left = if is_front { cover.front_left } else { cover.bleed };
        png_of_width(&cut(self.printed_sheet(cover), cover, left), pixels)
    }

    /// A page, counted from 1, once it is cut. It is so many pixels wide.
    pub fn page_png(&self, number: usize, pixels: u32) -> Option<Result<Vec<u8>>> {
        Some(png_of_width(&self.page(number)?, pixels))
    }

    fn printed_sheet(&self, cover: &Cover) -> Frame {
        let sheet = frames::whole(&self.paged.pages()[0]);
        match cover.separation {
            Some(separation) => inks::as_printed(sheet, separation),
            None => sheet,
        }
    }

    /// The front of this cover, once it is cut.
    pub fn front_jpeg(&self, cover: &Cover) -> Result<Vec<u8>> {
        let front = cut(frames::whole(&self.paged.pages()[0]), cover, cover.front_left);
        let pixels = rasterise(&front, FRONT_DPI.into());

        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, FRONT_QUALITY);
        encoder.set_density(PixelDensity::dpi(FRONT_DPI));
        // Coloured lettering keeps its edges only if colour is sampled at every pixel.
        encoder.set_sampling_factor(SamplingFactor::R_4_4_4);
        encoder.encode(&pixels, pixels.width().try_into()?, pixels.height().try_into()?, ColorType::Rgba)?;
        Ok(bytes)
    }
}

/// What is left of a cover's `sheet` when it is cut, from `left` to the far edge of its front.
fn cut(sheet: Frame, cover: &Cover, left: f64) -> Page {
    let [width, height] = cover.panel;
    let mut frame = Frame::hard(Size::new(Abs::pt(width + (cover.front_left - left)), Abs::pt(height)));
    frame.push_frame(-Point::new(Abs::pt(left), Abs::pt(cover.bleed)), sheet);
    frames::page_of(frame)
}
