//! The candidates of one 9×9 grid, and what its rows, columns and boxes rule out.

use super::cells::{Axis, Cells};
use crate::model::{Digit, Grid, Puzzle};
use crate::verify::search::DeadEnd;

/// For each digit, the cells of a grid that may still hold it. They only ever shrink.
#[derive(Clone)]
pub(super) struct Board {
    places: [Cells; 9],
    /// Each digit's places when they were last revised. If they are still the same, there is nothing new to learn.
    revised: [Cells; 9],
}

impl Board {
    pub const BLANK: Self = Self { places: [Cells::ALL; 9], revised: [Cells::ALL; 9] };

    /// One grid of `puzzle`, with only its given left in each given cell.
    pub fn new(puzzle: &Puzzle, grid: &Grid) -> Self {
        let mut by_value = [Cells::NONE; 10];
        for (index, &cell) in grid.cells.iter().enumerate() {
            by_value[usize::from(puzzle.given(cell).map_or(0, Digit::get))] |= Cells::of(index);
        }
        let [blanks, givens @ ..] = by_value;
        Self { places: givens.map(|given| given | blanks), ..Self::BLANK }
    }

    pub fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    pub fn remove(&mut self, digit: Digit, cells: Cells) {
        self.places[digit.index()] -= cells;
    }

    /// Takes every other digit out of `cells`.
    pub fn reserve(&mut self, digit: Digit, cells: Cells) {
        let own = self.places(digit);
        self.places.iter_mut().for_each(|places| *places -= cells);
        self.places[digit.index()] = own;
    }

    /// The cells with more than one candidate.
    pub fn open_cells(&self) -> Cells {
        self.coverage().1
    }

    /// The cells with at least one candidate, and those with at least two.
    fn coverage(&self) -> (Cells, Cells) {
        let add = |(once, twice), &places| (once | places, twice | once & places);
        self.places.iter().fold((Cells::NONE, Cells::NONE), add)
    }

    /// Whether nothing has been removed since [`Self::settle`] succeeded.
    pub fn is_settled(&self) -> bool {
        self.places == self.revised
    }

    /// Applies naked singles, hidden singles and locked candidates until they find no more.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        let mut changed = !self.is_settled();
        while changed {
            changed = false;
            let (possible, open) = self.coverage();
            if possible != Cells::ALL {
                return Err(DeadEnd);
            }
            for digit in digits() {
                // A naked single clears its box here. Locked candidates then clear its row and column.
                self.remove(digit, (self.places(digit) - open).box_mates());
                if self.places(digit) != self.revised[digit.index()] {
                    self.revise(digit)?;
                    changed = true;
                }
            }
        }
        Ok(())
    }

    /// Applies locked candidates and hidden singles to one digit.
    fn revise(&mut self, digit: Digit) -> Result<(), DeadEnd> {
        let before = self.places(digit);
        let places = on_diagonals(before, Axis::COLUMN, Axis::ROW, Axis::STACK);
        let places = on_diagonals(places, Axis::ROW, Axis::COLUMN, Axis::BAND);
        let mates = places.box_mates();
        let some_box_has_no_place = places | mates != Cells::ALL;
        if some_box_has_no_place {
            return Err(DeadEnd);
        }
        self.revised[digit.index()] = before;
        self.places[digit.index()] = places;
        // Boxes are enough: locked candidates leave a line's only place alone in its box.
        self.reserve(digit, places - mates);
        Ok(())
    }
}

/// The nine digits, rising.
pub(super) fn digits() -> impl Iterator<Item = Digit> {
    (0..9).map(Digit::from_index)
}

/// Locked candidates for one digit, in all three bands at once (or, with the axes exchanged, all three stacks).
///
/// A band's three `lines` cross its three `boxes` in nine segments, each three cells `along`. The digit is once in each
/// line and once in each box, so its three segments make a diagonal, which may wrap round. A segment keeps its places
/// only if one of the two diagonals through it has places in both other segments:
///
/// ```text
/// x . .      x . .
/// . x .  or  . . x
/// . . x      . x .
/// ```
#[inline(always)] // The axes must be constants for their shifts to be cheap.
fn on_diagonals(places: Cells, along: Axis, lines: Axis, boxes: Axis) -> Cells {
    let one_box_away = places.spread(along).turned(boxes);
    let two_boxes_away = one_box_away.turned(boxes);
    let falling = one_box_away & two_boxes_away.turned(lines);
    let rising = two_boxes_away & one_box_away.turned(lines);
    places & (falling | rising).turned(lines)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::DigitSet;

    const FIVE: Digit = Digit::from_index(4);

    fn candidates(board: &Board, cell: usize) -> DigitSet {
        digits().filter(|&digit| !(board.places(digit) & Cells::of(cell)).is_empty()).collect()
    }

    #[test]
    fn a_naked_single_leaves_exactly_its_peers() {
        for cell in 0..81 {
            let mut board = Board::BLANK;
            board.reserve(FIVE, Cells::of(cell));
            board.settle().unwrap();
            let units = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
            let is_peer = |other| other != cell && (0..3).any(|kind| units(cell)[kind] == units(other)[kind]);
            assert_eq!(board.places(FIVE), (0..81).filter(|&other| !is_peer(other)).collect());
        }
    }

    #[test]
    fn the_only_place_in_a_row_column_or_box_loses_its_other_digits() {
        for unit in [Cells::TOP_ROW, Cells::LEFT_COLUMN, Cells::corner(3, 3)] {
            let mut board = Board::BLANK;
            board.remove(FIVE, unit - Cells::of(0));
            board.settle().unwrap();
            assert_eq!(candidates(&board, 0), DigitSet::of(FIVE));
        }
    }

    #[test]
    fn a_digit_locked_in_one_row_of_a_box_leaves_the_rest_of_that_row() {
        let mut board = Board::BLANK;
        board.remove(FIVE, Cells::corner(3, 3) - Cells::TOP_ROW);
        board.settle().unwrap();
        assert_eq!(board.places(FIVE) & Cells::TOP_ROW, Cells::corner(1, 3));
    }

    #[test]
    fn a_unit_with_no_place_for_a_digit_is_a_dead_end() {
        for unit in [Cells::TOP_ROW, Cells::LEFT_COLUMN, Cells::corner(3, 3)] {
            let mut board = Board::BLANK;
            board.remove(FIVE, unit);
            assert_eq!(board.settle(), Err(DeadEnd));
        }
    }

    #[test]
    fn a_cell_with_no_digit_is_a_dead_end() {
        let mut board = Board::BLANK;
        digits().for_each(|digit| board.remove(digit, Cells::of(40)));
        assert_eq!(board.settle(), Err(DeadEnd));
    }
}
