//! The digits and pencil notes of a position, kept so that each change shows the singles that it leaves.
//!
//! A rating spends most of its time here. The order in which singles are noticed is part of it.

use std::mem;

use super::cages::KnownCage;
use super::choice::{Choice, Way};
use super::places::Places;
use super::singles::{News, Sighting, Sign};
use super::techniques::killer::digit_worth;
use super::techniques::sandwich::glance::CluedLine;
use crate::model::{Cell, Digit, DigitSet, Figure, Membership, Puzzle, Unit, UnitId};
use crate::rules::Cage;
use crate::rules::Sandwich;

#[derive(Clone, Debug)]
pub(super) struct Notes<'p> {
    pub figure: &'p Figure,
    /// By cell.
    digits: Box<[Option<Digit>]>,
    /// By cell.
    candidates: Box<[Choice]>,
    /// By unit.
    missing: Box<[Choice]>,
    /// The candidates again, by digit and then by unit.
    places: Box<[Choice]>,
    /// By unit, as far as the last that has a clue.
    lines: Box<[Option<CluedLine>]>,
}

impl<'p> Notes<'p> {
    /// The givens, with no notes yet.
    pub fn of_givens(puzzle: &'p Puzzle) -> Self {
        let (figure, units) = (puzzle.figure(), puzzle.figure().all_units());
        let missing = |unit: &Unit| {
            let given = unit.cells.iter().filter_map(|&cell| puzzle.given(cell)).collect();
            let blanks = unit.cells.iter().copied().filter(|&cell| puzzle.given(cell).is_none());
            Choice::for_blanks(figure.digits() - given, blanks)
        };
        let mut places = Vec::with_capacity(figure.size() * units.len());
        for digit in figure.digits() {
            places.extend(units.iter().map(|unit| Choice::for_digit(digit, Sign::only_place_in(unit.kind))));
        }
        let clued = &units[..Sandwich::clues(puzzle).iter().rposition(Option::is_some).map_or(0, |last| last + 1)];
        Self {
            figure,
            digits: puzzle.cells().into(),
            candidates: figure.cells().map(Choice::for_cell).collect(),
            missing: units.iter().map(missing).collect(),
            places: places.into(),
            lines: clued.iter().map(|line| CluedLine::of_givens(puzzle, line)).collect(),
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
        let choice = self.places[self.index(unit, digit)];
        if choice.is_settled() { Places::NONE } else { choice.places() }
    }

    pub fn line(&self, unit: UnitId) -> Option<&CluedLine> {
        self.lines.get(unit.index())?.as_ref()
    }

    /// The single that a unit's clue gives at a glance.
    pub fn single_by_clue(&self, unit: UnitId) -> Option<Sighting> {
        self.line(unit)?.sighting(&self.figure[unit], &self.digits)
    }

    /// Writes the first notes of a blank.
    pub fn write(&mut self, cell: Cell, digits: DigitSet, news: &mut News) {
        for digit in digits {
            self.candidates[cell.index()].toggle(Way::digit(digit));
            each(self.figure.memberships(cell), |Membership { unit, place }| {
                self.places[self.index(unit, digit)].toggle(Way::place(cell, place));
            });
        }
        news.note(self.candidates[cell.index()]);
    }

    /// Notices the singles that the first notes leave in a unit.
    pub fn look_over(&self, unit: UnitId, news: &mut News) {
        news.note(self.missing[unit.index()]);
        news.extend(self.single_by_clue(unit));
        self.figure.digits().into_iter().for_each(|digit| news.note(self.places[self.index(unit, digit)]));
    }

    /// Places a digit, and clears it from the notes in those of its units that `clears` accepts.
    #[inline(always)]
    pub fn fill(&mut self, cell: Cell, digit: Digit, clears: impl Fn(UnitId) -> bool, news: &mut News) {
        let figure = self.figure;
        self.digits[cell.index()] = Some(digit);
        for rival in
            mem::replace(&mut self.candidates[cell.index()], Choice::for_cell(cell)).digits() - DigitSet::of(digit)
        {
            self.vacate(cell, rival, news);
        }
        // All the cell's units give up the digit first, or the last peer to lose it would leave the cell as a single.
        each(
            figure.memberships(cell),
            #[inline(always)]
            |Membership { unit, .. }| {
                self.places[self.index(unit, digit)].settle();
                news.note(self.missing[unit.index()].toggle(Way::digit(digit).with(cell)));
            },
        );
        each(
            figure.memberships(cell),
            #[inline(always)]
            |Membership { unit, place }| {
                if clears(unit) {
                    let places = self.places[self.index(unit, digit)].places() - Places::of(place.into());
                    for peer in places.cells(&figure[unit]) {
                        self.strike(peer, digit, news);
                    }
                }
                if let Some(Some(line)) = self.lines.get_mut(unit.index())
                    && line.fill(place.into(), digit)
                {
                    news.extend(line.sighting(&figure[unit], &self.digits));
                }
            },
        );
    }

    /// Removes a candidate that `cell` has.
    #[inline(always)]
    pub fn strike(&mut self, cell: Cell, digit: Digit, news: &mut News) {
        self.vacate(cell, digit, news);
        news.note(self.candidates[cell.index()].toggle(Way::digit(digit)));
    }

    /// The last blank of a cage, which takes the rest of its sum.
    pub fn last_in_cage(&self, &KnownCage { cells, sum, .. }: &KnownCage) -> Option<Sighting> {
        let mut blanks = cells.iter().filter(|&&cell| self.digit(cell).is_none());
        let (Some(sum), Some(&cell), None) = (sum, blanks.next(), blanks.next()) else { return None };
        let placed = Cage::sum_of(cells.iter().filter_map(|&cell| self.digit(cell)));
        Some(Sighting { cell, digit: digit_worth(i32::from(sum) - i32::from(placed))?, sign: Sign::LastInCage })
    }

    /// Becomes a copy of `earlier`, which is of the same puzzle.
    pub fn rewind(&mut self, earlier: &Self) {
        self.digits.copy_from_slice(&earlier.digits);
        self.candidates.copy_from_slice(&earlier.candidates);
        self.missing.copy_from_slice(&earlier.missing);
        self.places.copy_from_slice(&earlier.places);
        self.lines.copy_from_slice(&earlier.lines);
    }

    /// Takes `cell` from the places of `digit` in each of its units.
    #[inline(always)]
    fn vacate(&mut self, cell: Cell, digit: Digit, news: &mut News) {
        each(
            self.figure.memberships(cell),
            #[inline(always)]
            |Membership { unit, place }| {
                news.note(self.places[self.index(unit, digit)].toggle(Way::place(cell, place)));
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
