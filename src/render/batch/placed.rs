//! A document in its place in the book, which is what its templates see when they look up a label or a page.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::sync::Arc;

use typst::diag::StrResult;
use typst::ecow::{EcoString, EcoVec};
use typst::foundations::{Content, Label, Selector};
use typst::introspection::{DocumentPosition, Introspector, Location, PagedPosition};
use typst::model::Numbering;
use typst::syntax::VirtualPath;
use typst_layout::{PagedDocument, PagedIntrospector};

pub(super) struct Placed<'a> {
    pub document: PagedDocument,
    /// Only a batch of grids has this.
    skeleton: Option<&'a PagedDocument>,
    /// For each page of a batch that has grids, the mark that one of them has in the book.
    marks: BTreeMap<usize, Location>,
}

impl<'a> Placed<'a> {
    /// A document that is its own book, as a skeleton is.
    pub fn alone(document: PagedDocument) -> Self {
        Self { document, skeleton: None, marks: BTreeMap::new() }
    }

    /// Its pages lie where the `skeleton` has the grids with these `labels`.
    pub fn batch(document: PagedDocument, skeleton: &'a PagedDocument, labels: &[Label]) -> Self {
        let marks = labels.iter().filter_map(|&label| Some((find(&document, label)?.0, find(skeleton, label)?.1)));
        Self { marks: marks.collect(), document, skeleton: Some(skeleton) }
    }

    /// Whether the grids with these `labels` share their pages in the same way here and in the book.
    pub fn fits(&self, labels: &[Label]) -> bool {
        let pages = |&label| Some((find(&self.document, label)?.0, find(self.skeleton?, label)?.0));
        labels.iter().map(pages).collect::<Option<BTreeSet<_>>>().is_some_and(|pairs| {
            let book_pages = BTreeSet::from_iter(pairs.iter().map(|&(_, book_page)| book_page));
            pairs.len() == self.marks.len() && pairs.len() == book_pages.len()
        })
    }

    /// Both numbers count from 1. A page of a batch that has no grids is no part of the book.
    pub fn page_in_book(&self, own_page: usize) -> Option<usize> {
        self.book().page(*self.marks.get(&own_page)?).map(usize::from)
    }

    fn book(&self) -> &PagedIntrospector {
        self.skeleton.unwrap_or(&self.document).introspector()
    }

    /// A location in the book that is on the same page as this one, which may be the batch's or the book's.
    fn in_book(&self, location: Location) -> Location {
        let own_page = self.document.introspector().page(location);
        own_page.and_then(|page| self.marks.get(&page.get())).copied().unwrap_or(location)
    }

    /// The same selector, in which `before(here())` and `after(here())` mean this page of the book.
    fn for_book(&self, selector: &Selector) -> Selector {
        let inner = |selector: &Selector| Arc::new(self.for_book(selector));
        match selector {
            &Selector::Location(location) => Selector::Location(self.in_book(location)),
            &Selector::Before { ref selector, ref end, inclusive } => {
                Selector::Before { selector: inner(selector), end: inner(end), inclusive }
            }
            &Selector::After { ref selector, ref start, inclusive } => {
                Selector::After { selector: inner(selector), start: inner(start), inclusive }
            }
            other => other.clone(),
        }
    }
}

/// The page and the location of the one element with this label.
fn find(document: &PagedDocument, label: Label) -> Option<(usize, Location)> {
    let location = document.introspector().query_label(label).ok()?.location()?;
    Some((document.introspector().page(location)?.get(), location))
}

/// The book answers every question.
impl Introspector for Placed<'_> {
    fn query(&self, selector: &Selector) -> EcoVec<Content> {
        self.book().query(&self.for_book(selector))
    }

    fn query_first(&self, selector: &Selector) -> Option<Content> {
        self.book().query_first(&self.for_book(selector))
    }

    fn query_unique(&self, selector: &Selector) -> StrResult<Content> {
        self.book().query_unique(&self.for_book(selector))
    }

    fn query_label(&self, label: Label) -> StrResult<&Content> {
        self.book().query_label(label)
    }

    fn query_labelled(&self) -> EcoVec<Content> {
        self.book().query_labelled()
    }

    fn query_count_before(&self, selector: &Selector, end: Location) -> usize {
        self.book().query_count_before(selector, self.in_book(end))
    }

    fn label_count(&self, label: Label) -> usize {
        self.book().label_count(label)
    }

    /// Typst asks this to give content that is being measured the location that it had in the last pass. Without an
    /// answer it takes that of the measurement, so the lessons need not all be measured a second time.
    fn locator(&self, _key: u128, _base: Location) -> Option<Location> {
        None
    }

    fn pages(&self, location: Location) -> Option<NonZeroUsize> {
        self.book().pages(location)
    }

    fn page(&self, location: Location) -> Option<NonZeroUsize> {
        self.book().page(self.in_book(location))
    }

    fn position(&self, location: Location) -> Option<DocumentPosition> {
        let point = self.document.introspector().position(location).or_else(|| self.book().position(location))?.point;
        Some(DocumentPosition::Paged(PagedPosition { page: self.page(location)?, point }))
    }

    fn page_numbering(&self, location: Location) -> Option<&Numbering> {
        self.book().page_numbering(self.in_book(location))
    }

    fn page_supplement(&self, location: Location) -> Option<&Content> {
        self.book().page_supplement(self.in_book(location))
    }

    fn anchor(&self, location: Location) -> Option<&EcoString> {
        self.book().anchor(location)
    }

    fn document(&self, location: Location) -> Option<Location> {
        self.book().document(location)
    }

    fn path(&self, location: Location) -> Option<&VirtualPath> {
        self.book().path(location)
    }
}
