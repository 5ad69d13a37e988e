//! Five grids, each arm sharing boxes with the middle.

use std::array;

use super::board::{Board, Contradiction};
use super::cells::COLUMN;
use super::classic::Key;
use super::search::{Entry, Rules};
use crate::model::Figure;

#[derive(Clone, Copy)]
struct BoxPlace {
    grid: usize,
    band: usize,
    shift: u32,
}

pub(super) struct Linked {
    keys: [Key; 5],
    shared: Vec<[BoxPlace; 2]>,
    failures: [u64; 5],
    clock: u64,
}

impl Linked {
    pub fn new(figure: &Figure, keys: [Key; 5]) -> Self {
        let corners = |grid: usize| {
            (0..9).map(move |index| {
                let place = BoxPlace { grid, band: index / 3, shift: index as u32 % 3 * 3 };
                (figure.grids()[grid].units[18 + index].cells[0], place)
            })
        };
        let shared = (1..5).flat_map(corners).filter_map(|(corner, arm)| {
            corners(0).find(|&(other, _)| other == corner).map(|(_, middle)| [middle, arm])
        });
        Self { keys, shared: shared.collect(), failures: [0; 5], clock: 0 }
    }
}

impl Rules for Linked {
    type State = [Board; 5];

    fn blank(&self) -> Self::State {
        array::from_fn(|_| Board::BLANK)
    }

    fn board(state: &mut Self::State, grid: u8) -> &mut Board {
        &mut state[usize::from(grid)]
    }

    fn settle(&mut self, state: &mut Self::State) -> Result<(), Contradiction> {
        while let Some(grid) = state.iter().rposition(|board| !board.settled) {
            state[grid].settle().inspect_err(|_| {
                self.clock += 1;
                self.failures[grid] = self.clock
            })?;
            for &[middle, arm] in &self.shared {
                let (from, to) = if grid == 0 {
                    (middle, arm)
                } else if grid == arm.grid {
                    (arm, middle)
                } else {
                    continue;
                };
                let mut lost = 0;
                for digit in 0..9 {
                    let gone = (!state[from.grid].homes[digit].0[from.band] >> from.shift & (7 * COLUMN)) << to.shift;
                    let band = &mut state[to.grid].homes[digit].0[to.band];
                    lost |= *band & gone;
                    *band &= !gone;
                }
                state[to.grid].settled &= lost == 0;
            }
        }
        Ok(())
    }

    fn guess(&self, state: &Self::State) -> Option<Entry> {
        let guesses = (0..5).filter_map(|grid| self.keys[grid].guess(grid as u8, &state[grid]));
        guesses.max_by_key(|entry| self.failures[usize::from(entry.grid)])
    }
}
