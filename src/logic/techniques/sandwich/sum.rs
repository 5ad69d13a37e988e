//! Once the ends are known: which digit sets make the sum, and what that leaves for the cells outside.

use super::family::Family;
use super::line::{Evidence, Line, Span};
use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::model::Unit;

/// The cells between the ends lose the digits that are in no set.
pub(in crate::logic) fn inside(board: &Board, unit: &Unit) -> Option<Deduction> {
    let (span, fillings) = known_sandwich(board, unit)?;
    let digits = fillings.union();
    Deduction::new(
        board,
        [unit],
        digits,
        span.ends().cells(unit),
        span.inside().cells(unit).map(|cell| (cell, board.candidates(cell) - digits)),
    )
    .map(|deduction| deduction.or_placing(board))
}

/// The cells beyond the ends lose the digits that are in every set.
pub(in crate::logic) fn outside(board: &Board, unit: &Unit) -> Option<Deduction> {
    let (span, fillings) = known_sandwich(board, unit)?;
    let digits = fillings.intersection() & board.missing(unit);
    Deduction::new(
        board,
        [unit],
        digits,
        span.ends().cells(unit),
        span.outside().cells(unit).map(|cell| (cell, digits)),
    )
}

fn known_sandwich(board: &Board, unit: &Unit) -> Option<(Span, Family)> {
    let line = Line::read(board, unit)?;
    let span = line.known_span()?;
    Some((span, line.fillings(span, Evidence::Digits)))
}
