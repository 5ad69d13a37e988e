//! The digits and pencil notes of a position, kept so that each change shows the singles that it leaves.
//!
//! A rating spends most of its time here. The order in which singles are noticed is part of it.

use std::mem;

use super::alternatives::{Alternatives, Way};
use super::singles::{SingleQueue, is_straight};
use super::{Places, Single, Technique};
use crate::model::{Cell, Digit, DigitSet, Figure, Membership, Puzzle, Unit, UnitId};

/// A rule's eye on a unit, in which a placement can show a single at a glance.
///
/// The rule is asked only when one of `digits` is placed or one of `blanks` is left, which keeps the rating fast.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnitWatch {
    pub unit: UnitId,
    pub clue: u8,
    pub digits: DigitSet,
    pub blanks: Places,
    /// Given the digits of all cells, it returns the single that the clue shows, and may name new `blanks`.
    pub glance: fn(&mut Self, &Unit, &[Option<Digit>]) -> Option<Single>,
}

impl UnitWatch {
    /// Takes note of a placement, and says whether the rule must be asked again.
    #[inline(always)]
    fn is_woken_by(&mut self, place: usize, digit: Digit) -> bool {
        let was_watched = self.blanks.contains(place);
        self.blanks -= Places::of(place);
        self.digits.contains(digit) | (was_watched & self.blanks.only().is_some())
    }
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
    watches: Box<[Option<UnitWatch>]>,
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
        let hidden_single =
            |unit: &Unit| if is_straight(unit.kind) { Technique::HiddenSingleLine } else { Technique::HiddenSingleBox };
        let mut places = Vec::with_capacity(figure.size() * units.len());
        for digit in figure.digits() {
            places.extend(units.iter().map(|unit| Alternatives::for_digit(digit, hidden_single(unit))));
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

    /// Writes the first notes of a blank.
    pub fn write(&mut self, cell: Cell, digits: DigitSet, noticed: &mut SingleQueue) {
        for digit in digits {
            self.candidates[cell.index()].toggle(Way::digit(digit));
            each(self.figure.memberships(cell), |Membership { unit, place }| {
                self.places[self.index(unit, digit)].toggle(Way::place(cell, place));
            });
        }
        noticed.note(self.candidates[cell.index()]);
    }

    /// Notices the singles that the first notes leave in a unit.
    pub fn look_over(&mut self, unit: UnitId, noticed: &mut SingleQueue) {
        noticed.note(self.missing[unit.index()]);
        if let Some(Some(watch)) = self.watches.get_mut(unit.index()) {
            noticed.extend((watch.glance)(watch, &self.figure[unit], &self.digits));
        }
        self.figure.digits().into_iter().for_each(|digit| noticed.note(self.places[self.index(unit, digit)]));
    }

    /// Places a digit, and clears it from the notes in those of its units that `clears` accepts.
    #[inline(always)]
    pub fn fill(&mut self, cell: Cell, digit: Digit, clears: impl Fn(UnitId) -> bool, noticed: &mut SingleQueue) {
        let figure = self.figure;
        self.digits[cell.index()] = Some(digit);
        for rival in mem::replace(&mut self.candidates[cell.index()], Alternatives::for_cell(cell)).digits()
            - DigitSet::of(digit)
        {
            self.vacate(cell, rival, noticed);
        }
        // All the cell's units give up the digit first, or the last peer to lose it would leave the cell as a single.
        each(
            figure.memberships(cell),
            #[inline(always)]
            |Membership { unit, .. }| {
                self.places[self.index(unit, digit)].settle();
                noticed.note(self.missing[unit.index()].toggle(Way::digit(digit).with(cell)));
            },
        );
        each(
            figure.memberships(cell),
            #[inline(always)]
            |Membership { unit, place }| {
                if clears(unit) {
                    let places = self.places[self.index(unit, digit)].places() - Places::of(place.into());
                    for peer in places.cells(&figure[unit]) {
                        self.strike(peer, digit, noticed);
                    }
                }
                if let Some(Some(watch)) = self.watches.get_mut(unit.index())
                    && watch.is_woken_by(place.into(), digit)
                {
                    noticed.extend((watch.glance)(watch, &figure[unit], &self.digits));
                }
            },
        );
    }

    /// Removes a candidate that `cell` has.
    #[inline(always)]
    pub fn strike(&mut self, cell: Cell, digit: Digit, noticed: &mut SingleQueue) {
        self.vacate(cell, digit, noticed);
        noticed.note(self.candidates[cell.index()].toggle(Way::digit(digit)));
    }

    /// Becomes a copy of `earlier`, which is of the same puzzle.
    pub fn rewind(&mut self, earlier: &Self) {
        self.digits.copy_from_slice(&earlier.digits);
        self.candidates.copy_from_slice(&earlier.candidates);
        self.missing.copy_from_slice(&earlier.missing);
        self.places.copy_from_slice(&earlier.places);
        self.watches.copy_from_slice(&earlier.watches);
    }

    /// Takes `cell` from the places of `digit` in each of its units.
    #[inline(always)]
    fn vacate(&mut self, cell: Cell, digit: Digit, noticed: &mut SingleQueue) {
        each(
            self.figure.memberships(cell),
            #[inline(always)]
            |Membership { unit, place }| {
                noticed.note(self.places[self.index(unit, digit)].toggle(Way::place(cell, place)));
            },
        );
    }

    fn index(&self, unit: UnitId, digit: Digit) -> usize {
        digit.index() * self.missing.len() + unit.index()
    }
}

/// A plain loop, but unrolled for the row, column and box that most cells lie in.
#[inline(always)]
fn each(memberships: &[Membership], mut visit: impl FnMut(Membership)) {
    if let &[row, column, third] = memberships {
        visit(row);
        visit(column);
        visit(third);
    } else {
        for &membership in memberships {
            visit(membership);
        }
    }
}
