//! Setting a book's pages of grids a few at a time, on all cores.
//!
//! Typst keeps all that went into a page until its document is done, which is many times the size of the page. So a book
//! is first laid out as a skeleton, in which those pages are bare. Each batch of them is then a document of its own, of
//! which only the finished pages are kept. They go into the skeleton, and that is exported as one PDF.

mod passes;
mod placed;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use typst::foundations::{Bytes, Label};
use typst::utils::PicoStr;
use typst_layout::Page;

use self::passes::lay_out;
use self::placed::Placed;
use super::document::{frames, receipts};
use super::typesetter::reported;
use super::{Document, Typesetter};
use crate::book::{Batch, Contents, DataFile, PuzzlePages, Settings};
use crate::diagnostic::Diagnostic;

/// No more batches are set at once, which bounds the memory however many cores there are.
const MOST_WORKERS: usize = 8;
/// So many batches are set before anything is dropped from Typst's caches.
const FEW_BATCHES: usize = 3;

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
    /// The document that a `template` gives without its puzzles.
    pub(super) fn skeleton(&self, template: &str, settings: &Settings, mut data: Vec<DataFile>) -> Result<Document> {
        data.push(DataFile::json("puzzles", &()));
        self.compile_by(template, settings, data, |world| {
            lay_out(world, Placed::skeleton).map(|outcome| outcome.map(|placed| placed.document))
        })
    }

    /// Puts the pages of these `batches` into their `skeleton`. `book_pages` is the page map of the book, if that
    /// skeleton is of its separate key.
    pub(super) fn fill(
        &self,
        skeleton: &mut Document,
        batches: &[Batch],
        contents: &Contents,
        book_pages: Option<&[PuzzlePages]>,
    ) -> Result<()> {
        let (workers, next) = (rayon::current_num_threads().min(MOST_WORKERS), AtomicUsize::new(0));
        let set_next = || {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let batch = batches.get(index)?;
            // What all batches use stays in Typst's caches, and so does the work of those that are under way. A short
            // book leaves the caches alone, since the window gains from them at its next change.
            if index >= FEW_BATCHES {
                typst::comemo::evict(workers + 1);
            }
            Some((index, self.set_batch(skeleton, batch, contents, book_pages)))
        };
        // They are put in order before any error is looked at, so that every run reports the same one.
        let outcomes: BTreeMap<_, _> =
            (0..workers).into_par_iter().flat_map_iter(|_| iter::from_fn(set_next)).collect();
        skeleton.take_in(outcomes.into_values().collect::<Result<_>>()?);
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

        let place = |document| Placed::batch(document, &skeleton.paged, &labels);
        let (placed, warnings) = reported(&world, lay_out(&world, place))?;
        ensure!(
            placed.fits(&labels),
            "the templates move grids off the pages that were laid out for them; mend them, or remove them to use ours"
        );
        let mut files = world.into_files();
        files.remove(&path);
        let receipts = receipts(&placed.document).filter_map(|(page, count)| Some((placed.page_in_book(page)?, count)));
        let pages = (1..).zip(placed.document.pages());
        let pages = pages.filter_map(|(own, page)| Some((placed.page_in_book(own)?, frames::compacted(page.clone()))));
        Ok(Finished { pages: pages.collect(), receipts: receipts.collect(), warnings, files })
    }
}
