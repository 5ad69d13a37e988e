//! The paths, discs and areas that marks leave on a page, whichever rule they come from.

use gridpress::Figure;
use gridpress::marks::{self, Ink, Layer, Mark, Pen, Rulings, Shape};
use kurbo::{Affine, BezPath, Cap, PathEl, PathSeg, Point, Rect, Shape as _};

use crate::pdf::{Page, Painted};

/// In cells.
const TOLERANCE: f64 = 0.01;

/// All those of one figure, in any order.
#[derive(Debug)]
pub struct Traces(Vec<Trace>);

/// Lengths are in cells.
#[derive(Debug)]
struct Trace {
    kind: Kind,
    layer: Layer,
    ink: Ink,
    /// A disc has only its centre.
    points: Vec<Point>,
    /// The width of a disc or of a round line.
    width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Wall,
    Line,
    Disc,
    Area,
}

impl Traces {
    /// Those of the `marks`, and the shading of the boxes that the `figure`'s grids share.
    pub fn of(figure: &Figure, marks: &[Mark]) -> Self {
        let trace = |mark: &Mark| {
            let (kind, ink, points, width) = match &mark.shape {
                Shape::Path { points, pen: Pen::Wall } => (Kind::Wall, Ink::Black, points.clone(), 0.0),
                Shape::Path { points, pen: Pen::Round { width, ink } } => (Kind::Line, *ink, points.clone(), *width),
                Shape::Disc { centre, diameter, ink } => (Kind::Disc, *ink, vec![*centre], *diameter),
                Shape::Area { corners, ink } => (Kind::Area, *ink, corners.clone(), 0.0),
                // `Look` reads these with the text that they carry.
                Shape::Outline { .. } | Shape::Text { .. } | Shape::Label { .. } => return None,
                other => panic!("nothing reads {other:?} back from a page"),
            };
            Some(Trace::new(kind, mark.layer, ink, &points, width))
        };
        let shared = Rulings::new(figure).shaded;
        let shared = shared.iter().map(|corners| Trace::new(Kind::Area, Layer::Under, Ink::Shade, corners, 0.0));
        Self(marks.iter().filter_map(trace).chain(shared).collect())
    }

    /// Those within the `border` of a figure that is `side` cells across.
    pub fn read(page: &Page, border: Rect, side: usize) -> Self {
        let cell = border.width() / side as f64;
        let to_cells = Affine::scale(1.0 / cell) * Affine::translate(-border.origin().to_vec2());
        let is_inside = |it: &&Painted| border.inflate(0.1, 0.1).contains_rect(it.path.bounding_box());
        let paths: Vec<_> = page.paths.iter().filter(is_inside).collect();
        let (mut layer, mut traces) = (Layer::Under, Vec::new());
        for (index, painted) in paths.iter().enumerate() {
            let has_rim = paths.get(index + 1).is_some_and(|next| next.pen.is_some() && next.path == painted.path);
            let is_rim = index > 0 && paths[index - 1].path == painted.path;
            if let Some((_, Cap::Butt)) = painted.pen {
                // The first plain line is one of the figure's own.
                layer = if is_rim { layer } else { Layer::Over };
                continue;
            }
            let ink = ink_of(painted);
            // On white paper, only its rim shows a white shape.
            if ink == Ink::White && painted.pen.is_none() && !has_rim {
                continue;
            }
            for piece in pieces(&(to_cells * &painted.path)) {
                let (ends, bounds) = (piece.elements().iter().filter_map(PathEl::end_point), piece.bounding_box());
                let is_straight = |part: &PathSeg| matches!(part, PathSeg::Line(line) if line.length() > TOLERANCE);
                let (kind, points, width) = match painted.pen {
                    Some((_, Cap::Square)) => (Kind::Wall, ends.collect(), 0.0),
                    Some((width, _)) => (Kind::Line, ends.collect(), width / cell),
                    None if piece.segments().any(|part| is_straight(&part)) => (Kind::Area, corners(&piece), 0.0),
                    None => (Kind::Disc, vec![bounds.center()], bounds.width()),
                };
                traces.push(Trace { kind, layer, ink, points, width });
            }
        }
        Self(traces)
    }
}

/// The lightest ink that is not much lighter than the path.
pub fn ink_of(painted: &Painted) -> Ink {
    let limits = [(0.05, Ink::White), (0.165, Ink::Shade), (0.3, Ink::Grey)];
    limits.into_iter().find(|&(limit, _)| painted.darkness < limit).map_or(Ink::Black, |(_, ink)| ink)
}

/// The parts of a path that are drawn without lifting the pen.
fn pieces(path: &BezPath) -> Vec<BezPath> {
    let pieces = path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    pieces.filter(|piece| piece.len() > 1).map(|piece| BezPath::from_vec(piece.into())).collect()
}

/// The corners of an area, as they were before a theme rounded them.
fn corners(area: &BezPath) -> Vec<Point> {
    let cut_off = |part| match part {
        PathSeg::Cubic(curve) => Some(curve.p0 + 1.5 * (curve.p1 - curve.p0)),
        _ => None,
    };
    let rounded: Vec<_> = area.segments().filter_map(cut_off).collect();
    if rounded.is_empty() { area.elements().iter().filter_map(PathEl::end_point).collect() } else { rounded }
}

impl Trace {
    fn new(kind: Kind, layer: Layer, ink: Ink, points: &[marks::Point], width: f64) -> Self {
        Self { kind, layer, ink, points: points.iter().map(|point| Point::new(point.x, point.y)).collect(), width }
    }
}

impl PartialEq for Trace {
    fn eq(&self, other: &Self) -> bool {
        let is_near = |a: &Point, b: &Point| a.distance(*b) < TOLERANCE;
        let covers = |all: &[Point], some: &[Point]| some.iter().all(|a| all.iter().any(|b| is_near(a, b)));
        let has_same_points = if self.kind == Kind::Area {
            covers(&self.points, &other.points) && covers(&other.points, &self.points)
        } else {
            self.points.len() == other.points.len() && self.points.iter().zip(&other.points).all(|(a, b)| is_near(a, b))
        };
        // In a small answer, a fine line is widened to the thinnest that prints.
        let widened = if self.kind == Kind::Line && self.width.max(other.width) < 0.1 { 0.1 } else { 0.0 };
        (self.kind, self.layer, self.ink) == (other.kind, other.layer, other.ink)
            && (self.width - other.width).abs() < TOLERANCE + widened
            && has_same_points
    }
}

impl PartialEq for Traces {
    fn eq(&self, other: &Self) -> bool {
        let count = |traces: &Self, trace| traces.0.iter().filter(|&it| it == trace).count();
        self.0.len() == other.0.len() && self.0.iter().all(|trace| count(self, trace) == count(other, trace))
    }
}
