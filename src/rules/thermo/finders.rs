//! What a person deduces from a thermometer.
//!
//! | technique | `units` | `digits` | `witnesses` |
//! |---|---|---|---|
//! | range | none | those that the blanks may hold | the filled cells on either side of the blanks |
//! | lowest or highest digit | the unit | that digit | the thermometer's first or last blank in the unit |
//! | against the notes | none | the least or most that a cell can be | that cell |

use std::ops::Range;

use super::{ThermoRule, lines};
use crate::logic::{Board, ClueGrounds, Deduction, Grounds, Reasoning, Site};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Unit};

impl Reasoning for ThermoRule {
    fn places_to_look(&self, puzzle: &Puzzle) -> usize {
        lines(puzzle).count()
    }
}

/// Blanks that follow one another on a thermometer, with a digit or an end of the thermometer on either side.
#[derive(Clone)]
pub(crate) struct Gap {
    thermometer: Box<[Cell]>,
    places: Range<usize>,
}

impl Site for Gap {
    fn all(board: &Board) -> Vec<Self> {
        let is_blank = |cell: &Cell| board.digit(*cell).is_none();
        let mut gaps = Vec::new();
        for cells in lines(board.puzzle()) {
            let mut start = 0;
            for run in cells.chunk_by(|one, next| is_blank(one) == is_blank(next)) {
                if is_blank(&run[0]) {
                    gaps.push(Self { thermometer: cells.into(), places: start..start + run.len() });
                }
                start += run.len();
            }
        }
        gaps
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.blanks().iter().copied()
    }
}

impl Gap {
    pub(super) fn blanks(&self) -> &[Cell] {
        &self.thermometer[self.places.clone()]
    }

    /// The filled cells just before it and just after it.
    pub(super) fn bounds(&self) -> [Option<Cell>; 2] {
        [self.thermometer[..self.places.start].last().copied(), self.thermometer.get(self.places.end).copied()]
    }

    /// For each blank, the digits that leave room for the other blanks between the bounds.
    pub(super) fn ranges(&self, board: &Board) -> impl Iterator<Item = DigitSet> {
        let [low, high] = self.bounds().map(|cell| board.digit(cell?).map(value));
        let (low, high, count) = (low.unwrap_or(0), high.unwrap_or(board.figure().size() + 1), self.places.len());
        (0..count).map(move |place| up_to(high.saturating_sub(count - place)) - up_to(low + place))
    }

    fn clue(&self) -> ClueGrounds {
        ClueGrounds::at(&self.thermometer)
    }
}

fn value(digit: Digit) -> usize {
    digit.get().into()
}

fn up_to(value: usize) -> DigitSet {
    DigitSet::up_to(value.min(Digit::MOST))
}

/// Strikes the digits that leave no room for the rest of a gap, going by the placed digits alone.
pub(crate) fn range(board: &Board, gap: &Gap) -> Option<Deduction> {
    let digits = gap.ranges(board).fold(DigitSet::EMPTY, |all, range| all | range);
    let excluded = gap.cells().zip(gap.ranges(board)).map(|(cell, range)| (cell, board.figure().digits() - range));
    let deduction = Deduction::new(board, [], digits, gap.bounds().into_iter().flatten(), excluded)?;
    Some(deduction.or_placing_if_alone(board).on(Grounds::Clue(gap.clue().with_details(gap.clone()))))
}

/// Of a thermometer's blanks in a unit, only the first can take the lowest digit that the unit lacks, and only the
/// last the highest.
pub(crate) fn extremes(board: &Board, unit: &Unit) -> Option<Deduction> {
    let missing = board.missing(unit);
    lines(board.puzzle()).find_map(|cells| {
        let blanks = cells.iter().copied().filter(|&cell| board.digit(cell).is_none() && unit.cells.contains(&cell));
        let blanks = Vec::from_iter(blanks);
        let only_in = |digit: Digit, (&end, others): (&Cell, &[Cell]), phrase| {
            let digits = DigitSet::of(digit);
            let deduction = Deduction::new(board, [unit], digits, [end], others.iter().map(|&cell| (cell, digits)))?;
            Some(deduction.on(Grounds::Clue(ClueGrounds::at(&[]).with_phrase(phrase))))
        };
        only_in(missing.lowest()?, blanks.split_first()?, "thermo.lowest")
            .or_else(|| only_in(missing.highest()?, blanks.split_last()?, "thermo.highest"))
    })
}

/// A blank's lowest note pushes up the blanks after it, and its highest note pushes down those before it.
pub(crate) fn by_notes(board: &Board, gap: &Gap) -> Option<Deduction> {
    let blanks = gap.blanks();
    let pushed = |cell: Cell, digit: Digit, excluded: &mut dyn Iterator<Item = (Cell, DigitSet)>, phrase| {
        let deduction = Deduction::new(board, [], DigitSet::of(digit), [cell], excluded)?;
        Some(deduction.on(Grounds::Clue(gap.clue().with_phrase(phrase))))
    };
    let upwards = |place: usize| {
        let least = board.candidates(blanks[place]).lowest()?;
        let mut too_low = blanks[place + 1..].iter().zip(value(least)..).map(|(&cell, low)| (cell, up_to(low)));
        pushed(blanks[place], least, &mut too_low, "thermo.at-least")
    };
    let downwards = |place: usize| {
        let most = board.candidates(blanks[place]).highest()?;
        let earlier = blanks[..place].iter().rev().zip((0..value(most)).rev());
        let mut too_high = earlier.map(|(&cell, high)| (cell, board.figure().digits() - up_to(high)));
        pushed(blanks[place], most, &mut too_high, "thermo.at-most")
    };
    (0..blanks.len()).find_map(upwards).or_else(|| (0..blanks.len()).rev().find_map(downwards))
}
