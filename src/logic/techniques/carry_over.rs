//! Carrying the digit of a shared cell into the neighbouring grid.

use crate::logic::deduction::Deduction;
use crate::logic::{Board, Effect, Grounds, Step, Technique};
use crate::model::{DigitSet, Unit};

/// The carry-over that follows `step`, if that fills a shared cell and its digit is a note in the other grid's lines.
/// `board` is the position before `step`.
pub(in crate::logic) fn after<'p>(board: &Board<'p>, step: &Step) -> Option<Step> {
    let Effect::Place { cell, digit } = step.effect else { return None };
    let (figure, found_in, digits) = (board.figure(), step.grids[0], DigitSet::of(digit));
    let neighbour = figure.grids_of(cell).find(|&grid| grid != found_in)?;
    let notes_left = |line: &'p Unit| {
        let peers = board.places(line, digit).cells(line);
        peers.filter(move |&peer| figure.common_unit(found_in, cell, peer).is_none())
    };
    let lines =
        figure.units_in(neighbour, cell).filter(|&unit| unit.kind.is_line() && notes_left(unit).next().is_some());
    let excluded = lines.clone().flat_map(notes_left).map(|peer| (peer, digits));
    let deduction = Deduction::new(board, lines, digits, [cell], excluded)?;
    Some(Step { grids: vec![neighbour, found_in], ..deduction.to_step(Technique::CarryOver, board, Grounds::Units) })
}
