//! The lessons for grids of four and six digits, which are for children.

use super::Topic::{self, *};
use super::course::{Course, Readers};
use crate::language::Moment;
use crate::logic::Technique;
use crate::model::{Level, UnitKind};

/// For four digits, where no puzzle needs the later topics.
pub(super) const FIRST_COURSE: Course = Course { topics: &[LastGap, OnlyPlace], ..COURSE };

pub(super) const COURSE: Course = Course {
    topics: &[LastGap, OnlyPlace, OnlyFit, FirstNotes],
    readers: Readers::Children,
    level: Level::Expert,
    routine: &["routine.children"],
    mistakes: &[],
    tips: &[],
};

/// The technique that some puzzle of the book must reach for a topic to be taught, if it is not always.
pub(super) fn needed_from(topic: Topic) -> Option<Technique> {
    [(OnlyFit, Technique::NakedSingle), (FirstNotes, Technique::Pointing)]
        .into_iter()
        .find_map(|(optional, technique)| (optional == topic).then_some(technique))
}

/// The topic of which a step is a clear example, if any.
pub(super) fn topic_shown(moment: &Moment) -> Option<Topic> {
    let Moment { board, step } = moment;
    let ends_in_row = moment.units().next_back().is_some_and(|unit| unit.kind == UnitKind::Row);
    let has_three_gaps = || board.figure().size() - board.placed_in(&moment.unit().cells).len() >= 3;
    match step.technique {
        _ if !step.struck_earlier.is_empty() => None,
        Technique::FullHouse if ends_in_row => Some(LastGap),
        Technique::HiddenSingleBox if step.witnesses.len() == 2 && has_three_gaps() => Some(OnlyPlace),
        Technique::NakedSingle => Some(OnlyFit),
        Technique::Pointing if ends_in_row => Some(FirstNotes),
        _ => None,
    }
}
