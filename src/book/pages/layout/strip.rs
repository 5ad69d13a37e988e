//! What stands under the grids on each page of puzzles: a key to the symbols, and a quotation.

use serde::Serialize;

use super::text::{Ruler, Type};
use crate::book::{Book, Sheet};

// In ems of the book's text.
const KEY_HEIGHT: f64 = 2.2;
const LINE_HEIGHT: f64 = 1.4;
const SPACE_ABOVE: f64 = 0.9;

/// The heights of the two, in points, each with the space above it. A book that lacks one has no height for it.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Strip {
    key: f64,
    /// How many symbols the key shows.
    symbols: usize,
    quotation: f64,
    space_above: f64,
}

impl Strip {
    /// For pages whose largest grid has so many `symbols`.
    pub fn new(book: &Book, sheet: &Sheet, ruler: &dyn Ruler, symbols: usize) -> Self {
        let size = sheet.sizes.body_type;
        // A theme may set them in italics, which are no wider than bold.
        let measured = Type { ruler, size, is_bold: true };
        let lines = book.style.all_quotations().iter().filter_map(|quotation| {
            let text = measured.text([quotation.to_string()])?;
            Some(text.lines(sheet.text_width()).unwrap_or((text.width() / sheet.text_width()) as usize + 2))
        });
        Self {
            key: if book.symbols.needs_key() { (SPACE_ABOVE + KEY_HEIGHT) * size } else { 0.0 },
            symbols,
            quotation: lines.max().map_or(0.0, |lines| (SPACE_ABOVE + LINE_HEIGHT * lines as f64) * size),
            space_above: SPACE_ABOVE * size,
        }
    }

    pub(super) fn height(&self) -> f64 {
        self.key + self.quotation
    }
}
