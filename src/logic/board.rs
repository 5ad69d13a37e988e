//! A position: the digits placed so far, and the pencil notes.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

use arrayvec::ArrayVec;

use super::notes::Notes;
use super::singles::Singles;
use super::{Effect, Glance, Places, Single, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Figure, Puzzle, Unit, UnitId};

/// All that a person has in front of them. It does not hold the answer, so no technique can look at that.
#[derive(Clone, Debug)]
pub(crate) struct Board<'p> {
    puzzle: &'p Puzzle,
    facts: Rc<PuzzleFacts<'p>>,
    blanks: u32,
    notes: Notes<'p>,
    singles: Singles,
}

impl<'p> Board<'p> {
    /// The givens, with every candidate that they allow.
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let (figure, facts) = (puzzle.figure(), PuzzleFacts::new(puzzle));
        let (mut notes, mut singles) = (Notes::of_givens(puzzle), Singles::new(figure.cell_count()));
        for cell in figure.cells().filter(|&cell| puzzle.given(cell).is_none()) {
            let units = figure.memberships(cell).iter();
            let allowed = units.fold(figure.digits(), |digits, it| digits & notes.missing(it.unit));
            let mates = facts.groups_of(cell).flat_map(|group| group.cells);
            notes.write(cell, allowed - mates.filter_map(|&mate| puzzle.given(mate)).collect(), &mut singles);
        }
        figure.all_units().iter().for_each(|unit| notes.look_over(unit.id, &mut singles));
        facts.groups.iter().for_each(|group| singles.extend(group.last_blank(notes.digits())));
        let blanks = (figure.cell_count() - puzzle.givens()) as u32;
        Self { puzzle, facts: Rc::new(facts), blanks, notes, singles }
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

    /// Whether two cells must hold different digits, because they share a unit or a [`DistinctGroup`].
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        let units = |cell| self.figure().memberships(cell).iter().map(|membership| membership.unit);
        let shares_unit = units(cell).any(|unit| units(other).any(|other| other == unit));
        cell != other && (shares_unit || self.group_cells(cell).any(|mate| mate == other))
    }

    /// The groups that hold `cell`.
    pub fn groups_of(&self, cell: Cell) -> impl Iterator<Item = &DistinctGroup<'p>> + Clone {
        self.facts.groups_of(cell)
    }

    /// The cells of the groups that hold `cell`, with that cell among them.
    pub fn group_cells(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.groups_of(cell).flat_map(|group| group.cells).copied()
    }

    /// By cell, the given or placed digits.
    pub fn digits(&self) -> &[Option<Digit>] {
        self.notes.digits()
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

    /// What `work_out` makes of the puzzle. Each type is worked out once, on first use, for all its positions.
    pub fn worked_out<T: Any>(&self, work_out: fn(&Puzzle) -> T) -> &T {
        let mut memo = &self.facts.memo;
        loop {
            let (value, rest) = &**memo.0.get_or_init(|| Box::new((Box::new(work_out(self.puzzle)), Memo::default())));
            match value.downcast_ref() {
                Some(value) => return value,
                None => memo = rest,
            }
        }
    }

    /// The candidate of `cell` that has this value.
    pub fn candidate_worth(&self, cell: Cell, value: i32) -> Option<Digit> {
        digit_worth(value).filter(|&digit| self.candidates(cell).contains(digit))
    }

    pub(super) fn blanks(&self) -> u32 {
        self.blanks
    }

    pub(super) fn blanks_in(&self, cells: &[Cell]) -> usize {
        cells.iter().filter(|&&cell| self.digit(cell).is_none()).count()
    }

    /// The singles in sight, one for each cell that has any.
    pub(super) fn singles(&self) -> &[Single] {
        self.singles.list()
    }

    /// What a rule would see at a glance in `unit` if the cells held `digits`.
    pub(super) fn glance(&self, unit: &Unit, digits: &[Option<Digit>]) -> Option<Glance> {
        self.notes.glance(unit, digits)
    }

    /// No rule watches a unit whose index is this or more.
    pub(super) fn watched_units(&self) -> usize {
        self.notes.watched_units()
    }

    pub(super) fn groups(&self) -> &[DistinctGroup<'p>] {
        &self.facts.groups
    }

    /// The groups that hold `cell`, as indices into [`Self::groups`].
    pub(super) fn group_indices(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.facts.group_indices(cell)
    }

    pub(super) fn has_single(&self) -> bool {
        !self.singles().is_empty()
    }

    /// Whether a digit has been placed since the position `stalled`, or one is in sight.
    pub(super) fn has_moved_on_from(&self, stalled: &Self) -> bool {
        self.has_single() || self.blanks < stalled.blanks
    }

    /// The digits that `unit` still lacks.
    pub fn missing(&self, unit: &Unit) -> DigitSet {
        self.notes.missing(unit.id)
    }

    /// Where `digit` is a candidate in `unit`.
    pub fn places(&self, unit: &Unit, digit: Digit) -> Places {
        self.notes.places(unit.id, digit)
    }

    /// The cell of `unit` that holds `digit`.
    pub fn holder(&self, unit: &Unit, digit: Digit) -> Option<Cell> {
        unit.cells.iter().copied().find(|&cell| self.digit(cell) == Some(digit))
    }

    /// Places a digit, and clears it from the notes of its peers in every grid.
    ///
    /// A rating's `Run` foresees the singles that this leaves, so a new kind of single must be added there too.
    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        self.fill(cell, digit, |_| true);
    }

    /// Removes those of `digits` that are candidates of `cell`.
    pub(super) fn strike(&mut self, cell: Cell, digits: DigitSet) {
        for digit in digits & self.candidates(cell) {
            self.notes.strike(cell, digit, &mut self.singles);
        }
    }

    /// Goes back to an earlier position of the same puzzle. Unlike a clone, it allocates nothing.
    pub(super) fn rewind(&mut self, earlier: &Self) {
        self.blanks = earlier.blanks;
        self.notes.rewind(&earlier.notes);
        self.singles.rewind(&earlier.singles);
    }

    /// Places a digit, and clears it from the notes in its groups and in those of its units that `clears` accepts.
    fn fill(&mut self, cell: Cell, digit: Digit, clears: impl Fn(UnitId) -> bool) {
        self.blanks -= 1;
        self.singles.forget(cell);
        self.notes.fill(cell, digit, clears, &mut self.singles);
        for group in self.facts.groups_of(cell) {
            for &mate in group.cells {
                if self.notes.candidates(mate).contains(digit) {
                    self.notes.strike(mate, digit, &mut self.singles);
                }
            }
            self.singles.extend(group.last_blank(self.notes.digits()));
        }
    }
}

/// Cells whose digits differ by some rule. Unlike a unit, a group need not hold any one digit.
#[derive(Debug)]
pub(crate) struct DistinctGroup<'p> {
    pub cells: &'p [Cell],
    /// What its digits add up to, if that is known.
    pub sum: Option<u16>,
    /// The technique by which its last blank takes the rest of the sum.
    pub last_cell: Technique,
}

impl DistinctGroup<'_> {
    fn last_blank(&self, digits: &[Option<Digit>]) -> Option<Single> {
        let mut blanks = self.cells.iter().filter(|cell| digits[cell.index()].is_none());
        let (Some(sum), Some(&cell), None) = (self.sum, blanks.next(), blanks.next()) else { return None };
        let placed: i32 = self.cells.iter().filter_map(|cell| digits[cell.index()]).map(|it| i32::from(it.get())).sum();
        Some(Single { cell, digit: digit_worth(i32::from(sum) - placed)?, technique: self.last_cell })
    }
}

/// What all positions of a puzzle share.
#[derive(Debug)]
struct PuzzleFacts<'p> {
    groups: Vec<DistinctGroup<'p>>,
    /// By cell, the indices of its groups, of which it has at most two. A puzzle with no groups leaves it empty.
    group_indices: Vec<ArrayVec<u16, 2>>,
    memo: Memo,
}

impl<'p> PuzzleFacts<'p> {
    fn new(puzzle: &'p Puzzle) -> Self {
        let groups = Vec::from_iter(puzzle.rules().iter().flat_map(|rule| rule.reasoning().distinct_groups(puzzle)));
        let mut group_indices = vec![ArrayVec::new(); if groups.is_empty() { 0 } else { puzzle.figure().cell_count() }];
        for (index, group) in (0..).zip(&groups) {
            group.cells.iter().for_each(|cell| group_indices[cell.index()].push(index));
        }
        Self { groups, group_indices, memo: Memo::default() }
    }

    fn groups_of(&self, cell: Cell) -> impl Iterator<Item = &DistinctGroup<'p>> + Clone {
        self.group_indices(cell).map(|index| &self.groups[index])
    }

    fn group_indices(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        let indices = self.group_indices.get(cell.index()).map_or(&[][..], |indices| indices);
        indices.iter().map(|&index| index.into())
    }
}

/// A list with one value of each type. It is linked, so that it can grow while its values are borrowed.
#[derive(Debug, Default)]
struct Memo(OnceCell<Box<(Box<dyn Any>, Memo)>>);

/// The digit that a sum leaves for one cell, if that is a digit at all.
pub(crate) fn digit_worth(value: i32) -> Option<Digit> {
    usize::try_from(value - 1).ok().filter(|&index| index < Digit::MOST).map(Digit::from_index)
}
