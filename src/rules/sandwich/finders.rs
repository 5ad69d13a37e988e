//! What a person deduces from a sandwich clue. The 1 and the 9 are the crusts, and the digits between them the filling.
//!
//! The plain steps use the clue, the digits placed in its line, and where the crusts may stand. The others also fit
//! the filling to the notes of the line's cells.
//!
//! | technique | `units` | `digits` | `witnesses` |
//! |---|---|---|---|
//! | a sandwich's other end, or its last cell | the line | the digit | the end that is placed; all else from end to end |
//! | sandwich crusts | the line | 1 and 9 | the line's filled cells |
//! | sandwich outside | the line | those that must lie inside | the two ends |
//! | sandwich crossing | those that force a crust, then the one with no place | 1 and 9 | the crusts supposed |
//! | other sandwich steps | the line | those in any of the sets | every cell that can be an end |

use std::array;
use std::sync::LazyLock;

use super::family::Family;
use super::line::{Evidence, Line, Span};
use super::{Sandwich, SandwichRule};
use crate::logic::{
    Board, ClueGrounds, Deduction, Glance, Grounds, Places, Reasoning, Single, Site, Step, Technique, UnitWatch,
    digit_worth,
};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Unit, UnitId};

/// The most places for a sandwich that a person will go through one by one.
const MAX_CASES: usize = 4;

impl Reasoning for SandwichRule {
    fn places_to_look(&self, puzzle: &Puzzle) -> usize {
        puzzle.sandwiches().count()
    }

    fn unit_watches(&self, puzzle: &Puzzle) -> Vec<UnitWatch> {
        puzzle.sandwiches().map(|Sandwich { line, sum }| UnitWatch { unit: line, clue: sum, glance }).collect()
    }

    fn single_steps(&self, board: &Board, single: Single) -> Vec<Step> {
        board.figure().units_of(single.cell).rev().filter_map(|line| single_step(board, single, line)).collect()
    }

    fn unit_rank(&self, board: &Board, unit: &Unit) -> Option<u8> {
        board.clue(unit.id).map(rank)
    }
}

/// How far down a person's list a clue comes. They begin with the largest and the smallest.
fn rank(clue: u8) -> u8 {
    const LARGEST: u8 = 35;
    (clue + 1).min(LARGEST.saturating_sub(clue))
}

/// The step that places `single`, if the clue of this line shows it.
fn single_step(board: &Board, single: Single, line: &Unit) -> Option<Step> {
    let shown = glance(board.clue(line.id)?, line, board.digits())
        .filter(|shown| (shown.single.cell, shown.single.technique) == (single.cell, single.technique))?;
    let ways = ways(single.technique, board, line).filter(|ways| ways.ends.len() == 1)?;
    let witnesses = shown.witnesses.cells(line).collect();
    Some(Step { units: vec![line.id], witnesses, grounds: ways.into(), ..single.bare_step(line.grid) })
}

impl Board<'_> {
    /// The sandwich clue, if the unit is a line that has one.
    pub fn clue(&self, unit: UnitId) -> Option<u8> {
        *self.worked_out(Sandwich::clues).get(unit.index())?
    }
}

/// A row or column that has a clue.
#[derive(Clone)]
pub(crate) struct CluedLine(&'static Unit);

impl Site for CluedLine {
    fn all(board: &Board) -> Vec<Self> {
        let lines = board.worked_out(|puzzle| {
            let mut clues = Vec::from_iter(puzzle.sandwiches());
            clues.sort_by_key(|clue| rank(clue.sum));
            Vec::from_iter(clues.iter().map(|clue| Self(&puzzle.variant().figure()[clue.line])))
        });
        let mut open = lines.clone();
        open.retain(|line| !board.missing(line.0).is_empty());
        open
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.cells.iter().copied()
    }

    fn grounds(&self, technique: Technique, board: &Board) -> Option<Grounds> {
        ways(technique, board, self.0).map(Grounds::from)
    }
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

impl From<SandwichWays> for Grounds {
    fn from(ways: SandwichWays) -> Self {
        Self::Clue(ClueGrounds::at(&[]).with_details(ways))
    }
}

impl Grounds {
    pub fn sandwich(&self) -> Option<&SandwichWays> {
        self.details()
    }
}

/// What `technique` sees in a line, if it is a sandwich technique.
fn ways(technique: Technique, board: &Board, unit: &Unit) -> Option<SandwichWays> {
    let evidence = evidence(technique)?;
    let line = Line::read(board, unit)?;
    let ends = line.ways(evidence).map(|(span, _)| [span.first, span.last].map(|place| unit.cells[place])).collect();
    let fillings = line.ways(evidence).fold(Family::NONE, |all, (_, fillings)| all | fillings);
    Some(SandwichWays { clue: line.clue, ends, sets: listed(fillings) })
}

/// What a technique takes into account, if it reasons from one clue.
pub(super) fn evidence(technique: Technique) -> Option<Evidence> {
    use Technique::*;
    match technique {
        SandwichEnd | SandwichLastCell | SandwichCrusts | SandwichSum | SandwichOutside => Some(Evidence::Digits),
        SandwichNotesSum | SandwichNotesCrusts | SandwichCases => Some(Evidence::Notes),
        _ => None,
    }
}

/// The sets of a family, with the smallest first.
pub(super) fn listed(family: Family) -> Vec<DigitSet> {
    let mut sets = Vec::from_iter(family.sets());
    sets.sort_by_cached_key(|set| (set.len(), Vec::from_iter(*set)));
    sets
}

/// A crust that the clue and the placed digits leave one place.
pub(crate) fn only_crust(board: &Board, &CluedLine(unit): &CluedLine) -> Option<Deduction> {
    crusts(board, unit, Evidence::Digits).filter(Deduction::is_placing)
}

pub(crate) fn crusts_by_digits(board: &Board, &CluedLine(unit): &CluedLine) -> Option<Deduction> {
    crusts(board, unit, Evidence::Digits)
}

pub(crate) fn crusts_by_notes(board: &Board, &CluedLine(unit): &CluedLine) -> Option<Deduction> {
    crusts(board, unit, Evidence::Notes)
}

/// Where a clue lets the 1 and the 9 stand.
fn crusts(board: &Board, unit: &Unit, evidence: Evidence) -> Option<Deduction> {
    if (board.missing(unit) & Sandwich::CRUSTS).is_empty() {
        return None;
    }
    let line = Line::read(board, unit)?;
    let mut excluded = [Sandwich::CRUSTS; 9];
    for (span, _) in line.ways(evidence) {
        for (one, nine) in [(span.first, span.last), (span.last, span.first)] {
            if line.ones.contains(one) && line.nines.contains(nine) {
                excluded[one] -= DigitSet::of(Digit::ONE);
                excluded[nine] -= DigitSet::of(Digit::NINE);
            }
        }
    }
    let excluded = unit.cells.iter().copied().zip(excluded);
    let deduction = Deduction::new(board, [unit], Sandwich::CRUSTS, line.filled.cells(unit), excluded)?;
    Some(deduction.or_placing(board))
}

/// The cells between the ends lose the digits that are in no set.
pub(crate) fn inside(board: &Board, &CluedLine(unit): &CluedLine) -> Option<Deduction> {
    let (span, fillings) = known_sandwich(board, unit)?;
    let digits = fillings.union();
    let excluded = span.inside().cells(unit).map(|cell| (cell, board.candidates(cell) - digits));
    Some(Deduction::new(board, [unit], digits, span.ends().cells(unit), excluded)?.or_placing(board))
}

/// The cells beyond the ends lose the digits that are in every set.
pub(crate) fn outside(board: &Board, &CluedLine(unit): &CluedLine) -> Option<Deduction> {
    let (span, fillings) = known_sandwich(board, unit)?;
    let digits = fillings.intersection() & board.missing(unit);
    let excluded = span.outside().cells(unit).map(|cell| (cell, digits));
    Deduction::new(board, [unit], digits, span.ends().cells(unit), excluded)
}

fn known_sandwich(board: &Board, unit: &Unit) -> Option<(Span, Family)> {
    let line = Line::read(board, unit)?;
    let span = line.known_span()?;
    Some((span, line.fillings(span, Evidence::Digits)))
}

pub(crate) fn known_ends(board: &Board, &CluedLine(unit): &CluedLine) -> Option<Deduction> {
    let line = Line::read(board, unit).filter(|line| line.known_span().is_some())?;
    fit(board, unit, &line)
}

pub(crate) fn cases(board: &Board, &CluedLine(unit): &CluedLine) -> Option<Deduction> {
    let line = Line::read(board, unit).filter(|line| (2..=MAX_CASES).contains(&line.ways(Evidence::Notes).count()))?;
    fit(board, unit, &line)
}

/// A candidate goes if no way of making the clue uses it.
fn fit(board: &Board, unit: &Unit, line: &Line) -> Option<Deduction> {
    let mut unused = [Sandwich::FILLING; 9];
    let (mut ends, mut digits) = (Places::NONE, DigitSet::EMPTY);
    for (span, fillings) in line.ways(Evidence::Notes) {
        ends |= span.ends();
        digits |= fillings.union();
        for (side, sets) in [(span.inside(), fillings), (span.outside(), fillings.complements())] {
            for place in (side - line.filled).iter() {
                unused[place] -= usable(line, side, sets, place);
            }
        }
    }
    Deduction::new(board, [unit], digits, ends.cells(unit), unit.cells.iter().copied().zip(unused))
        .map(|deduction| deduction.or_placing(board))
}

/// The candidates of `place` with which the places of its `side` can hold one of `sets`.
fn usable(line: &Line, side: Places, sets: Family, place: usize) -> DigitSet {
    let others = line.fitting(side - Places::of(place));
    let candidates = line.options[place] - Sandwich::CRUSTS;
    candidates.into_iter().filter(|&digit| !(others.adding(digit) & sets).is_empty()).collect()
}

/// The other end of a sandwich that fits its line only one way, or the last blank between two ends.
///
/// A clue gives these at a glance, from the digits placed in its line, so they count as singles.
fn glance(clue: u8, line: &Unit, digits: &[Option<Digit>]) -> Option<Glance> {
    let digit_at = |place: usize| digits[line.cells[place].index()];
    let (mut ends, mut blanks) = (0, 0);
    for (place, cell) in line.cells[..9].iter().enumerate() {
        let value = digits[cell.index()].map_or(0, Digit::get);
        ends |= u16::from(matches!(value, 1 | 9)) << place;
        blanks |= u16::from(value == 0) << place;
    }
    let mut ends = Places::from_bits(ends).iter();
    let first = ends.next()?;
    let Some(last) = ends.next() else {
        let cell = line.cells[only_other_end(clue, first)?];
        let digit = (Sandwich::CRUSTS - DigitSet::of(digit_at(first)?)).only()?;
        let single = Single { cell, digit, technique: Technique::SandwichEnd };
        return Some(Glance { single, witnesses: Places::of(first) });
    };
    let inside = Places::between(first, last);
    let blanks = inside & Places::from_bits(blanks);
    let cell = line.cells[blanks.only()?];
    let placed: i32 = inside.iter().filter_map(digit_at).map(|digit| i32::from(digit.get())).sum();
    let digit = digit_worth(i32::from(clue) - placed)?;
    let witnesses = Span { first, last }.ends() | (inside - blanks);
    Some(Glance { single: Single { cell, digit, technique: Technique::SandwichLastCell }, witnesses })
}

/// Where the other crust stands, if the widths that `clue` can have leave it one place within the line.
fn only_other_end(clue: u8, place: usize) -> Option<usize> {
    static BY_CLUE: LazyLock<[[Option<usize>; 9]; 36]> = LazyLock::new(|| {
        let other_end = |clue: u8, place: usize| {
            let fits = |&other: &usize| other != place && !Family::making(clue, other.abs_diff(place) - 1).is_empty();
            let mut ends = (0..9).filter(fits);
            ends.next().filter(|_| ends.next().is_none())
        };
        array::from_fn(|clue| array::from_fn(|place| other_end(clue as u8, place)))
    });
    BY_CLUE.get(usize::from(clue))?[place]
}
