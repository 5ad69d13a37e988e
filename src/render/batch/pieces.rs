//! The pages of a book's lessons and the rows of its hints. They are set before its skeleton, which must know their room.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use anyhow::Result;
use serde::Serialize;
use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem, GroupItem};
use typst_layout::Page;

use super::placed::Placed;
use super::tidy::tidied;
use super::{Remains, side_by_side};
use crate::book::{Contents, DataFile};
use crate::model::Variant;
use crate::render::Typesetter;
use crate::render::document::frames;

const HINTS_IN_A_BATCH: usize = 100;
const HINT_ROW: &str = "hint-row";

/// What `pieces.typ` is to set.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::render) enum Order {
    /// The chapter on one variant.
    Lessons(Variant),
    Hints(Range<usize>),
}

/// Frames in the order of the book, by the label of the empty blocks that a skeleton keeps for them.
#[derive(Default)]
pub(super) struct Pieces(BTreeMap<String, VecDeque<Frame>>);

impl Order {
    pub fn all(contents: &Contents) -> Vec<Self> {
        let count = contents.hinted().count();
        let hints = (0..count).step_by(HINTS_IN_A_BATCH).map(|start| start..count.min(start + HINTS_IN_A_BATCH));
        contents.taught_variants().map(Self::Lessons).chain(hints.map(Self::Hints)).collect()
    }

    fn label(&self) -> String {
        match self {
            Self::Lessons(variant) => format!("lessons-{variant}"),
            Self::Hints(_) => HINT_ROW.to_owned(),
        }
    }

    fn cut_from(&self, pages: &[Page]) -> Vec<Frame> {
        let mut pieces = Vec::new();
        match self {
            Self::Lessons(_) => pieces.extend(pages.iter().map(|page| tidied(&page.frame))),
            Self::Hints(_) => for_each_labelled(&mut pages.to_vec(), |label, frame| {
                pieces.extend((label == HINT_ROW).then(|| tidied(frame)));
            }),
        }
        pieces
    }
}

impl Typesetter<'_> {
    /// The `files` hold the book's data.
    pub(super) fn pieces(&self, files: &BTreeMap<String, Bytes>, orders: &[Order]) -> Result<(Pieces, Vec<Remains>)> {
        let (batches, remains) = side_by_side(orders, |order| {
            let (placed, remains) =
                self.set_batch("pieces.typ", files, DataFile::json("batch", order), Placed::alone)?;
            Ok((order.cut_from(placed.document.pages()), remains))
        })?;
        let mut pieces = Pieces::default();
        for (order, frames) in orders.iter().zip(batches) {
            pieces.0.entry(order.label()).or_default().extend(frames);
        }
        Ok((pieces, remains))
    }
}

impl Pieces {
    /// The height of each in points. Whatever is not in this file, the skeleton sets itself.
    pub fn heights(&self) -> DataFile {
        let heights = |frames: &VecDeque<Frame>| Vec::from_iter(frames.iter().map(|frame| frame.height().to_pt()));
        DataFile::json("pieces", &BTreeMap::from_iter(self.0.iter().map(|(label, frames)| (label, heights(frames)))))
    }

    /// Fills the empty blocks on the `pages` of a skeleton.
    pub fn put_into(mut self, pages: &mut [Page]) {
        for_each_labelled(pages, |label, frame| {
            if let Some(pieces) = self.0.get_mut(label) {
                *frame = pieces.pop_front().expect("the skeleton has one block for each height");
            }
        });
    }
}

fn for_each_labelled(pages: &mut [Page], mut visit: impl FnMut(&str, &mut Frame)) {
    for page in pages {
        frames::edit(&mut page.frame, &mut |item| {
            if let FrameItem::Group(GroupItem { frame, label: Some(label), .. }) = item {
                visit(&label.resolve(), frame);
            }
            true
        });
    }
}
