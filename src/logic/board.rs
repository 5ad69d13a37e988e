//! A position: the digits placed so far, and the pencil notes.

use std::mem;

use super::layout::{Layout, MAX_CELLS, MAX_UNITS, number};
use super::offers::{Offer, Offers, Sign};
use super::places::Places;
use super::{Effect, Step};
use crate::model::{Cell, Clues, Digit, DigitSet, Puzzle, Unit, UnitKind};

/// All that a person has in front of them. It does not hold the answer, so no technique can look at that.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    layout: &'static Layout,
    clues: Clues,
    blanks: u32,
    digits: [Option<Digit>; MAX_CELLS],
    candidates: [DigitSet; MAX_CELLS],
    /// By unit, the digits not yet placed in it.
    missing: [DigitSet; MAX_UNITS],
    /// The candidates again, by unit and digit.
    places: [[Places; 9]; MAX_UNITS],
    offers: Offers,
}

impl Board {
    /// The givens, with every candidate that they allow.
    pub fn new(puzzle: &Puzzle) -> Self {
        let layout = Layout::of(puzzle.variant());
        let mut board = Self {
            layout,
            clues: *puzzle.clues(),
            blanks: 0,
            digits: [None; MAX_CELLS],
            candidates: [DigitSet::EMPTY; MAX_CELLS],
            missing: [DigitSet::EMPTY; MAX_UNITS],
            places: [[Places::NONE; 9]; MAX_UNITS],
            offers: Offers::NONE,
        };
        board.digits[..puzzle.cells().len()].copy_from_slice(puzzle.cells());
        for unit in layout.units() {
            board.missing[number(unit)] =
                !unit.cells.iter().filter_map(|&cell| puzzle.given(cell)).collect::<DigitSet>();
        }
        for cell in layout.figure.cells().filter(|&cell| puzzle.given(cell).is_none()) {
            board.write_notes(cell);
        }
        for unit in layout.units() {
            board.notice_last_blank(unit);
            for digit in board.missing(unit) {
                board.notice_only_place(unit, digit, board.places(unit, digit));
            }
        }
        board
    }

    /// The given or placed digit.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    /// The notes of a blank; a filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// What the digits placed in one grid, an index into `Figure::grids`, allow in a blank of that grid.
    pub fn allowed_in(&self, grid: usize, cell: Cell) -> DigitSet {
        self.missing_from_all(self.layout.units_in(grid, cell))
    }

    /// Plays the next step of this puzzle's path.
    pub fn apply(&mut self, step: &Step) {
        match step.effect {
            Effect::Place { cell, digit } => self.fill(cell, digit, |unit| unit.grid == step.grids[0]),
            Effect::Strike(ref strikes) => strikes.iter().for_each(|&(cell, digits)| self.strike(cell, digits)),
        }
    }

    pub(super) fn layout(&self) -> &'static Layout {
        self.layout
    }

    pub(super) fn blanks(&self) -> u32 {
        self.blanks
    }

    /// The singles on offer, one for each cell that has any.
    pub(super) fn offers(&self) -> &[Offer] {
        self.offers.list()
    }

    pub(super) fn has_single(&self) -> bool {
        !self.offers().is_empty()
    }

    /// The sandwich clue, if the unit is a line that has one.
    pub(super) fn clue(&self, unit: &Unit) -> Option<u8> {
        *self.clues.get(number(unit))?
    }

    pub(super) fn missing(&self, unit: &Unit) -> DigitSet {
        self.missing[number(unit)]
    }

    /// Where `digit` is a candidate in `unit`.
    pub(super) fn places(&self, unit: &Unit, digit: Digit) -> Places {
        self.places[number(unit)][digit.index()]
    }

    /// The cell of `unit` that holds `digit`.
    pub(super) fn holder(&self, unit: &Unit, digit: Digit) -> Option<Cell> {
        unit.cells.into_iter().find(|&cell| self.digit(cell) == Some(digit))
    }

    /// Places a digit, and clears it from the notes of its peers in every grid.
    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        self.fill(cell, digit, |_| true);
    }

    /// Removes those of `digits` that are candidates of `cell`.
    pub(super) fn strike(&mut self, cell: Cell, digits: DigitSet) {
        for digit in digits {
            self.strike_one(cell, digit);
        }
    }

    /// Goes back to an earlier position of the same puzzle. It copies only the part of each table that the figure
    /// uses, which for one grid is a fifth of a clone.
    pub(super) fn rewind(&mut self, earlier: &Self) {
        let (cells, units) = (self.layout.figure.cell_count(), self.layout.figure.grids().len() * 27);
        self.blanks = earlier.blanks;
        self.digits[..cells].copy_from_slice(&earlier.digits[..cells]);
        self.candidates[..cells].copy_from_slice(&earlier.candidates[..cells]);
        self.missing[..units].copy_from_slice(&earlier.missing[..units]);
        self.places[..units].copy_from_slice(&earlier.places[..units]);
        self.offers.rewind(&earlier.offers, cells);
    }

    fn fill(&mut self, cell: Cell, digit: Digit, clears: impl Fn(&Unit) -> bool) {
        let seats = self.layout.seats(cell);
        self.digits[cell.index()] = Some(digit);
        self.blanks -= 1;
        self.offers.withdraw(cell);
        for rival in mem::take(&mut self.candidates[cell.index()]) - DigitSet::of(digit) {
            self.vacate(cell, rival);
        }
        // All the cell's units give up the digit first, or the last peer to lose it would pass for a hidden single.
        let mut peers = [Places::NONE; 6];
        for (seat, peers) in seats.iter().zip(&mut peers) {
            *peers = mem::take(&mut self.places[seat.number][digit.index()]) & !seat.place;
            self.missing[seat.number] &= !DigitSet::of(digit);
            self.notice_last_blank(seat.unit);
        }
        for (seat, peers) in seats.iter().zip(peers).filter(|(seat, _)| clears(seat.unit)) {
            for peer in peers.cells(seat.unit) {
                self.strike_one(peer, digit);
            }
        }
    }

    fn strike_one(&mut self, cell: Cell, digit: Digit) {
        if self.candidates(cell).contains(digit) {
            self.candidates[cell.index()] &= !DigitSet::of(digit);
            self.vacate(cell, digit);
            self.notice_only_candidate(cell);
        }
    }

    /// Takes `cell` from the places of `digit` in each of its units.
    fn vacate(&mut self, cell: Cell, digit: Digit) {
        for seat in self.layout.seats(cell) {
            let places = self.places[seat.number][digit.index()] & !seat.place;
            self.places[seat.number][digit.index()] = places;
            self.notice_only_place(seat.unit, digit, places);
        }
    }

    fn write_notes(&mut self, cell: Cell) {
        self.blanks += 1;
        self.candidates[cell.index()] = self.missing_from_all(self.layout.units_of(cell));
        for digit in self.candidates(cell) {
            for seat in self.layout.seats(cell) {
                let places = &mut self.places[seat.number][digit.index()];
                *places = *places | seat.place;
            }
        }
        self.notice_only_candidate(cell);
    }

    fn missing_from_all(&self, units: impl Iterator<Item = &'static Unit>) -> DigitSet {
        units.fold(DigitSet::ALL, |digits, unit| digits & self.missing(unit))
    }

    fn notice_last_blank(&mut self, unit: &Unit) {
        if let Some(digit) = self.missing(unit).only()
            && let Some(place) = self.places(unit, digit).only()
        {
            self.offers.add(unit.cells[place], digit, Sign::LastBlank);
        }
    }

    fn notice_only_place(&mut self, unit: &Unit, digit: Digit, places: Places) {
        if let Some(place) = places.only() {
            let sign = if unit.kind == UnitKind::Box { Sign::OnlyPlaceInBox } else { Sign::OnlyPlaceInLine };
            self.offers.add(unit.cells[place], digit, sign);
        }
    }

    fn notice_only_candidate(&mut self, cell: Cell) {
        if let Some(digit) = self.candidates(cell).only() {
            self.offers.add(cell, digit, Sign::OnlyCandidate);
        }
    }
}
