//! The lessons for regions, diagonals and windows, and their part of a diagram.

use super::Topic::{self, *};
use super::course::{Course, Readers};
use super::scene::{Scene, cells_of};
use super::window::Window;
use crate::language::Moment;
use crate::logic::{self, Grounds, Technique};
use crate::model::{Level, UnitKind};

const REGIONS: Course = Course {
    topics: &[RegionSingle, RegionLine, Leftovers],
    readers: Readers::Adults,
    level: Level::Expert,
    routine: &["routine.regions"],
    mistakes: &[],
    tips: &[],
};

const DIAGONALS: Course =
    Course { topics: &[DiagonalSingle, DiagonalBox, CommonPeer], routine: &["routine.diagonals"], ..REGIONS };

const WINDOWS: Course =
    Course { topics: &[WindowSingle, WindowBox, HiddenWindow], routine: &["routine.windows"], ..REGIONS };

pub(super) fn course(kind: UnitKind) -> Option<&'static Course> {
    match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Box => None,
        UnitKind::Region => Some(&REGIONS),
        UnitKind::Diagonal => Some(&DIAGONALS),
        UnitKind::Window => Some(&WINDOWS),
    }
}

/// The topic of which a step is a clear example, if any.
pub(super) fn topic_shown(moment: &Moment) -> Option<Topic> {
    use UnitKind::{Box, Diagonal, Region, Row, Window};
    let Moment { board, step } = moment;
    let kinds = Vec::from_iter(moment.units().map(|unit| unit.kind));
    let is_hidden = moment.placed().is_some_and(|(cell, _)| board.candidates(cell).len() > 1);
    let is_plain_single = is_hidden && step.struck_earlier.is_empty() && (2..=3).contains(&step.witnesses.len());
    // A place in line with a struck cell by its row, and another by its column.
    let is_crossing = |&(cell, _): &_| {
        let (at, places) = (board.figure().position(cell), step.witnesses.iter().map(|&c| board.figure().position(c)));
        places.clone().any(|place| place.row == at.row) && places.clone().any(|place| place.column == at.column)
    };
    match (step.technique, &kinds[..]) {
        (Technique::HiddenSingleBox, [Region]) if is_plain_single => Some(RegionSingle),
        (Technique::HiddenSingleLine, [Diagonal]) if is_plain_single => Some(DiagonalSingle),
        (Technique::HiddenSingleBox, [Window]) if is_plain_single => Some(WindowSingle),
        (Technique::Pointing, [Region, Row]) => Some(RegionLine),
        (Technique::Claiming, [Diagonal, Box]) => Some(DiagonalBox),
        (Technique::Pointing, [Box, Window]) => Some(WindowBox),
        (Technique::CommonPeer, [Diagonal]) if step.witnesses.len() == 2 && moment.struck().iter().all(is_crossing) => {
            Some(CommonPeer)
        }
        (Technique::Leftovers, [Row, Row]) if moment.placed().is_none() && step.witnesses.len() > 1 => Some(Leftovers),
        (Technique::HiddenWindow, []) if step.witnesses.len() == 1 && lies_in_three_rows(moment) => Some(HiddenWindow),
        _ => None,
    }
}

fn lies_in_three_rows(Moment { board, step }: &Moment) -> bool {
    let Grounds::HiddenWindow(logic::HiddenWindow { cells }) = &step.grounds else { return false };
    Window::around(board.figure(), cells.iter().copied()).height() == 3
}

/// The lines and all that sticks out of them, with both sides shaded.
pub(super) fn leftovers_scene(moment: &Moment, sides: &logic::Leftovers) -> Scene {
    let shaded = [&sides.innies[..], &sides.outies].concat();
    let cells = cells_of(moment.units()).into_iter().chain(sides.outies.iter().copied());
    Scene { window: Window::around(moment.board.figure(), cells), ..Scene::around(moment, shaded) }
}
