//! Every way to fill a cage from the notes of its cells.

use crate::logic::Board;
use crate::logic::cages::KnownCage;
use crate::model::{Digit, DigitSet};

pub(super) struct Fit<'a> {
    board: &'a Board<'a>,
    cage: &'a KnownCage<'a>,
    /// By place in the cage, the digits that some way puts there.
    pub usable: [DigitSet; Digit::MOST],
    /// By the bits of a set: whether the cage can be finished once its first cells hold that set, if that is known.
    can_finish: Vec<Option<bool>>,
}

impl<'a> Fit<'a> {
    pub fn new(board: &'a Board<'a>, cage: &'a KnownCage<'a>) -> Self {
        let can_finish = vec![None; 1 << board.figure().size()];
        let mut fit = Self { board, cage, usable: [DigitSet::EMPTY; _], can_finish };
        fit.finish(0, DigitSet::EMPTY);
        fit
    }

    /// The cage's sets that some way uses.
    pub fn sets(&self) -> impl Iterator<Item = DigitSet> {
        self.cage.sets.iter().copied().filter(|set| self.can_finish[usize::from(set.bits())] == Some(true))
    }

    /// Whether the cage can be filled from `place` on, after the digits `used`.
    fn finish(&mut self, place: usize, used: DigitSet) -> bool {
        if let Some(known) = self.can_finish[usize::from(used.bits())] {
            return known;
        }
        let mut can_finish = place == self.cage.cells.len();
        if let Some(&cell) = self.cage.cells.get(place) {
            let sets = self.cage.sets.iter().filter(|&&set| used.is_subset(set));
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
