//! The user's pictures that shape the pages: a frame, a background, and whole pages of their own.
//!
//! Each is looked at before anything is laid out, since where it has ink decides the room for the puzzles, and whether
//! the book needs bleed.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use image::{GrayImage, Luma};
use serde::Serialize;

use super::picture::{Picture, PictureReader};
use crate::book::{Book, DataFile, Press, Sheet, Sides, Surface};

const MOST_OWN_PAGES: usize = 100;
/// The longer side of the thumbnail in which ink is looked for, in pixels.
const THUMBNAIL: u32 = 300;
/// A pixel that is at least so light counts as paper, in spite of a JPEG's noise.
const PAPER: u8 = 240;
/// Black type reads well on a pixel that is at least so light.
const PALE: u8 = 200;
/// The least share of a frame's width, and of its height, that must be empty.
const LEAST_OPENING: f64 = 0.5;
/// A picture whose shape is within this factor of the page's loses little when it fills the page.
const NEAR_SHAPE: f64 = 1.12;

/// It is `data/artwork.json`.
#[derive(Default, Serialize)]
pub(super) struct Artwork {
    frame: Option<Frame>,
    background: Option<Background>,
    front_pages: Vec<OwnPage>,
    back_pages: Vec<OwnPage>,
    #[serde(skip)]
    pictures: Vec<DataFile>,
}

#[derive(Serialize)]
struct Frame {
    path: String,
    /// How thick it is on each side, in shares of its width and height.
    #[serde(skip)]
    border: Sides,
}

#[derive(Serialize)]
struct Background {
    path: String,
    /// Type can be read on it, so it needs no white panel.
    is_pale: bool,
}

#[derive(Serialize)]
struct OwnPage {
    path: String,
    /// Its ink runs off its edges, and so it will off the page's.
    fills_page: bool,
    /// The paper round its ink, in shares of its width and height.
    blank: Sides,
}

impl Artwork {
    pub fn read(book: &Book, reader: &PictureReader) -> Result<Self> {
        let (mut artwork, press) = (Self::default(), book.press()?);
        if let Some(file) = &book.style.frame {
            let (path, thumbnail) = artwork.add("style-frame", reader.read(file)?, press)?;
            let border = thumbnail.border().with_context(|| {
                format!("{} has no empty middle for the puzzles; give it as `background` instead", file.display())
            })?;
            artwork.frame = Some(Frame { path, border });
        }
        if let Some(file) = &book.style.background {
            let (path, thumbnail) = artwork.add("style-background", reader.read(file)?, press)?;
            artwork.background = Some(Background { path, is_pale: thumbnail.0.pixels().all(|it| it[0] >= PALE) });
        }
        artwork.front_pages = artwork.own_pages("front_pages", &book.front_pages, reader, press)?;
        artwork.back_pages = artwork.own_pages("back_pages", &book.back_pages, reader, press)?;
        Ok(artwork)
    }

    /// `sheet`, with the frame and the bleed that the pictures need.
    pub fn fit(&self, sheet: Sheet, press: Press) -> Result<Sheet> {
        let mut own_pages = self.front_pages.iter().chain(&self.back_pages);
        let needs_bleed = self.background.is_some() || own_pages.any(|page| page.fills_page);
        let sheet = if needs_bleed { sheet.with_bleed(press) } else { sheet };
        self.frame.as_ref().map_or(Ok(sheet), |frame| sheet.framed(frame.border))
    }

    pub fn data_files(&self) -> impl Iterator<Item = DataFile> {
        self.pictures.iter().cloned().chain([DataFile::json("artwork", self)])
    }

    fn own_pages(
        &mut self,
        key: &str,
        files: &[PathBuf],
        reader: &PictureReader,
        press: Press,
    ) -> Result<Vec<OwnPage>> {
        let mut pages = Vec::new();
        for file in files {
            for picture in pages_of(file, reader, MOST_OWN_PAGES - pages.len())? {
                let (path, thumbnail) = self.add(key, picture, press)?;
                let stretch = thumbnail.shape() / (press.trim.width / press.trim.height);
                let fills_page = stretch.max(1.0 / stretch) <= NEAR_SHAPE && thumbnail.has_ink_on_edge();
                pages.push(OwnPage { path, fills_page, blank: thumbnail.blank() });
            }
        }
        Ok(pages)
    }

    /// Its path starts with the `key` that brought it, by which preflight tells what to mend.
    fn add(&mut self, key: &str, picture: Picture, press: Press) -> Result<(String, Thumbnail)> {
        let (path, thumbnail) = (format!("data/{key}-{}", self.pictures.len()), Thumbnail::of(&picture)?);
        self.pictures.push(DataFile { path: path.clone(), bytes: picture.fitted(press, Surface::Page)? });
        Ok((path, thumbnail))
    }
}

/// Each page of a PDF as a picture of its own, or else the one picture in `file`.
fn pages_of(file: &Path, reader: &PictureReader, most: usize) -> Result<Vec<Picture>> {
    let (picture, name) = (reader.read(file)?, file.display());
    let check = |count: usize| {
        ensure!(count <= most, "{name} brings your own pages to over {MOST_OWN_PAGES}; give fewer");
        Ok(())
    };
    let Picture::Pdf(bytes) = &picture else { return check(1).and(Ok(vec![picture])) };
    let whole = lopdf::Document::load_mem(bytes)?;
    let numbers = Vec::from_iter(whole.get_pages().into_keys());
    check(numbers.len())?;
    let alone = |&kept: &u32| {
        let (mut pdf, mut bytes) = (whole.clone(), Vec::new());
        pdf.delete_pages(&Vec::from_iter(numbers.iter().copied().filter(|&number| number != kept)));
        pdf.prune_objects();
        pdf.save_to(&mut bytes)?;
        Ok(Picture::Pdf(bytes))
    };
    numbers.iter().map(alone).collect()
}

/// A picture in small, as it looks on white paper.
struct Thumbnail(GrayImage);

impl Thumbnail {
    fn of(picture: &Picture) -> Result<Self> {
        let (_, pixels) = picture.sketch(THUMBNAIL)?;
        let clear = image::imageops::grayscale_alpha(&pixels);
        Ok(Self(GrayImage::from_fn(pixels.width(), pixels.height(), |x, y| {
            let [light, alpha] = clear[(x, y)].0.map(u16::from);
            Luma([(255 - (255 - light) * alpha / 255) as u8])
        })))
    }

    /// Its width over its height.
    fn shape(&self) -> f64 {
        f64::from(self.0.width()) / f64::from(self.0.height())
    }

    fn has_ink(&self, columns: Range<u32>, rows: Range<u32>) -> bool {
        rows.into_iter().any(|y| columns.clone().any(|x| self.0[(x, y)][0] < PAPER))
    }

    fn has_ink_on_edge(&self) -> bool {
        let Sides { left, top, right, bottom } = self.blank();
        left.min(top).min(right).min(bottom) == 0.0
    }

    /// The paper round all of its ink.
    fn blank(&self) -> Sides {
        let (width, height) = self.0.dimensions();
        let span = |inked: Vec<u32>| Some(*inked.first()?..inked.last()? + 1);
        let columns = span((0..width).filter(|&x| self.has_ink(x..x + 1, 0..height)).collect());
        let rows = span((0..height).filter(|&y| self.has_ink(0..width, y..y + 1)).collect());
        self.around(columns.unwrap_or(width / 2..width / 2), rows.unwrap_or(height / 2..height / 2))
    }

    /// What lies round the empty rectangle in its middle, if that is large enough for a page's contents.
    fn border(&self) -> Option<Sides> {
        let (width, height) = self.0.dimensions();
        let middle = |length: u32| {
            let border = (f64::from(length) * (1.0 - LEAST_OPENING) / 2.0) as u32;
            border..length - border
        };
        let (mut columns, mut rows) = (middle(width), middle(height));
        if self.has_ink(columns.clone(), rows.clone()) {
            return None;
        }
        // All four sides move out in step, so that an ornament in a corner costs as much in width as in height.
        for _ in 0..width.max(height) {
            let is_free = |x: u32| x < width && !self.has_ink(x..x + 1, rows.clone());
            columns.start -= u32::from(columns.start.checked_sub(1).is_some_and(is_free));
            columns.end += u32::from(is_free(columns.end));
            let is_free = |y: u32| y < height && !self.has_ink(columns.clone(), y..y + 1);
            rows.start -= u32::from(rows.start.checked_sub(1).is_some_and(is_free));
            rows.end += u32::from(is_free(rows.end));
        }
        Some(self.around(columns, rows))
    }

    /// What lies round these pixels, in shares of its width and height.
    fn around(&self, columns: Range<u32>, rows: Range<u32>) -> Sides {
        let (width, height) = self.0.dimensions();
        let share = |part: u32, whole: u32| f64::from(part) / f64::from(whole);
        Sides {
            left: share(columns.start, width),
            top: share(rows.start, height),
            right: share(width - columns.end, width),
            bottom: share(height - rows.end, height),
        }
    }
}
