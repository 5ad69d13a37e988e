//! A position: the digits placed so far, and the pencil notes.

use std::cell::OnceCell;
use std::rc::Rc;

use super::cages::Cages;
use super::groups::Groups;
use super::notes::Notes;
use super::places::Places;
use super::singles::{Sighting, Singles, Visibility};
use super::techniques::killer::digit_worth;
use super::{Effect, Step};
use crate::model::{Cell, Digit, DigitSet, Figure, Puzzle, Unit, UnitId};

/// All that a person has in front of them. It does not hold the answer, so no technique can look at that.
#[derive(Clone, Debug)]
pub(crate) struct Board<'p> {
    puzzle: &'p Puzzle,
    cages: Rc<Cages<'p>>,
    /// Worked out at the first stall, which most puzzles never reach.
    groups: Rc<OnceCell<Groups>>,
    blanks: u32,
    notes: Notes<'p>,
    singles: Singles,
}

impl<'p> Board<'p> {
    /// The givens, with every candidate that they allow.
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let (figure, cages) = (puzzle.figure(), Cages::new(puzzle));
        let (mut notes, mut singles) = (Notes::of_givens(puzzle), Singles::new(figure.cell_count()));
        singles.watch(|news| {
            for cell in figure.cells().filter(|&cell| puzzle.given(cell).is_none()) {
                let units = figure.memberships(cell).iter();
                let allowed = units.fold(figure.digits(), |digits, it| digits & notes.missing(it.unit));
                let mates = cages.of(cell).into_iter().flat_map(|cage| cage.cells);
                notes.write(cell, allowed - mates.filter_map(|&mate| puzzle.given(mate)).collect(), news);
            }
            figure.all_units().iter().for_each(|unit| notes.look_over(unit.id, news));
            cages.list.iter().for_each(|cage| news.extend(notes.last_in_cage(cage)));
        });
        let blanks = (figure.cell_count() - puzzle.givens()) as u32;
        Self { puzzle, cages: Rc::new(cages), groups: Rc::default(), blanks, notes, singles }
    }

    pub fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    pub fn figure(&self) -> &'p Figure {
        self.notes.figure
    }

    /// The given or placed digit.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.notes.digit(cell)
    }

    /// The notes of a blank; a filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.notes.candidates(cell)
    }

    /// What the digits placed in one grid, an index into `Figure::grids`, allow in a blank of that grid.
    pub fn allowed_in(&self, grid: usize, cell: Cell) -> DigitSet {
        self.figure().units_in(grid, cell).fold(self.figure().digits(), |digits, unit| digits & self.missing(unit))
    }

    /// Whether two cells must hold different digits, because they share a unit or a cage.
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        let units = |cell| self.figure().memberships(cell).iter().map(|membership| membership.unit);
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
        let figure = self.figure();
        match step.effect {
            Effect::Place { cell, digit } => self.fill(cell, digit, |unit| figure[unit].grid == step.grids[0]),
            Effect::Strike(ref strikes) => strikes.iter().for_each(|&(cell, digits)| self.strike(cell, digits)),
        }
    }

    pub(super) fn cages(&self) -> &Cages<'p> {
        &self.cages
    }

    pub(super) fn groups(&self) -> &Groups {
        self.groups.get_or_init(|| Groups::new(self.figure()))
    }

    /// The candidate of `cell` that has this value.
    pub(super) fn candidate_worth(&self, cell: Cell, value: i32) -> Option<Digit> {
        digit_worth(value).filter(|&digit| self.candidates(cell).contains(digit))
    }

    /// The sandwich clue, if the unit is a line that has one.
    pub fn clue(&self, unit: UnitId) -> Option<u8> {
        self.puzzle.sandwiches().find(|clue| clue.line == unit).map(|clue| clue.sum)
    }

    pub(super) fn blanks(&self) -> u32 {
        self.blanks
    }

    /// The singles in sight, one for each cell that has any.
    pub(super) fn singles(&self) -> &[Sighting] {
        self.singles.list()
    }

    pub(super) fn visibility(&self) -> &Visibility {
        &self.singles.visibility
    }

    /// The single that a line's clue gives at a glance.
    pub(super) fn single_by_clue(&self, line: &Unit) -> Option<Sighting> {
        self.notes.single_by_clue(line.id)
    }

    pub(super) fn has_single(&self) -> bool {
        !self.singles().is_empty()
    }

    /// Whether a digit has been placed since the position `stalled`, or one is in sight.
    pub(super) fn has_moved_on_from(&self, stalled: &Self) -> bool {
        self.has_single() || self.blanks < stalled.blanks
    }

    pub(super) fn missing(&self, unit: &Unit) -> DigitSet {
        self.notes.missing(unit.id)
    }

    /// Where `digit` is a candidate in `unit`.
    pub(super) fn places(&self, unit: &Unit, digit: Digit) -> Places {
        self.notes.places(unit.id, digit)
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
        let digits = (digits & self.candidates(cell)).into_iter();
        self.singles.watch(|news| digits.for_each(|digit| self.notes.strike(cell, digit, news)));
    }

    /// Goes back to an earlier position of the same puzzle. Unlike a clone, it allocates nothing.
    pub(super) fn rewind(&mut self, earlier: &Self) {
        self.blanks = earlier.blanks;
        self.notes.rewind(&earlier.notes);
        self.singles.rewind(&earlier.singles);
    }

    /// Places a digit, and clears it from the notes in its cage and in those of its units that `clears` accepts.
    fn fill(&mut self, cell: Cell, digit: Digit, clears: impl Fn(UnitId) -> bool) {
        self.blanks -= 1;
        self.singles.forget(cell);
        self.singles.watch(
            #[inline(always)]
            |news| {
                self.notes.fill(cell, digit, clears, news);
                if let Some(cage) = self.cages.of(cell) {
                    for &mate in cage.cells {
                        if self.notes.candidates(mate).contains(digit) {
                            self.notes.strike(mate, digit, news);
                        }
                    }
                    news.extend(self.notes.last_in_cage(cage));
                }
            },
        );
    }
}
