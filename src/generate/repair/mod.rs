//! Filling by repair: a kakuro's [`blocks`], and digits that are changed until its sums settle every cell.
//!
//! A kakuro has no givens that could make it unique, and one that is filled at random almost never is. So the digits
//! are changed where [`narrowing`] leaves cells open, and a change stays if it leaves hardly more candidates.

mod blocks;
mod narrowing;
#[cfg(test)]
mod tests;

use self::narrowing::Runs;
use super::{LeftOut, Stream};
use crate::model::{Cell, Digit, DigitSet, Level, Puzzle, Solution, Variant};

/// The visits to a run that the repair may make, for each cell. Most fillings need about one.
const VISITS_PER_CELL: usize = 5;
const CHANGES_PER_VISIT: usize = 24;
/// A change may raise the cost by less than this. Without some slack, half the repairs get stuck.
const SLACK: usize = 10;

/// What a level asks of a kakuro.
struct Goal {
    /// The least share of the squares that are white, in percent. The more there are, the more runs cross.
    white: usize,
    /// The most open cells that a run may have for [`narrowing`] to hold their candidates against each other.
    reach: usize,
    /// What a sum with several combinations adds to the cost. The others are where a beginner starts.
    price: usize,
}

impl Goal {
    fn of(level: Level) -> Self {
        let (white, reach, price) = match level {
            Level::Beginner | Level::Gentle => (64, 1, 6),
            Level::Standard => (66, 2, 3),
            Level::Tough => (68, 3, 0),
            Level::Expert | Level::Master | Level::Sparse => (70, 4, 0),
        };
        Self { white, reach, price }
    }
}

/// A kakuro that is only its blocks, and digits whose sums have no other solution.
pub(super) fn filled_blocks(
    variant: Variant,
    level: Level,
    stream: &mut Stream,
) -> Result<(Puzzle, Solution), LeftOut> {
    let goal = Goal::of(level);
    let blank = blocks::draw(variant, goal.white, stream).ok_or(LeftOut::NotOffered)?;
    let runs = Runs::of(blank.figure());
    let digits = first_digits(&runs, stream).ok_or(LeftOut::NotOffered)?;
    let mut repair = Repair::new(&runs, goal, digits);
    for _ in 0..VISITS_PER_CELL * runs.cell_count() {
        repair.visit(stream);
        if repair.is_done() {
            return repair.needs_its_reach().then(|| (blank, Solution::new(repair.digits))).ok_or(LeftOut::NotOffered);
        }
    }
    Err(LeftOut::NotOffered)
}

/// Nothing, if the digits that it draws leave none for some cell.
fn first_digits(runs: &Runs, stream: &mut Stream) -> Option<Vec<Digit>> {
    let (mut digits, mut used) = (Vec::new(), vec![DigitSet::EMPTY; runs.count()]);
    for cell in (0..runs.cell_count()).map(Cell::new) {
        let [across, down] = runs.through(cell);
        let free = narrowing::DIGITS - used[across] - used[down];
        let digit = free.into_iter().nth(stream.below(free.len()))?;
        [across, down].into_iter().for_each(|run| used[run] |= DigitSet::of(digit));
        digits.push(digit);
    }
    Some(digits)
}

struct Repair<'r> {
    runs: &'r Runs,
    goal: Goal,
    /// By cell.
    digits: Vec<Digit>,
    /// By run, the sum of its digits.
    sums: Vec<Option<u8>>,
    /// By cell, what narrowing leaves of its candidates.
    candidates: Vec<DigitSet>,
}

impl<'r> Repair<'r> {
    fn new(runs: &'r Runs, goal: Goal, digits: Vec<Digit>) -> Self {
        let sums = Vec::from_iter((0..runs.count()).map(|run| runs.sum_of(run, &digits)));
        Self { candidates: runs.narrowed(&sums, goal.reach), runs, goal, digits, sums }
    }

    fn is_done(&self) -> bool {
        open_cells(&self.candidates).next().is_none()
    }

    /// Whether the level below would leave at least half the cells open.
    fn needs_its_reach(&self) -> bool {
        let open_with = |reach| open_cells(&self.runs.narrowed(&self.sums, reach)).count();
        self.goal.reach == 1 || 2 * open_with(self.goal.reach - 1) >= self.digits.len()
    }

    fn cost(&self, candidates: &[DigitSet]) -> usize {
        let has_several = |&(run, sum): &(usize, u8)| self.runs.combinations(run, sum).len() > 1;
        let unsure = self.sums.iter().copied().flatten().enumerate().filter(has_several).count();
        candidates.iter().map(|digits| digits.len()).sum::<usize>() + self.goal.price * unsure
    }

    /// Tries some changes in a run through an open cell, if there is such a cell.
    fn visit(&mut self, stream: &mut Stream) {
        let runs = self.runs;
        let open = Vec::from_iter(open_cells(&self.candidates));
        if open.is_empty() {
            return;
        }
        let [across, down] = runs.through(open[stream.below(open.len())]);
        let (run, crossing) = if stream.below(2) == 0 { (across, 1) } else { (down, 0) };
        let cells = runs.cells(run);
        let changing = Vec::from_iter(cells.iter().map(|&cell| runs.through(cell)[crossing]).chain([run]));

        // What the other sums show is the same for every change, and working it out once saves most of the time.
        let mut others = self.sums.clone();
        changing.iter().for_each(|&run| others[run] = None);
        let from_others = runs.narrowed(&others, self.goal.reach);

        let (mut cost, mut trial) = (self.cost(&self.candidates), from_others.clone());
        for _ in 0..CHANGES_PER_VISIT {
            let (cell, digit) = (cells[stream.below(cells.len())], Digit::from_index(stream.below(9)));
            let (limit, old) = (cost + stream.below(SLACK), self.digits[cell.index()]);
            if digit != old && self.write(cells, cell, digit, &changing) {
                trial.copy_from_slice(&from_others);
                runs.narrow(&mut trial, &self.sums, self.goal.reach, changing.iter().copied());
                let new_cost = self.cost(&trial);
                if new_cost <= limit {
                    cost = new_cost;
                    self.candidates.copy_from_slice(&trial);
                    if self.is_done() {
                        return;
                    }
                    continue;
                }
            }
            self.write(cells, cell, old, &changing);
        }
    }

    /// Writes `digit` in one cell of a `run`, by a swap if the run has it already, so writing the old digit undoes it.
    /// It updates the `changing` sums, and says whether each of those runs still has different digits.
    fn write(&mut self, run: &[Cell], cell: Cell, digit: Digit, changing: &[usize]) -> bool {
        match run.iter().find(|holder| self.digits[holder.index()] == digit) {
            Some(holder) => self.digits.swap(cell.index(), holder.index()),
            None => self.digits[cell.index()] = digit,
        }
        changing.iter().for_each(|&run| self.sums[run] = self.runs.sum_of(run, &self.digits));
        changing.iter().all(|&run| self.sums[run].is_some())
    }
}

fn open_cells(candidates: &[DigitSet]) -> impl Iterator<Item = Cell> {
    (0..candidates.len()).filter(|&cell| candidates[cell].has_several()).map(Cell::new)
}
