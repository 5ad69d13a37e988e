//! The killer's lessons, its part of a diagram, and its table of sums.

use serde::Serialize;

use super::Topic::{self, *};
use super::course::{Course, Readers};
use super::scene::{Scene, cells_of};
use super::window::Window;
use crate::language::Moment;
use crate::logic::Technique;
use crate::model::{DigitSet, Level, UnitKind};
use crate::rules::Cage;
use crate::rules::cage::{AreaTotals, CageWays};

pub(super) const COURSE: Course = Course {
    topics: &[OneSet, LastCell, Innie, Outie, CageNotes, CageNeeds, HiddenCage],
    readers: Readers::Adults,
    level: Level::Standard,
    routine: &["routine.cage"],
    mistakes: &["mistakes.cage"],
    tips: &[],
};

/// The topic of which a step in one cage is a clear example, if any.
pub(super) fn cage_topic_shown(moment: &Moment, ways: &CageWays) -> Option<Topic> {
    let (size, struck) = (ways.cells.len(), moment.struck());
    let is_empty = moment.board.placed_in(&ways.cells).is_empty();
    match moment.step.technique {
        Technique::CageLastCell if size >= 3 => Some(LastCell),
        Technique::CageOneSet if is_empty && size == 3 && struck.len() == size => Some(OneSet),
        Technique::CageNotes if is_empty && size == 2 && ways.sets.len() == 2 && struck.len() == 1 => Some(CageNotes),
        Technique::CageNeeds if is_empty && size == 3 && ways.sets.len() == 2 && struck.len() >= 2 => Some(CageNeeds),
        _ => None,
    }
}

/// The same for the rule of 45. A clear example is one box or row, in which the cages alone make the arithmetic.
pub(super) fn run_topic_shown(moment: &Moment, run: &AreaTotals) -> Option<Topic> {
    let is_plain = moment.units().count() == 1 && run.placed_inside + run.placed_outside == 0;
    match moment.step.technique {
        _ if !is_plain || moment.unit().kind == UnitKind::Column => None,
        Technique::SingleInnie => Some(Innie),
        Technique::SingleOutie => Some(Outie),
        Technique::HiddenCage if run.innies.len() == 2 => Some(HiddenCage),
        _ => None,
    }
}

pub(super) fn cage_scene(moment: &Moment, ways: &CageWays) -> Scene {
    let mut scene = Scene::around(moment, ways.cells.clone());
    // The shading shows the whole cage already.
    if scene.witnesses == ways.cells && moment.step.technique != Technique::CageNeeds {
        scene.witnesses.clear();
    }
    scene
}

/// The run shaded, with only the cages that are counted.
pub(super) fn run_scene(moment: &Moment, run: &AreaTotals) -> Scene {
    let (board, inside) = (&moment.board, cells_of(moment.units()));
    let cages = board.puzzle().cages().filter(|cage| {
        let is_enclosed = cage.sum.is_some() && cage.cells.iter().all(|cell| inside.contains(cell));
        is_enclosed || run.crossing.iter().any(|&(first, _)| first == cage.cells[0])
    });
    let caged: Vec<_> = cages.flat_map(|cage| cage.cells.iter().copied()).collect();
    Scene {
        window: Window::around(board.figure(), inside.iter().chain(&caged).copied()),
        noted: moment.step.witnesses.clone(),
        caged,
        ..Scene::around(moment, inside)
    }
}

/// The sums of the cages of one size.
#[derive(Serialize)]
pub(super) struct SumsOfSize {
    pub cells: usize,
    /// Each sum, from the least, with its sets.
    pub sums: Vec<(u16, Vec<DigitSet>)>,
}

/// For every cage that leaves a choice of digits.
pub(super) fn table(digits: DigitSet) -> Vec<SumsOfSize> {
    let of_size = |cells| {
        let sums = (1..=Cage::sum_of(digits)).map(|sum| (sum, Cage::sets(digits, cells, sum)));
        SumsOfSize { cells, sums: sums.filter(|(_, sets)| !sets.is_empty()).collect() }
    };
    (2..digits.len()).map(of_size).collect()
}
