//! The lessons for regions, diagonals and windows.

use super::{Topic, Window};
use crate::language::Moment;
use crate::logic::{self, Grounds, Technique::*};
use crate::model::UnitKind::{self, Box, Column, Diagonal, Region, Row};

const REGIONS: [Topic; 3] = [
    Topic::named("region-single", HiddenSingleBox, |moment| is_plain_single(moment, Region)),
    Topic::named("region-line", Pointing, |moment| has_units(moment, &[Region, Row])),
    Topic::named("leftovers", Leftovers, |moment| {
        has_units(moment, &[Row, Row]) && moment.placed().is_none() && moment.step.witnesses.len() > 1
    }),
];

const DIAGONALS: [Topic; 3] = [
    Topic::named("diagonal-single", HiddenSingleLine, |moment| is_plain_single(moment, Diagonal)).in_part(),
    Topic::named("diagonal-box", Claiming, |moment| has_units(moment, &[Diagonal, Box])).in_part(),
    Topic::named("common-peer", CommonPeer, |moment| has_units(moment, &[Diagonal]) && strikes_at_crossings(moment)),
];

const WINDOWS: [Topic; 3] = [
    Topic::named("window-single", HiddenSingleBox, |moment| is_plain_single(moment, UnitKind::Window)).in_part(),
    Topic::named("window-box", Pointing, |moment| has_units(moment, &[Box, UnitKind::Window])).in_part(),
    Topic::named("hidden-window", HiddenWindow, |moment| {
        moment.step.witnesses.len() == 1 && lies_in_three_rows(moment)
    }),
];

/// The name of the advice and the lessons for a kind of unit that plain sudoku lacks.
pub(super) fn lessons(kind: UnitKind) -> Option<(&'static str, [Topic; 3])> {
    match kind {
        Row | Column | Box => None,
        Region => Some(("regions", REGIONS)),
        Diagonal => Some(("diagonals", DIAGONALS)),
        UnitKind::Window => Some(("windows", WINDOWS)),
    }
}

fn has_units(moment: &Moment, kinds: &[UnitKind]) -> bool {
    moment.units().map(|unit| unit.kind).eq(kinds.iter().copied())
}

/// Whether two or three placed digits alone give a single in a unit of this kind, where other digits would fit too.
fn is_plain_single(moment @ Moment { board, step }: &Moment, kind: UnitKind) -> bool {
    let is_hidden = moment.placed().is_some_and(|(cell, _)| board.candidates(cell).len() > 1);
    has_units(moment, &[kind]) && is_hidden && step.struck_earlier.is_empty() && (2..=3).contains(&step.witnesses.len())
}

/// Whether the digit has two places, and each struck cell lies in the row of one and the column of the other.
fn strikes_at_crossings(moment: &Moment) -> bool {
    let figure = moment.board.figure();
    let places = Vec::from_iter(moment.step.witnesses.iter().map(|&cell| figure.position(cell)));
    let mut struck = moment.struck().iter().map(|&(cell, _)| figure.position(cell));
    places.len() == 2
        && struck.all(|at| {
            places.iter().any(|place| place.row == at.row) && places.iter().any(|place| place.column == at.column)
        })
}

fn lies_in_three_rows(Moment { board, step }: &Moment) -> bool {
    let Grounds::HiddenWindow(logic::HiddenWindow { cells }) = &step.grounds else { return false };
    Window::around(board.figure(), cells.iter().copied()).height() == 3
}
