//! A document's pages as PNG files, and a contact sheet of its spreads.

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use typst::foundations::Smart;
use typst::layout::{Abs, Frame, FrameItem, Point, Size};
use typst::syntax::Span;
use typst::visualize::{Color, Geometry};
use typst_layout::Page;

use super::Document;
use super::document::png;
use crate::diagnostic::{Diagnostic, Reporter};
use crate::language::counted;
use crate::output::Folder;

const PAGE_DPI: u32 = 150;
const CONTACT_SHEET: &str = "contact-sheet.png";
const CONTACT_SHEET_PIXELS: f64 = 3600.0;

/// A page or a run of pages, counted from 1, with both ends included.
#[derive(Clone)]
pub(crate) struct PageRange(RangeInclusive<usize>);

impl FromStr for PageRange {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (first, last) = text.split_once("..").or_else(|| text.split_once(['-', '–'])).unwrap_or((text, text));
        let number = |end: &str| end.trim().parse().context("give pages by number, such as 3 or 10..14");
        let (first, last) = (number(first)?, number(last)?);
        ensure!(first > 0, "pages are counted from 1");
        ensure!(first <= last, "it runs backwards; write {last}..{first}");
        Ok(Self(first..=last))
    }
}

/// Writes `page-001.png` and so on for the pages in `ranges`, and says so. With no range, it writes every page and
/// `contact-sheet.png`.
pub(crate) fn write_preview(
    document: &Document,
    ranges: &[PageRange],
    folder: &Folder,
    reporter: &dyn Reporter,
) -> Result<()> {
    let count = document.page_count();
    if let Some(missing) = ranges.iter().map(|range| *range.0.start()).find(|&first| first > count) {
        let cause = format!("cannot draw page {missing}, since the book ends with page {count}");
        bail!(Diagnostic::error(cause).remedy("choose pages that it has"));
    }
    let is_wanted = |number: &usize| ranges.is_empty() || ranges.iter().any(|range| range.0.contains(number));
    let draw = |(number, page): (usize, Page)| Ok((format!("page-{number:03}.png"), png(&page, PAGE_DPI)?));
    let wanted =
        (1..=count).into_par_iter().filter(is_wanted).filter_map(|number| Some((number, document.page(number)?)));
    let mut images = wanted.map(draw).collect::<Result<Vec<_>>>()?;
    let written = if ranges.is_empty() {
        let sheet = contact_sheet(&Vec::from_iter(document.pages()));
        let dpi = (CONTACT_SHEET_PIXELS / sheet.frame.width().to_inches()).ceil() as u32;
        images.push((CONTACT_SHEET.to_owned(), png(&sheet, dpi)?));
        format!("the pages and {CONTACT_SHEET}")
    } else {
        counted(images.len() as u64, "page")
    };
    folder.write(&images)?;
    // Pictures left from an earlier build would pass for part of this one.
    folder.remove_all_but(&Vec::from_iter(images.iter().map(|(name, _)| name.as_str())))?;
    reporter.note(format_args!("wrote {written} to {}", folder.path().display()));
    Ok(())
}

/// The spreads in rows, as the open book shows them: page 1 stands alone on the right.
fn contact_sheet(pages: &[Page]) -> Page {
    let size = pages[0].frame.size();
    let gap = size.x * 0.12;
    let spreads = pages.len() / 2 + 1;
    let columns = (spreads as f64 * 0.6).sqrt().ceil() as usize;
    let corner = |column: usize, row: usize| {
        Point::new(gap + (size.x * 2.0 + gap) * column as f64, gap + (size.y + gap) * row as f64)
    };

    let far = corner(columns, spreads.div_ceil(columns));
    let mut frame = Frame::hard(Size::new(far.x, far.y));
    for (number, page) in (1..).zip(pages) {
        let spread = number / 2;
        let across = if number % 2 == 1 { size.x + gap * 0.05 } else { Abs::zero() };
        let position = corner(spread % columns, spread / columns) + Point::with_x(across);
        frame.push(position, FrameItem::Shape(Geometry::Rect(size).filled(Color::WHITE), Span::detached()));
        frame.push_frame(position, page.frame.clone());
    }
    Page { frame, fill: Smart::Custom(Some(Color::GRAY.into())), ..pages[0].clone() }
}
