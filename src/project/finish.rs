//! Writing all that a book is published with: the interior, the cover and the listing of each edition.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::build::{BOOKLET, KEY};
use super::names::{Product, companion};
use super::{Extras, Project, Request};
use crate::book::{Book, Trim};
use crate::diagnostic::Reporter;

/// What has been written of the book, or of one of its editions.
pub(crate) struct Written {
    pub edition: Option<String>,
    pub book: Book,
    pub pages: usize,
    pub has_bleed: bool,
    pub interior: PathBuf,
    pub key: Option<PathBuf>,
    pub booklet: Option<PathBuf>,
    /// Nothing for loose or folded sheets from a desk printer, which have no cover and go to no shop.
    pub cover: Option<Result<PathBuf>>,
    pub listing: Option<Result<PathBuf>>,
}

impl Project {
    /// An interior that cannot be written stops everything. A cover or a listing that cannot leaves the rest alone.
    pub fn finish(&self, reporter: &dyn Reporter) -> Result<Vec<Written>> {
        self.build_with_editions(reporter)?;
        self.request.for_each_edition()?.into_iter().map(|request| Written::complete(request, reporter)).collect()
    }
}

impl Written {
    /// Adds the cover and the listing to an interior that has just been built.
    fn complete(request: Request, reporter: &dyn Reporter) -> Result<Self> {
        let Project { book, names, stored, .. } = Project::follow(request.clone())?;
        let interior = stored.record.interior.with_context(|| format!("{} was not built", names.pdf.display()))?;
        let rules = book.printer.rules();
        let is_sheets = !rules.bound && !rules.is_screen && (book.worksheets || book.booklet);
        let cover = (!is_sheets).then(|| Project::cover(request.clone(), None, &Extras::default(), reporter));
        let listing = (!is_sheets).then(|| Project::listing(request.clone(), None, reporter));

        let [width, height] = interior.pagination.page_size;
        Ok(Self {
            edition: request.edition,
            pages: interior.pagination.count,
            has_bleed: rules.bound && !book.trim.holds(Trim { width, height }),
            key: (book.separate_key && book.pages.answers).then(|| companion(&names.pdf, KEY)),
            booklet: book.booklet.then(|| companion(&names.pdf, BOOKLET)),
            cover: cover.map(|outcome| outcome.map(|()| names.product(Product::Cover))),
            listing: listing.map(|outcome| outcome.map(|()| names.product(Product::Listing))),
            interior: names.pdf,
            book,
        })
    }
}
