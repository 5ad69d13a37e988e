//! `data/cover.json`: the measurements and contents of a cover. Lengths are in points.

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::json;

use super::drawing::Drawing;
use super::layout::Metrics;
use super::{Contents, DataFile};
use crate::book::Press;
use crate::book::file::Colour;
use crate::book::file::INCH;
use crate::catalog::Record;
use crate::logic::Technique;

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

    pub fn new(press: Press, pages: usize, given_spine: Option<f64>) -> Result<Self> {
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

    /// The puzzle on the front, unless an image takes its place.
    pub fn record<'a>(contents: &Contents<'a>) -> Result<&'a Record> {
        let number = contents.book.cover.puzzle.map_or(1, |number| number.0);
        number.checked_sub(1).and_then(|index| contents.records().nth(index)).with_context(|| {
            format!("the cover asks for puzzle {number}; choose one from 1 to {}", contents.records().count())
        })
    }

    pub fn data_files(&self, contents: &Contents, press: Press, image: Option<Vec<u8>>) -> Result<Vec<DataFile>> {
        let (book, cover) = (contents.book, &contents.book.cover);
        let record = Self::record(contents)?;
        // With no extension, Typst goes by the content, which a renamed file cannot belie.
        let image = image.map(|bytes| DataFile { path: "data/cover-image".into(), bytes });

        let ground = cover.colour;
        let lettering = if ground.is_light() { Colour::BLACK } else { Colour::WHITE };
        let deep = if ground.is_light() { ground.accent() } else { ground.deepened() };
        let paint = |colour: Colour| colour.paint(press.rules.cover_ink_percent);
        let [width, height] = self.panel;
        let data = json!({
            "cover": self,
            "title": contents.title(),
            "subtitle": book.subtitle,
            "author": book.author,
            "publisher": book.publisher,
            "blurb": cover.blurb,
            "count": count(contents),
            "features": features(contents),
            "colours": {
                "ground": paint(ground),
                "pattern": paint(ground.mixed(lettering, 0.09)),
                "lettering": paint(lettering),
                "accent": paint(ground.accent()),
                "on_accent": paint(if ground.is_light() { ground } else { deep }),
                "card": paint(Colour::WHITE),
                "grid": paint(deep),
                "shade": paint(deep.mixed(Colour::WHITE, 0.85)),
            },
            "image": image.as_ref().map(|image| &image.path),
            "puzzle": Drawing::new(&record.verified),
            "metrics": Metrics::about(record.variant(), (0.66 * width).min(0.4 * height), Self::LEAST_TYPE),
        });
        Ok([DataFile::json("cover", &data)].into_iter().chain(image).collect())
    }
}

/// Such as "60 puzzles · Gentle to Tough".
fn count(contents: &Contents) -> String {
    let words = contents.book.language.phrases();
    let puzzles = match contents.records().count() {
        1 => words.get("cover.one").to_owned(),
        count => words.fill("cover.count", &[("count", &count)]),
    };
    let levels = contents.records().map(Record::level);
    match levels.clone().min().zip(levels.max()).map(|(first, last)| (words.level(first), words.level(last))) {
        Some((first, last)) if first != last => {
            format!("{puzzles} · {}", words.fill("cover.levels", &[("first", &first), ("last", &last)]))
        }
        Some((only, _)) => format!("{puzzles} · {only}"),
        None => puzzles,
    }
}

/// The claims on the back, each only if it is true of this book.
fn features<'a>(contents: &'a Contents) -> Vec<&'a str> {
    let book = contents.book;
    let claims = [
        ("cover.large-print", book.large_print),
        ("cover.big-cells", contents.is_for_children && contents.has_default_layouts()),
        ("cover.unique", true),
        ("cover.no-guessing", contents.records().all(|record| record.rating.hardest != Technique::Trial)),
        ("cover.lessons", book.pages.lessons),
        ("cover.answers", book.pages.answers),
    ];
    claims.into_iter().filter(|&(_, holds)| holds).map(|(key, _)| contents.fitted_words.get(key)).collect()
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
