//! The simplest ways to turn one Latin square into another. If such a trade leaves every cage with its target, the
//! layout has a second solution. Most layouts that are not unique can be rejected in this way, with no search.

use std::ops::Range;

use super::ArithmeticCage;
use crate::model::{Cell, Digit, Solution};

/// In a trade, two rows, two columns or two digits exchange their entries along a cycle.
pub(super) struct Trades {
    /// The changes of all the trades, one trade after another.
    changes: Vec<(Cell, Digit)>,
    trades: Vec<Range<usize>>,
    /// The filled figure, on which each trade is made and then undone.
    digits: Vec<Digit>,
}

impl Trades {
    pub fn new(size: usize, filled: &Solution) -> Self {
        let mut all = Self { changes: Vec::new(), trades: Vec::new(), digits: filled.digits().into() };
        // A Latin square is a list of (row, column, digit) in which any two parts fix the third. So the three kinds of
        // trade are the same operation, with the parts taken in another order.
        for [traded, along, entry] in [[0, 1, 2], [1, 0, 2], [2, 0, 1]] {
            let (mut entries, mut places) = ([[0; Digit::MOST]; Digit::MOST], [[0; Digit::MOST]; Digit::MOST]);
            for (cell, digit) in filled.digits().iter().enumerate() {
                let parts = [cell / size, cell % size, digit.index()];
                entries[parts[traded]][parts[along]] = parts[entry];
                places[parts[traded]][parts[entry]] = parts[along];
            }
            let change = |line, place, value| {
                let mut parts = [0; 3];
                (parts[traded], parts[along], parts[entry]) = (line, place, value);
                (Cell::new(parts[0] * size + parts[1]), Digit::from_index(parts[2]))
            };
            for (one, other) in (0..size).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let mut is_traded = [false; Digit::MOST];
                for mut place in 0..size {
                    let start = all.changes.len();
                    while !std::mem::replace(&mut is_traded[place], true) {
                        let (given, taken) = (entries[one][place], entries[other][place]);
                        all.changes.extend([change(one, place, taken), change(other, place, given)]);
                        place = places[one][taken];
                    }
                    all.trades.extend(Some(start..all.changes.len()).filter(|trade| !trade.is_empty()));
                }
            }
        }
        all.trades.sort_by_key(Range::len);
        all
    }

    /// Whether some trade leaves each of `cages`, which must cover the grid, with its target.
    pub fn any_keeps(&mut self, cages: &[ArithmeticCage]) -> bool {
        let mut cage_of = vec![&cages[0]; self.digits.len()];
        cages.iter().for_each(|cage| cage.cells.iter().for_each(|cell| cage_of[cell.index()] = cage));
        self.trades.iter().any(|trade| {
            let changes = &mut self.changes[trade.clone()];
            exchange(changes, &mut self.digits);
            let mut touched = changes.iter().map(|(cell, _)| cage_of[cell.index()]);
            let is_kept = touched.all(|cage| cage.is_made_by(cage.cells.iter().map(|cell| self.digits[cell.index()])));
            exchange(changes, &mut self.digits);
            is_kept
        })
    }
}

/// Makes the changes, and leaves in their place those that undo them.
fn exchange(changes: &mut [(Cell, Digit)], digits: &mut [Digit]) {
    changes.iter_mut().for_each(|(cell, digit)| std::mem::swap(digit, &mut digits[cell.index()]));
}
