//! The kinds of check, and which ones a puzzle's primitives get.

use std::slice;
use std::sync::Arc;

use super::combination::RepeatingGroup;
use super::distinct::Group;
use super::options::Options;
use super::overhang::{self, Equation};
use crate::model::{Cell, Digit, DigitSet, Puzzle};
use crate::rules::{PairTable, Primitive};
use crate::verify::search::DeadEnd;

/// It removes only candidates that no solution uses, and finds a dead end in solved cells that break its demand.
pub(super) enum Check {
    Digits(Cell, DigitSet),
    Pair([Cell; 2], PairTable),
    Line(Box<[Cell]>, Arc<[Box<[DigitSet]>]>),
    Distinct(Group),
    Combination(RepeatingGroup),
    Overhang(Equation),
}

pub(super) fn all_of(puzzle: &Puzzle) -> Vec<Check> {
    let (figure, primitives) = (puzzle.figure(), puzzle.primitives());
    let implied = overhang::checks(figure, &Primitive::disjoint_sums(&primitives));
    let check = |primitive| match primitive {
        Primitive::Digits { cell, digits } => Check::Digits(cell, digits),
        Primitive::Pair { cells, table } => Check::Pair(cells, table),
        Primitive::Combination { cells, combinations } => {
            Check::Combination(RepeatingGroup::new(figure, cells, combinations))
        }
        Primitive::Line { cells, patterns } => Check::Line(cells, patterns),
        Primitive::Distinct { cells, sum } => Check::Distinct(Group::new(figure, cells.into(), sum.map(i32::from))),
    };
    primitives.into_iter().map(check).chain(implied).collect()
}

impl Check {
    /// The cells in which a change can give it something new to find.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Digits(cell, _) => slice::from_ref(cell),
            Self::Pair(cells, _) => cells,
            Self::Line(cells, _) => cells,
            Self::Combination(group) => &group.cells,
            Self::Distinct(group) => &group.cells,
            Self::Overhang(equation) => &equation.cells,
        }
    }

    /// A check that leaves a cell with no option need not say so itself, since the options notice that.
    pub fn apply(&self, options: &mut Options) -> Result<(), DeadEnd> {
        match self {
            &Self::Digits(cell, digits) => options.restrict(cell, digits),
            Self::Pair(cells, table) => check_pair(*cells, table, options),
            Self::Line(cells, patterns) => check_line(cells, patterns, options),
            Self::Combination(group) => return group.apply(options),
            Self::Distinct(group) => return group.apply(options),
            Self::Overhang(equation) => return equation.apply(options),
        }
        Ok(())
    }
}

/// Removes each digit that no option of the other cell goes with.
fn check_pair([first, second]: [Cell; 2], table: &PairTable, options: &mut Options) {
    let is_alone = |digit: &Digit| (table.partners(*digit) & options.of(second)).is_empty();
    let alone = options.of(first).into_iter().filter(is_alone).collect();
    options.remove(first, alone);
    let reached = options.of(first).into_iter().fold(DigitSet::EMPTY, |all, digit| all | table.partners(digit));
    options.restrict(second, reached);
}

/// Keeps the options of the patterns that leave every cell a digit, and every digit a cell.
fn check_line(cells: &[Cell], patterns: &[Box<[DigitSet]>], options: &mut Options) {
    let mut usable = [DigitSet::EMPTY; Digit::MOST];
    for pattern in patterns {
        let (mut with_pattern, mut housed, mut has_gap) = (usable, DigitSet::EMPTY, false);
        for (place, (&cell, &digits)) in cells.iter().zip(pattern).enumerate() {
            let left = digits & options.of(cell);
            (with_pattern[place], housed, has_gap) =
                (with_pattern[place] | left, housed | left, has_gap | left.is_empty());
        }
        if housed == options.figure.digits() && !has_gap {
            usable = with_pattern;
        }
    }
    cells.iter().zip(usable).for_each(|(&cell, digits)| options.restrict(cell, digits));
}
