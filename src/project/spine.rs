//! A spine's width that the user gives, which holds for one printer, paper and page count.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::Project;
use crate::book::{INCH, Length, Paper, Printer};
use crate::diagnostic::Diagnostic;

/// A printer's own figure lies well within this of our estimate, and a width for another book seldom does.
const TOLERANCE: f64 = 0.04 * INCH;
/// Two widths that differ by less are one, written in two ways.
const ROUNDING: f64 = 1e-6;

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct GivenSpine {
    pub width: Length,
    printer: Printer,
    paper: Paper,
    pages: usize,
    /// It was given for one run. The book file does not have it, so it is taken from the record while it holds.
    is_override: bool,
}

impl GivenSpine {
    fn is_for_same_book(self, other: Self) -> bool {
        (self.printer, self.paper, self.pages) == (other.printer, other.paper, other.pages)
    }

    fn book(self) -> String {
        format!("{} pages of {} paper for {}", self.pages, self.paper, self.printer.rules().name)
    }
}

impl Project {
    /// The width that the user gives for a book of so many pages, if any. One that cannot be right is refused.
    pub(super) fn given_spine(&self, pages: usize) -> Result<Option<GivenSpine>> {
        let (book, press, recorded) = (&self.book, self.book.press()?, self.stored.record.spine);
        let is_override = self.request.overrides.keys.get("cover").is_some_and(|it| it.get("spine_width").is_some());
        let given = |width| GivenSpine { width, printer: book.printer, paper: book.paper, pages, is_override };
        let Some(given) = book.cover.spine_width.map(given) else {
            return Ok(recorded.filter(|it| it.is_override && it.is_for_same_book(given(it.width))));
        };

        let refusal = |cause: String| {
            let remedy = match press.spine_width(pages) {
                Some(_) => "remove `spine_width`, and the printer's formula gives the width".to_owned(),
                None => format!("copy the width for {pages} pages from {}'s cover template", press.rules.name),
            };
            let refusal = Diagnostic::error(format!("a `spine_width` of {:.3} in {cause}", given.width.0 / INCH));
            Diagnostic { file: self.file_path().filter(|_| !is_override), ..refusal.remedy(remedy) }
        };
        if let Some(earlier) = recorded.filter(|earlier| (earlier.width.0 - given.width.0).abs() < ROUNDING) {
            let cause = format!("was given for {}, and the book now has {}", earlier.book(), given.book());
            ensure!(earlier.is_for_same_book(given), refusal(cause));
        }
        // At home the paper can be of any thickness, so there is nothing to hold a width against.
        let estimate = press.estimated_spine(pages);
        ensure!(
            !press.rules.bound || (given.width.0 - estimate).abs() <= TOLERANCE + ROUNDING,
            refusal(format!("cannot be right for {}, whose spine is about {:.3} in", given.book(), estimate / INCH))
        );
        Ok(Some(given))
    }
}
