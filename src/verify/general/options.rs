//! Every candidate, entered twice: under its cell, and under its digit in each of the cell's units.

use crate::model::{Cell, Digit, DigitSet, Figure, Membership, Puzzle, Unit};
use crate::verify::search::DeadEnd;

#[derive(Clone)]
pub(super) struct Options<'a> {
    pub figure: &'a Figure,
    /// By cell.
    entries: Vec<Entry>,
    /// By unit and digit, a bit for each place in the unit that may hold it.
    places: Vec<[u16; Digit::MOST]>,
    /// Digits that are known to belong in a cell, and have yet to be acted on.
    singles: Vec<(Cell, Digit)>,
    /// A cell has no digit left, or a digit no place in some unit.
    is_broken: bool,
    /// It ticks at each change. Changes only ever remove candidates, so it cannot pass their number.
    clock: u16,
}

#[derive(Clone, Copy)]
struct Entry {
    options: DigitSet,
    changed_at: u16,
    /// Its one digit has been removed from its peers.
    is_placed: bool,
}

impl<'a> Options<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let figure = puzzle.figure();
        let blank = Entry { options: figure.digits(), changed_at: 1, is_placed: false };
        Self {
            figure,
            entries: vec![blank; figure.cell_count()],
            places: vec![[u16::MAX >> (16 - figure.size()); Digit::MOST]; figure.all_units().len()],
            singles: figure.cells().filter_map(|cell| Some((cell, puzzle.given(cell)?))).collect(),
            is_broken: false,
            clock: 1,
        }
    }

    pub fn of(&self, cell: Cell) -> DigitSet {
        self.entries[cell.index()].options
    }

    pub fn clock(&self) -> u16 {
        self.clock
    }

    pub fn changed_at(&self, cell: Cell) -> u16 {
        self.entries[cell.index()].changed_at
    }

    /// The cells of `unit` that may hold `digit`.
    pub fn places<'u>(&self, unit: &'u Unit, digit: Digit) -> impl Iterator<Item = Cell> + use<'u> {
        let mut places = self.places[unit.id.index()][digit.index()];
        std::iter::from_fn(move || {
            let cell = unit.cells.get(places.trailing_zeros() as usize)?;
            places &= places - 1;
            Some(*cell)
        })
    }

    /// Removes every option of `cell` but `allowed`.
    pub fn restrict(&mut self, cell: Cell, allowed: DigitSet) {
        self.remove(cell, self.of(cell) - allowed);
    }

    pub fn remove(&mut self, cell: Cell, digits: DigitSet) {
        let (lost, left) = (self.of(cell) & digits, self.of(cell) - digits);
        if lost.is_empty() {
            return;
        }
        self.clock += 1;
        self.entries[cell.index()] = Entry { options: left, changed_at: self.clock, ..self.entries[cell.index()] };
        self.is_broken |= left.is_empty();
        self.singles.extend(left.only().map(|digit| (cell, digit)));
        for &Membership { unit, place } in self.figure.memberships(cell) {
            for digit in lost {
                let places = &mut self.places[unit.index()][digit.index()];
                *places &= !(1 << place);
                if *places == 0 {
                    self.is_broken = true;
                } else if *places & (*places - 1) == 0 {
                    self.singles.push((self.figure[unit].cells[places.trailing_zeros() as usize], digit));
                }
            }
        }
    }

    /// Places every naked and hidden single, and those that follow from them.
    pub fn place_singles(&mut self) -> Result<(), DeadEnd> {
        while !self.is_broken {
            let Some((cell, digit)) = self.singles.pop() else { return Ok(()) };
            self.restrict(cell, DigitSet::of(digit));
            if !std::mem::replace(&mut self.entries[cell.index()].is_placed, true) {
                for unit in self.figure.units_of(cell) {
                    for peer in self.places(unit, digit).filter(|&peer| peer != cell) {
                        self.remove(peer, DigitSet::of(digit));
                    }
                }
            }
        }
        Err(DeadEnd)
    }

    /// For each open cell, a digit to try and the number of options among which that decides: the cell's own, or the
    /// two places of a digit in one of its units.
    pub fn narrowest_choices(&self) -> impl Iterator<Item = (Cell, Digit, usize)> {
        self.figure.cells().filter(|&cell| self.of(cell).has_several()).filter_map(|cell| {
            let options = self.of(cell);
            let has_two_places = |digit: &Digit| {
                let mut units = self.figure.memberships(cell).iter();
                units.any(|membership| self.places[membership.unit.index()][digit.index()].count_ones() == 2)
            };
            match options.into_iter().take_while(|_| options.len() > 3).find(has_two_places) {
                Some(digit) => Some((cell, digit, 3)),
                None => Some((cell, options.lowest()?, options.len())),
            }
        })
    }
}
