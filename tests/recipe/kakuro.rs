//! "Filling by repair" of `docs/recipe.md`, word for word. It only remembers what it has worked out before.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use super::{Stream, numbers, table};

/// Each row and then each column, as the numbers of its squares.
fn lines(side: usize) -> Vec<Vec<usize>> {
    let rows = (0..side).map(|row| (0..side).map(|column| row * side + column).collect());
    rows.chain((0..side).map(|column| (0..side).map(|row| row * side + column).collect())).collect()
}

/// The runs of each class of length, and the faults.
fn census(side: usize, is_white: &[bool]) -> ([usize; 6], usize) {
    let (mut runs, mut faults) = ([0; 6], 0);
    for line in lines(side) {
        for stretch in line.chunk_by(|&a, &b| is_white[a] == is_white[b]) {
            match (is_white[stretch[0]], stretch.len()) {
                (true, length @ 2..=6) => runs[length - 2] += 1,
                (true, 7..=9) => runs[5] += 1,
                (true, _) | (false, 6..) => faults += 1,
                (false, _) => {}
            }
        }
    }
    (runs, faults)
}

fn misfit(side: usize, is_white: &[bool]) -> usize {
    let ((runs, faults), wanted) = (census(side, is_white), side * side * 47 / 100);
    let misses = runs.iter().zip([41, 26, 16, 10, 4, 3]).map(|(count, share)| (100 * count).abs_diff(share * wanted));
    misses.sum::<usize>() + 300 * faults
}

fn is_joined(side: usize, is_white: &[bool]) -> bool {
    let mut unreached = Vec::from_iter((0..side * side).filter(|&square| is_white[square]));
    let mut reached = Vec::from_iter(unreached.pop());
    while let Some(from) = reached.pop() {
        let distance = |to: usize| (from / side).abs_diff(to / side) + (from % side).abs_diff(to % side);
        reached.extend(unreached.extract_if(.., |to| distance(*to) == 1));
    }
    unreached.is_empty()
}

fn draw_blocks(stream: &mut Stream, side: usize, least_white: usize) -> Option<Vec<bool>> {
    let squares = side * side;
    let white = |is_white: &[bool]| 100 * is_white.iter().filter(|&&it| it).count();
    let mut is_white = vec![true; squares];
    for _ in 0..20 {
        for _ in 0..10 * squares {
            let (square, slack) = (stream.below(squares), stream.below(600));
            let mut flipped = is_white.clone();
            (flipped[square], flipped[squares - 1 - square]) = (!is_white[square], !is_white[square]);
            if white(&flipped) >= least_white * squares
                && misfit(side, &flipped) <= misfit(side, &is_white) + slack
                && is_joined(side, &flipped)
            {
                is_white = flipped;
            }
        }
        if census(side, &is_white).1 == 0 && white(&is_white) <= 79 * squares {
            return Some(is_white);
        }
    }
    None
}

/// The sets of `length` different digits that make `sum`.
fn combinations(length: usize, sum: usize) -> &'static [Vec<usize>] {
    static SETS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
        let mut sets = Vec::from_iter((0..512).map(digits_of));
        sets.sort_by_key(|set| size_and_sum(set));
        sets
    });
    fn size_and_sum(set: &[usize]) -> (usize, usize) {
        (set.len(), set.iter().sum())
    }
    let [start, end] = [sum, sum + 1].map(|sum| SETS.partition_point(|set| size_and_sum(set) < (length, sum)));
    &SETS[start..end]
}

/// Candidates are kept as bits, of which the lowest stands for 1.
fn digits_of(bits: u16) -> Vec<usize> {
    (1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1).collect()
}

/// Whether each cell can take a digit of its own from `digits`, among those that it is `allowed`.
fn can_share(digits: &[usize], allowed: &[u16]) -> bool {
    let Some((first, others)) = allowed.split_first() else { return true };
    let without = |digit| Vec::from_iter(digits.iter().copied().filter(|&other| other != digit));
    digits.iter().any(|&digit| first >> (digit - 1) & 1 == 1 && can_share(&without(digit), others))
}

/// The candidates that some way of filling a run gives to each of its cells.
fn used_in_some_way(sum: usize, reach: usize, held: &[u16]) -> Vec<u16> {
    let is_within_reach = held.iter().filter(|bits| bits.count_ones() > 1).count() <= reach;
    let allowed = held.iter().map(|&bits| if is_within_reach || bits.count_ones() == 1 { bits } else { 511 });
    let is_used = |place: usize, digit: usize| {
        let mut cells = Vec::from_iter(allowed.clone());
        cells[place] = 1 << (digit - 1);
        // The order of the cells changes nothing, but the narrow ones show a dead end soonest.
        cells.sort_by_key(|bits| bits.count_ones());
        combinations(held.len(), sum).iter().any(|set| can_share(set, &cells))
    };
    let left = |place| digits_of(held[place]).into_iter().filter(move |&digit| is_used(place, digit));
    (0..held.len()).map(|place| left(place).map(|digit| 1 << (digit - 1)).sum()).collect()
}

struct Kakuro {
    /// Those across and then those down, each in the order of their first cells.
    runs: Vec<Vec<usize>>,
    /// By sum, reach and candidates, what a run leaves of them.
    known: HashMap<(usize, usize, Vec<u16>), Vec<u16>>,
}

impl Kakuro {
    fn runs_of(&self, cell: usize) -> Vec<Vec<usize>> {
        self.runs.iter().filter(|run| run.contains(&cell)).cloned().collect()
    }

    fn sums(&self, digits: &[usize]) -> Vec<usize> {
        self.runs.iter().map(|run| run.iter().map(|&cell| digits[cell]).sum()).collect()
    }

    fn narrow(&mut self, digits: &[usize], reach: usize) -> Vec<u16> {
        let (sums, mut candidates) = (self.sums(digits), vec![511; digits.len()]);
        loop {
            let before = candidates.clone();
            for (run, &sum) in self.runs.iter().zip(&sums) {
                let known = self.known.entry((sum, reach, run.iter().map(|&cell| candidates[cell]).collect()));
                let left = known.or_insert_with_key(|(_, _, held)| used_in_some_way(sum, reach, held));
                run.iter().zip(left).for_each(|(&cell, left)| candidates[cell] = *left);
            }
            if candidates == before {
                return candidates;
            }
        }
    }

    fn open_cells(&mut self, digits: &[usize], reach: usize) -> Vec<usize> {
        let candidates = self.narrow(digits, reach);
        (0..digits.len()).filter(|&cell| candidates[cell].count_ones() > 1).collect()
    }

    fn cost(&mut self, digits: &[usize], reach: usize, price: usize) -> usize {
        let sums = self.runs.iter().zip(self.sums(digits));
        let several = sums.filter(|(run, sum)| combinations(run.len(), *sum).len() > 1).count();
        self.narrow(digits, reach).iter().map(|bits| bits.count_ones() as usize).sum::<usize>() + price * several
    }

    fn has_repeat(&self, digits: &[usize]) -> bool {
        self.runs.iter().any(|run| BTreeSet::from_iter(run.iter().map(|&cell| digits[cell])).len() < run.len())
    }

    fn repair(
        &mut self,
        stream: &mut Stream,
        mut digits: Vec<usize>,
        reach: usize,
        price: usize,
    ) -> Option<Vec<usize>> {
        let (mut open, mut cost) = (self.open_cells(&digits, reach), self.cost(&digits, reach, price));
        for _ in 0..5 * digits.len() {
            if open.is_empty() {
                break;
            }
            let run = self.runs_of(open[stream.below(open.len())]).swap_remove(stream.below(2));
            for _ in 0..24 {
                let (cell, digit, slack) = (run[stream.below(run.len())], 1 + stream.below(9), stream.below(10));
                let mut changed = digits.clone();
                run.iter().filter(|&&other| digits[other] == digit).for_each(|&other| changed[other] = digits[cell]);
                changed[cell] = digit;
                if !self.has_repeat(&changed)
                    && let new_cost = self.cost(&changed, reach, price)
                    && new_cost <= cost + slack
                {
                    (open, cost, digits) = (self.open_cells(&changed, reach), new_cost, changed);
                }
                if open.is_empty() {
                    break;
                }
            }
        }
        open.is_empty().then_some(digits)
    }
}

fn round(stream: &mut Stream, variant: &str, level: &str) -> Option<(String, String)> {
    let side = numbers(variant)[0];
    let [white, reach, price] = ["white", "reach", "price"].map(|column| numbers(table(level, column).unwrap())[0]);
    let is_white = draw_blocks(stream, side, white)?;

    let cell = |&square: &usize| is_white[..square].iter().filter(|&&it| it).count();
    let runs_along = |lines: &[Vec<usize>]| {
        let stretches = lines.iter().flat_map(|line| line.split(|&square| !is_white[square]));
        BTreeSet::from_iter(stretches.filter(|it| !it.is_empty()).map(|it| Vec::from_iter(it.iter().map(cell))))
    };
    let mut kakuro = Kakuro { runs: lines(side).chunks(side).flat_map(runs_along).collect(), known: HashMap::new() };

    let mut digits = vec![0; cell(&(side * side))];
    for cell in 0..digits.len() {
        let taken = Vec::from_iter(kakuro.runs_of(cell).concat().into_iter().map(|other| digits[other]));
        let free = Vec::from_iter((1..=9).filter(|digit| !taken.contains(digit)));
        digits[cell] = *free.get(stream.below(free.len()))?;
    }
    let digits = kakuro.repair(stream, digits, reach, price)?;
    if reach > 1 && 2 * kakuro.open_cells(&digits, reach - 1).len() < digits.len() {
        return None;
    }

    let squares = String::from_iter(is_white.iter().map(|&it| if it { '.' } else { 'x' }));
    let sums = Vec::from_iter(kakuro.sums(&digits).iter().map(usize::to_string)).join(",");
    Some((format!("{variant}~{squares}~{sums}"), digits.iter().map(usize::to_string).collect()))
}

/// The code and the solution that `stream` gives, or nothing if its seed is not offered.
pub fn follow(mut stream: Stream, variant: &str, level: &str) -> Option<(String, String)> {
    (0..50).find_map(|_| round(&mut stream, variant, level))
}
