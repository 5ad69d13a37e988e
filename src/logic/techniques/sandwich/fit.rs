//! Fitting the sums to a line's notes: a candidate goes if no way of making the clue uses it.

use super::family::Family;
use super::line::{Evidence, Line};
use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::logic::places::Places;
use crate::model::{DigitSet, Unit};
use crate::rules::Sandwich;

/// The most places for a sandwich that a person will go through one by one.
const MAX_CASES: usize = 4;

pub(in crate::logic) fn known_ends(board: &Board, unit: &Unit) -> Option<Deduction> {
    let line = Line::read(board, unit).filter(|line| line.known_span().is_some())?;
    fit(board, unit, &line)
}

pub(in crate::logic) fn cases(board: &Board, unit: &Unit) -> Option<Deduction> {
    let line = Line::read(board, unit).filter(|line| (2..=MAX_CASES).contains(&line.ways(Evidence::Notes).count()))?;
    fit(board, unit, &line)
}

fn fit(board: &Board, unit: &Unit, line: &Line) -> Option<Deduction> {
    let mut unused = [Sandwich::FILLING; 9];
    let (mut ends, mut digits) = (Places::NONE, DigitSet::EMPTY);
    for (span, fillings) in line.ways(Evidence::Notes) {
        ends = ends | span.ends();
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
