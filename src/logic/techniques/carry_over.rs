//! Carrying the digit of a shared cell into its other grids.

use crate::logic::deduction::Deduction;
use crate::logic::{Board, Effect, Grounds, Step, Technique};
use crate::model::{DigitSet, Unit};

/// The carry-overs that follow `step`, if that fills a shared cell: one for each other grid in whose lines its digit
/// is still a note. `board` is the position before `step`.
pub(in crate::logic) fn after<'p>(board: &Board<'p>, step: &Step) -> Vec<Step> {
    let Effect::Place { cell, digit } = step.effect else { return Vec::new() };
    let (figure, found_in, digits) = (board.figure(), step.grid(), DigitSet::of(digit));
    let neighbours = figure.grids_of(cell).filter(|&grid| grid != found_in);
    let carry_into = |neighbour| {
        let cleared = neighbours.clone().take_while(move |&grid| grid != neighbour).chain([found_in]);
        let is_left = |&peer: &_| cleared.clone().all(|grid| figure.common_unit(grid, cell, peer).is_none());
        let notes_left = |line: &'p Unit| board.places(line, digit).cells(line).filter(is_left);
        let lines =
            figure.units_in(neighbour, cell).filter(|&unit| unit.kind.is_line() && notes_left(unit).next().is_some());
        let excluded = lines.clone().flat_map(notes_left).map(|peer| (peer, digits));
        let step = Deduction::new(board, lines, digits, [cell], excluded)?;
        Some(Step { grids: vec![neighbour, found_in], ..step.to_step(Technique::CarryOver, board, Grounds::Units) })
    };
    neighbours.clone().filter_map(carry_into).collect()
}
