//! The lines, shading and labels that show a puzzle, worked out once for every program that draws it.
//!
//! [`Rulings`] are the whole empty figure, and [`Marks`] are what sets a puzzle apart from a plain grid of boxes. To draw
//! a puzzle, take the rulings of its figure and add its cages. Lengths are in cells.
//!
//! ```
//! use gridpress::marks::{Marks, Point};
//!
//! let puzzle: gridpress::Puzzle = format!("killer~{:.<81}~{:.<81}~17", "", "aa").parse()?;
//! let cage = &Marks::new(puzzle.figure(), puzzle.constraints()).cages[0];
//! assert_eq!(cage.label.as_deref(), Some("17"));
//! assert_eq!(cage.corners[2], Point { x: 1.9, y: 0.9 });
//! # Ok::<(), gridpress::ParseCodeError>(())
//! ```

mod cage;
mod outline;
mod rulings;

use serde::{Serialize, Serializer};

pub use self::cage::CageOutline;
pub use self::rulings::Rulings;
use crate::model::{Constraint, Figure, UnitKind};

/// A place in a figure, in cells from its top-left corner. It serializes as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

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
