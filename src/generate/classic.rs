//! One grid with no further rule.

use super::board::{Board, Contradiction};
use super::cells::Cells;
use super::search::{Entry, Rules};
use crate::model::Digit;

/// The filled grid, as the cells of each digit.
#[derive(Clone, Default)]
pub(super) struct Key(pub [Cells; 9]);

impl Key {
    pub fn agreeing(&self, board: &Board) -> Cells {
        self.0.iter().zip(board.homes).fold(Cells::NONE, |all, (&key, homes)| all | key & homes)
    }

    pub fn guess(&self, grid: u8, board: &Board) -> Option<Entry> {
        let displaced = board.open & !self.agreeing(board);
        displaced.first()?;
        let tightest = board.tightest();
        let spot = (tightest & displaced).first().or(tightest.first())?;
        let own = (0..9).find(|&digit| (self.0[digit] & board.homes[digit]).contains(spot));
        Some(Entry { grid, spot, digit: own.map_or_else(|| board.lowest(spot), Digit::from_index) })
    }
}

impl Rules for Key {
    type State = Board;

    fn blank(&self) -> Board {
        Board::BLANK
    }

    fn board(state: &mut Board, _: u8) -> &mut Board {
        state
    }

    fn settle(&mut self, state: &mut Board) -> Result<(), Contradiction> {
        state.settle()
    }

    fn guess(&self, state: &Board) -> Option<Entry> {
        self.guess(0, state)
    }
}
