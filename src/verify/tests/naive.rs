//! A solver too plain to be wrong, to hold the real one against.

use crate::model::{Cell, Digit, DigitSet, Puzzle, Solution, Unit};
use crate::rules::{Constraint, Operator, Run};

/// The solutions of `puzzle`, up to two.
pub(super) fn solutions(puzzle: &Puzzle) -> Vec<Solution> {
    let figure = puzzle.figure();
    let units_of = |cell| figure.units().filter(|unit| unit.cells.contains(&cell)).collect();
    let units = figure.cells().map(units_of).collect();
    let mut naive =
        Naive { puzzle, units, runs: puzzle.runs().collect(), cells: puzzle.cells().to_vec(), found: Vec::new() };
    if figure.cells().all(|cell| puzzle.given(cell).is_none_or(|given| naive.options(cell).contains(given))) {
        naive.fill();
    }
    naive.found
}

struct Naive<'a> {
    puzzle: &'a Puzzle,
    /// The units of each cell.
    units: Vec<Vec<&'a Unit>>,
    runs: Vec<&'a Run>,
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

    /// The digits that no other cell in the units of `cell` holds, and that break none of its runs.
    fn options(&self, cell: Cell) -> DigitSet {
        let peers =
            self.units[cell.index()].iter().flat_map(|unit| unit.cells.iter().copied()).filter(|&peer| peer != cell);
        let seen: DigitSet = peers.filter_map(|peer| self.cells[peer.index()]).collect();
        let mut options = self.puzzle.figure().digits() - seen;
        // A kakuro has no units, and without its runs to go by, the search would not fill its tightest cell first.
        for run in self.runs.iter().filter(|run| run.cells.contains(&cell)) {
            let others = self.digits_in(&Vec::from_iter(run.cells.iter().copied().filter(|&other| other != cell)));
            let fits = |digit: &Digit| {
                !breaks_sum(&[&others[..], &[digit.get().into()]].concat(), run.cells.len(), Some(run.sum))
            };
            options = options.into_iter().filter(fits).collect();
        }
        options
    }

    fn breaks_a_constraint(&self) -> bool {
        self.puzzle.constraints().iter().any(|constraint| match constraint {
            Constraint::Sandwich(clue) => {
                self.sum_in(&self.puzzle.figure()[clue.line]).is_some_and(|sum| sum != clue.sum)
            }
            Constraint::Pair(pair) => {
                assert_eq!(pair.sign, "sign", "where a missing mark is a clue, the constraints do not tell it all");
                !self.digits_in(&pair.cells).is_sorted_by(|a, b| a < b)
            }
            Constraint::Arithmetic(cage) => {
                let mut digits = self.digits_in(&cage.cells);
                digits.sort();
                let is_full = digits.len() == cage.cells.len();
                let (sum, product) = (digits.iter().sum::<u64>(), digits.iter().product::<u64>());
                match cage.operator {
                    None | Some(Operator::Add) => sum > cage.target || is_full && sum < cage.target,
                    Some(Operator::Multiply) => cage.target % product != 0 || is_full && product != cage.target,
                    Some(Operator::Subtract) => is_full && digits[0] + cage.target != digits[1],
                    Some(Operator::Divide) => is_full && digits[0] * cage.target != digits[1],
                }
            }
            Constraint::Run(run) => breaks_sum(&self.digits_in(&run.cells), run.cells.len(), Some(run.sum)),
            Constraint::Parity(marked) => self.cells[marked.cell.index()]
                .is_some_and(|digit| (digit.get() % 2 == 1) != (marked.parity == crate::Parity::Odd)),
            Constraint::Cage(cage) => breaks_sum(&self.digits_in(&cage.cells), cage.cells.len(), cage.sum),
            Constraint::Thermometer(thermometer) => !self.digits_in(&thermometer.cells).is_sorted_by(|a, b| a < b),
        })
    }

    /// The values of those of `cells` that are filled in.
    fn digits_in(&self, cells: &[Cell]) -> Vec<u64> {
        cells.iter().filter_map(|cell| self.cells[cell.index()]).map(|digit| digit.get().into()).collect()
    }

    /// The sum between a line's 1 and 9, once they and all between them are filled in.
    fn sum_in(&self, line: &Unit) -> Option<u8> {
        let digits = Vec::from_iter(line.cells.iter().map(|cell| self.cells[cell.index()]));
        let place = |digit| digits.iter().position(|&other| other == Some(digit));
        let (one, nine) = (place(Digit::ONE)?, place(Digit::NINE)?);
        digits[one.min(nine) + 1..one.max(nine)].iter().map(|digit| digit.map(Digit::get)).sum()
    }
}

/// Whether the `digits` so far of `size` cells that must differ have a repeat, or can no longer make the sum.
fn breaks_sum(digits: &[u64], size: usize, sum: Option<u16>) -> bool {
    let (blanks, total) = ((size - digits.len()) as u64, digits.iter().sum::<u64>());
    (0..digits.len()).any(|place| digits[..place].contains(&digits[place]))
        || sum.is_some_and(|sum| !(total + blanks..=total + 9 * blanks).contains(&sum.into()))
}
