//! A document's pages as PNG files, and a contact sheet of its spreads.

use anyhow::Result;
use rayon::prelude::*;
use typst::foundations::Smart;
use typst::layout::{Abs, Frame, FrameItem, Point, Size};
use typst::syntax::Span;
use typst::visualize::{Color, Geometry};
use typst_layout::Page;

use super::Document;
use super::document::png;
use crate::output::Folder;

const PAGE_DPI: u32 = 150;
const CONTACT_SHEET_PIXELS: f64 = 3600.0;

/// Writes `page-001.png` and so on, and `contact-sheet.png`.
pub(crate) fn write_preview(document: &Document, folder: &Folder) -> Result<()> {
    let pages = document.paged.pages();
    let name = |number: usize| format!("page-{number:03}.png");
    let drawn = pages.par_iter().enumerate().map(|(index, page)| Ok((name(index + 1), png(page, PAGE_DPI)?)));
    let mut images = drawn.collect::<Result<Vec<_>>>()?;
    let sheet = contact_sheet(pages);
    let dpi = (CONTACT_SHEET_PIXELS / sheet.frame.width().to_inches()).ceil() as u32;
    images.push(("contact-sheet.png".to_owned(), png(&sheet, dpi)?));
    folder.write(&images)?;
    // Pages left from a longer book would pass for part of this one.
    let mut later = (pages.len() + 1..).map(name).take_while(|name| folder.path().join(name).is_file());
    later.try_for_each(|name| folder.remove_if_ours(&name))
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
