//! What an eliminating technique finds, in a form that needs no allocation.

use std::array;

use super::techniques::sandwich;
use super::{Board, Effect, Step, Technique};
use crate::model::{Cell, DigitSet, Unit};

/// A list of at most `N` items, held inline.
#[derive(Clone, Copy, Debug)]
pub(super) struct Few<T, const N: usize>([Option<T>; N]);

impl<T: Copy, const N: usize> Few<T, N> {
    pub fn iter(&self) -> impl Iterator<Item = T> + Clone {
        self.0.iter().map_while(|item| *item)
    }
}

impl<T, const N: usize> FromIterator<T> for Few<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter().fuse();
        let few = Self(array::from_fn(|_| items.next()));
        debug_assert!(items.next().is_none());
        few
    }
}

/// The parts of an eliminating [`Step`], which says what each holds. A swordfish sets the sizes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deduction {
    units: Few<&'static Unit, 6>,
    digits: DigitSet,
    witnesses: Few<Cell, 9>,
    strikes: Few<(Cell, DigitSet), 18>,
}

impl Deduction {
    /// The deduction from a pattern that rules out `excluded`, unless none of that is still a candidate.
    pub fn new(
        board: &Board,
        units: impl IntoIterator<Item = &'static Unit>,
        digits: DigitSet,
        witnesses: impl IntoIterator<Item = Cell>,
        excluded: impl IntoIterator<Item = (Cell, DigitSet)>,
    ) -> Option<Self> {
        let candidates = excluded.into_iter().map(|(cell, digits)| (cell, digits & board.candidates(cell)));
        let mut strikes = candidates.filter(|(_, digits)| !digits.is_empty()).peekable();
        strikes.peek()?;
        Some(Self {
            units: units.into_iter().collect(),
            digits,
            witnesses: witnesses.into_iter().collect(),
            strikes: strikes.collect(),
        })
    }

    pub fn struck_cells(&self) -> impl Iterator<Item = Cell> {
        self.strikes.iter().map(|(cell, _)| cell)
    }

    pub fn apply(&self, board: &mut Board) {
        self.strikes.iter().for_each(|(cell, digits)| board.strike(cell, digits));
    }

    /// The whole step, given the position in which `technique` found it.
    pub fn to_step(self, technique: Technique, board: &Board) -> Step {
        let units: Vec<Unit> = self.units.iter().copied().collect();
        let mut strikes: Vec<_> = self.strikes.iter().collect();
        strikes.sort();
        Step {
            technique,
            grids: vec![units[0].grid],
            sandwich: sandwich::describe(technique, board, &units[0]),
            units,
            digits: self.digits,
            witnesses: self.witnesses.iter().collect(),
            effect: Effect::Strike(strikes),
            struck_earlier: Vec::new(),
        }
    }
}
