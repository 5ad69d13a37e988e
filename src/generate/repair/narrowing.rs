//! The recipe's own way to solve a kakuro, which never changes as the human solver may.
//!
//! Each run strikes out the candidates that no way of filling it uses. Fewer candidates never allow more ways, so the
//! runs can be taken in any order, with the same result.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use crate::model::{Cell, Digit, DigitSet, Figure};
use crate::rules::kakuro::{self, LONGEST_RUN};

pub(super) const DIGITS: DigitSet = DigitSet::up_to(LONGEST_RUN);

/// The runs of a figure in which every cell has two. A run goes by its index in the order of a code.
pub(super) struct Runs {
    cells: Vec<Box<[Cell]>>,
    /// By cell, its run across and its run down.
    through: Vec<[usize; 2]>,
}

impl Runs {
    pub fn of(figure: &Figure) -> Self {
        let mut runs = Self { cells: Vec::new(), through: vec![[0; 2]; figure.cell_count()] };
        for (run, (direction, cells)) in kakuro::runs_of(figure).enumerate() {
            cells.iter().for_each(|cell| runs.through[cell.index()][direction as usize] = run);
            runs.cells.push(cells);
        }
        runs
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    pub fn cell_count(&self) -> usize {
        self.through.len()
    }

    pub fn cells(&self, run: usize) -> &[Cell] {
        &self.cells[run]
    }

    pub fn through(&self, cell: Cell) -> [usize; 2] {
        self.through[cell.index()]
    }

    pub fn combinations(&self, run: usize, sum: u8) -> &'static [DigitSet] {
        kakuro::combinations(self.cells[run].len(), sum.into())
    }

    /// What the digits of a run add up to, unless one of them repeats.
    pub fn sum_of(&self, run: usize, digits: &[Digit]) -> Option<u8> {
        let held: DigitSet = self.cells[run].iter().map(|cell| digits[cell.index()]).collect();
        (held.len() == self.cells[run].len()).then(|| held.sum())
    }

    /// By cell, the candidates that `sums` leave. A run with no sum strikes out nothing.
    pub fn narrowed(&self, sums: &[Option<u8>], reach: usize) -> Vec<DigitSet> {
        let mut candidates = vec![DIGITS; self.cell_count()];
        self.narrow(&mut candidates, sums, reach, 0..self.count());
        candidates
    }

    /// Goes on from `candidates`, in which only the `fresh` runs may have something left to strike out.
    pub fn narrow(
        &self,
        candidates: &mut [DigitSet],
        sums: &[Option<u8>],
        reach: usize,
        fresh: impl Iterator<Item = usize>,
    ) {
        let (mut queue, mut is_queued) = (VecDeque::with_capacity(self.count()), vec![false; self.count()]);
        queue.extend(fresh.inspect(|&run| is_queued[run] = true));
        while let Some(run) = queue.pop_front() {
            is_queued[run] = false;
            let Some(sum) = sums[run] else { continue };
            let (mut open, mut settled) = (ArrayVec::<_, LONGEST_RUN>::new(), DigitSet::EMPTY);
            for &cell in &self.cells[run] {
                match candidates[cell.index()] {
                    held if held.has_several() => open.push(OpenCell { cell, held, usable: DigitSet::EMPTY }),
                    digit => settled |= digit,
                }
            }
            let rests = self.combinations(run, sum).iter().filter(|&&set| settled.is_subset(set));
            let rests = rests.map(|&set| set - settled);
            if open.len() <= reach {
                rests.for_each(|rest| _ = share_out(rest, &mut open));
            } else {
                let in_any = rests.fold(DigitSet::EMPTY, |digits, rest| digits | rest);
                open.iter_mut().for_each(|it| it.usable = it.held & in_any);
            }
            for OpenCell { cell, usable, .. } in open.iter().filter(|it| it.usable != it.held) {
                candidates[cell.index()] = *usable;
                let runs = self.through(*cell).into_iter();
                queue.extend(runs.filter(|&run| !std::mem::replace(&mut is_queued[run], true)));
            }
        }
    }
}

struct OpenCell {
    cell: Cell,
    /// Its candidates.
    held: DigitSet,
    /// Those of them that some way of filling the run uses.
    usable: DigitSet,
}

/// Whether each of `cells` can take one of as many `digits`. It marks as usable what each takes, in every such way.
fn share_out(digits: DigitSet, cells: &mut [OpenCell]) -> bool {
    let Some((first, others)) = cells.split_first_mut() else { return true };
    let fits = |&digit: &Digit| share_out(digits - DigitSet::of(digit), others);
    let taken: DigitSet = (first.held & digits).into_iter().filter(fits).collect();
    first.usable |= taken;
    !taken.is_empty()
}
