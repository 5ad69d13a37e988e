//! The measurements of a page and of its type, in points.

use anyhow::{Result, ensure};
use serde::Serialize;

use crate::book::file::{INCH, MILLIMETRE};
use crate::book::{Binding, Book, Length, PageNumberPosition, Press, Printer, Trim};
use crate::diagnostic::{Diagnostic, MendedBy};

/// Our margin at the top, bottom and outer edge: every printer's half inch, and room for a line's width.
const EDGE: f64 = 0.56 * INCH;
/// A device has a rim of its own to hold it by.
const SCREEN_EDGE: f64 = 0.3 * INCH;
/// Printers judge margins by ink, and a heavy line or a letter may reach this far out of its box.
const OVERHANG: f64 = 0.06 * INCH;
/// The space between a frame and what it holds.
const WITHIN_FRAME: f64 = 9.0;
/// The least height and width of a link that a finger hits every time.
pub(super) const FINGER: f64 = 11.0 * MILLIMETRE;
/// The width and the height, in inches, that our pages of rules and lessons need.
const LEAST_TEXT_AREA: [f64; 2] = [3.0, 3.5];

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct TypeSizes {
    pub large_print: bool,
    /// No type may be smaller, which preflight checks.
    pub least_type: f64,
    pub small_type: f64,
    pub body_type: f64,
    /// The thinnest line that we draw.
    pub hairline: f64,
}

impl TypeSizes {
    /// No line may be thinner, which preflight checks.
    pub const LEAST_LINE: f64 = 0.75;

    pub fn new(large_print: bool, page_width: f64) -> Self {
        let (least_type, small_type, body_type, hairline) = match large_print {
            true => (16.0, 16.0, 16.0, 1.25),
            false if page_width > 7.5 * INCH => (7.0, 8.5, 11.5, Self::LEAST_LINE),
            false => (7.0, 8.0, 10.0, Self::LEAST_LINE),
        };
        Self { large_print, least_type, small_type, body_type, hairline }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Sheet {
    pub width: f64,
    pub height: f64,
    pub inside: f64,
    pub outside: f64,
    /// The margins above the running head and below the page number.
    pub top: f64,
    pub bottom: f64,
    /// The heights kept for those two.
    pub head: f64,
    pub foot: f64,
    /// How much of the margins a frame takes: at each side, at the top and at the bottom.
    frame: [f64; 3],
    pub bleed: Bleed,
    /// The narrowest margins that keep clear of the printer's, at the spine and elsewhere.
    least_inside: f64,
    least_margin: f64,
    /// It is read with a finger, so a link needs room.
    pub is_screen: bool,
    /// How much room that is.
    finger: f64,
    #[serde(skip)]
    pub sizes: TypeSizes,
}

/// How much of a page is cut off: at the spine, and at each of the other edges.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Bleed {
    pub inside: f64,
    pub rest: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Sides {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Sheet {
    /// The sheet of a book with this many pages, and no style of its own.
    pub fn new(press: Press, large_print: bool, pages: usize) -> Self {
        let (sizes, is_screen) = (TypeSizes::new(large_print, press.trim.width), press.rules.is_screen);
        let edge = if is_screen { SCREEN_EDGE } else { EDGE };
        Self {
            width: press.trim.width,
            height: press.trim.height,
            inside: if is_screen { edge } else { press.inside_margin(pages) },
            outside: edge,
            top: edge,
            bottom: edge,
            head: furniture(sizes),
            foot: if is_screen { FINGER + 2.0 } else { furniture(sizes) },
            frame: [0.0; 3],
            bleed: Bleed::default(),
            least_inside: press.gutter(pages) + OVERHANG,
            least_margin: press.margin() + OVERHANG,
            is_screen,
            finger: FINGER,
            sizes,
        }
    }

    /// The same margins on another trim.
    pub(super) fn cut_to(self, Trim { width, height }: Trim) -> Self {
        Self { width, height, sizes: TypeSizes::new(self.sizes.large_print, width), ..self }
    }

    /// The same sheet, for pictures that run off its edges. A desk printer or a screen cuts nothing off.
    pub fn with_bleed(self, press: Press) -> Self {
        let rest = if press.rules.bound { press.cover_rules().bleed * INCH } else { 0.0 };
        Self { bleed: Bleed { inside: if press.rules.bleeds_at_spine { rest } else { 0.0 }, rest }, ..self }
    }

    /// What is left of the sheet within a frame that lies along its margins. `border` is in shares of that frame.
    pub fn framed(self, border: Sides) -> Result<Self> {
        let height = self.height - self.top - self.bottom;
        let [side, top, bottom] =
            [border.left.max(border.right) * self.text_width(), border.top * height, border.bottom * height]
                .map(|thickness| thickness + WITHIN_FRAME);
        let sheet = Self {
            inside: self.inside + side,
            outside: self.outside + side,
            top: self.top + top,
            bottom: self.bottom + bottom,
            frame: [side, top, bottom],
            ..self
        };
        sheet.check_room("`frame`", "give a thinner one").mended_by("style.frame").and(Ok(sheet))
    }

    pub fn text_width(&self) -> f64 {
        self.width - self.inside - self.outside
    }

    pub fn text_height(&self) -> f64 {
        self.height - self.top - self.head - self.foot - self.bottom
    }

    fn check_room(&self, key: &str, remedy: &str) -> Result<()> {
        let [width, height] = [self.text_width(), self.text_height()].map(|length| length.max(0.0) / INCH);
        let [least_width, least_height] = LEAST_TEXT_AREA;
        ensure!(
            width >= least_width && height >= least_height,
            "{key} leaves {width:.1} by {height:.1} in of a page, which needs {least_width} by {least_height}; {remedy}"
        );
        Ok(())
    }
}

impl Book {
    /// Its sheet at this press, if it has so many pages.
    pub fn sheet(&self, press: Press, pages: usize) -> Sheet {
        let (ours, style) = (Sheet::new(press, self.large_print, pages), &self.style);
        let margin = style.margin.unwrap_or_default();
        let side = |stated: Option<Length>, ours: f64, least: f64| stated.map_or(ours, |length| length.0.max(least));
        let has_top_number = style.page_number == PageNumberPosition::Top;
        let has_head = has_top_number || style.head.as_ref().is_none_or(|head| !head.is_empty());
        let has_foot = !has_top_number || ours.is_screen || style.foot.as_ref().is_some_and(|foot| !foot.is_empty());
        let outside = side(margin.outside, ours.outside, ours.least_margin);
        Sheet {
            inside: if ours.is_screen { outside } else { side(margin.inside, ours.inside, ours.least_inside) },
            outside,
            top: side(margin.top, ours.top, ours.least_margin),
            bottom: side(margin.bottom, ours.bottom, ours.least_margin),
            head: if has_head { ours.head } else { 0.0 },
            foot: if has_foot { ours.foot } else { 0.0 },
            ..ours
        }
    }

    /// Refuses margins that its printer does not allow, or that leave no page.
    pub(super) fn check_margins(&self) -> Result<()> {
        let (press, Some(margin)) = (self.press()?, self.style.margin) else { return Ok(()) };
        let narrowest = [margin.top, margin.bottom, margin.outside].into_iter().flatten().map(|length| length.0);
        ensure!(
            narrowest.fold(f64::MAX, f64::min) >= press.margin() - 0.01,
            Diagnostic::error(format!(
                "`margin` is under the {} in that {} needs",
                press.margin() / INCH,
                press.rules.name
            ))
            .remedy("widen it")
            .key("style.margin")
        );
        self.sheet(press, 0).check_room("`margin`", "make it narrower").mended_by("style.margin")
    }

    /// Where its answers are printed. A separate key is too short to bind, so it is printed at a desk.
    pub fn key_press(&self) -> Result<Press> {
        if self.separate_key {
            Press::new(Printer::Home, self.paper, self.trim, Binding::Paperback, self.ink)
        } else {
            self.press()
        }
    }
}

fn furniture(sizes: TypeSizes) -> f64 {
    1.5 * sizes.small_type + 11.0
}
