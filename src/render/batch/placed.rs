//! A batch in its place in the book, which is what its templates see when they look up a label or a page.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::sync::Arc;

use typst::diag::StrResult;
use typst::ecow::{EcoString, EcoVec};
use typst::foundations::{Content, Label, Selector};
use typst::introspection::{DocumentPosition, Introspector, Location, PagedPosition};
use typst::model::{DocumentInfo, Numbering};
use typst::syntax::VirtualPath;
use typst_layout::{PagedDocument, PagedIntrospector};

pub(super) struct Placed<'a> {
    pub batch: PagedDocument,
    book: &'a PagedIntrospector,
    /// For each page of the batch that has grids, the mark that one of them has in the book.
    marks: BTreeMap<usize, Location>,
}

impl<'a> Placed<'a> {
    /// A batch that has not been laid out yet.
    pub fn nowhere_in(book: &'a PagedDocument) -> Self {
        let batch = PagedDocument::new(EcoVec::new(), DocumentInfo::default());
        Self { batch, book: book.introspector(), marks: BTreeMap::new() }
    }

    /// There is none unless the grids with these `labels` share their pages in the same way in both documents.
    pub fn new(batch: PagedDocument, book: &'a PagedDocument, labels: &[Label]) -> Option<Self> {
        let find = |document: &PagedDocument, label| {
            let location = document.introspector().query_label(label).ok()?.location()?;
            Some((document.introspector().page(location)?.get(), location))
        };
        let (mut marks, mut pairs) = (BTreeMap::new(), BTreeSet::new());
        for &label in labels {
            let ((own_page, _), (book_page, mark)) = (find(&batch, label)?, find(book, label)?);
            marks.entry(own_page).or_insert(mark);
            pairs.insert((own_page, book_page));
        }
        let book_pages = BTreeSet::from_iter(pairs.iter().map(|&(_, book_page)| book_page));
        let is_one_to_one = pairs.len() == marks.len() && pairs.len() == book_pages.len();
        is_one_to_one.then(|| Self { batch, book: book.introspector(), marks })
    }

    /// Both numbers count from 1. A page without grids is no part of the book.
    pub fn page_in_book(&self, own_page: usize) -> Option<usize> {
        self.book.page(*self.marks.get(&own_page)?).map(usize::from)
    }

    /// A location in the book that is on the same page as this one, which may be the batch's or the book's.
    fn in_book(&self, location: Location) -> Location {
        let own_page = self.batch.introspector().page(location);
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

/// The book answers every question.
impl Introspector for Placed<'_> {
    fn query(&self, selector: &Selector) -> EcoVec<Content> {
        self.book.query(&self.for_book(selector))
    }

    fn query_first(&self, selector: &Selector) -> Option<Content> {
        self.book.query_first(&self.for_book(selector))
    }

    fn query_unique(&self, selector: &Selector) -> StrResult<Content> {
        self.book.query_unique(&self.for_book(selector))
    }

    fn query_label(&self, label: Label) -> StrResult<&Content> {
        self.book.query_label(label)
    }

    fn query_labelled(&self) -> EcoVec<Content> {
        self.book.query_labelled()
    }

    fn query_count_before(&self, selector: &Selector, end: Location) -> usize {
        self.book.query_count_before(selector, self.in_book(end))
    }

    fn label_count(&self, label: Label) -> usize {
        self.book.label_count(label)
    }

    fn locator(&self, key: u128, base: Location) -> Option<Location> {
        self.batch.introspector().locator(key, base)
    }

    fn pages(&self, location: Location) -> Option<NonZeroUsize> {
        self.book.pages(location)
    }

    fn page(&self, location: Location) -> Option<NonZeroUsize> {
        self.book.page(self.in_book(location))
    }

    fn position(&self, location: Location) -> Option<DocumentPosition> {
        let point = self.batch.introspector().position(location).or_else(|| self.book.position(location))?.point;
        Some(DocumentPosition::Paged(PagedPosition { page: self.page(location)?, point }))
    }

    fn page_numbering(&self, location: Location) -> Option<&Numbering> {
        self.book.page_numbering(self.in_book(location))
    }

    fn page_supplement(&self, location: Location) -> Option<&Content> {
        self.book.page_supplement(self.in_book(location))
    }

    fn anchor(&self, location: Location) -> Option<&EcoString> {
        self.book.anchor(location)
    }

    fn document(&self, location: Location) -> Option<Location> {
        self.book.document(location)
    }

    fn path(&self, location: Location) -> Option<&VirtualPath> {
        self.book.path(location)
    }
}
