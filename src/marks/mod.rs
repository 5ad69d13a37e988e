//! The lines, shading and labels that show a puzzle, worked out once for every program that draws it.
//!
//! To draw a puzzle, take the [`Rulings`] of its variant's empty figure, and add the [`Mark`]s that [`of`] lists. A
//! program that can draw each [`Shape`] can draw every variant. Lengths are in cells.
//!
//! ```
//! use gridpress::marks::{self, Point, Shape};
//!
//! let puzzle: gridpress::Puzzle = format!("killer~{:.<81}~{:.<81}~17", "", "aa").parse()?;
//! let Shape::Outline { corners, label } = &marks::of(&puzzle)[0].shape else { unreachable!() };
//! assert_eq!((corners[2], label.as_deref()), (Point { x: 1.9, y: 0.9 }, Some("17")));
//! # Ok::<(), gridpress::ParseCodeError>(())
//! ```

mod outline;
mod rulings;

use serde::{Serialize, Serializer};

pub(crate) use self::outline::outlines;
pub use self::rulings::Rulings;
pub(crate) use self::rulings::{is_shown_by_shading, walls};
use crate::model::{Cell, Figure, Puzzle, Solution};

/// A place in a figure, in cells from its top-left corner. It serializes as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

/// One thing to draw on an empty figure.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mark {
    /// What it looks like.
    #[serde(flatten)]
    pub shape: Shape,
    /// What it lies over.
    pub layer: Layer,
    /// What it is there for.
    pub role: Role,
    /// The cells that it says something about, in the order that its rule gives them.
    pub cells: Vec<Cell>,
    /// The character that stands for it where only characters can be drawn, if its shape does not tell.
    #[serde(skip)]
    pub sign: Option<char>,
    /// What it is called. A screen reader hears the phrase `mark.NAME`, and a drawing in characters lists the name.
    /// Where several marks show one constraint, only one of them has a name.
    #[serde(skip)]
    pub name: Option<&'static str>,
}

/// What a mark looks like.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "shape", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// A closed, dashed line a tenth of a cell inside some cells, which lie on its right hand.
    ///
    /// Each side is a whole number of fifths of a cell long, so dashes at that pitch can turn every corner alike.
    Outline {
        /// Its corners, in order.
        corners: Vec<Point>,
        /// Small type that takes the place of the first corner, which is then the top left of a cell.
        label: Option<String>,
    },
    /// A line through some points.
    Path {
        /// Its ends and its bends, in order.
        points: Vec<Point>,
        /// How it is drawn.
        pen: Pen,
    },
    /// A circle.
    Disc {
        /// Its centre.
        centre: Point,
        /// Its width.
        diameter: f64,
        /// What fills it. A white disc has a thin black rim.
        ink: Ink,
    },
    /// A filled shape with straight sides.
    Area {
        /// Its corners, in order.
        corners: Vec<Point>,
        /// What fills it. A white area has a thin black rim.
        ink: Ink,
    },
    /// A few characters of small type within one square of the figure, which need not be a cell.
    Text {
        /// The square's row, from 0.
        row: u8,
        /// The square's column, from 0.
        column: u8,
        /// Where in the square it stands.
        corner: Corner,
        /// What it says.
        text: String,
    },
    /// A few characters outside the figure, at the end of a row or a column.
    Label {
        /// The edge of the figure beyond which it stands.
        side: Side,
        /// Its row or column, from 0.
        index: u8,
        /// What it says.
        text: String,
    },
}

/// How a path is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Pen {
    /// Like the heavy lines between boxes.
    Wall,
    /// With round ends and bends, and never thinner than the lines between cells.
    Round {
        /// Its width.
        width: f64,
        /// Its colour.
        ink: Ink,
    },
}

/// The tones that a puzzle is drawn in, from the lightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ink {
    /// The paper.
    White,
    /// The tint of a shaded cell.
    Shade,
    /// About a fifth of black, which shows on a shaded cell and leaves a digit on it readable.
    Grey,
    /// The ink of the digits.
    Black,
}

/// An edge of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Above the columns.
    Top,
    /// After the rows.
    Right,
    /// Below the columns.
    Bottom,
    /// Before the rows.
    Left,
}

/// A part of a square in which small type stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Corner {
    /// Close into the corner of a cell, above its digit.
    TopLeft,
    /// In the half of a block that lies above its falling diagonal.
    TopRight,
    /// In the half of a block that lies below that diagonal.
    BottomLeft,
}

/// Whether a mark is drawn before the figure's lines or after them. Digits come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    /// Under the lines.
    Under,
    /// Over the lines.
    Over,
}

/// What a mark is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// It shows a unit, so even an answer would mislead without it.
    Unit,
    /// It shows a constraint. An answer that is too small for it may go without.
    Clue,
    /// It helps to check an answer that has had to go without its clues.
    Aid,
}

/// What the labels of a rule ask of a drawing, which must be known before there are any puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Labels {
    /// The sides beyond which it has labels, each of at most two characters.
    pub outside: &'static [Side],
    /// It has labels in the corners of cells.
    pub in_corners: bool,
}

/// A row of cells that stands for a rule, as the ornament of a title page.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Emblem {
    /// A digit or a full stop for each cell.
    pub digits: &'static str,
    pub marks: Vec<Mark>,
}

/// A filled top row that shows a rule at work in the player's guide.
pub(crate) struct Example {
    pub digits: &'static [u8],
    pub marks: Vec<Mark>,
    /// The key of the phrase that stands under it.
    pub caption: &'static str,
}

/// How a rule is shown.
pub(crate) trait Drawn {
    /// The marks of the rule's constraints in `puzzle`.
    fn marks(&self, puzzle: &Puzzle) -> Vec<Mark>;

    fn labels(&self) -> Labels {
        Labels::default()
    }

    fn examples(&self, _figure: &Figure) -> Vec<Example> {
        Vec::new()
    }

    /// The marks that stand in for its clues in an answer that has no room for those.
    fn aids(&self, _puzzle: &Puzzle, _solution: &Solution) -> Vec<Mark> {
        Vec::new()
    }

    /// The key of the phrase that tells a reader what its aids show.
    fn aids_phrase(&self) -> Option<&'static str> {
        None
    }

    /// Without one, a book of its puzzles has the ornament of their figure.
    fn emblem(&self) -> Option<Emblem> {
        None
    }
}

/// All that sets `puzzle` apart from an empty figure of lines and boxes, in the order in which to draw it.
pub fn of(puzzle: &Puzzle) -> Vec<Mark> {
    let mut marks = rulings::unit_marks(puzzle.figure());
    marks.extend(puzzle.rules().iter().flat_map(|rule| rule.drawn().marks(puzzle)));
    marks.sort_by_key(|mark| mark.layer);
    marks
}

/// The marks with the role of an aid, for an answer that goes without its clues.
pub fn aids(puzzle: &Puzzle, solution: &Solution) -> Vec<Mark> {
    puzzle.rules().iter().flat_map(|rule| rule.drawn().aids(puzzle, solution)).collect()
}

impl Shape {
    /// Whether it is of a kind that carries text. An answer that is too small for text goes without all of those.
    pub fn is_labelled(&self) -> bool {
        matches!(self, Self::Outline { .. } | Self::Text { .. } | Self::Label { .. })
    }
}

impl Mark {
    pub(crate) fn new(shape: Shape, layer: Layer, role: Role, cells: &[Cell]) -> Self {
        Self { shape, layer, role, cells: cells.to_vec(), sign: None, name: None }
    }

    pub(crate) fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// The text that it shows, if any.
    pub(crate) fn label(&self) -> Option<&str> {
        match &self.shape {
            Shape::Outline { label, .. } => label.as_deref(),
            Shape::Text { text, .. } | Shape::Label { text, .. } => Some(text),
            Shape::Path { .. } | Shape::Disc { .. } | Shape::Area { .. } => None,
        }
    }

    /// The shading of these cells, as one area for each group of them that is joined edge to edge.
    pub(crate) fn shading(figure: &Figure, cells: &[Cell], ink: Ink, role: Role) -> impl Iterator<Item = Self> {
        let area = move |corners| Self::new(Shape::Area { corners, ink }, Layer::Under, role, cells);
        outlines(figure, cells, 0).into_iter().map(area)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}
