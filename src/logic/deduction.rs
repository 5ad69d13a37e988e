//! What a technique finds when no single is in sight.

use arrayvec::ArrayVec;

use super::{Board, Effect, Grounds, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Unit, UnitId};

/// The parts of a [`Step`], which says what each holds.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    /// A swordfish or a chain has the most.
    units: ArrayVec<UnitId, 6>,
    digits: DigitSet,
    /// They are at most the cells of a unit or of one clue.
    witnesses: ArrayVec<Cell, { Digit::MOST }>,
    placement: Option<(Cell, Digit)>,
    /// They are at most the peers of one cell, in its units and its group.
    strikes: ArrayVec<(Cell, DigitSet), { 4 * Digit::MOST }>,
    /// Its [`Site`](super::Site) may give the grounds instead.
    pub grounds: Grounds,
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
            placement: None,
            strikes: strikes.collect(),
            grounds: Grounds::Units,
        })
    }

    pub fn on(self, grounds: Grounds) -> Self {
        Self { grounds, ..self }
    }

    /// The deduction that gives a cell its digit at once.
    pub fn placing<'u>(units: impl IntoIterator<Item = &'u Unit>, cell: Cell, digit: Digit) -> Self {
        Self {
            units: units.into_iter().map(|unit| unit.id).collect(),
            digits: DigitSet::of(digit),
            witnesses: ArrayVec::new(),
            placement: Some((cell, digit)),
            strikes: ArrayVec::new(),
            grounds: Grounds::Units,
        }
    }

    pub fn witnessed_by(self, witnesses: impl IntoIterator<Item = Cell>) -> Self {
        Self { witnesses: witnesses.into_iter().collect(), ..self }
    }

    /// One thought is one step: if the strikes would leave a cell one digit, or a digit one place in the deduction's
    /// own unit, it places that digit instead.
    pub fn or_placing(self, board: &Board) -> Self {
        let lost =
            |cell| self.strikes.iter().find(|strike| strike.0 == cell).map_or(DigitSet::EMPTY, |strike| strike.1);
        let left = |cell| board.candidates(cell) - lost(cell);
        let only_place = |unit: &Unit, digit| {
            let mut places = unit.cells.iter().copied().filter(|&cell| left(cell).contains(digit));
            places.next().filter(|_| places.next().is_none()).map(|cell| (cell, digit))
        };
        let hidden =
            self.units.first().map(|&unit| &board.figure()[unit]).and_then(|unit| {
                (board.missing(unit) & self.digits).into_iter().find_map(|digit| only_place(unit, digit))
            });
        match hidden.or_else(|| self.struck_cells().find_map(|cell| Some((cell, left(cell).only()?)))) {
            Some(placement) => Self { placement: Some(placement), strikes: ArrayVec::new(), ..self },
            None => self,
        }
    }

    /// As [`Self::or_placing`], but only if one cell loses notes, so that no other strike is given up.
    pub fn or_placing_if_alone(self, board: &Board) -> Self {
        if self.strikes.len() == 1 { self.or_placing(board) } else { self }
    }

    /// For a pattern whose witnesses hold all its digits: it also strikes those from each other unit and group that
    /// has all the witnesses, so that the pattern is not found again there.
    pub fn reaching_everywhere(mut self, board: &Board) -> Self {
        let first = self.witnesses[0];
        for unit in board.figure().units_of(first) {
            if !self.units.contains(&unit.id) && self.strike_from_rest(&unit.cells, board) {
                self.units.push(unit.id);
            }
        }
        for group in board.groups_of(first) {
            self.strike_from_rest(group.cells, board);
        }
        self
    }

    /// Strikes its digits from the rest of `cells` if they include the witnesses, and says whether that is news.
    fn strike_from_rest(&mut self, cells: &[Cell], board: &Board) -> bool {
        if !self.witnesses.iter().all(|witness| cells.contains(witness)) {
            return false;
        }
        let known = self.strikes.len();
        for &cell in cells.iter().filter(|cell| !self.witnesses.contains(cell)) {
            let digits = board.candidates(cell) & self.digits;
            if !digits.is_empty() && !self.strikes.contains(&(cell, digits)) {
                self.strikes.push((cell, digits));
            }
        }
        self.strikes.len() > known
    }

    pub fn is_placing(&self) -> bool {
        self.placement.is_some()
    }

    pub fn struck_cells(&self) -> impl Iterator<Item = Cell> {
        self.strikes.iter().map(|&(cell, _)| cell)
    }

    pub fn apply(&self, board: &mut Board) {
        match self.placement {
            Some((cell, digit)) => board.place(cell, digit),
            None => self.strikes.iter().for_each(|&(cell, digits)| board.strike(cell, digits)),
        }
    }

    /// The whole step, given the position in which `technique` found it.
    pub fn to_step(&self, technique: Technique, board: &Board, grounds: Grounds) -> Step {
        let figure = board.figure();
        let grid = match self.units.first() {
            Some(&unit) => figure[unit].grid,
            None => {
                let cell =
                    self.placement.map_or_else(|| *self.witnesses.first().unwrap_or(&self.strikes[0].0), |it| it.0);
                figure.grids_of(cell).next().expect("every cell lies in a grid")
            }
        };
        // A pattern may reach into several grids, and a chain run through them.
        let mut grids = vec![grid];
        for unit in grounds.chain().into_iter().flatten().filter_map(|link| link.unit).chain(self.units.clone()) {
            if !grids.contains(&figure[unit].grid) {
                grids.push(figure[unit].grid);
            }
        }
        let mut strikes = self.strikes.to_vec();
        strikes.sort();
        Step {
            technique,
            grids,
            units: self.units.to_vec(),
            digits: self.digits,
            witnesses: self.witnesses.to_vec(),
            effect: self.placement.map_or(Effect::Strike(strikes), |(cell, digit)| Effect::Place { cell, digit }),
            struck_earlier: Vec::new(),
            grounds,
        }
    }
}
