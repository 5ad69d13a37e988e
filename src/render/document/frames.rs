//! Taking laid-out pages apart, to use them in another way, such as two a side in a booklet.

use typst::foundations::Smart;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Sides, Size};
use typst_layout::Page;

use super::Document;
use crate::book::Trim;

/// All of a page as one frame, with its bleed and its fill.
pub(super) fn whole(page: &Page) -> Frame {
    let mut frame = Frame::hard(page.frame.size() + page.bleed.sum_by_axis());
    frame.push_frame(Point::new(page.bleed.left, page.bleed.top), page.frame.clone());
    if let Some(fill) = page.fill_or_transparent() {
        frame.fill(fill);
    }
    frame
}

pub(super) fn page_of(frame: Frame) -> Page {
    Page { frame, bleed: Sides::default(), fill: Smart::Auto, numbering: None, supplement: <_>::default(), number: 1 }
}

/// The page without its links and tags, which point into the document that it came from.
pub(super) fn detached(mut page: Page) -> Page {
    edit(&mut page.frame, &mut |item| {
        if let FrameItem::Group(group) = item {
            group.parent = None;
        }
        !matches!(item, FrameItem::Link(..) | FrameItem::Tag(_))
    });
    page
}

/// A copy that has no room left for the items that an [`edit`] has dropped.
pub(super) fn shrunk(frame: &Frame) -> Frame {
    let mut copy = Frame::new(frame.size(), frame.kind());
    copy.push_multiple(frame.items().map(|(position, item)| match item {
        FrameItem::Group(group) => {
            (*position, FrameItem::Group(GroupItem { frame: shrunk(&group.frame), ..group.clone() }))
        }
        other => (*position, other.clone()),
    }));
    copy
}

pub(super) fn is_blank(frame: &Frame) -> bool {
    frame.items().all(|(_, item)| match item {
        FrameItem::Group(group) => is_blank(&group.frame),
        FrameItem::Link(..) | FrameItem::Tag(_) => true,
        FrameItem::Text(_) | FrameItem::Shape(..) | FrameItem::Image(..) => false,
    })
}

/// Lets `keep` change or drop each item, at any depth.
pub(in crate::render) fn edit(frame: &mut Frame, keep: &mut impl FnMut(&mut FrameItem) -> bool) {
    frame.retain(|item| {
        if let FrameItem::Group(group) = item {
            edit(&mut group.frame, keep);
        }
        keep(item)
    });
}

impl Document {
    pub fn booklet_sheets(&self) -> usize {
        self.page_count().div_ceil(4)
    }

    /// The front and then the back of each sheet of `paper`, outermost first. Blank pages fill up the end.
    pub fn booklet(&self, paper: Trim) -> Self {
        let size = Size::new(Abs::pt(paper.height), Abs::pt(paper.width));
        let sides = 2 * self.booklet_sheets();
        Self::of_pages((0..sides).map(|side| {
            let mut frame = Frame::hard(size);
            // Each page shares its side with the one that is as far from the book's other end.
            for index in [side, 2 * sides - 1 - side] {
                let Some(page) = self.page(index + 1).as_ref().map(whole) else { continue };
                let is_right_hand = index % 2 == 0;
                let left = if is_right_hand { size.x / 2.0 } else { size.x / 2.0 - page.width() };
                frame.push_frame(Point::new(left, (size.y - page.height()) / 2.0), page);
            }
            page_of(frame)
        }))
    }
}
