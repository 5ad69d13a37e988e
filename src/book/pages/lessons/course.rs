//! What a chapter holds, which follows from its variant's shape and rules.

use std::cmp::Ordering;

use super::Topic::{self, *};
use super::{cage, children, sandwich, units};
use crate::model::{Figure, Level, Variant};
use crate::rules::Rule;

pub(super) struct Course {
    pub topics: &'static [Topic],
    pub readers: Readers,
    /// Of the puzzles that give the examples.
    pub level: Level,
    /// The keys of the phrases in each closing list.
    pub routine: &'static [&'static str],
    pub mistakes: &'static [&'static str],
    pub tips: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub(super) enum Readers {
    Adults,
    Children,
}

/// The number of digits in the grids that most people know.
const USUAL_SIZE: usize = 9;

const ONE_GRID: Course = Course {
    readers: Readers::Adults,
    topics: &[FullHouse, NakedSingle, HiddenSingle, Pointing, NakedPair],
    level: Level::Tough,
    routine: &["routine.one-grid"],
    mistakes: &["mistakes.any"],
    tips: &["tips.any"],
};

const LARGE_GRID: Course =
    Course { topics: &[FullHouse, NakedSingle, HiddenSingle, LargeGrid, Pointing, NakedPair], ..ONE_GRID };

const SEVERAL_GRIDS: Course = Course {
    topics: &[Plan, FullHouse, NakedSingle, HiddenSingle, SharedNotes, SharedCell, CarryOver, Pointing, NakedPair],
    routine: &["routine.five-grids"],
    mistakes: &["mistakes.five-grids", "mistakes.any"],
    ..ONE_GRID
};

impl Course {
    /// One for each rule and each further kind of unit, whose readers know plain sudoku already.
    /// Without any, the one for the shape.
    pub fn all_of(variant: Variant) -> Vec<&'static Self> {
        let of_rule = |rule: &Rule| match rule {
            Rule::Sandwich => &sandwich::COURSE,
            Rule::Cage => &cage::COURSE,
        };
        let figure = variant.figure();
        let of_units = figure.shape().units.iter().copied().filter_map(units::course);
        let courses: Vec<_> = variant.rules().iter().map(of_rule).chain(of_units).collect();
        if !courses.is_empty() {
            return courses;
        }
        vec![match figure.size().cmp(&USUAL_SIZE) {
            _ if figure.has_overlaps() => &SEVERAL_GRIDS,
            _ if figure.size() == 4 => &children::FIRST_COURSE,
            Ordering::Less => &children::COURSE,
            Ordering::Equal => &ONE_GRID,
            Ordering::Greater => &LARGE_GRID,
        }]
    }
}

/// The phrase to print for `key`: itself, unless it counts digits or grids that the figure does not have.
pub(super) fn wording<'k>(key: &'k str, figure: &Figure) -> &'k str {
    match key {
        "lesson.naked-single" if figure.size() != USUAL_SIZE => "lesson.naked-single-any",
        "routine.five-grids" if figure.grids().len() != 5 => "routine.several-grids",
        _ => key,
    }
}
