#![allow(missing_docs)]
use super::{Point, Rulings, outlines, rulings};
use crate::model::{Figure, UnitKind};
use crate::rules::{Cage, Constraint};
use serde::Serialize;
/// What a figure's further units and a puzzle's constraints draw on a plain grid.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Marks {
    /// One for each cage, and one more for each hole in it.
    pub cages: Vec<CageOutline>,
    /// The ends of each heavy line between a jigsaw's regions. [`Rulings::heavy`] has them too.
    pub walls: Vec<[Point; 2]>,
    /// The diagonals and windows. [`Rulings::shaded`] has them too.
    pub shaded: Vec<ShadedUnit>,
}

/// A unit that no line encloses, so that its cells are shaded.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ShadedUnit {
    /// What it is called.
    pub kind: UnitKind,
    /// The top-left corner of each.
    pub cells: Vec<Point>,
}

impl Marks {
    /// The marks of all of a puzzle's constraints, or of the few that a diagram shows.
    pub fn new<'a>(figure: &Figure, constraints: impl IntoIterator<Item = &'a Constraint>) -> Self {
        let mut marks = Self::default();
        if figure.shape().has_regions() {
            marks.walls = Rulings::new(figure).heavy;
        }
        for unit in figure.units().filter(|unit| rulings::is_shown_by_shading(unit.kind)) {
            let corners = unit.cells.iter().map(|&cell| figure.position(cell));
            let cells = corners.map(|at| Point { x: at.column.into(), y: at.row.into() }).collect();
            marks.shaded.push(ShadedUnit { kind: unit.kind, cells });
        }
        for constraint in constraints {
            match constraint {
                Constraint::Cage(cage) => marks.cages.extend(CageOutline::around(figure, cage)),
                // Its clue stands outside the figure.
                Constraint::Sandwich(_) => {}
            }
        }
        marks
    }
}
const INSET_TENTHS: i32 = 1;

/// A closed, dashed line a tenth of a cell inside a cage.
///
/// Each side is a whole number of fifths of a cell long, so dashes at that pitch can turn every corner alike.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CageOutline {
    /// In order, with the cage on the right hand.
    pub corners: Vec<Point>,
    /// The sum. It takes the place of the first corner, which is then the top left of the cage's first cell.
    pub label: Option<String>,
}

impl CageOutline {
    pub(super) fn around(figure: &Figure, cage: &Cage) -> impl Iterator<Item = Self> {
        let mut label = cage.sum.map(|sum| sum.to_string());
        let outlines = outlines(figure, &cage.cells, INSET_TENTHS);
        outlines.into_iter().map(move |corners| Self { corners, label: label.take() })
    }
}
