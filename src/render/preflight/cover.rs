//! The rules for a cover.

use typst::visualize::{Color, ImageKind, Paint, ProcessColor};

use super::marks::{Area, Kind, Mark, MarkFinder};
use super::{Report, Rule, coarse_picture};
use crate::book::{Book, Cover};
use crate::diagnostic::Diagnostic;
use crate::render::Document;

/// Its faults, and warnings about what will print, but poorly.
pub(in crate::render) fn check_cover(document: &Document, book: &Book, cover: &Cover) -> Vec<Diagnostic> {
    let mut report = Report::new(book);
    let mut warnings = Vec::new();
    let pages = document.paged.pages();
    if pages.len() > 1 {
        report.add(Rule::PageCount, 2, "a cover is one sheet", "shorten what runs over");
    }
    report.check_size(1, &pages[0], [cover.width, cover.height]);

    let text_areas = Vec::from_iter(cover.text_areas().into_iter().map(Area::new));
    let marks = MarkFinder::default().marks(&pages[0]);
    for mark in &marks {
        report.check_legible(1, mark, Cover::LEAST_TYPE);
        if matches!(mark.kind, Kind::Text { .. }) && text_areas.iter().all(|&area| mark.area.excess(area).is_some()) {
            report.add_of_mark(Rule::Margins, 1, mark, "is too near a cut edge or a fold", "shorten it, or move it in");
        }
        if cover.barcode.is_some_and(|area| crowds_barcode(mark, Area::new(area))) {
            let cause = format_args!("{mark} lies where the barcode goes");
            report.add_with_key(Rule::Barcode, 1, cause, "shorten the blurb", |_| Some("cover.blurb".to_owned()));
        }
        if let Some(separation) = cover.separation {
            report.check_inks(mark, separation.most_percent);
        }
        let name = match mark.label.map(|label| label.resolve()).as_deref() {
            Some(key @ ("front" | "back")) => format!("the cover's `{key}`"),
            _ => "the cover's image".to_owned(),
        };
        // A screen has fewer pixels than a press.
        warnings.extend(coarse_picture(mark, &name, document, book).filter(|_| cover.has_back));
    }
    // A picture may be drawn many times, as finished art is where it is mirrored into the bleed.
    warnings.sort_by_key(ToString::to_string);
    warnings.dedup_by_key(|warning| warning.to_string());
    [report.into_faults(&book.origins), warnings].concat()
}

/// Shapes, and a picture that lies under all of the area, are the ground on which the barcode is printed.
fn crowds_barcode(mark: &Mark, area: Area) -> bool {
    let belongs = match mark.kind {
        Kind::Shape => true,
        Kind::Image { .. } => area.excess(mark.area).is_none(),
        Kind::Text { .. } | Kind::Link => mark.label.is_some_and(|label| label.resolve().as_str() == "barcode"),
    };
    !belongs && mark.area.overlap(area).is_some()
}

impl Report {
    /// The rules of a printer that takes only opaque CMYK. A raster image is separated when the PDF is written.
    fn check_inks(&mut self, mark: &Mark, most_percent: u16) {
        for paint in mark.paints.into_iter().flatten() {
            match paint {
                Paint::Solid(Color::Process(ProcessColor::Cmyk(inks))) => {
                    let percent = (100.0 * (inks.c + inks.m + inks.y + inks.k)).round();
                    if percent > most_percent.into() {
                        self.add(
                            Rule::TotalInk,
                            1,
                            format_args!("{mark} has {percent}%"),
                            format_args!("use at most {most_percent}%"),
                        );
                    }
                }
                Paint::Solid(colour) if colour.alpha().is_some_and(|alpha| alpha < 1.0) => {
                    self.add(Rule::Transparency, 1, format_args!("{mark} is see-through"), "use a solid `cmyk(..)`");
                }
                _ => self.add(
                    Rule::Cmyk,
                    1,
                    format_args!("{mark} is not in plain inks"),
                    "use one of `colours` in cover.typ, or a solid `cmyk(..)`",
                ),
            }
        }
        let remedy = "name it in the book file, as `logo` or as the cover's `image` or `art`";
        match mark.kind {
            Kind::Link => self.add(Rule::Interactive, 1, "it has a link", "set the text without one"),
            Kind::Image { image, .. } => match image.kind() {
                ImageKind::Raster(raster) if !raster.dynamic().color().has_alpha() => {}
                ImageKind::Raster(_) => {
                    self.add(Rule::Transparency, 1, "a template's image has an alpha channel", remedy);
                }
                _ => self.add(Rule::Cmyk, 1, "a template's drawing has colours of its own", remedy),
            },
            Kind::Text { has_colour_glyph: true, .. } => self.add_of_mark(
                Rule::Cmyk,
                1,
                mark,
                "has colours of its own",
                "remove it, or put a font that has it in black first in `fonts`",
            ),
            Kind::Text { .. } | Kind::Shape => {}
        }
    }
}
