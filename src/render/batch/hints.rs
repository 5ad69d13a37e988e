//! Batches of a book's hints. They are set before its skeleton, whose pages depend on the heights of their rows.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;
use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem, GroupItem};
use typst_layout::Page;

use super::placed::Placed;
use super::tidy::tidied;
use super::{Remains, side_by_side};
use crate::book::DataFile;
use crate::render::Typesetter;
use crate::render::document::frames;

const HINTS_IN_A_BATCH: usize = 100;

/// A frame for each hint, in order. Where there are none, the skeleton sets its hints itself.
pub(super) struct HintRows(Vec<Frame>);

impl Typesetter<'_> {
    /// The `files` hold the book's data, with so many hints.
    pub(super) fn hint_rows(&self, files: &BTreeMap<String, Bytes>, count: usize) -> Result<(HintRows, Vec<Remains>)> {
        let count = if self.templates.allow_hint_batches() { count } else { 0 };
        let starts = Vec::from_iter((0..count).step_by(HINTS_IN_A_BATCH));
        let (batches, remains) = side_by_side(&starts, |&start| {
            let data = DataFile::json("batch", &json!({ "start": start, "end": count.min(start + HINTS_IN_A_BATCH) }));
            let (placed, remains) = self.set_batch("hint-batch.typ", files, data, Placed::alone)?;
            let mut rows = Vec::new();
            for_each_row(&mut placed.document.pages().to_vec(), |row| rows.push(tidied(row)));
            Ok((rows, remains))
        })?;
        Ok((HintRows(batches.concat()), remains))
    }
}

impl HintRows {
    pub fn heights(&self) -> DataFile {
        let heights = Vec::from_iter(self.0.iter().map(|row| row.height().to_pt()));
        DataFile::json("hint-heights", &(!heights.is_empty()).then_some(heights))
    }

    /// Fills the empty rows on the `pages` of a skeleton.
    pub fn put_into(self, pages: &mut [Page]) {
        let mut rows = self.0.into_iter();
        for_each_row(pages, |row| *row = rows.next().expect("the skeleton has one row for each height"));
    }
}

fn for_each_row(pages: &mut [Page], mut visit: impl FnMut(&mut Frame)) {
    for page in pages {
        frames::edit(&mut page.frame, &mut |item| {
            if let FrameItem::Group(GroupItem { frame, label: Some(label), .. }) = item
                && label.resolve().as_str() == "hint-row"
            {
                visit(frame);
            }
            true
        });
    }
}
