//! The rules for a book's pages.

use anyhow::Result;
use typst::foundations::{NativeElement, StyleChain};
use typst::introspection::Introspector;
use typst::model::HeadingElem;
use typst::visualize::{Color, ImageKind, Paint, ProcessColor};

use super::marks::{Area, Kind, Mark, MarkFinder};
use super::{MOST_PLACES, Report, Rule, coarse_picture, refuse};
use crate::book::{Book, Ink, Press, Sheet};
use crate::diagnostic::{Diagnostic, Place};
use crate::render::Document;

/// The labels that templates give to the user's pictures that may run into the margins, and to a head or a foot.
const ARTWORK: &str = "artwork";
const FURNITURE: &str = "furniture";

const MOST_BLANK_IN_A_ROW: usize = 2;
/// A paler grey does not print reliably.
const LEAST_TINT: f32 = 0.1;

/// Its faults, and warnings about what will print, but poorly.
///
/// `puzzles_for` says how many puzzles it takes to move the page count by so many pages.
pub(in crate::render) fn check_interior(
    document: &Document,
    book: &Book,
    press: Press,
    sheet: &Sheet,
    puzzles_for: impl Fn(usize) -> usize,
) -> Vec<Diagnostic> {
    let (mut report, mut finder) = (Report::new(book), MarkFinder::default());
    let count = document.page_count();
    let (margin, gutter) = (press.margin(), press.gutter(count));
    let (Sheet { width, height, bleed, .. }, least_type) = (*sheet, sheet.sizes.least_type);
    let (mut blank_in_a_row, mut warnings) = (0, Vec::new());
    for (number, page) in (1..).zip(document.pages()) {
        report.check_size(number, &page, [width + bleed.inside + bleed.rest, height + 2.0 * bleed.rest]);
        let left = if number % 2 == 1 { bleed.inside + gutter } else { bleed.rest + margin };
        let allowed = Area::new([left, bleed.rest + margin, width - gutter - margin, height - 2.0 * margin]);
        let marks = finder.marks(&page);
        // A screen's first page is the front of its cover, which fills it and has its own least type.
        if sheet.is_screen && number == 1 {
            marks.iter().for_each(|mark| report.check_glyphs(number, mark));
            continue;
        }
        report.check_furniture(number, &marks);
        for mark in &marks {
            report.check_legible(number, mark, least_type);
            if let Some(excess) = mark.area.excess(allowed).filter(|_| is_ink(mark) && !mark.is_in(ARTWORK)) {
                report.add_of_mark(
                    Rule::Margins,
                    number,
                    mark,
                    format_args!("reaches {excess:.1} pt into the margin"),
                    "shorten it, or move it in",
                );
            }
            if press.rules.bound {
                report.check_printable(number, mark, press);
            }
            let coarse = coarse_picture(mark, "a picture", document, book);
            warnings.extend(coarse.map(|warning| warning.at(Place::Page(number))));
        }
        blank_in_a_row = if marks.iter().any(is_ink) { 0 } else { blank_in_a_row + 1 };
        if press.rules.bound && blank_in_a_row > MOST_BLANK_IN_A_ROW {
            report.add(Rule::BlankPages, number, "it is the third blank page in a row or more", "remove a page break");
        }
    }
    if press.rules.last_page_empty && blank_in_a_row == 0 {
        report.add(
            Rule::BlankPages,
            count,
            format_args!("{} needs the last page empty", press.rules.name),
            "end with a page break",
        );
    }
    if press.rules.bound {
        report.check_count(Length::Whole(count), book, press, puzzles_for);
        report.check_bookmarks(document);
    }
    // A frame is on every page, and one warning about it is enough.
    warnings.dedup_by(|later, earlier| later.cause == earlier.cause);
    warnings.truncate(MOST_PLACES);
    [report.into_faults(&book.origins), warnings].concat()
}

/// What is known of the number of a book's pages.
#[derive(Clone, Copy, thiserror::Error, Debug)]
pub(in crate::render) enum Length {
    #[error("the puzzles and answers alone take {0} pages")]
    OfGrids(usize),
    #[error("the book has {0} pages")]
    Whole(usize),
}

impl Length {
    fn pages(self) -> usize {
        let (Self::OfGrids(pages) | Self::Whole(pages)) = self;
        pages
    }
}

/// Fails if a book of this `length` has more pages than its printer takes.
pub(in crate::render) fn refuse_too_long(
    length: Length,
    book: &Book,
    press: Press,
    puzzles_for: impl Fn(usize) -> usize,
) -> Result<()> {
    let mut report = Report::default();
    if press.rules.bound && press.page_limits().is_some_and(|limits| length.pages() > *limits.end()) {
        report.check_count(length, book, press, puzzles_for);
    }
    refuse(&report.into_faults(&book.origins))
}

fn is_ink(mark: &Mark) -> bool {
    let is_white = |paint: &&Paint| match paint {
        Paint::Solid(Color::Process(ProcessColor::Cmyk(inks))) => [inks.c, inks.m, inks.y, inks.k] == [0.0; 4],
        Paint::Solid(colour) => *colour == Color::WHITE,
        _ => false,
    };
    matches!(mark.kind, Kind::Image { .. } | Kind::Text { has_colour_glyph: true, .. })
        || !mark.paints.iter().flatten().all(is_white)
}

impl Report {
    /// Nothing may stand level with the running head or the page number, as grids would that were fitted to other
    /// margins than the page has.
    fn check_furniture(&mut self, page: usize, marks: &[Mark]) {
        let inked = marks.iter().filter(|mark| is_ink(mark) && !mark.is_in(ARTWORK));
        let (furniture, body): (Vec<_>, Vec<_>) = inked.partition(|mark| mark.is_in(FURNITURE));
        let is_level = |mark: &Mark, it: &Mark| mark.area.top < it.area.bottom && it.area.top < mark.area.bottom;
        if let Some(mark) = body.into_iter().find(|mark| furniture.iter().any(|it| is_level(mark, it))) {
            self.add_of_mark(
                Rule::Margins,
                page,
                mark,
                "runs into the page's head or foot",
                "set margins with `margin` under [style], and not in a template, so that the grids are fitted to them",
            );
        }
    }

    fn check_printable(&mut self, page: usize, mark: &Mark, press: Press) {
        let in_colour = press.ink != Ink::Black;
        let most_ink = press.rules.separation.as_ref().map(|separation| f32::from(separation.most_percent));
        for paint in mark.paints.into_iter().flatten() {
            match paint {
                Paint::Solid(Color::Process(ProcessColor::Cmyk(inks))) if [inks.c, inks.m, inks.y] == [0.0; 3] => {
                    if inks.k > 0.0 && inks.k < LEAST_TINT {
                        self.add(
                            Rule::BlackInk,
                            page,
                            format_args!("{mark} is {:.0}% grey", 100.0 * inks.k),
                            "use at least 10%",
                        );
                    }
                }
                Paint::Solid(colour) if colour.alpha().is_some_and(|alpha| alpha < 1.0) => {
                    self.add(
                        Rule::Transparency,
                        page,
                        format_args!("{mark} is see-through"),
                        "use `tint(..)` from setup.typ",
                    );
                }
                Paint::Solid(Color::Process(ProcessColor::Cmyk(inks))) if in_colour => {
                    let percent = (100.0 * (inks.c + inks.m + inks.y + inks.k)).round();
                    if let Some(most) = most_ink.filter(|&most| percent > most) {
                        self.add(
                            Rule::TotalInk,
                            page,
                            format!("{mark} has {percent}%"),
                            format!("use at most {most}%"),
                        );
                    }
                }
                Paint::Solid(_) if in_colour && most_ink.is_none() => {}
                _ if in_colour => self.add(
                    Rule::Cmyk,
                    page,
                    format_args!("{mark} is not in plain inks"),
                    "use `accent` from setup.typ, or a solid `cmyk(..)`",
                ),
                _ => self.add(
                    Rule::BlackInk,
                    page,
                    format_args!("{mark} is not plain black ink"),
                    "use `ink` or `tint(..)` from setup.typ",
                ),
            }
        }
        match mark.kind {
            Kind::Link => self.add(Rule::Interactive, page, "it has a link", "set the text without one"),
            Kind::Image { image, .. } => match image.kind() {
                ImageKind::Raster(raster) if raster.dynamic().color().has_alpha() => {
                    self.add(Rule::Transparency, page, "an image has an alpha channel", "flatten it");
                }
                ImageKind::Raster(raster) if in_colour || !raster.dynamic().color().has_color() => {}
                _ if in_colour => {
                    self.add(Rule::Transparency, page, "a drawing may be see-through", "use a PNG or JPEG")
                }
                _ => self.add(Rule::BlackInk, page, "an image may hold colour", "use a greyscale PNG or JPEG"),
            },
            Kind::Text { has_colour_glyph: true, .. } => self.add_of_mark(
                Rule::BlackInk,
                page,
                mark,
                "has colours of its own",
                "remove it, or put a font that has it in black first in `fonts`",
            ),
            Kind::Text { .. } | Kind::Shape => {}
        }
    }

    fn check_count(&mut self, length: Length, book: &Book, press: Press, puzzles_for: impl Fn(usize) -> usize) {
        let Some(limits) = press.page_limits() else { return };
        let ((least, most), count) = (limits.into_inner(), length.pages());
        let (remedy, key) = if count < least {
            let last_section = book.sections.len().saturating_sub(1);
            (format!("add {} puzzles (fewer may do)", puzzles_for(least - count)), book.size_key(last_section))
        } else if count > most {
            let puzzles = puzzles_for(count - most);
            let roughly = if matches!(length, Length::OfGrids(_)) { "at least" } else { "about" };
            (format!("drop {roughly} {puzzles} puzzles, or put more on a page with `per_page`"), "per_page".to_owned())
        } else if count % 2 == 1 {
            ("end on an even page".to_owned(), "templates".to_owned())
        } else {
            return;
        };
        let (size, printer) = (length.to_string(), &press.rules.name);
        let cause = format!("{size}, and {printer} takes an even number from {least} to {most}");
        self.add_with_key(Rule::PageCount, count, cause, remedy, |_| Some(key));
    }

    fn check_bookmarks(&mut self, document: &Document) {
        let introspector = document.paged.introspector();
        for element in introspector.query(&HeadingElem::ELEM.select()) {
            let Some(heading) = element.to_packed::<HeadingElem>() else { continue };
            let styles = StyleChain::default();
            if heading.bookmarked.get(styles).unwrap_or(heading.outlined.get(styles)) {
                let page = element.location().and_then(|location| introspector.page(location)).map_or(1, usize::from);
                self.add(Rule::Interactive, page, "a heading makes a bookmark", "set `bookmarked: false`");
            }
        }
    }
}
