//! What each chapter teaches, and what makes a step a clear example of it.

use serde::Serialize;

use super::course::Course;
use super::{Diagram, cage, sandwich};
use crate::language::{Moment, Narrator};
use crate::logic::{Board, Grounds, Technique};
use crate::model::{Cell, Figure, Puzzle, UnitKind, Variant, named_enum};

named_enum! {
    /// A lesson. Its name is the key of its phrases.
    pub(super) enum Topic as "lesson" {
        FiveGrids = "five-grids",
        FullHouse = "full-house",
        NakedSingle = "naked-single",
        HiddenSingle = "hidden-single",
        SharedNotes = "shared-notes",
        SharedCell = "shared-cell",
        CarryOver = "carry-over",
        Pointing = "pointing",
        NakedPair = "naked-pair",
        Clue35 = "clue-35",
        Clue0 = "clue-0",
        MissingClues = "missing-clues",
        Crusts = "crusts",
        Sum = "sum",
        Outside = "outside",
        OneSet = "one-set",
        LastCell = "last-cell",
        Innie = "innie",
        Outie = "outie",
        CageNotes = "cage-notes",
        CageNeeds = "cage-needs",
        HiddenCage = "hidden-cage",
    }
}

#[derive(Serialize)]
pub(super) struct Example {
    pub diagram: Diagram,
    pub caption: String,
}

impl Topic {
    pub fn syllabus(variant: Variant) -> Vec<Self> {
        Course::all_of(variant).into_iter().flat_map(|course| course.topics).copied().collect()
    }

    pub fn has_example(self) -> bool {
        !matches!(self, Self::FiveGrids | Self::MissingClues)
    }

    /// The moments of a path that show this topic clearly, each with the moment by which to judge it.
    /// A carry-over is judged by its shared cell, so that the two lessons follow one digit.
    ///
    /// Lines are rows, because a wide diagram wastes less of a page than a tall one.
    pub fn candidates<'a, 'p>(self, figure: &Figure, path: &'a [Moment<'p>]) -> Vec<[&'a Moment<'p>; 2]> {
        match self {
            Self::SharedNotes => path
                .iter()
                .take(1)
                .filter(|first| telling_cell(figure, &first.board).is_some())
                .map(|first| [first; 2])
                .collect(),
            Self::SharedCell | Self::CarryOver => {
                let handovers = path.windows(2).filter(|pair| is_clear_handover(&pair[0], &pair[1]));
                handovers.map(|pair| [&pair[usize::from(self == Self::CarryOver)], &pair[0]]).collect()
            }
            _ => path.iter().filter(|moment| topic_shown(moment) == Some(self)).map(|moment| [moment; 2]).collect(),
        }
    }

    pub fn example(self, puzzle: &Puzzle, moment: &Moment, narrator: Narrator) -> Example {
        let board = &moment.board;
        match (self == Self::SharedNotes).then(|| telling_cell(narrator.figure, board)).flatten() {
            Some((cell, grids)) => Example {
                diagram: Diagram::of_shared_cell(board, cell, grids, narrator),
                caption: narrator.words.fill(
                    "lesson.shared-notes-example",
                    &[
                        ("in_cell", &narrator.in_cell_and_grids(cell)),
                        ("allowances", &narrator.allowances(board, cell, grids)),
                        ("digits", &narrator.words.all_of(board.candidates(cell))),
                    ],
                ),
            },
            None => Example { diagram: Diagram::of_step(puzzle, moment, narrator), caption: narrator.tell(moment) },
        }
    }
}

/// The topic of which a step, taken by itself, is a clear example.
fn topic_shown(moment: &Moment) -> Option<Topic> {
    match &moment.step.grounds {
        Grounds::Units => plain_topic_shown(moment),
        Grounds::Sandwich(ways) => sandwich::topic_shown(moment, ways),
        Grounds::Cage(ways) => cage::cage_topic_shown(moment, ways),
        Grounds::Run(totals) => cage::run_topic_shown(moment, totals),
    }
}

fn plain_topic_shown(moment: &Moment) -> Option<Topic> {
    let Moment { board, step } = moment;
    let ends_in_row = moment.units().next_back().is_some_and(|unit| unit.kind == UnitKind::Row);
    let stands_alone = step.grids.len() == 1 && step.struck_earlier.is_empty();
    let clears_row = ends_in_row && moment.struck().len() >= 2;
    let is_well_hidden = || {
        let size = board.figure().size();
        let blanks = size - board.placed_in(&moment.unit().cells).len();
        let is_hidden = moment.placed().is_some_and(|(cell, _)| board.candidates(cell).len() > 1);
        is_hidden && step.witnesses.len() == size.isqrt() && 3 * blanks >= 2 * size
    };
    match step.technique {
        Technique::FullHouse if ends_in_row => Some(Topic::FullHouse),
        Technique::NakedSingle if stands_alone => Some(Topic::NakedSingle),
        Technique::HiddenSingleBox if stands_alone && is_well_hidden() => Some(Topic::HiddenSingle),
        Technique::Pointing if clears_row => Some(Topic::Pointing),
        Technique::NakedPair if clears_row => Some(Topic::NakedPair),
        _ => None,
    }
}

/// Whether a shared cell is solved from placed digits alone, and its digit then clears notes along one row.
fn is_clear_handover(solved: &Moment, carried: &Moment) -> bool {
    solved.step.technique == Technique::SharedCell
        && carried.step.technique == Technique::CarryOver
        && carried.units().all(|line| line.kind == UnitKind::Row)
}

/// A shared blank, with its grids, where each allows three or four digits and both allow two.
fn telling_cell(figure: &Figure, board: &Board) -> Option<(Cell, [usize; 2])> {
    let mut overlaps = figure.grids().iter().enumerate().skip(1).flat_map(|(outer, grid)| {
        grid.cells.iter().copied().filter(|&cell| figure.is_shared(cell)).map(move |cell| (cell, [outer, 0]))
    });
    let is_telling = |&(cell, grids): &(Cell, [usize; 2])| {
        board.candidates(cell).len() == 2
            && grids.iter().all(|&grid| (3..=4).contains(&board.allowed_in(grid, cell).len()))
    };
    overlaps.find(is_telling)
}
