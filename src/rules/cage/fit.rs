//! The ways to fill cells whose digits differ, such as a killer's cage or a kakuro's run, from their notes.

use crate::logic::Board;
use crate::model::{Cell, Digit, DigitSet};

/// Every way to fill some cells from their notes, so that they hold one of some sets of digits.
pub(crate) struct Fit<'a> {
    board: &'a Board<'a>,
    cells: &'a [Cell],
    sets: &'a [DigitSet],
    /// By place among the cells, the digits that some way puts there.
    pub usable: [DigitSet; Digit::MOST],
    /// A cache, indexed by the bits of a set of digits: whether the remaining cells can be filled once the first cells
    /// hold that set.
    can_finish: Vec<Option<bool>>,
}

impl<'a> Fit<'a> {
    pub fn new(board: &'a Board<'a>, cells: &'a [Cell], sets: &'a [DigitSet]) -> Self {
        let can_finish = vec![None; 1 << board.figure().size()];
        let mut fit = Self { board, cells, sets, usable: [DigitSet::EMPTY; _], can_finish };
        fit.finish(0, DigitSet::EMPTY);
        fit
    }

    /// The digits of each way, in the order of the cells.
    pub fn ways(&self) -> impl Iterator<Item = Vec<Digit>> {
        let mut beginnings = vec![Vec::new()];
        std::iter::from_fn(move || {
            loop {
                let begun: Vec<Digit> = beginnings.pop()?;
                let Some(&next) = self.usable[..self.cells.len()].get(begun.len()) else { return Some(begun) };
                let used = DigitSet::from_iter(begun.iter().copied());
                let digits = (next - used).into_iter().filter(|&it| self.can_finish_after(used | DigitSet::of(it)));
                // The lowest digit goes on top, so that the ways come in rising order.
                let first = beginnings.len();
                beginnings.extend(digits.map(|digit| [&begun[..], &[digit]].concat()));
                beginnings[first..].reverse();
            }
        })
    }

    fn can_finish_after(&self, used: DigitSet) -> bool {
        self.can_finish[usize::from(used.bits())] == Some(true)
    }

    /// Whether the cells can be filled from `place` on, after the digits `used`.
    fn finish(&mut self, place: usize, used: DigitSet) -> bool {
        if let Some(known) = self.can_finish[usize::from(used.bits())] {
            return known;
        }
        let mut can_finish = place == self.cells.len();
        if let Some(&cell) = self.cells.get(place) {
            let sets = self.sets.iter().filter(|&&set| used.is_subset(set));
            let wanted = sets.fold(DigitSet::EMPTY, |wanted, &set| wanted | set) - used;
            for digit in self.board.digit(cell).map_or(self.board.candidates(cell), DigitSet::of) & wanted {
                if self.finish(place + 1, used | DigitSet::of(digit)) {
                    self.usable[place] |= DigitSet::of(digit);
                    can_finish = true;
                }
            }
        }
        self.can_finish[usize::from(used.bits())] = Some(can_finish);
        can_finish
    }
}
