//! A position: the digits placed so far, and the pencil notes.

use std::cell::OnceCell;
use std::mem;
use std::rc::Rc;

use super::cages::{Cages, KnownCage};
use super::groups::Groups;
use super::places::Places;
use super::singles::{Sighting, Sign, Singles};
use super::techniques::killer::digit_worth;
use super::techniques::sandwich;
use super::{Effect, Step};
use crate::model::{Cage, Cell, Digit, DigitSet, Figure, Membership, Puzzle, Unit, UnitId};

/// All that a person has in front of them. It does not hold the answer, so no technique can look at that.
#[derive(Clone, Debug)]
pub(crate) struct Board<'p> {
    puzzle: &'p Puzzle,
    figure: &'p Figure,
    cages: Rc<Cages<'p>>,
    /// Worked out at the first stall, which most puzzles never reach.
    groups: Rc<OnceCell<Groups>>,
    blanks: u32,
    /// By cell.
    squares: Box<[Square]>,
    /// By unit.
    tallies: Box<[Tally]>,
    singles: Singles,
}

#[derive(Clone, Copy, Debug)]
struct Square {
    digit: Option<Digit>,
    candidates: DigitSet,
}

/// The candidates again, as one unit sees them.
#[derive(Clone, Copy, Debug)]
struct Tally {
    /// The digits not yet placed in it.
    missing: DigitSet,
    /// By digit.
    places: [Places; Digit::MOST],
}

impl<'p> Board<'p> {
    /// The givens, with every candidate that they allow.
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let figure = puzzle.figure();
        let tally = |unit: &Unit| Tally {
            missing: figure.digits() - unit.cells.iter().filter_map(|&cell| puzzle.given(cell)).collect(),
            places: [Places::NONE; Digit::MOST],
        };
        let mut board = Self {
            puzzle,
            figure,
            cages: Rc::new(Cages::new(puzzle)),
            groups: Rc::default(),
            blanks: 0,
            squares: puzzle.cells().iter().map(|&digit| Square { digit, candidates: DigitSet::EMPTY }).collect(),
            tallies: figure.all_units().iter().map(tally).collect(),
            singles: Singles::new(figure.cell_count()),
        };
        for cell in figure.cells().filter(|&cell| puzzle.given(cell).is_none()) {
            board.write_notes(cell);
        }
        for unit in figure.all_units() {
            board.notice_last_blank(unit.id);
            board.notice_by_clue(unit.id);
            for digit in board.missing(unit) {
                board.notice_only_place(unit.id, digit, board.places(unit, digit));
            }
        }
        for cage in puzzle.cages() {
            board.notice_last_in_cage(&cage.cells, cage.sum);
        }
        board
    }

    pub fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    pub fn figure(&self) -> &'p Figure {
        self.figure
    }

    /// The given or placed digit.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.squares[cell.index()].digit
    }

    /// The notes of a blank; a filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.squares[cell.index()].candidates
    }

    /// What the digits placed in one grid, an index into `Figure::grids`, allow in a blank of that grid.
    pub fn allowed_in(&self, grid: usize, cell: Cell) -> DigitSet {
        self.missing_from_all(self.figure.units_in(grid, cell))
    }

    /// Whether two cells must hold different digits, because they share a unit or a cage.
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        let units = |cell| self.figure.memberships(cell).iter().map(|membership| membership.unit);
        let shares_unit = units(cell).any(|unit| units(other).any(|other| other == unit));
        cell != other && (shares_unit || self.cage_around(cell).contains(&other))
    }

    /// The cells of the cage that holds `cell`, if any does.
    pub fn cage_around(&self, cell: Cell) -> &'p [Cell] {
        self.cages.of(cell).map_or(&[], |cage| cage.cells)
    }

    /// The digits that stand in `cells`.
    pub fn placed_in(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().filter_map(|&cell| self.digit(cell)).collect()
    }

    /// Plays the next step of this puzzle's path.
    pub fn apply(&mut self, step: &Step) {
        let figure = self.figure;
        match step.effect {
            Effect::Place { cell, digit } => self.fill(cell, digit, |unit| figure[unit].grid == step.grids[0]),
            Effect::Strike(ref strikes) => strikes.iter().for_each(|&(cell, digits)| self.strike(cell, digits)),
        }
    }

    pub(super) fn cages(&self) -> &Cages<'p> {
        &self.cages
    }

    pub(super) fn groups(&self) -> &Groups {
        self.groups.get_or_init(|| Groups::new(self.figure))
    }

    /// The candidate of `cell` that has this value.
    pub(super) fn candidate_worth(&self, cell: Cell, value: i32) -> Option<Digit> {
        digit_worth(value).filter(|&digit| self.candidates(cell).contains(digit))
    }

    /// The sandwich clue, if the unit is a line that has one.
    pub fn clue(&self, unit: UnitId) -> Option<u8> {
        *self.puzzle.clues().get(unit.index())?
    }

    pub(super) fn blanks(&self) -> u32 {
        self.blanks
    }

    /// The singles in sight, one for each cell that has any.
    pub(super) fn singles(&self) -> &[Sighting] {
        self.singles.list()
    }

    pub(super) fn has_single(&self) -> bool {
        !self.singles().is_empty()
    }

    /// Whether a digit has been placed since the position `stalled`, or one is in sight.
    pub(super) fn has_moved_on_from(&self, stalled: &Self) -> bool {
        self.has_single() || self.blanks < stalled.blanks
    }

    pub(super) fn missing(&self, unit: &Unit) -> DigitSet {
        self.tallies[unit.id.index()].missing
    }

    /// Where `digit` is a candidate in `unit`.
    pub(super) fn places(&self, unit: &Unit, digit: Digit) -> Places {
        self.tallies[unit.id.index()].places[slot(digit)]
    }

    /// The cell of `unit` that holds `digit`.
    pub(super) fn holder(&self, unit: &Unit, digit: Digit) -> Option<Cell> {
        unit.cells.iter().copied().find(|&cell| self.digit(cell) == Some(digit))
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

    /// Goes back to an earlier position of the same puzzle. Unlike a clone, it allocates nothing.
    pub(super) fn rewind(&mut self, earlier: &Self) {
        self.blanks = earlier.blanks;
        self.squares.copy_from_slice(&earlier.squares);
        self.tallies.copy_from_slice(&earlier.tallies);
        self.singles.rewind(&earlier.singles);
    }

    /// Places a digit, and clears it from the notes in its cage and in those of its units that `clears` accepts.
    fn fill(&mut self, cell: Cell, digit: Digit, clears: impl Fn(UnitId) -> bool) {
        let (figure, solved) = (self.figure, Square { digit: Some(digit), candidates: DigitSet::EMPTY });
        self.blanks -= 1;
        self.singles.forget(cell);
        for rival in mem::replace(&mut self.squares[cell.index()], solved).candidates - DigitSet::of(digit) {
            self.vacate(cell, rival);
        }
        // All the cell's units give up the digit first, or the last peer to lose it would pass for a hidden single.
        for membership in figure.memberships(cell) {
            self.tallies[membership.unit.index()].missing -= DigitSet::of(digit);
            self.notice_last_blank(membership.unit);
        }
        for &Membership { unit, place } in figure.memberships(cell) {
            let places = mem::take(&mut self.tallies[unit.index()].places[slot(digit)]) - Places::of(place.into());
            if clears(unit) {
                places.cells(&figure[unit]).for_each(|peer| self.strike_one(peer, digit));
            }
            self.notice_by_clue(unit);
        }
        if let Some(&KnownCage { cells, sum, .. }) = self.cages.of(cell) {
            cells.iter().for_each(|&mate| self.strike_one(mate, digit));
            self.notice_last_in_cage(cells, sum);
        }
    }

    fn strike_one(&mut self, cell: Cell, digit: Digit) {
        if self.candidates(cell).contains(digit) {
            self.squares[cell.index()].candidates -= DigitSet::of(digit);
            self.vacate(cell, digit);
            self.notice_only_candidate(cell);
        }
    }

    /// Takes `cell` from the places of `digit` in each of its units.
    fn vacate(&mut self, cell: Cell, digit: Digit) {
        for &Membership { unit, place } in self.figure.memberships(cell) {
            let tally = &mut self.tallies[unit.index()];
            let places = tally.places[slot(digit)] - Places::of(place.into());
            tally.places[slot(digit)] = places;
            self.notice_only_place(unit, digit, places);
        }
    }

    fn write_notes(&mut self, cell: Cell) {
        self.blanks += 1;
        self.squares[cell.index()].candidates =
            self.missing_from_all(self.figure.units_of(cell)) - self.placed_in(self.cage_around(cell));
        for digit in self.candidates(cell) {
            for &Membership { unit, place } in self.figure.memberships(cell) {
                let places = &mut self.tallies[unit.index()].places[slot(digit)];
                *places = *places | Places::of(place.into());
            }
        }
        self.notice_only_candidate(cell);
    }

    fn missing_from_all<'u>(&self, units: impl Iterator<Item = &'u Unit>) -> DigitSet {
        units.fold(self.figure.digits(), |digits, unit| digits & self.missing(unit))
    }

    fn notice_last_blank(&mut self, unit: UnitId) {
        let tally = &self.tallies[unit.index()];
        if let Some(digit) = tally.missing.only()
            && let Some(place) = tally.places[slot(digit)].only()
        {
            self.singles.add(self.figure[unit].cells[place], digit, Sign::LastBlank);
        }
    }

    fn notice_by_clue(&mut self, unit: UnitId) {
        if let Some(clue) = self.clue(unit)
            && let Some(Sighting { cell, digit, sign }) = sandwich::glance::sighting(self, &self.figure[unit], clue)
        {
            self.singles.add(cell, digit, sign);
        }
    }

    fn notice_last_in_cage(&mut self, cells: &[Cell], sum: Option<u16>) {
        let mut blanks = cells.iter().filter(|&&cell| self.digit(cell).is_none());
        if let (Some(sum), Some(&cell), None) = (sum, blanks.next(), blanks.next())
            && let Some(digit) = digit_worth(i32::from(sum) - i32::from(Cage::sum_of(self.placed_in(cells))))
        {
            self.singles.add(cell, digit, Sign::LastInCage);
        }
    }

    #[inline]
    fn notice_only_place(&mut self, unit: UnitId, digit: Digit, places: Places) {
        if let Some(place) = places.only()
            && self.tallies[unit.index()].missing.contains(digit)
        {
            let unit = &self.figure[unit];
            self.singles.add(unit.cells[place], digit, Sign::only_place_in(unit.kind));
        }
    }

    fn notice_only_candidate(&mut self, cell: Cell) {
        if let Some(digit) = self.candidates(cell).only() {
            self.singles.add(cell, digit, Sign::OnlyCandidate);
        }
    }
}

/// A digit's index, in a form that the compiler can see is within a [`Tally`].
fn slot(digit: Digit) -> usize {
    digit.index() % Digit::MOST
}
