//! A step of a solving path, as a value with no words in it.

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
/// | pointing | the box, the line | the digit | the digit's places in the box |
/// | claiming | the line, the box | the digit | the digit's places in the line |
/// | common peer | the unit | the digit | its places there |
/// | hidden window | none | the digit | the cell that holds it, or its places there; none if it places the digit |
/// | leftovers | the lines | the one placed, or those struck | the cell that holds it, or else that whole side |
/// | pair, triple | the unit | the two or three | their cells |
/// | X-wing, swordfish | the lines that hold the pattern, then as many that cross them | the digit | its places |
/// | chains, skyscraper, kite, W-wing | those of its strong links | those of its links | their cells |
/// | XY-wing, XYZ-wing | the unit that joins the pivot to each wing | all three | the pivot, then the wings |
/// | a sandwich's other end, or its last cell | the line | the digit | the end that is placed; all else from end to end |
/// | sandwich crusts | the line | 1 and 9 | the line's filled cells |
/// | sandwich outside | the line | those that must lie inside | the two ends |
/// | sandwich crossing | those that force a crust, then the one with no place | 1 and 9 | the crusts supposed |
/// | other sandwich steps | the line | those in any of the sets | every cell that can be an end |
/// | a cage's last cell | none | the digit | the cage's filled cells |
/// | a digit that a cage needs | none | those needed | their places in the cage |
/// | other cage steps | none | those in any of the sets | the cage |
/// | single innie or outie | the run | the digit | none |
/// | hidden cage, difference | the run | those that some way uses | the innies, then the outies |
/// | trial | none | the cell's candidates | none |
#[derive(Clone, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Grounds {
    /// Only that peers differ, and that a unit holds every digit.
    Units,
    Sandwich(SandwichWays),
    Cage(CageWays),
    Run(RunTotals),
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
}

/// A candidate of a chain, and what joins it to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub cell: Cell,
    pub digit: Digit,
    /// Nothing for the first, and for another candidate of the same cell.
    pub unit: Option<UnitId>,
}

impl Grounds {
    pub fn sandwich(&self) -> Option<&SandwichWays> {
        if let Self::Sandwich(ways) = self { Some(ways) } else { None }
    }

    pub fn cage(&self) -> Option<&CageWays> {
        if let Self::Cage(ways) = self { Some(ways) } else { None }
    }

    pub fn chain(&self) -> Option<&[Link]> {
        if let Self::Chain(links) = self { Some(links) } else { None }
    }

    pub fn supposition(&self) -> Option<&Supposition> {
        if let Self::Supposition(supposition) = self { Some(supposition) } else { None }
    }

    pub fn run(&self) -> Option<&RunTotals> {
        if let Self::Run(totals) = self { Some(totals) } else { None }
    }
}

/// What a step changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The digit also leaves the notes of the cell's peers in the step's first grid. For each other grid in which
    /// it has notes to clear, a carry-over follows that does so.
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

/// The ways in which a cage can still be filled, as far as the step's technique looks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CageWays {
    pub cells: Vec<Cell>,
    pub sum: Option<u16>,
    /// With the digits already placed there.
    pub sets: Vec<DigitSet>,
}

/// The arithmetic of the rule of 45, over the step's units. Some cages are counted, and the rest are not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RunTotals {
    /// What the digits of the units add up to.
    pub total: u16,
    /// What the cages that lie wholly inside add up to. They are all counted.
    pub enclosed: u16,
    /// The counted cages that stick out, each as its first cell and its sum.
    pub crossing: Vec<(Cell, u16)>,
    /// The sum of the digits placed inside the units, but in no counted cage.
    pub placed_inside: u16,
    /// The sum of the digits placed in counted cages, but outside the units.
    pub placed_outside: u16,
    /// The blanks inside the units, but in no counted cage.
    pub innies: Vec<Cell>,
    /// The blanks in counted cages, but outside the units.
    pub outies: Vec<Cell>,
    /// The innies' sum less the outies'.
    pub difference: i32,
}

impl RunTotals {
    pub fn crossing_sum(&self) -> u16 {
        self.crossing.iter().map(|&(_, sum)| sum).sum()
    }
}
