//! Carrying the digit of a shared cell into the neighbouring grid.

use crate::logic::deduction::Deduction;
use crate::logic::{Board, Effect, Step, Technique};
use crate::model::{DigitSet, Unit, UnitKind};

/// The carry-over that follows `step`, if that fills a shared cell and its digit is a note in the other grid's lines.
/// `board` is the position before `step`.
pub(in crate::logic) fn after(board: &Board, step: &Step) -> Option<Step> {
    let Effect::Place { cell, digit } = step.effect else { return None };
    let (layout, home, digits) = (board.layout(), step.grids[0], DigitSet::of(digit));
    let neighbour = layout.grids_of(cell).find(|&grid| grid != home)?;
    let notes_left = |line: &'static Unit| {
        board.places(line, digit).cells(line).filter(move |&peer| layout.link(home, cell, peer).is_none())
    };
    let lines = layout
        .units_in(neighbour, cell)
        .filter(|&unit| unit.kind != UnitKind::Box && notes_left(unit).next().is_some());
    let excluded = lines.clone().flat_map(notes_left).map(|peer| (peer, digits));
    let deduction = Deduction::new(board, lines, digits, [cell], excluded)?;
    Some(Step { grids: vec![neighbour, home], ..deduction.to_step(Technique::CarryOver, board) })
}
