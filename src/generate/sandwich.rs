//! One grid with sandwich clues.

use std::array;
use std::sync::LazyLock;

use super::board::{Board, Contradiction};
use super::cells::{COLUMN, ROW, STRIDE};
use super::classic::Key;
use super::search::{Entry, Rules};
use crate::model::{Clues, Digit, DigitSet};

type Line = [u16; 9];

static LAYOUTS: LazyLock<[Vec<Line>; 36]> = LazyLock::new(|| {
    let mut layouts: [Vec<Line>; 36] = array::from_fn(|_| Vec::new());
    for filling in (0..128).map(|bits| DigitSet::from_bits(bits << 1)) {
        for start in 0..8 - filling.len() {
            let inside = ((1 << filling.len()) - 1) << (start + 1);
            let ends = 1 << start | 1 << (start + filling.len() + 1);
            layouts[usize::from(filling.sum())].push(array::from_fn(|digit| match Digit::from_index(digit) {
                Digit::ONE | Digit::NINE => ends,
                digit if filling.contains(digit) => inside,
                _ => 0x1ff & !inside & !ends,
            }));
        }
    }
    layouts
});

pub(super) struct Sandwich {
    key: Key,
    layouts: [&'static [Line]; 18],
}

#[derive(Clone)]
pub(super) struct State {
    board: Board,
    live: [u64; 18],
}

impl Sandwich {
    pub fn new(key: Key, clues: &Clues) -> Self {
        Self { key, layouts: clues.map(|clue| &LAYOUTS[usize::from(clue.expect("a full grid has every clue"))][..]) }
    }
}

fn read(board: &Board, line: usize) -> Line {
    board.homes.map(|homes| {
        let bands = homes.0;
        let bits = if line < 9 {
            bands[line / 3] >> (line as u32 % 3 * STRIDE)
        } else {
            let spread = (0..3).fold(0, |bits, band| bits | (bands[band] >> (line - 9) & COLUMN) << (3 * band));
            spread | spread >> 9 | spread >> 18
        };
        (bits & ROW) as u16
    })
}

fn strike(board: &mut Board, line: usize, gone: Line) {
    for (homes, gone) in board.homes.iter_mut().zip(gone.map(u32::from)) {
        if line < 9 {
            homes.0[line / 3] &= !(gone << (line as u32 % 3 * STRIDE));
        } else {
            for band in 0..3 {
                homes.0[band] &= !((((gone >> (3 * band) & 7) * 0x40201) & COLUMN) << (line - 9));
            }
        }
    }
    board.settled = false;
}

impl Rules for Sandwich {
    type State = State;

    fn blank(&self) -> State {
        State {
            board: Board { settled: false, ..Board::BLANK },
            live: self.layouts.map(|layouts| (1 << layouts.len()) - 1),
        }
    }

    fn board(state: &mut State, _: u8) -> &mut Board {
        &mut state.board
    }

    fn settle(&mut self, state: &mut State) -> Result<(), Contradiction> {
        while !state.board.settled {
            state.board.settle()?;
            for line in 0..18 {
                let places = read(&state.board, line);
                let mut gone = places;
                let mut untried = state.live[line];
                while untried != 0 {
                    let index = untried.trailing_zeros();
                    untried &= untried - 1;
                    let layout = &self.layouts[line][index as usize];
                    let fit: Line = array::from_fn(|digit| places[digit] & layout[digit]);
                    if fit.iter().all(|&places| places != 0) && fit.iter().fold(0, |all, places| all | places) == 0x1ff
                    {
                        gone = array::from_fn(|digit| gone[digit] & !fit[digit]);
                    } else {
                        state.live[line] &= !(1 << index);
                    }
                }
                if state.live[line] == 0 {
                    return Err(Contradiction);
                }
                if gone != [0; 9] {
                    strike(&mut state.board, line, gone);
                }
            }
        }
        Ok(())
    }

    fn guess(&self, state: &State) -> Option<Entry> {
        let board = &state.board;
        let spot = board.tightest().first()?;
        let own = (0..9).find(|&digit| (self.key.0[digit] & board.homes[digit]).contains(spot));
        Some(Entry { grid: 0, spot, digit: own.map_or_else(|| board.lowest(spot), Digit::from_index) })
    }
}
