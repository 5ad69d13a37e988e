//! What a person deduces from odd and even cells, and how it is told. Each step keeps the [`Parity`] that it is about.
//!
//! | technique | `units` | `digits` | `witnesses` |
//! |---|---|---|---|
//! | last digit | none | the digit | a placed peer for each other digit of its parity |
//! | only place | the unit | the digit | the placed digits that block the blanks which no mark closes |
//! | count | the unit | the odd, or the even, digits that it lacks | the marked blanks that take them |
//! | notes | none | those that the mark allows | none |

use std::collections::BTreeSet;

use super::{Parity, ParityCell, ParityRule, marked_cells};
#[cfg(feature = "engine")]
use crate::language::{Moment, Narrator, Told};
use crate::logic::{Board, ClueGrounds, Deduction, Grounds, Reasoning, Site};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Unit};

impl Reasoning for ParityRule {
    fn places_to_look(&self, puzzle: &Puzzle) -> usize {
        marked_cells(puzzle).filter(|marked| puzzle.given(marked.cell).is_none()).count()
    }
}

impl Site for ParityCell {
    fn all(board: &Board) -> Vec<Self> {
        marked_cells(board.puzzle()).filter(|marked| board.digit(marked.cell).is_none()).collect()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        [self.cell].into_iter()
    }
}

/// A marked cell sees all the digits of its parity but one.
pub(crate) fn last_digit(board: &Board, &ParityCell { cell, parity }: &ParityCell) -> Option<Deduction> {
    let digit = parity.among(unseen(board, cell)).only()?;
    let seen = parity.among(board.figure().digits()) - DigitSet::of(digit);
    let witnesses = seen.into_iter().filter_map(|other| blocker(board, cell, other));
    let grounds = Grounds::Clue(ClueGrounds::at(&[cell]).with("seen", seen).with_details(parity));
    Some(Deduction::placing([], cell, digit).witnessed_by(witnesses).on(grounds))
}

/// Every blank of a unit but one sees a digit, or has the mark of the other parity.
pub(crate) fn only_place(board: &Board, unit: &Unit) -> Option<Deduction> {
    board.missing(unit).into_iter().find_map(|digit| {
        let parity = Parity::of(digit);
        let suited = blanks(board, unit).filter(|&cell| mark_of(board, cell).is_none_or(|mark| mark == parity));
        let mut places = suited.clone().filter(|&cell| unseen(board, cell).contains(digit));
        let cell = places.next().filter(|_| places.next().is_none())?;
        let witnesses = BTreeSet::from_iter(suited.filter_map(|other| blocker(board, other, digit)));
        Some(Deduction::placing([unit], cell, digit).witnessed_by(witnesses).on(about(parity, &[])))
    })
}

/// A unit has as many marked blanks of one parity as it lacks such digits, so its unmarked blanks hold none of them.
pub(crate) fn count(board: &Board, unit: &Unit) -> Option<Deduction> {
    Parity::BOTH.into_iter().find_map(|parity| {
        let digits = parity.among(board.missing(unit));
        let marked = blanks(board, unit).filter(|&cell| mark_of(board, cell) == Some(parity));
        if marked.clone().count() != digits.len() {
            return None;
        }
        let unmarked = blanks(board, unit).filter(|&cell| mark_of(board, cell).is_none());
        Some(Deduction::new(board, [unit], digits, marked, unmarked.map(|cell| (cell, digits)))?.on(about(parity, &[])))
    })
}

/// A marked cell loses its notes of the other parity.
pub(crate) fn notes(board: &Board, &ParityCell { cell, parity }: &ParityCell) -> Option<Deduction> {
    let (all, allowed) = (board.figure().digits(), parity.among(board.figure().digits()));
    Some(Deduction::new(board, [], allowed, [], [(cell, all - allowed)])?.on(about(parity, &[cell])))
}

fn about(parity: Parity, cells: &[Cell]) -> Grounds {
    Grounds::Clue(ClueGrounds::at(cells).with_details(parity))
}

fn mark_of(board: &Board, cell: Cell) -> Option<Parity> {
    board.worked_out(Parity::by_cell)[cell.index()]
}

fn blanks(board: &Board, unit: &Unit) -> impl Iterator<Item = Cell> + Clone {
    unit.cells.iter().copied().filter(|&cell| board.digit(cell).is_none())
}

/// The digits that stand in none of a cell's units. A step that goes by these needs no notes.
fn unseen(board: &Board, cell: Cell) -> DigitSet {
    board.figure().units_of(cell).fold(board.figure().digits(), |digits, unit| digits & board.missing(unit))
}

/// A peer of `cell` that holds `digit`.
fn blocker(board: &Board, cell: Cell, digit: Digit) -> Option<Cell> {
    board.figure().units_of(cell).rev().find_map(|unit| board.holder(unit, digit))
}

/// Each technique has one phrase for odd digits and one for even ones.
#[cfg(feature = "engine")]
pub(crate) fn reason(narrator: &Narrator, moment: &Moment) -> String {
    let parity: &Parity = moment.step.grounds.details().expect("a step about parity has its parity");
    narrator.say_of_step(&format!("step.{}-{}", moment.step.technique, parity.name()), moment)
}

#[cfg(feature = "engine")]
impl Told for ParityRule {
    /// A reason names either the cell or the digit, and so leaves the other for the reader to find.
    fn why(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        Some(reason(narrator, moment))
    }
}
