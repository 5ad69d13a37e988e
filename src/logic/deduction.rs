//! What an eliminating technique finds, in a form that needs no allocation.

use arrayvec::ArrayVec;

use super::techniques::sandwich;
use super::{Board, Effect, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Unit, UnitId};

/// The parts of an eliminating [`Step`], which says what each holds. A swordfish in the largest grid sets the sizes.
#[derive(Clone, Debug)]
pub(super) struct Deduction {
    units: ArrayVec<UnitId, 6>,
    digits: DigitSet,
    witnesses: ArrayVec<Cell, { Digit::MOST }>,
    strikes: ArrayVec<(Cell, DigitSet), { 3 * Digit::MOST }>,
}

impl Deduction {
    /// The deduction from a pattern that rules out `excluded`, unless none of that is still a candidate.
    pub fn new<'u>(
        board: &Board,
        units: impl IntoIterator<Item = &'u Unit>,
        digits: DigitSet,
        witnesses: impl IntoIterator<Item = Cell>,
        excluded: impl IntoIterator<Item = (Cell, DigitSet)>,
    ) -> Option<Self> {
        let candidates = excluded.into_iter().map(|(cell, digits)| (cell, digits & board.candidates(cell)));
        let mut strikes = candidates.filter(|(_, digits)| !digits.is_empty()).peekable();
        strikes.peek()?;
        Some(Self {
            units: units.into_iter().map(|unit| unit.id).collect(),
            digits,
            witnesses: witnesses.into_iter().collect(),
            strikes: strikes.collect(),
        })
    }

    pub fn struck_cells(&self) -> impl Iterator<Item = Cell> {
        self.strikes.iter().map(|&(cell, _)| cell)
    }

    pub fn apply(&self, board: &mut Board) {
        self.strikes.iter().for_each(|&(cell, digits)| board.strike(cell, digits));
    }

    /// The whole step, given the position in which `technique` found it.
    pub fn to_step(&self, technique: Technique, board: &Board) -> Step {
        let first_unit = &board.figure()[self.units[0]];
        let mut strikes = self.strikes.to_vec();
        strikes.sort();
        Step {
            technique,
            grids: vec![first_unit.grid],
            sandwich: sandwich::describe(technique, board, first_unit),
            units: self.units.to_vec(),
            digits: self.digits,
            witnesses: self.witnesses.to_vec(),
            effect: Effect::Strike(strikes),
            struck_earlier: Vec::new(),
        }
    }
}
