//! Leaving out of a batch's frames all that the finished book has no use for.

use typst::layout::{Abs, Em, Frame, FrameItem, GroupItem, Point};
use typst::text::{Glyph, TextItem};

use crate::book::BLANK;

/// A PDF gives a gap within a text in thousandths of its size, and PDF/X-1a allows no number above 32,767.
const WIDEST_GAP: Em = Em::new(20.0);

/// A copy that looks the same, in which each row of a grid is one text with no blanks. It has no tags, which would keep
/// alive all that the templates knew while they drew it.
pub(super) fn tidied(frame: &Frame) -> Frame {
    let mut items = Vec::<(Point, FrameItem)>::new();
    for &(position, ref item) in frame.items() {
        match (item, items.last_mut()) {
            (FrameItem::Tag(_), _) => {}
            (FrameItem::Text(next), Some((start, FrameItem::Text(line))))
                if continues(line, next, position - *start) =>
            {
                join(line, next, position.x - start.x);
            }
            (FrameItem::Group(group), _) => {
                let group = GroupItem { frame: tidied(&group.frame), parent: None, ..group.clone() };
                items.push((position, FrameItem::Group(group)));
            }
            _ => items.push((position, item.clone())),
        }
    }
    items.retain_mut(|(position, item)| {
        let FrameItem::Text(text) = item else { return true };
        position.x += drop_blanks(text);
        !text.glyphs.is_empty()
    });
    let mut tidy = Frame::new(frame.size(), frame.kind());
    tidy.push_multiple(items);
    tidy
}

/// Whether `next`, which begins at this `offset` from `line`, is a cell's number or symbol further along that line.
fn continues(line: &TextItem, next: &TextItem, offset: Point) -> bool {
    let look = |text: &TextItem| (text.font.clone(), text.size, text.fill.clone(), text.stroke.is_none());
    let gap = offset.x - line.width();
    let is_further_along = offset.y.approx_eq(Abs::zero()) && gap > Abs::zero() && gap < WIDEST_GAP.at(line.size);
    next.glyphs.len() <= 2 && !line.glyphs.is_empty() && is_further_along && look(line) == look(next)
}

/// Makes one text of two, which is smaller in memory and in the PDF.
fn join(line: &mut TextItem, next: &TextItem, offset: Abs) {
    let (gap, letters) = (Em::from_abs(offset - line.width(), line.size), line.text.len() as u16);
    line.glyphs.last_mut().expect("a line that is continued has a glyph").x_advance += gap;
    let moved =
        |glyph: &Glyph| Glyph { range: glyph.range.start + letters..glyph.range.end + letters, ..glyph.clone() };
    line.glyphs.extend(next.glyphs.iter().map(moved));
    line.text.push_str(&next.text);
}

/// In a row of digits, widens each digit by the blanks that follow it, and drops those. It returns how far the row must
/// move for the blanks at its start.
fn drop_blanks(row: &mut TextItem) -> Abs {
    if !row.text.chars().all(|symbol| symbol == BLANK || symbol.is_ascii_digit()) {
        return Abs::zero();
    }
    let (mut indent, mut digits) = (Em::zero(), Vec::<Glyph>::new());
    for glyph in row.glyphs.drain(..) {
        let is_blank = row.text[glyph.range()].chars().all(|symbol| symbol == BLANK);
        if is_blank && digits.last().is_none_or(|digit| digit.x_advance + glyph.x_advance < WIDEST_GAP) {
            *digits.last_mut().map_or(&mut indent, |digit| &mut digit.x_advance) += glyph.x_advance;
        } else {
            digits.push(glyph);
        }
    }
    row.glyphs = digits;
    indent.at(row.size)
}
