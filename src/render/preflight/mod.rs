//! Checks on the laid-out pages, so that they guard users' templates as well as ours.

mod cover;
mod drawn;
mod interior;
mod marks;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use typst_layout::Page;

pub(super) use self::cover::check_cover;
pub(super) use self::drawn::{answer_marks, puzzle_marks};
pub(super) use self::interior::check_interior;
use self::marks::{Kind, Mark, Surveyor};
use super::Document;
use crate::book::TypeSizes;
use crate::diagnostic::{Diagnostic, Place};

/// Rounding in Typst's layout, in points.
const TOLERANCE: f64 = 0.01;
/// The most pages that a report names for one rule.
const MOST_PAGES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
enum Rule {
    #[error("missing glyph")]
    MissingGlyph,
    #[error("marks not drawn")]
    MarksDrawn,
    #[error("page size")]
    PageSize,
    #[error("page count")]
    PageCount,
    #[error("blank pages")]
    BlankPages,
    #[error("margins")]
    Margins,
    #[error("barcode area")]
    Barcode,
    #[error("smallest type")]
    SmallestType,
    #[error("thinnest line")]
    ThinnestLine,
    #[error("black ink only")]
    BlackInk,
    #[error("CMYK only")]
    Cmyk,
    #[error("total ink")]
    TotalInk,
    #[error("no transparency")]
    Transparency,
    #[error("no links or bookmarks")]
    Interactive,
}

/// The one rule of print for a document that is not a book or its cover.
pub(super) fn check_glyphs(document: &Document) -> Vec<Diagnostic> {
    let (mut report, mut surveyor) = (Report::default(), Surveyor::default());
    for (number, page) in (1..).zip(document.paged.pages()) {
        surveyor.marks(page).iter().for_each(|mark| report.check_glyphs(number, mark));
    }
    report.into_faults()
}

/// The first breach of each rule on each page.
#[derive(Default)]
struct Report(BTreeMap<Rule, BTreeMap<usize, Diagnostic>>);

impl Report {
    fn add(&mut self, rule: Rule, page: usize, cause: impl Display, remedy: impl Display) {
        let fault = || Diagnostic::error(format!("{rule}: {cause}")).at(Place::Page(page)).remedy(remedy);
        self.0.entry(rule).or_default().entry(page).or_insert_with(fault);
    }

    fn check_size(&mut self, number: usize, page: &Page, [width, height]: [f64; 2]) {
        let size = page.frame.size() + page.bleed.sum_by_axis();
        let (found_width, found_height) = (size.x.to_pt(), size.y.to_pt());
        if (found_width - width).abs() > TOLERANCE || (found_height - height).abs() > TOLERANCE {
            self.add(
                Rule::PageSize,
                number,
                format_args!("it is {found_width:.1} by {found_height:.1} pt, not {width:.1} by {height:.1}"),
                "let the template keep the size that it is given",
            );
        }
    }

    fn check_glyphs(&mut self, page: usize, mark: &Mark) {
        let Kind::Text { item, .. } = mark.kind else { return };
        let missing = item.glyphs.iter().filter(|glyph| glyph.id == 0);
        let missing: BTreeSet<_> = missing.filter_map(|glyph| item.text.get(glyph.range())?.chars().next()).collect();
        if missing.contains(&char::REPLACEMENT_CHARACTER) {
            self.add(
                Rule::MissingGlyph,
                page,
                "a name has a letter that was not saved as UTF-8",
                "save its file as UTF-8",
            );
        } else if !missing.is_empty() {
            let name = |symbol: &char| format!("`{}` (U+{:04X})", symbol.escape_debug(), u32::from(*symbol));
            let cause = format!("no font has {}", Vec::from_iter(missing.iter().map(name)).join(" or "));
            self.add(
                Rule::MissingGlyph,
                page,
                cause,
                "remove it, or add a font that has it to `fonts` in the book file",
            );
        }
    }

    /// The rules that hold for any mark in a book or on its cover.
    fn check_legible(&mut self, page: usize, mark: &Mark, least_type: f64) {
        self.check_glyphs(page, mark);
        if let Kind::Text { size, .. } = mark.kind
            && size < least_type - TOLERANCE
        {
            self.add(
                Rule::SmallestType,
                page,
                format_args!("{mark} is {size:.1} pt"),
                format_args!("set it at {least_type} pt or more"),
            );
        }
        if let Some(width) = mark.line_width.filter(|&width| width < TypeSizes::LEAST_LINE - TOLERANCE) {
            self.add(
                Rule::ThinnestLine,
                page,
                format_args!("a line is {width:.2} pt"),
                format_args!("draw it at {} pt or more", TypeSizes::LEAST_LINE),
            );
        }
    }

    fn into_faults(self) -> Vec<Diagnostic> {
        let of_rule = |(rule, pages): (Rule, BTreeMap<usize, Diagnostic>)| {
            let more = pages.len().saturating_sub(MOST_PAGES);
            let rest = (more > 0).then(|| Diagnostic::error(format!("and {more} more pages: {rule}")));
            pages.into_values().take(MOST_PAGES).chain(rest)
        };
        self.0.into_iter().flat_map(of_rule).collect()
    }
}
