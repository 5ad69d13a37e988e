//! What a chapter holds, which follows from its variant's shape and rules.

use super::Topic::{self, *};
use super::{cage, sandwich};
use crate::model::{Level, Rule, Variant};

pub(super) struct Course {
    pub topics: &'static [Topic],
    /// Of the puzzles that give the examples.
    pub level: Level,
    /// The keys of the phrases in each closing list.
    pub routine: &'static [&'static str],
    pub mistakes: &'static [&'static str],
    pub tips: &'static [&'static str],
}

const ONE_GRID: Course = Course {
    topics: &[FullHouse, NakedSingle, HiddenSingle, Pointing, NakedPair],
    level: Level::Tough,
    routine: &["routine.one-grid"],
    mistakes: &["mistakes.any"],
    tips: &["tips.any"],
};

const SEVERAL_GRIDS: Course = Course {
    topics: &[FiveGrids, FullHouse, NakedSingle, HiddenSingle, SharedNotes, SharedCell, CarryOver, Pointing, NakedPair],
    routine: &["routine.five-grids"],
    mistakes: &["mistakes.five-grids", "mistakes.any"],
    ..ONE_GRID
};

impl Course {
    /// One for each rule, whose readers know plain sudoku already. Without a rule, the one for the shape.
    pub fn all_of(variant: Variant) -> Vec<&'static Self> {
        let of_rule = |rule: &Rule| match rule {
            Rule::Sandwich => &sandwich::COURSE,
            Rule::Cage => &cage::COURSE,
        };
        match variant.rules() {
            [] if variant.figure().has_overlaps() => vec![&SEVERAL_GRIDS],
            [] => vec![&ONE_GRID],
            rules => rules.iter().map(of_rule).collect(),
        }
    }
}
