//! Taking laid-out pages apart, to use them in another way.

use typst::foundations::Smart;
use typst::layout::{Frame, FrameItem, Point, Sides};
use typst_layout::Page;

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
    edit(&mut page.frame, &|item| {
        if let FrameItem::Group(group) = item {
            group.parent = None;
        }
        !matches!(item, FrameItem::Link(..) | FrameItem::Tag(_))
    });
    page
}

pub(super) fn is_blank(frame: &Frame) -> bool {
    frame.items().all(|(_, item)| match item {
        FrameItem::Group(group) => is_blank(&group.frame),
        FrameItem::Link(..) | FrameItem::Tag(_) => true,
        FrameItem::Text(_) | FrameItem::Shape(..) | FrameItem::Image(..) => false,
    })
}

/// Lets `keep` change or drop each item, at any depth.
pub(super) fn edit(frame: &mut Frame, keep: &impl Fn(&mut FrameItem) -> bool) {
    frame.retain(|item| {
        if let FrameItem::Group(group) = item {
            edit(&mut group.frame, keep);
        }
        keep(item)
    });
}
