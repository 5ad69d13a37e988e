//! Checks on the laid-out pages, so that they guard users' templates as well as ours.

mod cover;
mod drawn;
mod interior;
mod marks;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use anyhow::{Result, ensure};
use typst::visualize::ImageKind;
use typst_layout::Page;

pub(super) use self::cover::check_cover;
pub(super) use self::drawn::{answer_marks, puzzle_marks};
pub(super) use self::interior::{Length, check_interior, refuse_too_long};
use self::marks::{Kind, Mark, MarkFinder};
use super::Document;
use crate::book::{Book, Keys, Origins, StatedTexts, TypeSizes, page_pictures};
use crate::diagnostic::{Diagnostic, Fault, Place, Severity};

/// Rounding in Typst's layout, in points.
const TOLERANCE: f64 = 0.01;
const SHARP_DPI: f64 = 300.0;
/// The most pages or lines that a report names for one rule.
const MOST_PLACES: usize = 5;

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

/// Fails if any of these is a fault.
pub(super) fn refuse(diagnostics: &[Diagnostic]) -> Result<()> {
    let faults = diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
    let lines = Vec::from_iter(faults.map(ToString::to_string));
    ensure!(lines.is_empty(), Fault(format!("preflight failed, so nothing was written:\n{}", lines.join("\n"))));
    Ok(())
}

/// The one rule of print for a document that is not a book or its cover.
pub(super) fn check_glyphs(document: &Document, origins: &Origins) -> Vec<Diagnostic> {
    let (mut report, mut finder) = (Report::default(), MarkFinder::default());
    for (number, page) in (1..).zip(document.pages()) {
        finder.marks(&page).iter().for_each(|mark| report.check_glyphs(number, mark));
    }
    report.into_faults(origins)
}

/// A warning if `mark` is a bitmap with too few pixels for its size. The warning calls it `name`.
fn coarse_picture(mark: &Mark, name: &str, document: &Document, book: &Book) -> Option<Diagnostic> {
    let Kind::Image { image, inches_wide } = mark.kind else { return None };
    let (dpi, pixels) = ((image.width() / inches_wide).round(), (SHARP_DPI * inches_wide).ceil());
    let ImageKind::Raster(raster) = image.kind() else { return None };
    (dpi < SHARP_DPI).then(|| {
        let file = document.files.iter().find(|&(_, bytes)| bytes == raster.data());
        let warning = Diagnostic::warning(format!("{name} prints at {dpi} dpi"))
            .remedy(format!("one {pixels} pixels wide would be sharp"));
        Diagnostic { key: file.and_then(|(path, _)| key_of_picture(path, book)), ..warning }
    })
}

/// The key that brought the picture which templates find at `path`.
fn key_of_picture(path: &str, book: &Book) -> Option<String> {
    if let Some((_, source)) = page_pictures(book).find(|(own, _)| own == path) {
        return StatedTexts::of(book).key_of_file_in(&source.file()?.display().to_string());
    }
    // The others are named after their keys, as are `data/cover-art`, `data/cover-logo` and `data/back_pages-2`.
    let name = path.strip_prefix("data/")?.trim_end_matches(|it: char| it.is_ascii_digit() || it == '-');
    let key = name.replace('-', ".");
    [&*key, key.trim_start_matches("cover.")].into_iter().find(|key| Book::key(key).is_some()).map(str::to_owned)
}

#[derive(Default)]
struct Report {
    /// The first breach of each rule on each page.
    breaches: BTreeMap<Rule, BTreeMap<usize, Diagnostic>>,
    /// The characters that no font has, by page.
    missing_glyphs: BTreeMap<usize, BTreeSet<char>>,
    /// By these, a breach by the user's own words is traced to their key.
    texts: StatedTexts,
}

impl Report {
    fn new(book: &Book) -> Self {
        Self { texts: StatedTexts::of(book), ..Self::default() }
    }

    fn add(&mut self, rule: Rule, page: usize, cause: impl Display, remedy: impl Display) {
        self.add_with_key(rule, page, cause, remedy, |_| None);
    }

    /// A breach that is `mark` followed by `cause`. If those are the user's words, their key mends it.
    fn add_of_mark(&mut self, rule: Rule, page: usize, mark: &Mark, cause: impl Display, remedy: impl Display) {
        self.add_with_key(rule, page, format_args!("{mark} {cause}"), remedy, |texts| match mark.kind {
            Kind::Text { item, .. } => texts.key_of_words(&item.text),
            Kind::Shape | Kind::Image { .. } | Kind::Link => None,
        });
    }

    fn add_with_key(
        &mut self,
        rule: Rule,
        page: usize,
        cause: impl Display,
        remedy: impl Display,
        key: impl FnOnce(&StatedTexts) -> Option<String>,
    ) {
        self.breaches.entry(rule).or_default().entry(page).or_insert_with(|| {
            let fault = Diagnostic::error(format!("{rule}: {cause}")).at(Place::Page(page)).remedy(remedy);
            Diagnostic { key: key(&self.texts), ..fault }
        });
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
        // A letter and its accent are one cluster, and it is the accent that is missing.
        let missing = missing.filter_map(|glyph| item.text.get(glyph.range())?.chars().min_by_key(char::is_ascii));
        for symbol in missing {
            self.missing_glyphs.entry(page).or_default().insert(symbol);
        }
    }

    /// The rules that hold for any mark in a book or on its cover.
    fn check_legible(&mut self, page: usize, mark: &Mark, least_type: f64) {
        self.check_glyphs(page, mark);
        if let Kind::Text { size, .. } = mark.kind
            && size < least_type - TOLERANCE
        {
            self.add_of_mark(
                Rule::SmallestType,
                page,
                mark,
                format_args!("is {size:.1} pt"),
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

    /// A missing glyph is named by the lines that it was typed on, or else by its pages.
    fn glyph_faults(&self, origins: &Origins) -> Vec<Diagnostic> {
        let missing = self.missing_glyphs.values().flatten().copied().collect();
        let (mut faults, mut placed) = (Vec::new(), BTreeSet::new());
        for (file, line, symbols) in origins.lines_with(&missing) {
            faults.push(missing_glyphs(&symbols).in_file(file).at(Place::Line(line)));
            placed.extend(symbols);
        }
        let on_pages = self.missing_glyphs.iter().map(|(&page, symbols)| (page, symbols - &placed));
        let on_pages = on_pages.filter(|(_, symbols)| !symbols.is_empty());
        faults.extend(on_pages.map(|(page, symbols)| missing_glyphs(&symbols).at(Place::Page(page)).key("fonts")));
        faults
    }

    fn into_faults(self, origins: &Origins) -> Vec<Diagnostic> {
        let of_rule = |(rule, mut faults): (Rule, Vec<Diagnostic>)| {
            let more = faults.split_off(faults.len().min(MOST_PLACES));
            let places = if more.iter().any(|fault| fault.file.is_some()) { "places" } else { "pages" };
            let rest =
                (!more.is_empty()).then(|| Diagnostic::error(format!("and {} more {places}: {rule}", more.len())));
            faults.into_iter().chain(rest)
        };
        let glyphs = (Rule::MissingGlyph, self.glyph_faults(origins));
        let others = self.breaches.into_iter().map(|(rule, pages)| (rule, pages.into_values().collect()));
        [glyphs].into_iter().chain(others).flat_map(of_rule).collect()
    }
}

fn missing_glyphs(symbols: &BTreeSet<char>) -> Diagnostic {
    let fault = |cause: &str| Diagnostic::error(format!("{}: {cause}", Rule::MissingGlyph));
    if symbols.contains(&char::REPLACEMENT_CHARACTER) {
        return fault("a name has a letter that was not saved as UTF-8").remedy("save its file as UTF-8");
    }
    let name = |symbol: &char| format!("`{}` (U+{:04X})", symbol.escape_debug(), u32::from(*symbol));
    fault(&format!("no font has {}", Vec::from_iter(symbols.iter().map(name)).join(" or ")))
        .remedy("remove it, or add a font that has it to `fonts` in the book file")
}
