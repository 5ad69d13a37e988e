//! Which candidate to try next. Any choice gives the right verdict; a good one gives it soon.

use super::DIGITS;
use super::board::{Board, digits};
use super::cells::Cells;
use super::state::State;
use crate::model::{Digit, DigitSet};
use crate::rules::Sandwich;

/// A candidate in an open cell. Every solution either has it or does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::verify) struct Guess {
    grid: usize,
    cell: usize,
    digit: Digit,
}

impl Guess {
    pub fn affirm(self, state: &mut State) {
        state.boards[self.grid].reserve(self.digit, Cells::of(self.cell));
    }

    pub fn deny(self, state: &mut State) {
        state.boards[self.grid].remove(self.digit, Cells::of(self.cell));
    }
}

/// Guesses where there are few options and where guesses have failed.
///
/// Without the failures, a search of five loosely joined grids meets one grid's dead end again under every idle guess
/// in the others.
pub(super) struct Guesser {
    /// For each cell of each grid, how many guesses there have led straight to a dead end.
    failures: Vec<[u64; 81]>,
}

impl Guesser {
    pub fn new(grids: usize) -> Self {
        Self { failures: vec![[0; 81]; grids] }
    }

    pub fn blame(&mut self, guess: Guess) {
        self.failures[guess.grid][guess.cell] += 1;
    }

    /// The most promising guess in a settled state, or nothing if no cell is open.
    ///
    /// Crusts come first, because a clue says little until its 1 and 9 are placed.
    pub fn choose(&self, state: &State) -> Option<Guess> {
        self.best(state, Sandwich::CRUSTS, state.clued_cells()).or_else(|| self.best(state, DIGITS, Cells::ALL))
    }

    fn best(&self, state: &State, among: DigitSet, within: Cells) -> Option<Guess> {
        let (mut best, mut best_score) = (None, 0);
        for (grid, board) in state.boards.iter().enumerate() {
            let cells = board.open_cells() & within;
            if cells.is_empty() {
                continue;
            }
            let options = Options::count(board);
            for digit in among {
                for cell in (board.places(digit) & cells).iter() {
                    let score = (self.failures[grid][cell] + 1) * options.chance(cell, digit);
                    if score > best_score {
                        (best, best_score) = (Some(Guess { grid, cell, digit }), score);
                    }
                }
            }
        }
        best
    }
}

/// How many digits each open cell has, and how many open places each digit has in each box.
struct Options {
    in_cell: [u8; 81],
    in_box: [[u8; 9]; 9],
}

impl Options {
    fn count(board: &Board) -> Self {
        let mut options = Self { in_cell: [0; 81], in_box: [[0; 9]; 9] };
        let open = board.open_cells();
        for digit in digits() {
            for cell in (board.places(digit) & open).iter() {
                options.in_cell[cell] += 1;
                options.in_box[box_of(cell)][digit.index()] += 1;
            }
        }
        options
    }

    /// Roughly how likely a candidate is to be right, in percent.
    fn chance(&self, cell: usize, digit: Digit) -> u64 {
        let options = self.in_cell[cell].min(self.in_box[box_of(cell)][digit.index()]);
        u64::from(100 / options)
    }
}

fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Puzzle, Variant};

    const FIVE: Digit = Digit::from_index(4);

    /// Leaves the 5 two places in the middle box of one board: cells 40 and 41.
    fn with_a_pair(puzzle: &Puzzle, grid: usize) -> State {
        let mut state = State::new(puzzle);
        state.boards[grid].remove(FIVE, Cells::corner(3, 3).moved(0, 30) - Cells::of(40) - Cells::of(41));
        state.settle().unwrap();
        state
    }

    #[test]
    fn few_options_come_first_until_failures_outweigh_them() {
        let state = with_a_pair(&Puzzle::blank(Variant::Samurai), 2);
        let mut guesser = Guesser::new(5);
        assert_eq!(guesser.choose(&state), Some(Guess { grid: 2, cell: 40, digit: FIVE }));

        let troubled = Guess { grid: 4, cell: 7, digit: Digit::ONE };
        (0..5).for_each(|_| guesser.blame(troubled));
        assert_eq!(guesser.choose(&state), Some(troubled));
    }

    #[test]
    fn the_crusts_of_a_clued_line_come_before_all_else() {
        let mut clues = [None; 18];
        clues[8] = Some(10);
        let guess = Guesser::new(1).choose(&with_a_pair(&Puzzle::sandwich([None; 81], clues), 0)).unwrap();
        assert!(Sandwich::CRUSTS.contains(guess.digit) && guess.cell / 9 == 8, "{guess:?}");
    }
}
