//! A solver too plain to be wrong, to hold the real one against.

use crate::model::{Cell, Digit, DigitSet, Puzzle, Solution, Unit};
use crate::rules::Constraint;

/// The solutions of `puzzle`, up to two.
pub(super) fn solutions(puzzle: &Puzzle) -> Vec<Solution> {
    let figure = puzzle.figure();
    let units_of = |cell| figure.units().filter(|unit| unit.cells.contains(&cell)).collect();
    let units = figure.cells().map(units_of).collect();
    let mut naive = Naive { puzzle, units, cells: puzzle.cells().to_vec(), found: Vec::new() };
    if figure.cells().all(|cell| puzzle.given(cell).is_none_or(|given| naive.options(cell).contains(given))) {
        naive.fill();
    }
    naive.found
}

struct Naive<'a> {
    puzzle: &'a Puzzle,
    /// The units of each cell.
    units: Vec<Vec<&'a Unit>>,
    cells: Vec<Option<Digit>>,
    found: Vec<Solution>,
}

impl Naive<'_> {
    fn fill(&mut self) {
        if self.found.len() == 2 || self.breaks_a_constraint() {
            return;
        }
        let blanks = self.puzzle.figure().cells().filter(|cell| self.cells[cell.index()].is_none());
        let Some(cell) = blanks.min_by_key(|&cell| self.options(cell).len()) else {
            self.found.push(Solution::new(self.cells.iter().flatten().copied().collect::<Vec<_>>()));
            return;
        };
        for digit in self.options(cell) {
            self.cells[cell.index()] = Some(digit);
            self.fill();
        }
        self.cells[cell.index()] = None;
    }

    /// The digits that no other cell in the units of `cell` holds.
    fn options(&self, cell: Cell) -> DigitSet {
        let peers =
            self.units[cell.index()].iter().flat_map(|unit| unit.cells.iter().copied()).filter(|&peer| peer != cell);
        self.puzzle.figure().digits() - peers.filter_map(|peer| self.cells[peer.index()]).collect::<DigitSet>()
    }

    fn breaks_a_constraint(&self) -> bool {
        self.puzzle.constraints().iter().any(|constraint| match constraint {
            Constraint::Sandwich(clue) => {
                self.sum_in(&self.puzzle.figure()[clue.line]).is_some_and(|sum| sum != clue.sum)
            }
            Constraint::Pair(_) | Constraint::Arithmetic(_) | Constraint::Run(_) => {
                unreachable!("no test gives it a rule about pairs")
            }
            Constraint::Parity(marked) => self.cells[marked.cell.index()]
                .is_some_and(|digit| (digit.get() % 2 == 1) != (marked.parity == crate::Parity::Odd)),
            Constraint::Cage(cage) => {
                let digits = Vec::from_iter(cage.cells.iter().filter_map(|cell| self.cells[cell.index()]));
                let is_full = digits.len() == cage.cells.len();
                let total: u16 = digits.iter().map(|digit| u16::from(digit.get())).sum();
                DigitSet::from_iter(digits.clone()).len() < digits.len()
                    || cage.sum.is_some_and(|sum| total > sum || is_full && total < sum)
            }
            Constraint::Thermometer(thermometer) => {
                !thermometer.cells.iter().filter_map(|cell| self.cells[cell.index()]).is_sorted_by(|a, b| a < b)
            }
        })
    }

    /// The sum between a line's 1 and 9, once they and all between them are filled in.
    fn sum_in(&self, line: &Unit) -> Option<u8> {
        let digits = Vec::from_iter(line.cells.iter().map(|cell| self.cells[cell.index()]));
        let place = |digit| digits.iter().position(|&other| other == Some(digit));
        let (one, nine) = (place(Digit::ONE)?, place(Digit::NINE)?);
        digits[one.min(nine) + 1..one.max(nine)].iter().map(|digit| digit.map(Digit::get)).sum()
    }
}
