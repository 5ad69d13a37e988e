//! A step of a solving path, as a value with no words in it.

use std::any::Any;
use std::rc::Rc;

use super::{HiddenWindow, Leftovers, Technique};
use crate::model::{Cell, Digit, DigitSet, UnitId};

/// One move and its reason. It describes the position just before it is applied.
///
/// | technique | `units` | `digits` | `witnesses` |
/// |---|---|---|---|
/// | full house | the unit | the digit | its filled cells |
/// | hidden single | the unit | the digit | the placed digits that block its other blanks |
/// | naked single, shared cell | none | the digit | a placed peer for each digit ruled out, by digit |
/// | carry-over | the cell's lines in the other grid that lose a note | the digit | the shared cell |
/// | pointing | the box, then each unit that loses the digit | the digit | the digit's places in the box |
/// | claiming | the line, then each unit that loses the digit | the digit | the digit's places in the line |
/// | common peer | the unit | the digit | its places there |
/// | hidden window | none | the digit | the cell that holds it, or its places there; none if it places the digit |
/// | leftovers | the lines | the one placed, or those struck | the cell that holds it, or else that whole side |
/// | pair, triple | the unit, then any other that loses their digits | the two or three | their cells |
/// | X-wing, swordfish | the lines that hold the pattern, then as many that cross them | the digit | its places |
/// | chains, skyscraper, kite, W-wing | those of its strong links | those of its links | their cells |
/// | XY-wing, XYZ-wing | the unit that joins the pivot to each wing | all three | the pivot, then the wings |
/// | trial | none | the cell's candidates | none |
///
/// A rule's folder says the same of its own techniques.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub technique: Technique,
    /// The grids whose rules it uses, as indices into `Figure::grids`; first the one in which it acts.
    /// A carry-over has the grid that receives the digit, then the one where it was found.
    pub grids: Vec<usize>,
    pub units: Vec<UnitId>,
    pub digits: DigitSet,
    pub witnesses: Vec<Cell>,
    pub effect: Effect,
    /// For a single, the rivals that no placed digit rules out, because earlier steps struck them.
    /// It is empty exactly when placed digits alone justify the single.
    pub struck_earlier: Vec<(Cell, DigitSet)>,
    pub grounds: Grounds,
}

impl Step {
    /// The grid in which it acts.
    pub fn grid(&self) -> usize {
        self.grids[0]
    }
}

/// The rule from which a step reasons, with what it sees there.
#[derive(Clone, Debug)]
pub(crate) enum Grounds {
    /// The step uses only that peers differ, and that a unit holds every digit.
    Units,
    /// A clue of the technique's rule.
    Clue(ClueGrounds),
    Leftovers(Leftovers),
    HiddenWindow(HiddenWindow),
    /// From a candidate that is supposed wrong, each is right and wrong in turn, to one that is right.
    Chain(Vec<Link>),
    Supposition(Supposition),
}

/// A candidate that cannot be right, because of what would follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Supposition {
    /// The candidate, and then each digit that would have one place left in a unit.
    pub links: Vec<Link>,
    /// The digit that would then have no place, and its unit.
    pub homeless: (Digit, UnitId),
    /// For each forced digit and then for the one with no place, the clues that take places from it.
    pub bars: Vec<Vec<ClueBar>>,
}

/// A line's clue that keeps a digit out of some of its cells, given what has been supposed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClueBar {
    pub line: UnitId,
    pub clue: u8,
    pub digit: Digit,
    pub cells: Vec<Cell>,
}

/// A candidate of a chain, and what joins it to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub cell: Cell,
    pub digit: Digit,
    /// No unit joins the first candidate, another candidate of the same cell, or one that a sign rules out.
    pub unit: Option<UnitId>,
}

impl Grounds {
    pub fn clue(&self) -> Option<&ClueGrounds> {
        if let Self::Clue(clue) = self { Some(clue) } else { None }
    }

    /// What the step's rule has kept for its own use, if that is a `T`.
    pub fn details<T: Any>(&self) -> Option<&T> {
        self.clue()?.details.as_ref()?.downcast_ref()
    }

    pub fn chain(&self) -> Option<&[Link]> {
        if let Self::Chain(links) = self { Some(links) } else { None }
    }

    pub fn supposition(&self) -> Option<&Supposition> {
        if let Self::Supposition(supposition) = self { Some(supposition) } else { None }
    }
}

/// What a step sees in a clue of its rule: all that the hints, the lessons and a phrase need to know.
#[derive(Clone, Debug)]
pub(crate) struct ClueGrounds {
    /// The cells of the clue, in its own order. It is empty if the step's units already say where the clue is.
    pub cells: Vec<Cell>,
    /// The key of a phrase that tells this step in place of its technique's usual one.
    pub phrase: Option<&'static str>,
    /// What the phrase may name, besides what every step has.
    pub values: Vec<(&'static str, Value)>,
    details: Option<Rc<dyn Any>>,
}

impl ClueGrounds {
    pub fn at(cells: &[Cell]) -> Self {
        Self { cells: cells.to_vec(), phrase: None, values: Vec::new(), details: None }
    }

    /// Lets the phrase say `{name}`.
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    pub fn with_phrase(self, key: &'static str) -> Self {
        Self { phrase: Some(key), ..self }
    }

    /// Keeps a value that only the rule's own folder reads, through [`Grounds::details`].
    pub fn with_details(self, details: impl Any) -> Self {
        Self { details: Some(Rc::new(details)), ..self }
    }
}

/// Something that a phrase names. The narrator puts it into the reader's language and symbols.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// `{name}` reads "2, 3 and 5", and `{any_name}` reads "2, 3 or 5".
    Digits(DigitSet),
    /// It reads "in row 1, columns 2 and 3".
    Cells(Vec<Cell>),
    /// It reads "in the centre box".
    Unit(UnitId),
    /// A number or some arithmetic, which is the same in every language.
    Text(String),
}

macro_rules! value_from {
    ($($type:ty => $convert:expr,)+) => {
        $(impl From<$type> for Value {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        })+
    };
}

value_from! {
    DigitSet => Value::Digits,
    Digit => |digit| Value::Digits(DigitSet::of(digit)),
    Vec<Cell> => Value::Cells,
    Cell => |cell| Value::Cells(vec![cell]),
    UnitId => Value::Unit,
    String => Value::Text,
}

/// What a step changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The digit also leaves the notes of the cell's peers in the step's first grid. For each other grid in which
    /// it has notes to clear, a carry-over follows that does so.
    Place { cell: Cell, digit: Digit },
    /// The list is never empty, is in reading order, and has only digits that are still candidates.
    Strike(Vec<(Cell, DigitSet)>),
}
