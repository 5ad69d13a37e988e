//! The measurements of a cover, in points.

use anyhow::{Context, Result};
use serde::Serialize;

use crate::book::file::INCH;
use crate::book::{BookFile, Press};

/// The height of a line of type, with accents and descenders, as a share of its size.
const LINE_HEIGHT: f64 = 1.15;

/// The back, the spine and the front on one sheet, with bleed all round.
#[derive(Clone, Copy, Debug, Serialize)]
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
    /// The left, top, width and height of the area that the printer's barcode takes.
    pub barcode: [f64; 4],
}

impl Cover {
    /// Type on a cover is at least this large, in a large-print book too.
    pub const LEAST_TYPE: f64 = 7.0;

    pub fn of(book: &BookFile, pages: usize) -> Result<Self> {
        Self::new(book.press()?, pages, book.cover.spine_width.map(|width| width.0))
    }

    /// The keys that `barcode.typ` must report.
    pub fn shown_keys(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn new(press: Press, pages: usize, given_spine: Option<f64>) -> Result<Self> {
        let spine = given_spine.or(press.spine_width(pages)).with_context(|| {
            format!(
                "{} publishes no spine formula; copy the width for {pages} pages from its cover template into `spine_width` under [cover], or --spine-width",
                press.rules.name
            )
        })?;
        let (rules, trim) = (press.cover_rules(), press.trim);
        let bleed = rules.bleed * INCH;
        let spine_clearance = press.rules.spine_text.clearance * INCH;
        let fitting_type = ((spine - 2.0 * spine_clearance) / LINE_HEIGHT).min(20.0);
        let [width, height, margin] =
            [rules.barcode.width, rules.barcode.height, rules.barcode.margin].map(|inches| inches * INCH);
        Ok(Self {
            width: 2.0 * (trim.width + bleed) + spine,
            height: trim.height + 2.0 * bleed,
            bleed,
            spine,
            panel: [trim.width, trim.height],
            safe_margin: rules.safe_margin * INCH,
            spine_clearance,
            spine_type: (pages >= press.rules.spine_text.pages && fitting_type >= Self::LEAST_TYPE)
                .then_some(fitting_type),
            barcode: [bleed + trim.width - margin - width, bleed + trim.height - margin - height, width, height],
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
    fn ingram_needs_the_spine_from_the_user() {
        assert!(cover(Printer::Ingram, "6x9", 120).unwrap_err().to_string().contains("for 120 pages"));
    }
}
