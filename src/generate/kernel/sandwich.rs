//! Sandwich clues, applied to a board.

use std::array;

use super::board::Board;
use super::cells::{Band, COLUMN, ROW, STRIDE};
use super::layouts::{Layouts, Line};
use crate::cpu;
use crate::generate::solver::Contradiction;

/// The clues of one puzzle, as the layouts that each line may have.
pub(super) struct Clues([Option<&'static Layouts>; 18]);

impl Clues {
    pub fn new(clues: &crate::rules::sandwich::Clues) -> Self {
        Self(clues.map(|clue| clue.map(Layouts::of)))
    }

    /// Settles `board` under the clues as well as the rules of plain sudoku.
    pub fn settle(&self, board: &mut Board) -> Result<(), Contradiction> {
        let mut narrowed = [[0; 9]; 18];
        while !board.is_settled() {
            board.settle()?;
            cpu::widest(
                #[inline(always)]
                || self.sweep(board, &mut narrowed),
            )?;
        }
        Ok(())
    }

    /// Narrows each line that differs from its entry in `narrowed`, and notes the result there.
    #[inline(always)]
    fn sweep(&self, board: &mut Board, narrowed: &mut [Line; 18]) -> Result<(), Contradiction> {
        for (index, (layouts, narrowed)) in self.0.iter().zip(narrowed).enumerate() {
            let Some(layouts) = layouts else { continue };
            let axis = Axis::of_clue(index);
            let line = axis.read(board);
            if line != *narrowed {
                *narrowed = layouts.narrow(line).ok_or(Contradiction)?;
                if line != *narrowed {
                    axis.write(board, *narrowed);
                }
            }
        }
        Ok(())
    }
}

/// A row or column, through which a board is seen as a [`Line`].
#[derive(Clone, Copy)]
enum Axis {
    Row(usize),
    Column(usize),
}

impl Axis {
    #[inline(always)]
    fn of_clue(index: usize) -> Self {
        if index < 9 { Self::Row(index) } else { Self::Column(index - 9) }
    }

    #[inline(always)]
    fn read(self, board: &Board) -> Line {
        match self {
            Self::Row(row) => board.band(row / 3).map(|homes| (homes >> (row as u32 % 3 * STRIDE) & ROW) as u16),
            Self::Column(column) => array::from_fn(|digit| {
                let three = |band: usize| gather(board.band(band)[digit] >> column) << (3 * band);
                (three(0) | three(1) | three(2)) as u16
            }),
        }
    }

    /// Strikes from `board` the places that `line` lacks.
    #[inline(always)]
    fn write(self, board: &mut Board, line: Line) {
        let gone = line.map(|places| ROW & !Band::from(places));
        match self {
            Self::Row(row) => board.strike(row / 3, |digit| gone[digit] << (row as u32 % 3 * STRIDE)),
            Self::Column(column) => {
                for band in 0..3 {
                    board.strike(band, |digit| scatter(gone[digit] >> (3 * band)) << column);
                }
            }
        }
    }
}

/// The three cells of a band's first column, as the three lowest bits.
#[inline(always)]
fn gather(band: Band) -> u32 {
    let column = band & COLUMN;
    (column | column >> (STRIDE - 1) | column >> (2 * (STRIDE - 1))) & 0b111
}

/// The inverse of [`gather`].
#[inline(always)]
fn scatter(bits: u32) -> Band {
    let three = bits & 0b111;
    (three | three << (STRIDE - 1) | three << (2 * (STRIDE - 1))) & COLUMN
}

#[cfg(test)]
mod tests {
    use super::super::cells::Spot;
    use super::*;
    use crate::model::{Digit, DigitSet, Variant};

    #[test]
    fn lines_are_read_and_written_in_the_order_of_the_clues() {
        for (index, unit) in Variant::Sandwich.figure().lines(0).iter().enumerate() {
            // Each digit loses the place with its own index.
            let line: Line = array::from_fn(|digit| 0x1ff & !(1 << digit));
            let mut expected = Board::BLANK;
            for (digit, cell) in DigitSet::up_to(9).into_iter().zip(&unit.cells) {
                expected.exclude(Spot::at(cell.index()), digit);
            }
            let mut board = Board::BLANK;
            Axis::of_clue(index).write(&mut board, line);
            assert_eq!(board, expected);
            assert_eq!(Axis::of_clue(index).read(&board), line);
        }
    }

    #[test]
    fn a_clue_of_zero_binds_and_a_missing_clue_does_not() {
        let beside_the_one = |clue| {
            let mut board = Board::BLANK;
            board.place(Spot::at(0), Digit::ONE);
            Clues::new(&array::from_fn(|line| if line == 0 { clue } else { None })).settle(&mut board).unwrap();
            board.candidates(Spot::at(1)).only()
        };
        assert_eq!([Some(0), None].map(beside_the_one), [Some(Digit::NINE), None]);
    }
}
