//! Everything that a page draws, with its place and size after all scaling and clipping.

use std::collections::HashMap;
use std::fmt;

use ttf_parser::GlyphId;
use typst::foundations::Label;
use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Transform};
use typst::text::color::should_outline;
use typst::text::{FontInstance, TextItem};
use typst::visualize::{Image, Paint};
use typst_layout::Page;

use super::TOLERANCE;

/// A rectangle in points from the top left of the page.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    const NOWHERE: Self = Self { left: f64::MAX, top: f64::MAX, right: f64::MIN, bottom: f64::MIN };
    const EVERYWHERE: Self = Self { left: f64::MIN, top: f64::MIN, right: f64::MAX, bottom: f64::MAX };

    pub fn new([left, top, width, height]: [f64; 4]) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    fn around(rect: Rect, transform: Transform) -> Self {
        let corners = [rect.min, Point::new(rect.min.x, rect.max.y), Point::new(rect.max.x, rect.min.y), rect.max];
        corners.map(|corner| corner.transform(transform)).iter().fold(Self::NOWHERE, |area, point| Self {
            left: area.left.min(point.x.to_pt()),
            top: area.top.min(point.y.to_pt()),
            right: area.right.max(point.x.to_pt()),
            bottom: area.bottom.max(point.y.to_pt()),
        })
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left <= right && top <= bottom).then_some(Self { left, top, right, bottom })
    }

    /// How far this reaches out of `bounds`, if it does.
    pub fn excess(self, bounds: Self) -> Option<f64> {
        let sides =
            [bounds.left - self.left, bounds.top - self.top, self.right - bounds.right, self.bottom - bounds.bottom];
        Some(sides.into_iter().fold(0.0, f64::max)).filter(|&excess| excess > TOLERANCE)
    }
}

pub(super) struct Mark<'a> {
    pub kind: Kind<'a>,
    pub area: Area,
    /// The fill and the stroke.
    pub paints: [Option<&'a Paint>; 2],
    pub line_width: Option<f64>,
    /// That of the innermost labelled box around it.
    pub label: Option<Label>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Text { item: &'a TextItem, size: f64, has_colour_glyph: bool },
    Shape,
    Image { image: &'a Image, inches_wide: f64 },
    Link,
}

impl Mark<'_> {
    pub fn is_in(&self, label: &str) -> bool {
        self.label.is_some_and(|own| own.resolve().as_str() == label)
    }
}

impl fmt::Display for Mark<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Text { item, .. } => {
                write!(f, "the text {:?}", item.text.trim().chars().take(30).collect::<String>())
            }
            Kind::Shape => f.write_str("a shape"),
            Kind::Image { .. } => f.write_str("an image"),
            Kind::Link => f.write_str("a link"),
        }
    }
}

/// Finds marks. It remembers each glyph's outline, since a book repeats a few glyphs a million times.
#[derive(Default)]
pub(super) struct MarkFinder {
    outlines: Vec<(FontInstance, HashMap<u16, Option<Outline>>)>,
}

#[derive(Clone, Copy)]
struct Outline {
    /// In the font's units.
    bounds: ttf_parser::Rect,
    /// The glyph is a picture, as most emoji are, and ignores the text's ink.
    is_coloured: bool,
}

impl Outline {
    /// Nothing for a glyph that draws nothing.
    fn of(font: &FontInstance, id: GlyphId) -> Option<Self> {
        let face = font.ttf();
        let rect = |x_max, y_max| ttf_parser::Rect { x_min: 0, y_min: 0, x_max, y_max };
        // A font of pictures has no outline for its space either.
        if !should_outline(font, id) && face.glyph_index(' ') != Some(id) {
            let advance = face.glyph_hor_advance(id).unwrap_or(0).try_into().unwrap_or(i16::MAX);
            let bounds = face.glyph_bounding_box(id).unwrap_or(rect(advance, face.ascender()));
            return Some(Self { bounds, is_coloured: true });
        }
        // A missing glyph must be reported even if the font draws nothing for it.
        let bounds = face.glyph_bounding_box(id).or((id.0 == 0).then_some(rect(0, 0)))?;
        Some(Self { bounds, is_coloured: false })
    }
}

impl MarkFinder {
    pub fn marks<'a>(&mut self, page: &'a Page) -> Vec<Mark<'a>> {
        let mut marks = Vec::new();
        if let Some(fill) = page.fill.as_ref().custom().and_then(Option::as_ref) {
            let size = page.frame.size() + page.bleed.sum_by_axis();
            let area = Area::new([0.0, 0.0, size.x.to_pt(), size.y.to_pt()]);
            marks.push(Mark { kind: Kind::Shape, area, paints: [Some(fill), None], line_width: None, label: None });
        }
        self.walk(
            &page.frame,
            Transform::translate(page.bleed.left, page.bleed.top),
            Area::EVERYWHERE,
            None,
            &mut marks,
        );
        marks
    }

    fn walk<'a>(
        &mut self,
        frame: &'a Frame,
        outer: Transform,
        clip: Area,
        label: Option<Label>,
        marks: &mut Vec<Mark<'a>>,
    ) {
        for (position, item) in frame.items() {
            let transform = outer.pre_concat(Transform::translate(position.x, position.y));
            let scale = transform.sx.get().hypot(transform.ky.get()).min(transform.sy.get().hypot(transform.kx.get()));
            let (kind, extent, fill, stroke) = match item {
                FrameItem::Group(group) => {
                    let transform = transform.pre_concat(group.transform);
                    let own_clip =
                        group.clip.as_ref().map_or(Area::EVERYWHERE, |curve| Area::around(curve.bbox(None), transform));
                    if let Some(clip) = clip.overlap(own_clip) {
                        self.walk(&group.frame, transform, clip, group.label.or(label), marks);
                    }
                    continue;
                }
                FrameItem::Text(item) => {
                    let Some((ink, has_colour_glyph)) = self.ink_of(item) else { continue };
                    let kind = Kind::Text { item, size: item.size.to_pt() * scale, has_colour_glyph };
                    (kind, ink, Some(&item.fill), item.stroke.as_ref())
                }
                FrameItem::Shape(shape, _) if shape.fill.is_some() || shape.stroke.is_some() => {
                    (Kind::Shape, shape.bbox(false), shape.fill.as_ref(), shape.stroke.as_ref())
                }
                FrameItem::Image(image, size, _) => (
                    Kind::Image { image, inches_wide: size.x.to_inches() * scale },
                    Rect::from_pos_size(Point::zero(), *size),
                    None,
                    None,
                ),
                FrameItem::Link(_, size) => (Kind::Link, Rect::from_pos_size(Point::zero(), *size), None, None),
                FrameItem::Shape(..) | FrameItem::Tag(_) => continue,
            };
            let spread = Point::splat(stroke.map_or(Abs::zero(), |stroke| stroke.thickness / 2.0));
            if let Some(area) =
                clip.overlap(Area::around(Rect::new(extent.min - spread, extent.max + spread), transform))
            {
                let line_width = stroke.map(|stroke| stroke.thickness.to_pt() * scale);
                marks.push(Mark { kind, area, paints: [fill, stroke.map(|stroke| &stroke.paint)], line_width, label });
            }
        }
    }

    /// The box around the glyphs' outlines, and whether any is coloured; nothing for a run of spaces.
    fn ink_of(&mut self, text: &TextItem) -> Option<(Rect, bool)> {
        let known = self.outlines.iter().position(|(font, _)| *font == text.font).unwrap_or_else(|| {
            self.outlines.push((text.font.clone(), HashMap::new()));
            self.outlines.len() - 1
        });
        let length = |units: i16| text.font.to_em(units).at(text.size);
        let (mut pen, mut ink, mut has_colour_glyph) = (Abs::zero(), None::<Rect>, false);
        for glyph in &text.glyphs {
            let outline = self.outlines[known].1.entry(glyph.id);
            if let Some(Outline { bounds, is_coloured }) =
                *outline.or_insert_with(|| Outline::of(&text.font, GlyphId(glyph.id)))
            {
                has_colour_glyph |= is_coloured;
                let origin = Point::new(pen + glyph.x_offset.at(text.size), -glyph.y_offset.at(text.size));
                let min = origin + Point::new(length(bounds.x_min), -length(bounds.y_max));
                let max = origin + Point::new(length(bounds.x_max), -length(bounds.y_min));
                ink = Some(ink.map_or(Rect::new(min, max), |ink| Rect::new(ink.min.min(min), ink.max.max(max))));
            }
            pen += glyph.x_advance.at(text.size);
        }
        Some((ink?, has_colour_glyph))
    }
}
