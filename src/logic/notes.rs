//! The digits and pencil notes of a position, kept so that each change shows the singles that it leaves.
//!
//! The order in which singles are noticed is part of the rating.

use std::mem;
use std::rc::Rc;

use super::alternatives::{Alternatives, Way};
use super::singles::{Singles, hidden_single_in};
use super::{Places, Single};
use crate::model::{Cell, Digit, DigitSet, Figure, Membership, Puzzle, Unit, UnitId};

/// A rule's eye on a unit, in which a placement can show a single at a glance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnitWatch {
    pub unit: UnitId,
    pub clue: u8,
    /// Given the clue, its unit and the digits of all cells, it returns the single that the clue shows.
    pub glance: fn(u8, &Unit, &[Option<Digit>]) -> Option<Glance>,
}

/// A single that a clue shows at a glance.
pub(crate) struct Glance {
    pub single: Single,
    /// It shows as soon as these places of the unit are filled, whatever else is.
    pub witnesses: Places,
}

#[derive(Clone, Debug)]
pub(super) struct Notes<'p> {
    pub figure: &'p Figure,
    /// By cell, the given or placed digit.
    digits: Box<[Option<Digit>]>,
    /// By cell, its notes.
    candidates: Box<[Alternatives]>,
    /// By unit, the digits that it lacks and the blanks that are left for them.
    missing: Box<[Alternatives]>,
    /// The candidates again, by digit and then by unit.
    places: Box<[Alternatives]>,
    /// By unit, its watch; the list ends with the last watched unit. At most one rule watches a unit.
    watches: Rc<[Option<UnitWatch>]>,
}

impl<'p> Notes<'p> {
    /// The givens, with no notes yet.
    pub fn of_givens(puzzle: &'p Puzzle) -> Self {
        let (figure, units) = (puzzle.figure(), puzzle.figure().all_units());
        let missing = |unit: &Unit| {
            let given = unit.cells.iter().filter_map(|&cell| puzzle.given(cell)).collect();
            let blanks = unit.cells.iter().copied().filter(|&cell| puzzle.given(cell).is_none());
            Alternatives::for_blanks(figure.digits() - given, blanks)
        };
        let mut places = Vec::with_capacity(figure.size() * units.len());
        for digit in figure.digits() {
            places.extend(units.iter().map(|unit| Alternatives::for_digit(digit, hidden_single_in(unit))));
        }
        let mut watches = Vec::new();
        for watch in puzzle.rules().iter().flat_map(|rule| rule.reasoning().unit_watches(puzzle)) {
            watches.resize(watches.len().max(watch.unit.index() + 1), None);
            watches[watch.unit.index()] = Some(watch);
        }
        Self {
            figure,
            digits: puzzle.cells().into(),
            candidates: figure.cells().map(Alternatives::for_cell).collect(),
            missing: units.iter().map(missing).collect(),
            places: places.into(),
            watches: watches.into(),
        }
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()].digits()
    }

    pub fn missing(&self, unit: UnitId) -> DigitSet {
        self.missing[unit.index()].digits()
    }

    pub fn places(&self, unit: UnitId, digit: Digit) -> Places {
        let ways = self.places[self.index(unit, digit)];
        if ways.is_settled() { Places::NONE } else { ways.places() }
    }

    /// By cell, the given or placed digits.
    pub fn digits(&self) -> &[Option<Digit>] {
        &self.digits
    }

    pub fn watched_units(&self) -> usize {
        self.watches.len()
    }

    /// What the watch on `unit`, if there is one, would show if the cells held `digits`.
    pub fn glance(&self, unit: &Unit, digits: &[Option<Digit>]) -> Option<Glance> {
        let watch = (*self.watches.get(unit.id.index())?)?;
        (watch.glance)(watch.clue, unit, digits)
    }

    /// Writes the first notes of a blank.
    pub fn write(&mut self, cell: Cell, digits: DigitSet, singles: &mut Singles) {
        for digit in digits {
            self.candidates[cell.index()].toggle(Way::digit(digit));
            for &Membership { unit, place } in self.figure.memberships(cell) {
                self.places[self.index(unit, digit)].toggle(Way::place(cell, place));
            }
        }
        singles.note(self.candidates[cell.index()]);
    }

    /// Notices the singles that the first notes leave in a unit.
    pub fn look_over(&mut self, unit: UnitId, singles: &mut Singles) {
        singles.note(self.missing[unit.index()]);
        singles.extend(self.glance(&self.figure[unit], &self.digits).map(|glance| glance.single));
        self.figure.digits().into_iter().for_each(|digit| singles.note(self.places[self.index(unit, digit)]));
    }

    /// Places a digit, and clears it from the notes in those of its units that `clears` accepts.
    pub fn fill(&mut self, cell: Cell, digit: Digit, clears: impl Fn(UnitId) -> bool, singles: &mut Singles) {
        let figure = self.figure;
        self.digits[cell.index()] = Some(digit);
        for rival in mem::replace(&mut self.candidates[cell.index()], Alternatives::for_cell(cell)).digits()
            - DigitSet::of(digit)
        {
            self.vacate(cell, rival, singles);
        }
        // All the cell's units give up the digit first, or the last peer to lose it would leave the cell as a single.
        for &Membership { unit, .. } in figure.memberships(cell) {
            self.places[self.index(unit, digit)].settle();
            singles.note(self.missing[unit.index()].toggle(Way::digit(digit).with(cell)));
        }
        for &Membership { unit, place } in figure.memberships(cell) {
            if clears(unit) {
                let peers = self.places[self.index(unit, digit)].places() - Places::of(place.into());
                peers.cells(&figure[unit]).for_each(|peer| self.strike(peer, digit, singles));
            }
            singles.extend(self.glance(&figure[unit], &self.digits).map(|glance| glance.single));
        }
    }

    /// Removes a candidate that `cell` has.
    pub fn strike(&mut self, cell: Cell, digit: Digit, singles: &mut Singles) {
        self.vacate(cell, digit, singles);
        singles.note(self.candidates[cell.index()].toggle(Way::digit(digit)));
    }

    /// Becomes a copy of `earlier`, which is of the same puzzle.
    pub fn rewind(&mut self, earlier: &Self) {
        self.digits.copy_from_slice(&earlier.digits);
        self.candidates.copy_from_slice(&earlier.candidates);
        self.missing.copy_from_slice(&earlier.missing);
        self.places.copy_from_slice(&earlier.places);
    }

    /// Takes `cell` from the places of `digit` in each of its units.
    fn vacate(&mut self, cell: Cell, digit: Digit, singles: &mut Singles) {
        for &Membership { unit, place } in self.figure.memberships(cell) {
            singles.note(self.places[self.index(unit, digit)].toggle(Way::place(cell, place)));
        }
    }

    fn index(&self, unit: UnitId, digit: Digit) -> usize {
        digit.index() * self.missing.len() + unit.index()
    }
}
