//! Reads a PDF back as a printer would: glyphs, stroked outlines and shading, by position.

use hayro_interpret::font::Glyph;
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, GlyphDrawMode, Image, InterpreterCache, InterpreterSettings, Paint,
    PathDrawMode, SoftMask, interpret_page,
};
use kurbo::{Affine, BezPath, Cap, ParamCurve, PathEl, PathSeg, Point, Rect, Shape};

/// Lengths are in points from the top left.
#[derive(Default)]
pub struct Page {
    pub size: (f64, f64),
    pub letters: Vec<Letter>,
    /// The bounds of each path that is stroked and closed, as a figure's border is, apart from those of white marks.
    pub outlines: Vec<Rect>,
    pub strokes: Vec<Stroke>,
    /// Every path, in the order in which it is painted.
    pub paths: Vec<Painted>,
}

pub struct Painted {
    pub path: BezPath,
    /// From 0 for white to 1 for black.
    pub darkness: f32,
    /// The width and the ends of its line. Without them, it is filled.
    pub pen: Option<(f64, Cap)>,
}

/// One side of a stroked path.
pub struct Stroke {
    pub side: PathSeg,
    /// With any gaps between its dashes.
    pub ink: Rect,
    pub width: f64,
    pub is_dashed: bool,
    pub is_round: bool,
}

impl Stroke {
    /// Whether its ink comes into `area`. The bounds of a slanting line hold much that it does not touch.
    pub fn touches(&self, area: Rect) -> bool {
        let reach = area.inflate(self.width / 2.0, self.width / 2.0);
        self.ink.intersect(area).area() > 0.0
            && (0..=2000).any(|step| reach.contains(self.side.eval(f64::from(step) / 2000.0)))
    }
}

pub struct Letter {
    pub text: String,
    pub ink: Rect,
    pub size: f64,
    pub is_bold: bool,
}

pub fn read(bytes: Vec<u8>) -> Vec<Page> {
    let pdf = Pdf::new(bytes).unwrap();
    let cache = InterpreterCache::new();
    let pages = pdf.pages().iter().map(|source| {
        let (width, height) = source.render_dimensions();
        let mut page = Page { size: (width.into(), height.into()), ..Page::default() };
        let flip = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, height.into()]);
        let bounds = Rect::from_origin_size(Point::ZERO, page.size);
        interpret_page(
            source,
            &mut Context::new(flip, bounds, &cache, pdf.xref(), InterpreterSettings::default()),
            &mut page,
        );
        page
    });
    pages.collect()
}

impl Page {
    /// All the text in drawing order, without spaces.
    pub fn text(&self) -> String {
        self.text_in(Rect::from_origin_size(Point::ZERO, self.size))
    }

    pub fn text_in(&self, area: Rect) -> String {
        self.letters_in(area).map(|letter| letter.text.as_str()).collect()
    }

    pub fn letters_in(&self, area: Rect) -> impl Iterator<Item = &Letter> {
        self.letters.iter().filter(move |letter| area.contains(letter.ink.center()))
    }

    pub fn shows(&self, words: &str) -> bool {
        self.text().contains(&words.replace(' ', ""))
    }

    pub fn ink(&self) -> Option<Rect> {
        self.letters.iter().map(|letter| letter.ink).chain(self.outlines.iter().copied()).reduce(|a, b| a.union(b))
    }
}

impl Device<'_> for Page {
    fn draw_glyph(&mut self, glyph: &Glyph<'_>, outer: Affine, inner: Affine, _: &Paint<'_>, _: &GlyphDrawMode) {
        let Glyph::Outline(glyph) = glyph else { panic!("a font is not embedded as outlines") };
        let text = match glyph.as_unicode().expect("every glyph is real text") {
            BfString::Char(symbol) => symbol.to_string(),
            BfString::String(text) => text,
        };
        if !text.trim().is_empty() {
            let transform = outer * inner;
            let font = glyph.font_data().and_then(|font| font.postscript_name).unwrap_or_default();
            self.letters.push(Letter {
                text,
                ink: (transform * glyph.outline()).bounding_box(),
                size: 1000.0 * transform.determinant().abs().sqrt(),
                is_bold: font.contains("Bold"),
            });
        }
    }

    fn draw_path(&mut self, path: &BezPath, transform: Affine, paint: &Paint<'_>, mode: &PathDrawMode) {
        if let Paint::Color(colour) = paint {
            let pen =
                if let PathDrawMode::Stroke(it) = mode { Some((it.line_width.into(), it.line_cap)) } else { None };
            self.paths.push(Painted { path: transform * path, darkness: 1.0 - colour.to_rgba().components()[1], pen });
        }
        if let PathDrawMode::Stroke(stroke) = mode {
            let (width, is_dashed) = (f64::from(stroke.line_width), !stroke.dash_array.is_empty());
            self.strokes.extend((transform * path).segments().map(|side| {
                let span = side.bounding_box();
                let ink = if span.width() > span.height() {
                    span.inflate(0.0, width / 2.0)
                } else {
                    span.inflate(width / 2.0, 0.0)
                };
                Stroke { side, ink, width, is_dashed, is_round: stroke.line_cap == Cap::Round }
            }));
            let closed = path.elements().iter().filter(|&&part| part == PathEl::ClosePath).count();
            let are_rims =
                matches!(&self.paths[..], [.., fill, rims] if fill.darkness < 0.01 && fill.path == rims.path);
            if closed == 1 || closed > 1 && !are_rims {
                self.outlines.push((transform * path).bounding_box());
            }
        }
    }

    fn push_transparency_group(&mut self, opacity: f32, _: Option<SoftMask<'_>>, _: BlendMode) {
        assert_eq!(opacity, 1.0);
    }

    fn set_soft_mask(&mut self, _: Option<SoftMask<'_>>) {}
    fn set_blend_mode(&mut self, _: BlendMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn draw_image(&mut self, _: Image<'_, '_>, _: Affine) {}
    fn pop_clip_path(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
