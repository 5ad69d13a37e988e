//! What each chapter teaches, and what makes a step a clear example of it.

use serde::Serialize;

use super::course::{self, Course};
use super::{Diagram, cage, children, map, sandwich, units};
use crate::language::{Moment, Narrator};
use crate::logic::{Board, Grounds, Technique};
use crate::model::{Cell, Figure, UnitKind, Variant, named_enum};

named_enum! {
    /// A lesson. Its name is the key of its phrases.
    pub(super) enum Topic as "lesson" {
        Plan = "plan",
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
        RowAndColumn = "row-and-column",
        Sum = "sum",
        Outside = "outside",
        OneSet = "one-set",
        LastCell = "last-cell",
        Innie = "innie",
        Outie = "outie",
        CageNotes = "cage-notes",
        CageNeeds = "cage-needs",
        HiddenCage = "hidden-cage",
        LargeGrid = "large-grid",
        RegionSingle = "region-single",
        RegionLine = "region-line",
        Leftovers = "leftovers",
        DiagonalSingle = "diagonal-single",
        DiagonalBox = "diagonal-box",
        CommonPeer = "common-peer",
        WindowSingle = "window-single",
        WindowBox = "window-box",
        HiddenWindow = "hidden-window",
        LastGap = "last-gap",
        OnlyPlace = "only-place",
        OnlyFit = "only-fit",
        FirstNotes = "first-notes",
    }
}

#[derive(Serialize)]
pub(super) struct Example {
    pub diagram: Diagram,
    pub caption: String,
}

impl Example {
    pub fn of_step(moment: &Moment, narrator: Narrator) -> Self {
        let narrator = Narrator { figure: moment.board.figure(), ..narrator };
        Self { diagram: Diagram::of_step(moment.board.puzzle(), moment, narrator), caption: narrator.tell(moment) }
    }
}

impl Topic {
    pub fn syllabus(variant: Variant) -> Vec<Self> {
        Course::all_of(variant).into_iter().flat_map(|course| course.topics).copied().collect()
    }

    /// The titles that it can go by. A book that has used them all has taught it.
    pub fn title_keys(self, variant: Variant) -> Vec<String> {
        let figure = variant.figure();
        let names = match self {
            Self::Plan if figure.grids().len() == 5 && !map::is_crowded(figure) => vec!["five-grids", variant.name()],
            Self::Plan => vec![variant.name()],
            _ => vec![self.name()],
        };
        names.into_iter().map(|name| format!("lesson-title.{name}")).collect()
    }

    pub fn text_key(self, variant: Variant) -> String {
        let name = if self == Self::Plan { variant.name() } else { self.name() };
        course::wording(&format!("lesson.{name}"), variant.figure()).to_owned()
    }

    pub fn has_example(self) -> bool {
        !matches!(self, Self::Plan | Self::MissingClues)
    }

    /// The steps of a path that show this topic clearly, each with the step by which to judge it.
    /// A carry-over is judged by its shared cell, so that the two lessons follow one digit.
    ///
    /// Lines are rows, because a wide diagram wastes less of a page than a tall one.
    pub fn candidates(self, figure: &Figure, path: &[Moment]) -> Vec<[usize; 2]> {
        let begins_at = |&step: &usize| match (self, &path[step..]) {
            (Self::SharedNotes, _) => step == 0 && telling_cell(figure, &path[0].board).is_some(),
            (Self::SharedCell | Self::CarryOver, [solved, carried, ..]) => is_clear_handover(solved, carried),
            (Self::RowAndColumn, [first, second, ..]) => sandwich::is_clear_turn(first, second),
            _ => topics_shown(&path[step]).contains(&Some(self)),
        };
        (0..path.len()).filter(begins_at).map(|step| [step + usize::from(self == Self::CarryOver), step]).collect()
    }

    /// `moments` is the path from one of its candidates on.
    pub fn example(self, moments: &[Moment], narrator: Narrator) -> Example {
        let (moment, board) = (&moments[0], &moments[0].board);
        let narrator = Narrator { figure: board.figure(), ..narrator };
        match (self == Self::SharedNotes).then(|| telling_cell(narrator.figure, board)).flatten() {
            Some((cell, grids)) => Example {
                diagram: Diagram::of_shared_cell(board, cell, grids, narrator),
                caption: narrator.words.fill(
                    match narrator.figure.grids_of(cell).count() {
                        2 => "lesson.shared-notes-example",
                        _ => "lesson.shared-notes-many-example",
                    },
                    &[
                        ("in_cell", &narrator.in_cell_and_grids(cell)),
                        ("allowances", &narrator.allowances(board, cell, grids)),
                        ("digits", &narrator.digits(board.candidates(cell))),
                    ],
                ),
            },
            None if self == Self::RowAndColumn => sandwich::turn_example(moment, &moments[1], narrator),
            None if children::COURSE.topics.contains(&self) => {
                Example { caption: narrator.describe(moment), ..Example::of_step(moment, narrator) }
            }
            None => Example::of_step(moment, narrator),
        }
    }
}

/// The topics of which a step, taken by itself, is a clear example.
fn topics_shown(moment: &Moment) -> [Option<Topic>; 3] {
    let by_grounds = match &moment.step.grounds {
        Grounds::Units => plain_topic_shown(moment),
        Grounds::Leftovers(_) | Grounds::HiddenWindow(_) | Grounds::Chain(_) | Grounds::Supposition(_) => None,
        grounds @ Grounds::Clue(_) => (grounds.sandwich().and_then(|ways| sandwich::topic_shown(moment, ways)))
            .or_else(|| cage::cage_topic_shown(moment, grounds.cage()?))
            .or_else(|| cage::run_topic_shown(moment, grounds.area_totals()?)),
    };
    [by_grounds, units::topic_shown(moment), children::topic_shown(moment)]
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
    let is_mostly_full =
        || 2 * board.placed_in(&moment.unit().cells).len() > board.figure().size() && step.witnesses.len() >= 3;
    match step.technique {
        Technique::FullHouse if ends_in_row => Some(Topic::FullHouse),
        Technique::NakedSingle if stands_alone => Some(Topic::NakedSingle),
        Technique::HiddenSingleBox if stands_alone && is_well_hidden() => Some(Topic::HiddenSingle),
        Technique::HiddenSingleLine if stands_alone && ends_in_row && is_mostly_full() => Some(Topic::LargeGrid),
        Technique::Pointing if clears_row => Some(Topic::Pointing),
        Technique::NakedPair if clears_row => Some(Topic::NakedPair),
        _ => None,
    }
}

/// Whether a shared cell is solved from placed digits alone, and its digit then clears notes along one row.
fn is_clear_handover(solved: &Moment, carried: &Moment) -> bool {
    solved.step.technique == Technique::SharedCell
        && carried.step.technique == Technique::CarryOver
        && carried.step.grids[0] == solved.step.grids[1]
        && carried.units().all(|line| line.kind == UnitKind::Row)
}

/// A shared blank, with two of its grids, where each allows three or four digits and both allow its two notes.
fn telling_cell(figure: &Figure, board: &Board) -> Option<(Cell, [usize; 2])> {
    let mut overlaps = figure.grids().iter().enumerate().flat_map(|(later, grid)| {
        let with_earlier = move |&cell: &Cell| {
            figure.grids_of(cell).filter(move |&earlier| earlier < later).map(move |earlier| (cell, [later, earlier]))
        };
        grid.cells.iter().flat_map(with_earlier)
    });
    let is_telling = |&(cell, grids): &(Cell, [usize; 2])| {
        let [first, second] = grids.map(|grid| board.allowed_in(grid, cell));
        board.candidates(cell).len() == 2
            && board.candidates(cell) == first & second
            && [first, second].iter().all(|allowed| (3..=4).contains(&allowed.len()))
    };
    overlaps.find(is_telling)
}
