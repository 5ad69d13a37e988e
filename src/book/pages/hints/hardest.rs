//! The hardest point of a path, and the digit that best gets a reader past it.

use std::cmp::Reverse;

use crate::language::Moment;
use crate::logic;
use crate::model::{Cell, Digit, Solution};

/// How many of the path's next digits are tried. Each costs a solve.
const DIGITS_TRIED: usize = 12;

/// The first step by a path's hardest technique. Only easier ones lead up to it, so it is where a reader sticks.
pub(super) struct HardestStep<'a, 'p> {
    pub moment: &'a Moment<'p>,
    /// The path from that step on.
    rest: &'a [Moment<'p>],
}

impl<'a, 'p> HardestStep<'a, 'p> {
    pub fn of(path: &'a [Moment<'p>]) -> Option<Self> {
        let index = (0..path.len()).min_by_key(|&index| Reverse(path[index].step.technique))?;
        Some(Self { moment: &path[index], rest: &path[index..] })
    }

    /// The earliest of the next digits from which easier techniques get furthest.
    pub fn way_past(&self, answer: &Solution) -> (Cell, Digit) {
        let placements = Vec::from_iter(self.rest.iter().filter_map(Moment::placed));
        let (mut best, mut furthest) = (placements[0], 0);
        for &placement in placements.iter().take(DIGITS_TRIED) {
            let reach = self.reach(placement, answer);
            if reach > furthest {
                (best, furthest) = (placement, reach);
            }
            if reach + 1 == placements.len() {
                break;
            }
        }
        best
    }

    /// How many more cells easier techniques fill, once this digit is written in. They start without notes.
    fn reach(&self, (cell, digit): (Cell, Digit), answer: &Solution) -> usize {
        let Moment { board, step: hardest } = self.moment;
        let written = |other| if other == cell { Some(digit) } else { board.digit(other) };
        let position = board.puzzle().clone().with_cells(Vec::from_iter(board.figure().cells().map(written)));
        logic::cells_before(hardest.technique, &position, answer) as usize
    }
}
