//! Taking laid-out pages apart, to use them in another way, such as two a side in a booklet.

use typst::foundations::Smart;
use typst::layout::{Abs, Em, Frame, FrameItem, GroupItem, Point, Sides, Size};
use typst::text::{Glyph, TextItem};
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
    edit(&mut page.frame, &|item| {
        if let FrameItem::Group(group) = item {
            group.parent = None;
        }
        !matches!(item, FrameItem::Link(..) | FrameItem::Tag(_))
    });
    page
}

/// The page in as little memory as it can take. Its tags would keep alive all that the templates knew while they drew it.
pub(in crate::render) fn compacted(page: Page) -> Page {
    Page { frame: compact(&page.frame), ..page }
}

fn compact(frame: &Frame) -> Frame {
    let mut items = Vec::<(Point, FrameItem)>::new();
    for (position, item) in frame.items() {
        match (item, items.last_mut()) {
            (FrameItem::Tag(_), _) => {}
            (FrameItem::Text(next), Some((start, FrameItem::Text(line))))
                if continues(line, next, *position - *start) =>
            {
                join(line, next, position.x - start.x);
            }
            // A frame that has no tags may be one that thousands of grids share, so it is not copied.
            (FrameItem::Group(group), _) if has_tags(&group.frame) => {
                let group = GroupItem { frame: compact(&group.frame), parent: None, ..group.clone() };
                items.push((*position, FrameItem::Group(group)));
            }
            _ => items.push((*position, item.clone())),
        }
    }
    for (_, item) in &mut items {
        if let FrameItem::Text(text) = item {
            text.glyphs.shrink_to_fit();
        }
    }
    let mut compact = Frame::new(frame.size(), frame.kind());
    compact.push_multiple(items);
    compact
}

fn has_tags(frame: &Frame) -> bool {
    frame.items().any(|(_, item)| match item {
        FrameItem::Group(group) => has_tags(&group.frame),
        other => matches!(other, FrameItem::Tag(_)),
    })
}

/// Whether `next`, which begins at this `offset` from `line`, is a cell's number or symbol further along that line.
fn continues(line: &TextItem, next: &TextItem, offset: Point) -> bool {
    let look = |text: &TextItem| (text.font.clone(), text.size, text.fill.clone(), text.stroke.is_none());
    let is_further_along = offset.y.approx_empty() && offset.x > line.width();
    next.glyphs.len() <= 2 && !line.glyphs.is_empty() && is_further_along && look(line) == look(next)
}

/// Makes one text of two. That takes a fifth of the memory for a row of numbers that were each placed alone.
fn join(line: &mut TextItem, next: &TextItem, offset: Abs) {
    let (gap, letters) = (Em::from_abs(offset - line.width(), line.size), line.text.len() as u16);
    line.glyphs.last_mut().expect("a line that is continued has a glyph").x_advance += gap;
    let moved =
        |glyph: &Glyph| Glyph { range: glyph.range.start + letters..glyph.range.end + letters, ..glyph.clone() };
    line.glyphs.extend(next.glyphs.iter().map(moved));
    line.text.push_str(&next.text);
}

/// Gives a `bare` page all that is on a `drawn` one. Only its own tags stay, since links and bookmarks point at them.
pub(super) fn draw_over(bare: &mut Page, drawn: Page) {
    edit(&mut bare.frame, &|item| matches!(item, FrameItem::Tag(_) | FrameItem::Group(_)));
    bare.frame.push_frame(Point::zero(), drawn.frame);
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
                let Some(page) = self.paged.pages().get(index).map(whole) else { continue };
                let is_right_hand = index % 2 == 0;
                let left = if is_right_hand { size.x / 2.0 } else { size.x / 2.0 - page.width() };
                frame.push_frame(Point::new(left, (size.y - page.height()) / 2.0), page);
            }
            page_of(frame)
        }))
    }
}
