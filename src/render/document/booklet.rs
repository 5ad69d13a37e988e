//! A book's pages two a side, in the order that a folded stack of sheets needs.

use typst::layout::{Abs, Frame, Point, Size};

use super::{Document, frames};
use crate::book::Trim;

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
                let Some(page) = self.paged.pages().get(index).map(frames::whole) else { continue };
                let is_right_hand = index % 2 == 0;
                let left = if is_right_hand { size.x / 2.0 } else { size.x / 2.0 - page.width() };
                frame.push_frame(Point::new(left, (size.y - page.height()) / 2.0), page);
            }
            frames::page_of(frame)
        }))
    }
}
