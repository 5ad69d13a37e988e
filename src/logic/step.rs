//! A step of a solving path, as a value with no words in it.

use super::Technique;
use crate::model::{Cell, Digit, DigitSet, UnitId};

/// One move and its reason. It describes the position just before it is applied.
///
/// | technique | `units` | `digits` | `witnesses` |
/// |---|---|---|---|
/// | full house | the unit | the digit | its filled cells |
/// | hidden single | the unit | the digit | the placed digits that block its other blanks |
/// | naked single, shared cell | none | the digit | a placed peer for each digit ruled out, by digit |
/// | carry-over | the cell's lines in the other grid that lose a note | the digit | the shared cell |
/// | pointing | the box, the line | the digit | the digit's places in the box |
/// | claiming | the line, the box | the digit | the digit's places in the line |
/// | pair, triple | the unit | the two or three | their cells |
/// | X-wing, swordfish | the lines that hold the pattern, then as many that cross them | the digit | its places |
/// | XY-wing | the unit that joins the pivot to each wing | all three | the pivot, then the wings |
/// | sandwich crusts | the line | 1 and 9 | the line's filled cells |
/// | sandwich outside | the line | those that must lie inside | the two ends |
/// | other sandwich steps | the line | those in any of the sets | every cell that can be an end |
/// | trial | none | the cell's candidates | none |
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub technique: Technique,
    /// The one or two grids whose rules it uses, as indices into `Figure::grids`; first the one in which it acts.
    /// A carry-over has the grid that receives the digit, then the one where it was found.
    pub grids: Vec<usize>,
    pub units: Vec<UnitId>,
    pub digits: DigitSet,
    pub witnesses: Vec<Cell>,
    pub effect: Effect,
    /// For a single, the rivals that no placed digit rules out, because earlier steps struck them.
    /// It is empty exactly when placed digits alone justify the single.
    pub struck_earlier: Vec<(Cell, DigitSet)>,
    /// Present for the sandwich techniques.
    pub sandwich: Option<SandwichWays>,
}

/// What a step changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The digit also leaves the notes of the cell's peers in the step's first grid. If it has notes to clear in a
    /// second grid, the next step is the carry-over that does so.
    Place { cell: Cell, digit: Digit },
    /// Never empty, in reading order, and only digits that are still candidates.
    Strike(Vec<(Cell, DigitSet)>),
}

/// The ways in which a line can still meet its clue, as far as the step's technique looks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SandwichWays {
    pub clue: u8,
    /// The pairs of cells that can hold the 1 and the 9, each in reading order, whichever holds which.
    /// The sum, sum-notes and outside steps have exactly one.
    pub ends: Vec<[Cell; 2]>,
    /// The sets that can lie between some pair of ends, with the digits already placed there; smallest first.
    pub sets: Vec<DigitSet>,
}
