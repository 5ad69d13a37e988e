//! The lessons of plain sudoku and of a Latin square, for adults and for children.
//!
//! Examples lie along rows, because a wide diagram wastes less of a page than a tall one.

use super::course::Course;
use super::grids::{CARRY_OVER, SHARED_CELL, SHARED_NOTES};
use super::{Example, Topic};
use crate::language::{Moment, Narrator};
use crate::logic::Technique::{self, *};
use crate::model::{Level, UnitKind, Variant};

/// The number of digits in the grids that most people know.
pub(super) const USUAL_SIZE: usize = 9;

pub(super) const SINGLES: [Topic; 3] = [
    Topic::named("full-house", FullHouse, ends_in_row),
    Topic::named("naked-single", NakedSingle, stands_alone),
    Topic::named("hidden-single", HiddenSingleBox, |moment| stands_alone(moment) && is_well_hidden(moment)),
];

pub(super) const PATTERNS: [Topic; 2] =
    [Topic::named("pointing", Pointing, clears_row), Topic::named("naked-pair", NakedPair, clears_row)];

const LARGE_GRID: Topic = Topic::named("large-grid", HiddenSingleLine, |moment| {
    let is_mostly_full = 2 * blanks(moment) < moment.board.figure().size();
    stands_alone(moment) && ends_in_row(moment) && is_mostly_full && moment.step.witnesses.len() >= 3
})
.in_part();

const FOR_SMALL_GRIDS: [Topic; 4] = [SINGLES[0], SINGLES[1].optional(), SINGLES[2], PATTERNS[0].optional()];

const FOR_CHILDREN: [Topic; 4] = [
    for_children("last-gap", FullHouse, |moment| stands_alone(moment) && ends_in_row(moment)),
    for_children("only-place", HiddenSingleBox, |moment| {
        stands_alone(moment) && moment.step.witnesses.len() == 2 && blanks(moment) >= 3
    }),
    for_children("only-fit", NakedSingle, stands_alone).optional(),
    for_children("first-notes", Pointing, ends_in_row).optional(),
];

/// These have the names of their counterparts in sudoku, whose phrases have a form without boxes.
const IN_LINES: [Topic; 3] =
    [SINGLES[0], SINGLES[1], Topic::named("hidden-single", HiddenSingleLine, is_hidden_in_row)];

const IN_LINES_FOR_CHILDREN: [Topic; 3] =
    [FOR_CHILDREN[0], for_children("only-place", HiddenSingleLine, is_hidden_in_row), FOR_CHILDREN[2]];

/// Whether children learn the singles of this variant under their own names. The lessons for larger figures build on the
/// usual ones.
pub(crate) fn has_childrens_lessons(variant: Variant) -> bool {
    let figure = variant.figure();
    !figure.has_overlaps() && !figure.shape().has_blocks() && figure.size() <= USUAL_SIZE
}

/// What comes before the lessons on the rule of a Latin square, and what comes after them. Its readers need not know
/// sudoku.
pub(super) fn around_rule(variant: Variant, for_children: bool) -> [Course; 2] {
    let singles = if for_children { IN_LINES_FOR_CHILDREN } else { IN_LINES };
    // Among four digits, placed digits alone show a hidden single before any naked one.
    let occurs = |topic: &Topic| variant.figure().size() > 4 || topic.technique != Some(NakedSingle);
    let singles = Course::new("lines", singles.into_iter().filter(occurs).collect(), variant, Level::Gentle);
    [
        Course { is_for_children: for_children, advice: Vec::new(), ..singles },
        Course::new("lines", vec![PATTERNS[1].optional()], variant, Level::Expert),
    ]
}

pub(super) fn course(variant: Variant, for_children: bool) -> Course {
    let (figure, size) = (variant.figure(), variant.figure().size());
    // A small grid needs more than the singles only at its hardest level, and one of four digits never does.
    let level = if size < USUAL_SIZE { Level::Expert } else { Level::Tough };
    let short = |name, topics: [Topic; 4]| {
        Course::new(name, topics.into_iter().filter(|topic| size > 4 || !topic.is_optional).collect(), variant, level)
    };
    let full = |name, further: &[Topic]| {
        let topics = [&SINGLES, further, &PATTERNS].concat();
        Course { advice: vec![name, "any"], ..Course::new(name, topics, variant, level) }
    };
    match size {
        _ if for_children && has_childrens_lessons(variant) => {
            Course { is_for_children: true, ..short("children", FOR_CHILDREN) }
        }
        _ if figure.has_overlaps() => full("five-grids", &[SHARED_NOTES, SHARED_CELL, CARRY_OVER]),
        ..USUAL_SIZE => short("small-grid", FOR_SMALL_GRIDS),
        USUAL_SIZE => full("one-grid", &[]),
        _ => full("one-grid", &[LARGE_GRID]),
    }
}

/// Its caption is in simpler words than those that tell a step.
const fn for_children(name: &'static str, technique: Technique, is_clear: fn(&Moment) -> bool) -> Topic {
    fn example(path: &[Moment], narrator: Narrator) -> Example {
        Example { caption: narrator.describe(&path[0]), ..Example::of_step(&path[0], narrator) }
    }
    Topic { example, ..Topic::named(name, technique, is_clear) }
}

fn ends_in_row(moment: &Moment) -> bool {
    moment.units().next_back().is_some_and(|unit| unit.kind == UnitKind::Row)
}

/// Whether the placed digits of one grid are reason enough for a single.
fn stands_alone(Moment { step, .. }: &Moment) -> bool {
    step.grids.len() == 1 && step.struck_earlier.is_empty()
}

/// Whether the placed digits of a few columns leave a digit one place in a row, where others would fit too.
fn is_hidden_in_row(moment: &Moment) -> bool {
    let is_hidden = moment.placed().is_some_and(|(cell, _)| moment.board.candidates(cell).has_several());
    is_hidden && stands_alone(moment) && ends_in_row(moment) && blanks(moment) >= 3
}

fn clears_row(moment: &Moment) -> bool {
    ends_in_row(moment) && moment.struck().len() >= 2
}

/// The number of empty cells in the step's unit.
fn blanks(moment: &Moment) -> usize {
    moment.board.figure().size() - moment.board.placed_in(&moment.unit().cells).len()
}

/// Whether other digits would fit the single's cell too, in a box that is mostly empty.
fn is_well_hidden(moment: &Moment) -> bool {
    let size = moment.board.figure().size();
    let is_hidden = moment.placed().is_some_and(|(cell, _)| moment.board.candidates(cell).len() > 1);
    is_hidden && moment.step.witnesses.len() == size.isqrt() && 3 * blanks(moment) >= 2 * size
}
