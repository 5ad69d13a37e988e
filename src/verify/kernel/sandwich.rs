//! What a sandwich clue rules out in its line.
//!
//! A line's candidates make a 9×9 *chart* of digits against places, which is kept as [`Cells`] too. A row's chart
//! has the 1's places in its top row, the 2's in the next, and so on; a column's chart has them side by side.
//!
//! A *layout* is one way to make a clue: two places for the crusts (the 1 and the 9), and the set of digits between
//! them. Its chart allows the crusts in those two places, that filling between them, and the other digits outside.

use std::sync::LazyLock;

use super::board::{Board, digits};
use super::cells::{Cells, bits};
use crate::model::{Digit, DigitSet};
use crate::rules::Sandwich;
use crate::verify::search::DeadEnd;

#[derive(Clone, Copy)]
enum Direction {
    Row,
    Column,
}

impl Direction {
    /// The number of the cell at `place` in `line`, both from 0.
    fn cell(self, line: usize, place: usize) -> usize {
        match self {
            Self::Row => 9 * line + place,
            Self::Column => 9 * place + line,
        }
    }

    fn first_line(self) -> Cells {
        match self {
            Self::Row => Cells::TOP_ROW,
            Self::Column => Cells::LEFT_COLUMN,
        }
    }

    /// The charts of all layouts that make `clue`: none for an impossible clue, and always fewer than 64.
    fn layouts(self, clue: u8) -> &'static [Cells] {
        static BY_SUM: LazyLock<[[Vec<Cells>; 36]; 2]> =
            LazyLock::new(|| [Direction::Row, Direction::Column].map(Direction::layouts_by_sum));
        BY_SUM[self as usize].get(usize::from(clue)).map_or(&[], Vec::as_slice)
    }

    fn layouts_by_sum(self) -> [Vec<Cells>; 36] {
        let mut by_sum = [const { Vec::new() }; 36];
        for filling in Sandwich::FILLING.subsets() {
            let layouts = (0..8 - filling.len()).map(|first_crust| self.layout(first_crust, filling));
            by_sum[usize::from(filling.sum())].extend(layouts);
        }
        by_sum
    }

    fn layout(self, first_crust: usize, filling: DigitSet) -> Cells {
        let last_crust = first_crust + filling.len() + 1;
        let digits_at = |place| {
            if place == first_crust || place == last_crust {
                Sandwich::CRUSTS
            } else if (first_crust..last_crust).contains(&place) {
                filling
            } else {
                Sandwich::FILLING - filling
            }
        };
        (0..9)
            .flat_map(|place| digits_at(place).into_iter().map(move |digit| self.cell(digit.index(), place)))
            .collect()
    }
}

/// A clued line, and the layouts that it may still have.
#[derive(Clone, Copy)]
pub(super) struct CluedLine {
    direction: Direction,
    /// The number of the line's first cell.
    start: usize,
    layouts: &'static [Cells],
    /// Bit `n` is set while `layouts[n]` is possible.
    possible: u64,
}

impl CluedLine {
    /// `line` counts the nine rows and then the nine columns.
    pub fn new(line: usize, clue: u8) -> Self {
        let direction = if line < 9 { Direction::Row } else { Direction::Column };
        let layouts = direction.layouts(clue);
        Self { direction, start: direction.cell(line % 9, 0), layouts, possible: (1 << layouts.len()) - 1 }
    }

    pub fn cells(&self) -> Cells {
        self.direction.first_line().moved(0, self.start)
    }

    /// Whether just one layout is left. Once the line is narrowed to it, any nine different digits make the clue.
    pub fn is_decided(&self) -> bool {
        self.possible.is_power_of_two()
    }

    /// Drops the layouts that leave a digit with no place or a place with no digit, and then the candidates that no
    /// other layout allows.
    pub fn narrow(&mut self, board: &mut Board) -> Result<(), DeadEnd> {
        let chart = self.chart(board);
        let mut allowed = Cells::NONE;
        for index in bits(self.possible) {
            let layout = self.layouts[index];
            if (chart & layout).meets_every_line() {
                allowed |= layout;
            } else {
                self.possible &= !(1 << index);
            }
        }
        if self.possible == 0 {
            return Err(DeadEnd);
        }
        self.remove(chart - allowed, board);
        Ok(())
    }

    fn chart(&self, board: &Board) -> Cells {
        let line = self.cells();
        let charted = |digit| (board.places(digit) & line).moved(self.start, self.start_in_chart(digit));
        digits().fold(Cells::NONE, |chart, digit| chart | charted(digit))
    }

    /// Takes the candidates of `chart` off the board.
    fn remove(&self, chart: Cells, board: &mut Board) {
        if chart.is_empty() {
            return;
        }
        for digit in digits() {
            let start = self.start_in_chart(digit);
            let places = chart & self.direction.first_line().moved(0, start);
            board.remove(digit, places.moved(start, self.start));
        }
    }

    fn start_in_chart(&self, digit: Digit) -> usize {
        self.direction.cell(digit.index(), 0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Variant;
    use crate::verify::kernel::DIGITS;
    use crate::verify::tests::seeded;

    /// Every line of nine different digits that goes on from `start` and keeps to `candidates`.
    fn lines_from(start: &[Digit], candidates: &[DigitSet; 9]) -> Vec<[Digit; 9]> {
        if let Ok(line) = start.try_into() {
            return vec![line];
        }
        let unused = candidates[start.len()] - start.iter().copied().collect();
        unused.into_iter().flat_map(|digit| lines_from(&[start, &[digit]].concat(), candidates)).collect()
    }

    /// The candidates that narrowing leaves in a line, which must be all that it touches.
    fn narrowed(line: usize, clue: u8, candidates: [DigitSet; 9]) -> Result<[DigitSet; 9], DeadEnd> {
        let cells = &Variant::Sandwich.figure().lines(0)[line].cells;
        let cells: [Cells; 9] = std::array::from_fn(|place| Cells::of(cells[place].index()));
        let mut board = Board::BLANK;
        for (cell, set) in cells.into_iter().zip(candidates) {
            (DIGITS - set).into_iter().for_each(|digit| board.remove(digit, cell));
        }
        let mut sandwich = CluedLine::new(line, clue);
        sandwich.narrow(&mut board)?;
        assert!(digits().all(|digit| board.places(digit) | sandwich.cells() == Cells::ALL));
        Ok(cells.map(|cell| digits().filter(|&digit| !(board.places(digit) & cell).is_empty()).collect()))
    }

    #[test]
    fn every_order_of_the_digits_fits_one_layout_of_its_own_sum() {
        let lines = lines_from(&[], &[DIGITS; 9]);
        let mut orders_by_sum = [0; 256];
        for line in lines {
            let chart: Cells = (0..9).map(|place| Direction::Row.cell(line[place].index(), place)).collect();
            let layouts = Direction::Row.layouts(Sandwich::sum_of(line));
            assert_eq!(layouts.iter().filter(|&&layout| (chart - layout).is_empty()).count(), 1);
            orders_by_sum[usize::from(Sandwich::sum_of(line))] += 1;
        }
        for clue in 0..=u8::MAX {
            assert_eq!(Direction::Row.layouts(clue).is_empty(), orders_by_sum[usize::from(clue)] == 0);
        }
    }

    #[test]
    fn a_clue_of_35_puts_the_crusts_at_the_ends() {
        let mut expected = [Sandwich::FILLING; 9];
        (expected[0], expected[8]) = (Sandwich::CRUSTS, Sandwich::CRUSTS);
        for line in 0..18 {
            assert_eq!(narrowed(line, 35, [DIGITS; 9]), Ok(expected));
        }
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn narrowing_keeps_every_line_that_makes_the_clue(line in 0..18usize, clue in 0..=35u8, sets: [u16; 9]) {
            let candidates = sets.map(|bits| DigitSet::from_bits(bits) & DIGITS);
            let with_clue = |candidates| {
                lines_from(&[], &candidates).into_iter().filter(|&line| Sandwich::sum_of(line) == clue).collect::<Vec<_>>()
            };
            let kept = narrowed(line, clue, candidates).map(with_clue).unwrap_or_default();
            prop_assert_eq!(kept, with_clue(candidates));
        }

        #[test]
        fn a_full_line_passes_its_own_sum_and_no_other(
            line in 0..18usize,
            order in Just(digits().collect::<Vec<_>>()).prop_shuffle(),
        ) {
            let order: [Digit; 9] = order.try_into().unwrap();
            for clue in 0..=36 {
                prop_assert_eq!(narrowed(line, clue, order.map(DigitSet::of)).is_ok(), clue == Sandwich::sum_of(order));
            }
        }
    }
}
