//! Batches of a book's pages of grids, which are set once its skeleton has numbered them.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use typst::foundations::Label;
use typst::layout::FrameItem;
use typst::utils::PicoStr;

use super::placed::Placed;
use super::side_by_side;
use super::tidy::tidied;
use crate::book::{Batch, Contents, PuzzlePages};
use crate::render::document::{Packed, Packer, frames, receipts};
use crate::render::{Document, Typesetter};

/// The pages of one batch. All numbers are those of the book's pages.
struct Drawn {
    frames: Vec<(usize, Packed)>,
    /// The page and the count of each receipt for marks.
    receipts: Vec<(usize, usize)>,
}

impl Typesetter<'_> {
    /// Puts the pages of these `batches` into their `skeleton`. `book_pages` is the page map of the book, if that
    /// skeleton is of its separate key.
    pub(in crate::render) fn fill(
        &self,
        skeleton: &mut Document,
        batches: &[Batch],
        contents: &Contents,
        book_pages: Option<&[PuzzlePages]>,
    ) -> Result<()> {
        let (drawn, remains) = side_by_side(batches, |batch| {
            let labels = Vec::from_iter(batch.labels().filter_map(|name| Label::new(PicoStr::intern(&name))));
            let place = |document| Placed::batch(document, &skeleton.paged, &labels);
            let data = batch.data_file(contents, book_pages);
            let (placed, remains) = self.set_batch("batch.typ", &skeleton.files, data, place)?;
            ensure!(
                placed.fits(&labels),
                "the templates move grids off the pages that were laid out for them; mend them, or remove them to use ours"
            );
            Ok((Drawn::of(&placed), remains))
        })?;
        skeleton.receipts.extend(drawn.iter().flat_map(|batch| &batch.receipts));
        let drawn = BTreeMap::from_iter(drawn.into_iter().flat_map(|batch| batch.frames));
        skeleton.take_in(remains, |pages| {
            // Only the tags of a bare page stay, since links and bookmarks point at them.
            let keep = &mut |item: &mut _| matches!(item, FrameItem::Tag(_) | FrameItem::Group(_));
            drawn.keys().for_each(|number| frames::edit(&mut pages[number - 1].frame, keep));
        });
        skeleton.drawn = drawn;
        Ok(())
    }
}

impl Drawn {
    fn of(batch: &Placed) -> Self {
        let (pages, mut packer) = ((1..).zip(batch.document.pages()), Packer::default());
        let frames =
            pages.filter_map(|(own, page)| Some((batch.page_in_book(own)?, packer.pack(&tidied(&page.frame)))));
        let receipts = receipts(&batch.document).filter_map(|(own, count)| Some((batch.page_in_book(own)?, count)));
        Self { frames: frames.collect(), receipts: receipts.collect() }
    }
}
