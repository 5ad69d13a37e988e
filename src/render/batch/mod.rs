//! Setting the bulk of a book a little at a time, on all cores.
//!
//! Typst keeps all that went into a page until its document is done, which is many times the size of the page. So a book
//! is laid out as a skeleton, which only keeps room for its grids, its lessons and the rows of its hints. Each batch of
//! those is a document of its own, of which only the finished frames are kept. They go into the skeleton.

mod grids;
mod passes;
mod pieces;
mod placed;
#[cfg(test)]
mod tests;
mod tidy;

use std::collections::BTreeMap;

use anyhow::Result;
use typst::foundations::Bytes;
use typst::model::Document as _;
use typst_layout::{Page, PagedDocument};

use self::passes::lay_out;
pub(super) use self::pieces::Order;
use self::placed::Placed;
use super::typesetter::reported;
use super::{Document, Typesetter, workers};
use crate::book::{DataFile, Settings};
use crate::diagnostic::Diagnostic;

/// So many batches are set before anything is dropped from Typst's caches, from which the window gains at its next change.
const FEW_BATCHES: usize = 3;

/// What a batch hands on to its book, apart from its frames.
struct Remains {
    warnings: Vec<Diagnostic>,
    /// The templates and pictures that it has read.
    files: BTreeMap<String, Bytes>,
}

impl Typesetter<'_> {
    /// The document that a `template` gives without its puzzles. It has the pieces of these `orders`.
    pub(super) fn skeleton(
        &self,
        template: &str,
        settings: &Settings,
        data: Vec<DataFile>,
        orders: &[Order],
    ) -> Result<Document> {
        let mut files = settings.with_data(data);
        let (pieces, remains) = self.pieces(&files, if self.templates.allow_pieces() { orders } else { &[] })?;
        let (heights_path, heights) = pieces.heights().into_entry();
        files.extend([DataFile::json("puzzles", &()).into_entry(), (heights_path.clone(), heights)]);
        let world = self.world(template, files);
        let (placed, warnings) = reported(&world, lay_out(&world, Placed::alone))?;
        let mut skeleton = self.document(placed.document, settings, warnings, world);
        skeleton.files.remove(&heights_path);
        skeleton.take_in(remains, |pages| pieces.put_into(pages));
        Ok(skeleton)
    }

    /// Lays out a `template` with the book's `files` and the `data` of one batch.
    fn set_batch<'a>(
        &self,
        template: &str,
        files: &BTreeMap<String, Bytes>,
        data: DataFile,
        place: impl Fn(PagedDocument) -> Placed<'a>,
    ) -> Result<(Placed<'a>, Remains)> {
        let (path, data) = data.into_entry();
        let world = self.world(template, files.clone().into_iter().chain([(path.clone(), data)]).collect());
        let (placed, warnings) = reported(&world, lay_out(&world, place))?;
        let mut files = world.into_files();
        files.remove(&path);
        Ok((placed, Remains { warnings, files }))
    }
}

/// Sets each of the `batches`, and gives their outcomes in order.
fn side_by_side<B: Sync, T: Send>(
    batches: &[B],
    set: impl Fn(&B) -> Result<(T, Remains)> + Sync,
) -> Result<(Vec<T>, Vec<Remains>)> {
    let outcomes = workers::share(batches.len(), |index| {
        if index >= FEW_BATCHES {
            // What all batches use stays in the caches, and so does the work of those that are under way.
            typst::comemo::evict(workers::count() + 1);
        }
        set(&batches[index])
    });
    // No error is looked at until they are in order, so every run reports the same one.
    outcomes.collect()
}

impl Document {
    /// Takes in the `remains` of some batches, and lets `draw` put their frames on its pages.
    fn take_in(&mut self, remains: Vec<Remains>, draw: impl FnOnce(&mut [Page])) {
        if remains.is_empty() {
            return;
        }
        for Remains { warnings, files } in remains {
            self.files.extend(files);
            for warning in warnings {
                if !self.diagnostics.contains(&warning) {
                    self.diagnostics.push(warning);
                }
            }
        }
        let mut pages = self.paged.pages().to_vec();
        draw(&mut pages);
        self.paged = PagedDocument::new(pages.into(), self.paged.info().clone());
    }
}
