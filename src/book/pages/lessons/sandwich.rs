//! The sandwich's lessons, its part of a diagram, and its table of sums.

use super::chain::TieKind;
use super::course::{Course, Readers};
use super::diagram::{Mark, spot};
use super::scene::{Scene, cells_of};
use super::window::Window;
use super::{Diagram, Example, Topic};
use crate::language::{Moment, Narrator};
use crate::logic::{Board, Supposition, Technique};
use crate::model::{Cell, DigitSet, Level, Puzzle, Unit, UnitKind};
use crate::rules::Sandwich;
use crate::rules::sandwich::SandwichWays;
use crate::rules::sandwich::argument::Argument;
use crate::rules::sandwich::telling::MOST_ENDS;

pub(super) const COURSE: Course = Course {
    topics: &[
        Topic::Clue35,
        Topic::Clue0,
        Topic::MissingClues,
        Topic::Crusts,
        Topic::RowAndColumn,
        Topic::Sum,
        Topic::Outside,
    ],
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
    // A crust is known, and all places for the other but one fail: so many by a digit in sight, and so many by the sum.
    let fails_by = |bars: usize, sums: usize| {
        matches!(argument(moment), Argument::Crusts(why) if crusts == 1 && moment.placed().is_some()
            && why.bars.iter().all(|bar| bar.by.is_some()) && (why.bars.len(), why.mismatches.len()) == (bars, sums))
    };
    match moment.step.technique {
        _ if moment.unit().kind != UnitKind::Row => None,
        Technique::SandwichEnd if ways.clue == 35 => Some(Topic::Clue35),
        Technique::SandwichCrusts if ways.clue == 0 && fails_by(1, 0) => Some(Topic::Clue0),
        Technique::SandwichCrusts if (5..=15).contains(&ways.clue) && fails_by(1, 1) => Some(Topic::Crusts),
        Technique::SandwichSum if crusts == 2 && ways.sets.len() == 2 && struck >= 2 => Some(Topic::Sum),
        Technique::SandwichOutside if crusts == 2 && ways.sets[0].len() >= 2 => Some(Topic::Outside),
        _ => None,
    }
}

/// Whether a row's clue places a crust, from which the clue of its column at once places the other.
pub(super) fn is_clear_turn(first: &Moment, second: &Moment) -> bool {
    let is_end = |moment: &Moment, kind| moment.step.technique == Technique::SandwichEnd && moment.unit().kind == kind;
    let clue = |moment: &Moment| moment.board.clue(moment.unit().id);
    is_end(first, UnitKind::Row)
        && is_end(second, UnitKind::Column)
        && first.placed().is_some_and(|(corner, _)| second.step.witnesses == [corner])
        && clue(first) != clue(second)
}

/// Both steps of such a turn, in one diagram.
pub(super) fn turn_example(first: &Moment, second: &Moment, narrator: Narrator) -> Example {
    let (puzzle, lines) = (first.board.puzzle(), cells_of([first.unit(), second.unit()]));
    let scene = Scene { witnesses: first.step.witnesses.clone(), ..Scene::around(second, lines) };
    let mut diagram = Diagram::of_scene(puzzle, second, &scene, narrator);
    diagram.add_clue(puzzle, first.unit());
    diagram.square(second.step.witnesses[0]).mark = Some(Mark::Target);
    diagram.spans.clear();
    diagram.squares.iter_mut().for_each(|square| square.crustless = false);
    Example { diagram, caption: [first, second].map(|moment| narrator.tell(moment)).join(" ") }
}

fn argument(moment: &Moment) -> Argument {
    Argument::of(&moment.board, &moment.step).expect("a sandwich step has its argument")
}

/// The line, and the digits elsewhere that bar its cells. Alone, it has its filling shaded once the ends are known.
pub(super) fn scene(moment: &Moment, ways: &SandwichWays) -> Scene {
    let (board, line, argument) = (&moment.board, &moment.unit().cells, argument(moment));
    let digits = argument.digits();
    let in_line = line.iter().copied().filter(|&cell| board.digit(cell).is_some_and(|digit| digits.contains(digit)));
    let witnesses = Vec::from_iter(in_line.chain(argument.bars().iter().filter_map(|bar| bar.by)));
    let is_alone = witnesses.iter().all(|cell| line.contains(cell));
    let is_filling = |cell: &_| matches!(&ways.ends[..], [[first, last]] if first < cell && cell < last);
    Scene {
        window: Window::around(board.figure(), line.iter().chain(&witnesses).copied()),
        noted: line.to_vec(),
        witnesses,
        ..Scene::around(moment, line.iter().copied().filter(|cell| !is_alone || is_filling(cell)).collect())
    }
}

/// The whole grid with every note of a crust, and the unit in which one would have no place.
pub(super) fn crossing_scene(moment: &Moment, supposition: &Supposition) -> Scene {
    let figure = moment.board.figure();
    Scene {
        window: Window::around(figure, figure.cells()),
        noted: figure.cells().collect(),
        ..Scene::around(moment, cells_of([&figure[supposition.homeless.1]]))
    }
}

impl Diagram {
    pub(super) fn add_sandwich(&mut self, moment: &Moment, ways: &SandwichWays) {
        let (board, line) = (&moment.board, moment.unit());
        let at = |cell| spot(board.figure().position(cell));
        self.add_clue(board.puzzle(), line);
        if ways.ends.len() <= MOST_ENDS {
            self.spans = ways.ends.iter().map(|ends| ends.map(at)).collect();
        }
        if !Sandwich::CRUSTS.is_subset(board.placed_in(&line.cells)) {
            self.mark_crustless(board, line.cells.iter().copied());
        }
        let argument = argument(moment);
        let rays = argument.bars().iter().filter_map(|bar| Some([at(bar.by?), at(bar.cell)]));
        self.rays.extend(rays.filter(|[from, to]| from[0] == to[0] || from[1] == to[1]));
    }

    pub(super) fn add_crossing(&mut self, Moment { board, .. }: &Moment, supposition: &Supposition) {
        let figure = board.figure();
        let is_crossed = |line: &&Unit| supposition.links.iter().any(|link| line.cells.contains(&link.cell));
        figure.lines(0).iter().filter(is_crossed).for_each(|line| self.add_clue(board.puzzle(), line));
        self.mark_crustless(board, figure.cells());
        self.tie(figure, &supposition.links, &[TieKind::Forced]);
    }

    fn mark_crustless(&mut self, board: &Board, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            let square = self.square(cell);
            square.crustless = square.digit.is_none() && (board.candidates(cell) & Sandwich::CRUSTS).is_empty();
        }
    }

    pub(super) fn add_clue(&mut self, puzzle: &Puzzle, line: &Unit) {
        let clue = Sandwich::clues(puzzle).get(line.id.index()).copied().flatten();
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
