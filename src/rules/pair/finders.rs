//! What a person deduces from a mark, from a missing one, and from a run of marks within a unit.
//!
//! | technique | `units` | `digits` | `witnesses` |
//! |---|---|---|---|
//! | a mark or a missing one beside a digit | none | that digit | its cell |
//! | the digits that a mark takes | none | those digits | both cells |
//! | a mark or a missing one against the notes | none | the neighbour's notes | the neighbour |
//! | a run | its unit | those that some way uses | the run |
//! | a digit that a run needs | its unit | those needed | the run |

use super::greater_than::LESS;
use super::{PairRule, Relation};
use crate::logic::{Board, ClueGrounds, Deduction, Grounds, Reasoning, Site, Technique};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Unit, UnitId};
use crate::rules::PairTable;

impl Reasoning for PairRule {
    /// If a rule shows only a few marks, a person tries each from both sides, so each counts twice.
    fn places_to_look(&self, puzzle: &Puzzle) -> usize {
        self.pairs(puzzle).count() * if self.thin.is_some() { 2 } else { 1 }
    }

    fn borrows(&self, technique: Technique) -> bool {
        self.techniques.iter().any(|&(used, _)| used == technique)
    }

    fn rivals(&self, board: &Board, cell: Cell, digit: Digit) -> Vec<(Cell, Digit)> {
        let signs = Neighbours::of(board).iter().filter(|pair| pair.from == cell && pair.relation.name == LESS.name);
        let forbidden =
            |pair: &Neighbours| board.candidates(pair.to) - pair.table.partners(digit) - DigitSet::of(digit);
        signs.flat_map(|pair| forbidden(pair).into_iter().map(|rival| (pair.to, rival))).collect()
    }
}

/// A relation as it is seen from one of its cells, whose digits limit those of the other.
#[derive(Clone, Copy)]
pub(crate) struct Neighbours {
    pub(super) relation: Relation,
    pub(super) from: Cell,
    pub(super) to: Cell,
    /// The digits that the two cells may hold together, with the cell `from` as the table's first.
    table: PairTable,
}

impl Neighbours {
    /// Every relation of the puzzle, from either side.
    pub(super) fn of<'b>(board: &'b Board) -> &'b [Self] {
        board.worked_out::<Vec<Self>>(|puzzle| {
            let both_sides = |relation @ Relation { cells: [first, second], table, .. }| {
                let forwards = Self { relation, from: first, to: second, table };
                [forwards, Self { relation, from: second, to: first, table: table.reversed() }]
            };
            PairRule::all_of(puzzle).flat_map(|rule| rule.relations(puzzle)).flat_map(both_sides).collect()
        })
    }

    /// The digits that go with at least one of `digits` in the cell `from`.
    pub(super) fn allowed_by(&self, digits: DigitSet) -> DigitSet {
        digits.into_iter().fold(DigitSet::EMPTY, |allowed, digit| allowed | self.table.partners(digit))
    }

    /// The digits that the cell `from` could hold beside one of `digits` in the cell `to`.
    pub(super) fn needed_by(&self, digits: DigitSet) -> DigitSet {
        Self { table: self.table.reversed(), ..*self }.allowed_by(digits)
    }

    /// Strikes the notes that go with none of `digits` in the cell `from`.
    fn limit(&self, board: &Board, digits: DigitSet) -> Option<Deduction> {
        let excluded = board.candidates(self.to) - self.allowed_by(digits);
        Deduction::new(board, [], digits, [self.from], [(self.to, excluded)])
    }

    fn by_digit(&self, board: &Board) -> Option<Deduction> {
        Some(self.limit(board, DigitSet::of(board.digit(self.from)?))?.or_placing(board))
    }

    fn by_notes(&self, board: &Board) -> Option<Deduction> {
        self.limit(board, Some(board.candidates(self.from)).filter(|notes| !notes.is_empty())?)
    }
}

impl Site for Neighbours {
    fn all(board: &Board) -> Vec<Self> {
        Self::of(board).iter().filter(|it| board.digit(it.to).is_none()).copied().collect()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        [self.from, self.to].into_iter()
    }

    fn grounds(&self, _: Technique, _: &Board) -> Option<Grounds> {
        Some(Grounds::Clue(ClueGrounds::at(&self.relation.cells).with_details(*self)))
    }
}

pub(crate) fn mark_beside_digit(board: &Board, pair: &Neighbours) -> Option<Deduction> {
    if pair.relation.has_mark { pair.by_digit(board) } else { None }
}

pub(crate) fn missing_beside_digit(board: &Board, pair: &Neighbours) -> Option<Deduction> {
    if pair.relation.has_mark { None } else { pair.by_digit(board) }
}

/// Strikes the digits that have no partner at all, as 5, 7 and 9 have none across a black dot.
pub(crate) fn mark_digits(board: &Board, pair: &Neighbours) -> Option<Deduction> {
    let all = board.figure().digits();
    let taken = pair.allowed_by(all);
    Deduction::new(board, [], taken, pair.cells(), pair.cells().map(|cell| (cell, all - taken)))
}

pub(crate) fn mark_by_notes(board: &Board, pair: &Neighbours) -> Option<Deduction> {
    if pair.relation.has_mark { pair.by_notes(board) } else { None }
}

pub(crate) fn missing_by_notes(board: &Board, pair: &Neighbours) -> Option<Deduction> {
    if pair.relation.has_mark { None } else { pair.by_notes(board) }
}

/// Blanks of one unit that marks join, and whose digits therefore differ as well.
#[derive(Clone)]
pub(crate) struct Run {
    unit: UnitId,
    /// Each cell has a mark towards an earlier one in this list, so a search has few digits to try in it.
    pub(super) cells: Vec<Cell>,
    /// The relations among its cells, with a mark or without.
    inner: Vec<Neighbours>,
}

/// The relations between two blanks of `unit`, from either side.
pub(super) fn within(board: &Board, unit: &Unit) -> Vec<Neighbours> {
    let mut is_blank_of_unit = vec![false; board.figure().cell_count()];
    unit.cells.iter().for_each(|&cell| is_blank_of_unit[cell.index()] = board.digit(cell).is_none());
    Neighbours::of(board)
        .iter()
        .filter(|pair| pair.cells().all(|cell| is_blank_of_unit[cell.index()]))
        .copied()
        .collect()
}

/// `start`, and then each cell to which `pairs` lead from an earlier one.
pub(super) fn reached_from<'p>(start: Cell, pairs: impl Iterator<Item = &'p Neighbours> + Clone) -> Vec<Cell> {
    let mut cells = vec![start];
    while let Some(pair) = pairs.clone().find(|pair| cells.contains(&pair.from) && !cells.contains(&pair.to)) {
        cells.push(pair.to);
    }
    cells
}

impl Site for Run {
    fn all(board: &Board) -> Vec<Self> {
        let mut runs = Vec::new();
        for unit in board.figure().units() {
            let mut pairs = within(board, unit);
            while let Some(first) = pairs.iter().find(|pair| pair.relation.has_mark) {
                let cells = reached_from(first.from, pairs.iter().filter(|pair| pair.relation.has_mark));
                let inner = pairs.extract_if(.., |pair| pair.cells().all(|cell| cells.contains(&cell))).collect();
                runs.push(Self { unit: unit.id, cells, inner });
            }
        }
        runs.sort_by_key(|run| run.cells.len());
        runs
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    fn grounds(&self, _: Technique, _: &Board) -> Option<Grounds> {
        let mut cells = self.cells.clone();
        cells.sort();
        Some(Grounds::Clue(ClueGrounds::at(&cells).with_details(self.clone())))
    }
}

impl Run {
    /// Shows `visit` every way to fill the run from its notes, as a digit for each of its cells.
    pub(super) fn each_way(&self, board: &Board, visit: &mut impl FnMut(&[Digit])) {
        self.finish(board, &mut Vec::with_capacity(self.cells.len()), visit);
    }

    fn finish(&self, board: &Board, digits: &mut Vec<Digit>, visit: &mut impl FnMut(&[Digit])) {
        if digits.len() == self.cells.len() {
            return visit(digits);
        }
        for digit in self.options(board, &self.cells, digits) - digits.iter().copied().collect() {
            digits.push(digit);
            self.finish(board, digits, visit);
            digits.pop();
        }
    }

    /// With `digits` in the first of `cells`, the notes of the next one that its relations to those allow.
    fn options(&self, board: &Board, cells: &[Cell], digits: &[Digit]) -> DigitSet {
        let cell = cells[digits.len()];
        let mut options = board.candidates(cell);
        for pair in self.inner.iter().filter(|pair| pair.to == cell) {
            if let Some((_, &digit)) = cells.iter().zip(digits).find(|&(&earlier, _)| earlier == pair.from) {
                options &= pair.table.partners(digit);
            }
        }
        options
    }

    /// Follows the marks from `digit` in `start` to a cell that cannot be filled. It returns that cell, and the digits
    /// that would suit it if they were not in the run already.
    pub(super) fn dead_end(&self, board: &Board, start: Cell, digit: Digit) -> Option<(Cell, DigitSet)> {
        let cells = reached_from(start, self.inner.iter().filter(|pair| pair.relation.has_mark));
        let mut ways = vec![vec![digit]];
        cells[1..].iter().find_map(|&cell| {
            let repeats = ways.iter().flat_map(|way| self.options(board, &cells, way)).collect();
            let longer = ways.iter().flat_map(|way| {
                let unused = self.options(board, &cells, way) - way.iter().copied().collect();
                unused.into_iter().map(move |digit| [&way[..], &[digit]].concat())
            });
            ways = longer.collect();
            ways.is_empty().then_some((cell, repeats))
        })
    }
}

/// Strikes the notes that no way of filling the run uses.
pub(crate) fn run(board: &Board, run: &Run) -> Option<Deduction> {
    let mut usable = [DigitSet::EMPTY; Digit::MOST];
    run.each_way(board, &mut |way| usable.iter_mut().zip(way).for_each(|(set, &digit)| *set |= DigitSet::of(digit)));
    let digits = usable.iter().fold(DigitSet::EMPTY, |digits, &usable| digits | usable);
    let excluded = run.cells().zip(usable).map(|(cell, usable)| (cell, board.candidates(cell) - usable));
    Deduction::new(board, [&board.figure()[run.unit]], digits, run.cells(), excluded)
}

/// A digit that is in every way of filling the run leaves the rest of its unit.
pub(crate) fn run_needs(board: &Board, run: &Run) -> Option<Deduction> {
    let unit = &board.figure()[run.unit];
    let mut needed = board.missing(unit);
    run.each_way(board, &mut |way| needed &= way.iter().copied().collect());
    let others = unit.cells.iter().filter(|cell| !run.cells.contains(cell));
    Deduction::new(board, [unit], needed, run.cells(), others.map(|&cell| (cell, needed)))
}
