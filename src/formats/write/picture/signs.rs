//! Marks that cannot be drawn with line characters. Each becomes one character in a cell or on an edge, and is
//! explained below the drawing.

use std::collections::{BTreeMap, BTreeSet};

use super::{Place, is_shading};
use crate::marks::{Ink, Mark, Pen, Point, Shape};
use crate::model::Figure;

/// Places here are in half cells, so that the middle of a cell and the middle of an edge each have one.
#[derive(Default)]
pub(super) struct Signs {
    placed: BTreeMap<Place, char>,
    walls: BTreeSet<Place>,
    /// The signs that stand for the marks of each name.
    meanings: BTreeMap<&'static str, BTreeSet<char>>,
    /// A sentence for each path through cells.
    paths: Vec<String>,
}

impl Signs {
    pub fn new(figure: &Figure, marks: &[Mark]) -> Self {
        let mut signs = Self::default();
        for mark in marks.iter().filter(|mark| !is_shading(mark)) {
            match (&mark.shape, mark.sign) {
                (Shape::Path { points, pen: Pen::Wall }, None) => signs.add_wall(points),
                // A kakuro's blocks and their diagonals belong to no cell, and the drawing handles them itself.
                (Shape::Path { .. } | Shape::Area { .. }, None) if mark.cells.is_empty() => {}
                (Shape::Path { .. }, None) => signs.add_path(figure, mark),
                (Shape::Path { points, .. }, Some(sign)) => signs.add(mark, points, sign),
                (Shape::Disc { centre, ink, .. }, sign) => {
                    signs.add(mark, &[*centre], sign.unwrap_or(if *ink == Ink::White { '○' } else { '●' }));
                }
                (Shape::Area { corners, ink }, sign) => {
                    signs.add(mark, corners, sign.unwrap_or(if *ink == Ink::White { '□' } else { '■' }));
                }
                (Shape::Outline { .. } | Shape::Text { .. } | Shape::Label { .. }, _) => {}
            }
        }
        signs
    }

    /// The sign on the edge between two neighbouring places, or in a cell if both are the same.
    pub fn between(&self, one: Place, other: Place) -> Option<char> {
        self.placed.get(&midway(one, other)).copied()
    }

    pub fn has_wall_between(&self, one: Place, other: Place) -> bool {
        self.walls.contains(&midway(one, other))
    }

    /// The lines under a drawing that say what its signs stand for.
    pub fn key(&self) -> impl Iterator<Item = String> {
        let meaning = |(name, signs): (&&str, &BTreeSet<char>)| {
            String::from_iter(signs.iter().flat_map(|&sign| [sign, ' '])) + &name.replace('-', " ")
        };
        let meanings = Vec::from_iter(self.meanings.iter().map(meaning)).join(", ");
        (!meanings.is_empty()).then(|| format!("Marks: {meanings}.")).into_iter().chain(self.paths.iter().cloned())
    }

    /// Puts the sign at the middle of `points`, unless a path's letter or another sign is there.
    fn add(&mut self, mark: &Mark, points: &[Point], sign: char) {
        let mean = |along: fn(&Point) -> f64| points.iter().map(along).sum::<f64>() / points.len() as f64;
        self.placed.entry(in_halves(&Point { x: mean(|point| point.x), y: mean(|point| point.y) })).or_insert(sign);
        if let Some(name) = mark.name {
            self.meanings.entry(name).or_default().insert(sign);
        }
    }

    fn add_wall(&mut self, points: &[Point]) {
        for ends in points.windows(2) {
            let (from, to) = (in_halves(&ends[0]), in_halves(&ends[1]));
            for row in from.0.min(to.0)..=from.0.max(to.0) {
                self.walls.extend((from.1.min(to.1)..=from.1.max(to.1)).map(|column| (row, column)));
            }
        }
    }

    /// Gives the path's cells a letter, which is a capital at its start.
    fn add_path(&mut self, figure: &Figure, mark: &Mark) {
        let letter = char::from(b'a' + (self.paths.len() % 26) as u8);
        let (start, mut route) = (letter.to_ascii_uppercase(), Vec::new());
        for position in mark.cells.iter().map(|&cell| figure.position(cell)) {
            let place = (position.row.into(), position.column.into());
            self.placed.insert(midway(place, place), if route.is_empty() { start } else { letter });
            route.push(format!("r{}c{}", position.row + 1, position.column + 1));
        }
        let (name, route) = (mark.name.unwrap_or("path").replace('-', " "), route.join(", "));
        self.paths.push(format!("Marked {letter}: the {name} that starts at {start}, through {route}."));
    }
}

fn midway(one: Place, other: Place) -> Place {
    (one.0 + other.0 + 1, one.1 + other.1 + 1)
}

fn in_halves(point: &Point) -> Place {
    ((2.0 * point.y).round() as isize, (2.0 * point.x).round() as isize)
}
