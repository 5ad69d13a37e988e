//! The sandwich's lessons, its part of a diagram, and its table of sums.

use super::course::{Course, Readers};
use super::diagram::spot;
use super::scene::Scene;
use super::window::Window;
use super::{Diagram, Topic};
use crate::language::{MOST_ENDS, Moment};
use crate::logic::{SandwichWays, Technique};
use crate::model::{DigitSet, Level, Puzzle, Sandwich, Unit, UnitKind};

pub(super) const COURSE: Course = Course {
    topics: &[Topic::Clue35, Topic::Clue0, Topic::MissingClues, Topic::Crusts, Topic::Sum, Topic::Outside],
    readers: Readers::Adults,
    level: Level::Standard,
    routine: &["routine.sandwich"],
    mistakes: &[],
    tips: &[],
};

/// The topic of which a step is a clear example, if any.
pub(super) fn topic_shown(moment: &Moment, ways: &SandwichWays) -> Option<Topic> {
    let crusts = (moment.board.placed_in(&moment.unit().cells) & Sandwich::CRUSTS).len();
    let struck = moment.struck().len();
    let has_two_ways = crusts == 1 && ways.ends.len() == 2 && struck >= 2;
    match moment.step.technique {
        _ if moment.unit().kind != UnitKind::Row => None,
        Technique::SandwichCrusts if ways.clue == 35 && struck >= 3 => Some(Topic::Clue35),
        Technique::SandwichCrusts if ways.clue == 0 && has_two_ways => Some(Topic::Clue0),
        Technique::SandwichCrusts if (5..=15).contains(&ways.clue) && has_two_ways => Some(Topic::Crusts),
        Technique::SandwichSum if crusts == 2 && ways.sets.len() == 2 && struck >= 2 => Some(Topic::Sum),
        Technique::SandwichOutside if crusts == 2 && ways.sets[0].len() >= 2 => Some(Topic::Outside),
        _ => None,
    }
}

/// The line alone, with its filling shaded once the ends are known.
pub(super) fn scene(moment: &Moment, ways: &SandwichWays) -> Scene {
    let line = moment.unit().cells.iter().copied();
    let is_filling = |cell: &_| matches!(&ways.ends[..], [[first, last]] if first < cell && cell < last);
    Scene {
        window: Window::around(moment.board.figure(), line.clone()),
        noted: line.clone().collect(),
        ..Scene::around(moment, line.filter(is_filling).collect())
    }
}

impl Diagram {
    pub(super) fn add_sandwich(&mut self, moment: &Moment, ways: &SandwichWays) {
        let figure = moment.board.figure();
        self.add_clue(moment.board.puzzle(), moment.unit());
        if ways.ends.len() <= MOST_ENDS {
            self.spans = ways.ends.iter().map(|ends| ends.map(|end| spot(figure.position(end)))).collect();
        }
    }

    pub(super) fn add_clue(&mut self, puzzle: &Puzzle, line: &Unit) {
        let clue = puzzle.clues().get(line.id.index()).copied().flatten();
        let clues = if line.kind == UnitKind::Row { &mut self.row_clues } else { &mut self.column_clues };
        clues.extend(clue.map(|clue| [line.index as u8, clue]));
    }
}

/// By clue from 0, the sets that make it.
pub(super) fn table() -> Vec<Vec<DigitSet>> {
    (0..=Sandwich::FILLING.sum()).map(fillings).collect()
}

/// The sets of the digits 2 to 8 that add up to `clue`, the smallest first.
pub(super) fn fillings(clue: u8) -> Vec<DigitSet> {
    let mut sets: Vec<_> = Sandwich::FILLING.subsets().filter(|set| set.sum() == clue).collect();
    sets.sort_by_cached_key(|&set| (set.len(), Vec::from_iter(set)));
    sets
}
