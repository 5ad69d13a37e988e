//! The measurements of a page and of its type, in points.

use anyhow::Result;
use serde::Serialize;

use crate::book::file::INCH;
use crate::book::{Binding, Book, Press, Printer, Trim};

/// Our margin at the top, bottom and outer edge: every printer's half inch, and room for a line's width.
const EDGE: f64 = 0.56 * INCH;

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
    /// It is read with a finger, so a link needs room.
    pub is_screen: bool,
    #[serde(skip)]
    pub sizes: TypeSizes,
}

impl Sheet {
    /// The sheet of a book with this many pages.
    pub fn new(press: Press, large_print: bool, pages: usize) -> Self {
        let sizes = TypeSizes::new(large_print, press.trim.width);
        Self {
            width: press.trim.width,
            height: press.trim.height,
            inside: press.inside_margin(pages),
            outside: EDGE,
            top: EDGE,
            bottom: EDGE,
            head: furniture(sizes),
            foot: furniture(sizes),
            is_screen: press.rules.is_screen,
            sizes,
        }
    }

    /// The same margins on another trim.
    pub(super) fn cut_to(self, Trim { width, height }: Trim) -> Self {
        let sizes = TypeSizes::new(self.sizes.large_print, width);
        Self { width, height, head: furniture(sizes), foot: furniture(sizes), sizes, ..self }
    }

    pub fn text_width(&self) -> f64 {
        self.width - self.inside - self.outside
    }

    pub fn text_height(&self) -> f64 {
        self.height - self.top - self.head - self.foot - self.bottom
    }
}

impl Book {
    /// Its sheet at this press, if it has so many pages.
    pub fn sheet(&self, press: Press, pages: usize) -> Sheet {
        Sheet::new(press, self.large_print, pages)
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
