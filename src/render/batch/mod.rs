//! Setting a book's pages of grids a few at a time, on all cores.
//!
//! Typst keeps all that went into a page until its document is done, which is many times the size of the page. So a book
//! is first laid out as a skeleton, in which those pages are bare. Each batch of them is then a document of its own, of
//! which only the finished pages are kept. They go into the skeleton, and that is exported as one PDF.

mod placed;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;
use typst::comemo::{Constraint, Track};
use typst::diag::{At, SourceResult, Warned, bail};
use typst::engine::{Engine, Route, Sink, Traced};
use typst::foundations::{Bytes, Label, StyleChain, Target, TargetElem};
use typst::introspection::{Introspector, MAX_ITERS};
use typst::syntax::Span;
use typst::utils::{PicoStr, Protected};
use typst_layout::{Page, PagedDocument};

use self::placed::Placed;
use super::document::{frames, receipts};
use super::typesetter::reported;
use super::{Document, Typesetter};
use crate::book::{Batch, Contents, PuzzlePages};
use crate::diagnostic::Diagnostic;

/// So many batches are set before Typst's caches are cleared. It bounds the memory however many cores there are.
const BATCHES_AT_ONCE: usize = 8;

/// All that is kept of a batch.
pub(super) struct Finished {
    /// Each with its number in the book.
    pub pages: Vec<(usize, Page)>,
    /// The page in the book and the count of each receipt for marks.
    pub receipts: Vec<(usize, usize)>,
    pub warnings: Vec<Diagnostic>,
    /// The templates and pictures that it has read.
    pub files: BTreeMap<String, Bytes>,
}

impl Typesetter<'_> {
    /// Puts the pages of these `batches` into their `skeleton`. `book_pages` is the page map of the book, if that
    /// skeleton is of its separate key.
    pub(super) fn fill(
        &self,
        skeleton: &mut Document,
        batches: &[Batch],
        contents: &Contents,
        book_pages: Option<&[PuzzlePages]>,
    ) -> Result<()> {
        let mut finished = Vec::new();
        for (round, batches) in batches.chunks(BATCHES_AT_ONCE).enumerate() {
            if round > 0 {
                Document::forget_all();
            }
            let set = |batch| self.set_batch(skeleton, batch, contents, book_pages);
            // They are gathered before any error is looked at, so that every run reports the same one.
            for outcome in batches.par_iter().with_max_len(1).map(set).collect::<Vec<_>>() {
                finished.push(outcome?);
            }
        }
        skeleton.take_in(finished);
        Ok(())
    }

    fn set_batch(
        &self,
        skeleton: &Document,
        batch: &Batch,
        contents: &Contents,
        book_pages: Option<&[PuzzlePages]>,
    ) -> Result<Finished> {
        let (path, data) = batch.data_file(contents, book_pages).into_entry();
        let mut files = skeleton.files.clone();
        files.insert(path.clone(), data);
        let world = self.world("batch.typ", files);
        let labels = Vec::from_iter(batch.labels().filter_map(|name| Label::new(PicoStr::intern(&name))));

        let mut sink = Sink::new();
        let output = lay_out(&world, &skeleton.paged, &labels, &mut sink);
        let (placed, warnings) = reported(&world, Warned { output, warnings: sink.warnings() })?;
        let mut files = world.into_files();
        files.remove(&path);
        let receipts = receipts(&placed.batch).filter_map(|(page, count)| Some((placed.page_in_book(page)?, count)));
        let pages = (1..).zip(placed.batch.pages());
        let pages = pages.filter_map(|(own, page)| Some((placed.page_in_book(own)?, frames::compacted(page.clone()))));
        Ok(Finished { pages: pages.collect(), receipts: receipts.collect(), warnings, files })
    }
}

/// Does what `typst::compile` does, except that the templates find themselves in the `book` when they ask where they are.
fn lay_out<'a>(
    world: &dyn typst::World,
    book: &'a PagedDocument,
    labels: &[Label],
    sink: &mut Sink,
) -> SourceResult<Placed<'a>> {
    let (library, traced, route) = (world.library(), Traced::default(), Route::default());
    let main = world.source(world.main()).at(Span::detached())?;
    let content =
        typst_eval::eval(world.track(), library, traced.track(), sink.track_mut(), route.track(), &main)?.content();
    let (base, target) = (StyleChain::new(&library.styles), TargetElem::target.set(Target::Paged).wrap());

    let mut placed = Placed::nowhere_in(book);
    // Each pass is told where things stood in the one before, until that has been true.
    for _ in 0..MAX_ITERS {
        let (told, mut findings) = (Constraint::new(), Sink::new());
        let mut engine = Engine {
            library,
            world: world.track(),
            introspector: Protected::new((&placed as &dyn Introspector).track_with(&told)),
            traced: traced.track(),
            sink: findings.track_mut(),
            route: Route::default(),
        };
        let batch = typst_layout::layout_document(&mut engine, &content, base.chain(&target))?;
        let next = Placed::new(batch, book, labels);
        if next.as_ref().is_none_or(|next| told.validate(next as &dyn Introspector)) {
            sink.extend_from_sink(findings);
            let errors = sink.delayed();
            return match next {
                _ if !errors.is_empty() => Err(errors),
                Some(placed) => Ok(placed),
                None => bail!(Span::detached(), "the templates move grids off the pages that were laid out for them"),
            };
        }
        placed = next.expect("a batch that has no place has been refused");
    }
    bail!(Span::detached(), "the pages of grids change each time that they are laid out")
}
