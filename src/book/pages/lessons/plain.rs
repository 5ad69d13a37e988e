//! The lessons of plain sudoku, for adults and, in grids of four and six digits, for children.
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

const FOR_CHILDREN: [Topic; 4] = [
    for_children("last-gap", FullHouse, |moment| stands_alone(moment) && ends_in_row(moment)),
    for_children("only-place", HiddenSingleBox, |moment| {
        stands_alone(moment) && moment.step.witnesses.len() == 2 && blanks(moment) >= 3
    }),
    Topic { is_optional: true, ..for_children("only-fit", NakedSingle, stands_alone) },
    Topic { is_optional: true, ..for_children("first-notes", Pointing, ends_in_row) },
];

pub(super) fn course(variant: Variant) -> Course {
    let figure = variant.figure();
    let for_adults = |name, further: &[Topic]| {
        let topics = [&SINGLES, further, &PATTERNS].concat();
        Course { advice: vec![name, "any"], ..Course::new(name, topics, variant, Level::Tough) }
    };
    if figure.has_overlaps() {
        return for_adults("five-grids", &[SHARED_NOTES, SHARED_CELL, CARRY_OVER]);
    }
    match figure.size() {
        size @ ..USUAL_SIZE => {
            // No puzzle of four digits needs the optional topics.
            let topics = FOR_CHILDREN.into_iter().filter(|topic| size > 4 || !topic.is_optional).collect();
            Course { is_for_children: true, ..Course::new("children", topics, variant, Level::Expert) }
        }
        USUAL_SIZE => for_adults("one-grid", &[]),
        _ => for_adults("one-grid", &[LARGE_GRID]),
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
