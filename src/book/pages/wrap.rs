//! The measurements of a cover, in points.

use anyhow::{Context, Result, ensure};
use barcoders::sym::ean13::EAN13;
use serde::Serialize;

use crate::book::file::INCH;
use crate::book::{Book, Isbn, Length, Press, Separation};

/// The height of a line of type, with accents and descenders, as a share of its size.
const LINE_HEIGHT: f64 = 1.15;

/// The back, the spine and the front on one sheet, with bleed all round.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Cover {
    pub width: f64,
    pub height: f64,
    pub bleed: f64,
    pub spine: f64,
    /// The width and height of the back or the front, once cut.
    pub panel: [f64; 2],
    /// Text keeps this far from a cut edge.
    pub safe_margin: f64,
    /// Spine text keeps this far from a fold.
    pub spine_clearance: f64,
    /// The size of spine text, if the printer allows it and it fits.
    pub spine_type: Option<f64>,
    /// The left, top, width and height of the area that is kept for a barcode.
    pub barcode: [f64; 4],
    /// The barcode that we draw there.
    pub symbol: Option<Symbol>,
    /// Where we draw none, the area is a white box for the printer's.
    pub printer_adds_barcode: bool,
    /// How its colours become inks, if the printer takes only CMYK.
    #[serde(skip)]
    pub separation: Option<&'static Separation>,
}

/// An ISBN as EAN-13.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Symbol {
    isbn: String,
    digits: String,
    /// The start and the width of each bar, in modules, of which the symbol has 95.
    bars: Vec<[usize; 2]>,
}

impl Symbol {
    fn new(isbn: &Isbn) -> Self {
        let digits = isbn.digits();
        let modules = EAN13::new(&digits).expect("an ISBN has 13 digits, and its check digit was tested").encode();
        let (mut bars, mut start) = (Vec::new(), 0);
        for run in modules.chunk_by(PartialEq::eq) {
            if run[0] == 1 {
                bars.push([start, run.len()]);
            }
            start += run.len();
        }
        Self { isbn: isbn.hyphenated(), digits, bars }
    }
}

impl Cover {
    /// Type on a cover is at least this large, in a large-print book too.
    pub const LEAST_TYPE: f64 = 7.0;

    /// A `spine` that is given takes the place of the printer's formula.
    pub fn of(book: &Book, pages: usize, spine: Option<Length>) -> Result<Self> {
        let press = book.press()?;
        let cover = Self::new(press, pages, spine.map(|width| width.0))?;
        ensure!(
            book.isbn.is_some() || book.cover.barcode != Some(true),
            "`barcode = true` under [cover] needs the book's `isbn`; add that above the first line in brackets, or remove `barcode`"
        );
        let has_symbol = book.cover.barcode.unwrap_or(press.rules.needs_barcode || !press.rules.adds_barcode);
        Ok(Self { symbol: book.isbn.as_ref().filter(|_| has_symbol).map(Symbol::new), ..cover })
    }

    /// The same cover in the colours that were chosen, whichever the printer.
    pub fn for_screen(mut self) -> Self {
        self.separation = None;
        self
    }

    fn new(press: Press, pages: usize, given_spine: Option<f64>) -> Result<Self> {
        let spine = given_spine.or(press.spine_width(pages)).with_context(|| {
            format!(
                "{} publishes no spine formula; copy the width for {pages} pages from its cover template into `spine_width` under [cover]",
                press.rules.name
            )
        })?;
        let (rules, trim) = (press.cover_rules(), press.trim);
        let bleed = rules.bleed * INCH;
        let spine_clearance = press.fold_clearance(spine);
        let fitting_type = ((spine - 2.0 * spine_clearance) / LINE_HEIGHT).min(20.0);
        let safe_margin = press.rules.cover_margin * INCH;
        let [width, height] = [rules.barcode.width, rules.barcode.height].map(|inches| inches * INCH);
        let margin = safe_margin.max(rules.barcode.margin * INCH);
        Ok(Self {
            width: 2.0 * (trim.width + bleed) + spine,
            height: trim.height + 2.0 * bleed,
            bleed,
            spine,
            panel: [trim.width, trim.height],
            safe_margin,
            spine_clearance,
            spine_type: (pages >= press.rules.spine_text.pages && fitting_type >= Self::LEAST_TYPE)
                .then_some(fitting_type),
            barcode: [bleed + trim.width - margin - width, bleed + trim.height - margin - height, width, height],
            symbol: None,
            printer_adds_barcode: press.rules.adds_barcode,
            separation: press.rules.separation.as_ref(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::{Paper, Printer};

    fn cover(printer: Printer, trim: &str, pages: usize) -> Result<Cover> {
        Cover::new(Press::new(printer, Paper::White, trim.parse()?)?, pages, None)
    }

    #[test]
    fn sizes_match_the_printers_own_examples() {
        let inches = |cover: Cover| format!("{:.3} x {:.3}", cover.width / INCH, cover.height / INCH);
        assert_eq!(inches(cover(Printer::Kdp, "6x9", 120).unwrap()), "12.520 x 9.250");
        assert_eq!(inches(cover(Printer::Kdp, "letter", 200).unwrap()), "17.700 x 11.250");
        assert_eq!(inches(cover(Printer::Lulu, "6x9", 444).unwrap()), "13.310 x 9.250");
    }

    #[test]
    fn spine_text_needs_permission_and_room() {
        let has_text = |pages| cover(Printer::Kdp, "6x9", pages).unwrap().spine_type.is_some();
        assert_eq!([78, 80, 110].map(has_text), [false, false, true]);
        let press = Press::new(Printer::Ingram, Paper::White, "6x9".parse().unwrap()).unwrap();
        assert_eq!(
            [46, 48].map(|pages| Cover::new(press, pages, Some(INCH)).unwrap().spine_type.is_some()),
            [false, true]
        );
    }

    #[test]
    fn each_printer_has_its_own_safe_margin_and_fold_clearance() {
        let inches = |printer, spine| {
            let press = Press::new(printer, Paper::White, "6x9".parse().unwrap()).unwrap();
            let cover = Cover::new(press, 100, Some(spine * INCH)).unwrap();
            [cover.safe_margin / INCH, cover.spine_clearance / INCH]
        };
        assert_eq!(inches(Printer::Kdp, 0.3), [0.125, 0.0625]);
        assert_eq!(inches(Printer::Lulu, 0.3), [0.5, 0.125]);
        assert_eq!([0.34, 0.35].map(|spine| inches(Printer::Ingram, spine)), [[0.25, 0.03125], [0.25, 0.0625]]);
    }

    #[test]
    fn ingram_needs_the_spine_from_the_user() {
        assert!(cover(Printer::Ingram, "6x9", 120).unwrap_err().to_string().contains("for 120 pages"));
    }
}
