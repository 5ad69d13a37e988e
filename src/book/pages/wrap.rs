//! The measurements of a cover, in points.

use anyhow::{Context, Result, ensure};
use barcoders::sym::ean13::EAN13;
use serde::Serialize;

use crate::book::file::INCH;
use crate::book::{Book, Isbn, Length, Press, Separation, Trim};
use crate::diagnostic::{Diagnostic, MendedBy};

/// The height of a line of type, with accents and descenders, as a share of its size.
const LINE_HEIGHT: f64 = 1.15;

/// The back, the spine and the front on one sheet, with bleed all round; or for a screen, the front alone.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Cover {
    pub width: f64,
    pub height: f64,
    /// So much of each edge is cut off or, on a hardcover, folded in behind the boards.
    pub bleed: f64,
    pub spine: f64,
    /// The width and height of the back or the front, once cut. On a hardcover, it is a board.
    pub panel: [f64; 2],
    /// Where the front starts.
    pub front_left: f64,
    /// The part of a hardcover's panel, beside the spine, that bends and so carries no text.
    pub hinge: f64,
    pub has_back: bool,
    /// The bleed that a finished front or back may have been made with. A screen's was made for a paperback.
    #[serde(skip)]
    pub(super) art_bleed: f64,
    /// Text keeps this far from a cut edge.
    pub safe_margin: f64,
    /// Spine text keeps this far from a fold.
    pub spine_clearance: f64,
    /// The size of spine text, if the printer allows it and it fits.
    pub spine_type: Option<f64>,
    /// The left, top, width and height of the area that is kept for a barcode.
    pub barcode: Option<[f64; 4]>,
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
        if press.rules.is_screen {
            return Ok(Self::front_alone(press));
        }
        let cover = Self::new(press, pages, spine.map(|width| width.0)).mended_by("cover.spine_width")?;
        ensure!(
            book.isbn.is_some() || book.cover.barcode != Some(true),
            Diagnostic::error("`barcode = true` under [cover] needs the book's `isbn`")
                .remedy("add that above the first line in brackets, or remove `barcode`")
                .key("isbn")
        );
        let has_symbol = book.cover.barcode.unwrap_or(press.rules.needs_barcode || !press.rules.adds_barcode);
        Ok(Self { symbol: book.isbn.as_ref().filter(|_| has_symbol).map(Symbol::new), ..cover })
    }

    /// The same cover in the colours that were chosen, whichever the printer.
    pub fn for_screen(mut self) -> Self {
        self.separation = None;
        self
    }

    /// Where text may stand, each as left, top, width and height: the panels, and the spine if it may carry any.
    pub fn text_areas(&self) -> Vec<[f64; 4]> {
        let ([width, height], safe) = (self.panel, self.safe_margin);
        let area = |left, width| [left, self.bleed + safe, width, height - 2.0 * safe];
        let from_fold = safe.max(self.hinge);
        let front = area(self.front_left + from_fold, width - from_fold - safe);
        let back = self.has_back.then(|| area(self.bleed + safe, width - from_fold - safe));
        let clearance = self.spine_clearance;
        let spine = self.spine_type.map(|_| area(self.bleed + width + clearance, self.spine - 2.0 * clearance));
        [front].into_iter().chain(back).chain(spine).collect()
    }

    fn front_alone(press: Press) -> Self {
        let Trim { width, height } = press.trim;
        Self {
            width,
            height,
            bleed: 0.0,
            spine: 0.0,
            panel: [width, height],
            front_left: 0.0,
            hinge: 0.0,
            has_back: false,
            art_bleed: press.cover_rules().bleed * INCH,
            safe_margin: press.rules.cover_margin * INCH,
            spine_clearance: 0.0,
            spine_type: None,
            barcode: None,
            symbol: None,
            printer_adds_barcode: false,
            separation: None,
        }
    }

    fn new(press: Press, pages: usize, given_spine: Option<f64>) -> Result<Self> {
        let spine = given_spine.or(press.spine_width(pages)).with_context(|| {
            format!(
                "{} publishes no spine formula; copy the width for {pages} pages from its cover template into `spine_width` under [cover]",
                press.rules.name
            )
        })?;
        let (rules, case) = (press.cover_rules(), press.case());
        let [wider, higher] = case.map_or([0.0; 2], |case| case.overhang);
        let [width, height] = [press.trim.width + wider * INCH, press.trim.height + higher * INCH];
        let bleed = case.map_or(rules.bleed, |case| case.wrap) * INCH;
        let hinge = case.map_or(0.0, |case| case.hinge) * INCH;
        let spine_clearance = press.fold_clearance(spine);
        let fitting_type = ((spine - 2.0 * spine_clearance) / LINE_HEIGHT).min(20.0);
        let safe_margin = press.rules.cover_margin * INCH;
        let [across, down] = [rules.barcode.width, rules.barcode.height].map(|inches| inches * INCH);
        let margin = safe_margin.max(rules.barcode.margin * INCH);
        let below = case.map_or(margin, |case| case.below_barcode * INCH);
        Ok(Self {
            width: 2.0 * (width + bleed) + spine,
            height: height + 2.0 * bleed,
            bleed,
            spine,
            panel: [width, height],
            front_left: bleed + width + spine,
            hinge,
            has_back: true,
            art_bleed: bleed,
            safe_margin,
            spine_clearance,
            spine_type: (pages >= press.rules.spine_text.pages && fitting_type >= Self::LEAST_TYPE)
                .then_some(fitting_type),
            barcode: Some([bleed + width - hinge - margin - across, bleed + height - below - down, across, down]),
            symbol: None,
            printer_adds_barcode: press.rules.adds_barcode,
            separation: press.rules.separation.as_ref(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::{Binding, Ink, Paper, Printer};

    fn press(printer: Printer, trim: &str, binding: Binding) -> Press {
        Press::new(printer, Paper::White, trim.parse().unwrap(), binding, Ink::Black).unwrap()
    }

    fn cover(printer: Printer, trim: &str, pages: usize) -> Result<Cover> {
        Cover::new(press(printer, trim, Binding::Paperback), pages, None)
    }

    #[test]
    fn sizes_match_the_printers_own_examples() {
        let inches = |cover: Cover| format!("{:.3} x {:.3}", cover.width / INCH, cover.height / INCH);
        assert_eq!(inches(cover(Printer::Kdp, "6x9", 120).unwrap()), "12.520 x 9.250");
        assert_eq!(inches(cover(Printer::Kdp, "letter", 200).unwrap()), "17.700 x 11.250");
        assert_eq!(inches(cover(Printer::Lulu, "6x9", 444).unwrap()), "13.310 x 9.250");
    }

    #[test]
    fn a_case_matches_kdps_calculator() {
        let case = |pages| Cover::new(press(Printer::Kdp, "8.25x11", Binding::Hardcover), pages, None).unwrap();
        let inches = |cover: Cover| [cover.width, cover.height, cover.spine].map(|it| format!("{:.3}", it / INCH));
        assert_eq!(inches(case(100)), ["18.489", "12.417", "0.414"]);
        assert_eq!(inches(case(264))[..2], ["18.858", "12.417"]);
    }

    #[test]
    fn spine_text_needs_permission_and_room() {
        let has_text = |pages| cover(Printer::Kdp, "6x9", pages).unwrap().spine_type.is_some();
        assert_eq!([78, 80, 110].map(has_text), [false, false, true]);
        let press = press(Printer::Ingram, "6x9", Binding::Paperback);
        assert_eq!(
            [46, 48].map(|pages| Cover::new(press, pages, Some(INCH)).unwrap().spine_type.is_some()),
            [false, true]
        );
    }

    #[test]
    fn each_printer_has_its_own_safe_margin_and_fold_clearance() {
        let inches = |printer, spine| {
            let press = press(printer, "6x9", Binding::Paperback);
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
