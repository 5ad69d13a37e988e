//! Frames in a quarter of the memory that Typst gives them, since a long book keeps thousands until it is exported.
//!
//! Most of a Typst item says how it looks, which is the same from grid to grid. So each item is split into its look,
//! which is shared, and its filling, which is small.

use std::collections::HashMap;
use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

use typst::ecow::EcoString;
use typst::layout::{Em, Frame, FrameItem, FrameKind, Point, Size};
use typst::syntax::Span;
use typst::text::Glyph;
use typst::utils::hash128;
use typst::visualize::{Curve, CurveItem, Geometry, Shape};

pub(in crate::render) struct Packed {
    size: Size,
    kind: FrameKind,
    items: Box<[Item]>,
}

struct Item {
    position: Point,
    /// The item without its filling.
    look: Arc<FrameItem>,
    filling: Option<Filling>,
}

enum Filling {
    Frame(Arc<Packed>),
    Text(EcoString, Box<[PlainGlyph]>),
    Lines(Box<[Corner]>),
}

/// A glyph that stands where the one before it ends.
struct PlainGlyph {
    id: u16,
    advance: Em,
    range: Range<u16>,
}

/// A step of a curve that has only straight lines.
enum Corner {
    Move(Point),
    Line(Point),
    Close,
}

/// It remembers looks and inner frames by their hashes, so that all that it packs can share them.
#[derive(Default)]
pub(in crate::render) struct Packer {
    looks: HashMap<u128, Arc<FrameItem>>,
    frames: HashMap<u128, Arc<Packed>>,
}

impl Packer {
    pub fn pack(&mut self, frame: &Frame) -> Packed {
        let items = frame.items().cloned().map(|(position, mut item)| {
            let filling = self.take_filling(&mut item);
            let look = self.looks.entry(hash128(&item)).or_insert_with(|| Arc::new(item)).clone();
            Item { position, look, filling }
        });
        Packed { size: frame.size(), kind: frame.kind(), items: items.collect() }
    }

    /// An item that has no simple filling stays whole.
    fn take_filling(&mut self, item: &mut FrameItem) -> Option<Filling> {
        match item {
            FrameItem::Group(group) => Some(Filling::Frame(self.shared(&take(&mut group.frame)))),
            FrameItem::Text(text) => {
                let glyphs = all_of(&text.glyphs, PlainGlyph::of)?;
                text.glyphs = Vec::new();
                Some(Filling::Text(take(&mut text.text), glyphs))
            }
            FrameItem::Shape(Shape { geometry: Geometry::Curve(curve), .. }, _) => {
                let corners = all_of(&curve.0, Corner::of)?;
                *curve = Curve::new();
                Some(Filling::Lines(corners))
            }
            _ => None,
        }
    }

    fn shared(&mut self, frame: &Frame) -> Arc<Packed> {
        let hash = hash128(frame);
        if !self.frames.contains_key(&hash) {
            let packed = self.pack(frame);
            self.frames.insert(hash, Arc::new(packed));
        }
        self.frames[&hash].clone()
    }
}

fn all_of<T, P>(parts: &[T], pack: impl Fn(&T) -> Option<P>) -> Option<Box<[P]>> {
    parts.iter().map(pack).collect()
}

impl Packed {
    pub fn unpack(&self) -> Frame {
        let mut frame = Frame::new(self.size, self.kind);
        frame.push_multiple(self.items.iter().map(|item| (item.position, item.unpack())));
        frame
    }
}

impl Item {
    fn unpack(&self) -> FrameItem {
        let mut item = FrameItem::clone(&self.look);
        match (&mut item, &self.filling) {
            (FrameItem::Group(group), Some(Filling::Frame(frame))) => group.frame = frame.unpack(),
            (FrameItem::Text(text), Some(Filling::Text(letters, glyphs))) => {
                (text.text, text.glyphs) = (letters.clone(), glyphs.iter().map(PlainGlyph::unpack).collect());
            }
            (FrameItem::Shape(shape, _), Some(Filling::Lines(corners))) => {
                shape.geometry = Geometry::Curve(Curve(corners.iter().map(Corner::unpack).collect()));
            }
            _ => {}
        }
        item
    }
}

impl PlainGlyph {
    fn of(glyph: &Glyph) -> Option<Self> {
        let is_plain = [glyph.x_offset, glyph.y_offset, glyph.y_advance] == [Em::zero(); 3];
        is_plain.then(|| Self { id: glyph.id, advance: glyph.x_advance, range: glyph.range.clone() })
    }

    fn unpack(&self) -> Glyph {
        Glyph {
            id: self.id,
            x_advance: self.advance,
            x_offset: Em::zero(),
            y_advance: Em::zero(),
            y_offset: Em::zero(),
            range: self.range.clone(),
            span: (Span::detached(), 0),
        }
    }
}

impl Corner {
    fn of(step: &CurveItem) -> Option<Self> {
        match *step {
            CurveItem::Move(point) => Some(Self::Move(point)),
            CurveItem::Line(point) => Some(Self::Line(point)),
            CurveItem::Close => Some(Self::Close),
            CurveItem::Cubic(..) => None,
        }
    }

    fn unpack(&self) -> CurveItem {
        match *self {
            Self::Move(point) => CurveItem::Move(point),
            Self::Line(point) => CurveItem::Line(point),
            Self::Close => CurveItem::Close,
        }
    }
}
