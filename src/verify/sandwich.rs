//! What a sandwich clue rules out in its line.

use std::sync::LazyLock;

use super::board::{Board, DeadEnd};
use super::cells::Cells;
use crate::model::DigitSet;

#[derive(Clone, Copy)]
struct Direction {
    first_line: Cells,
    across: usize,
    along: usize,
}

const DIRECTIONS: [Direction; 2] = [
    Direction { first_line: Cells::TOP_ROW, across: 9, along: 1 },
    Direction { first_line: Cells::LEFT_COLUMN, across: 1, along: 9 },
];

static LAYOUTS: LazyLock<[[Vec<Cells>; 36]; 2]> = LazyLock::new(|| DIRECTIONS.map(layouts));

fn layouts(direction: Direction) -> [Vec<Cells>; 36] {
    let mut by_sum = [const { Vec::new() }; 36];
    for filling in (0..128).map(|bits| DigitSet::from_bits(bits << 1)) {
        for first in 0..8 - filling.len() {
            let last = first + filling.len() + 1;
            let digits_at = |place| match place {
                _ if place == first || place == last => DigitSet::CRUSTS,
                _ if (first..last).contains(&place) => filling,
                _ => !(filling | DigitSet::CRUSTS),
            };
            let cells = (0..9).flat_map(|place| {
                digits_at(place)
                    .into_iter()
                    .map(move |digit| digit.index() * direction.across + place * direction.along)
            });
            by_sum[usize::from(filling.sum())].push(cells.collect());
        }
    }
    by_sum
}

#[derive(Clone)]
pub(super) struct Sandwich {
    line: usize,
    layouts: &'static [Cells],
    alive: u64,
}

impl Sandwich {
    pub fn new(line: usize, clue: u8) -> Self {
        let layouts = LAYOUTS[line / 9].get(usize::from(clue)).map_or(&[][..], Vec::as_slice);
        Self { line, layouts, alive: (1 << layouts.len()) - 1 }
    }

    pub fn narrow(&mut self, board: &mut Board) -> Result<(), DeadEnd> {
        let Direction { first_line, across, .. } = DIRECTIONS[self.line / 9];
        let start = self.line % 9 * across;
        let mut chart = Cells::NONE;
        for (digit, places) in board.places.iter().enumerate() {
            chart = chart | (places.moved(start, 0) & first_line).moved(0, digit * across);
        }
        let mut allowed = Cells::NONE;
        for index in Cells(self.alive.into()).iter() {
            if (chart & self.layouts[index]).meets_every_line() {
                allowed = allowed | self.layouts[index];
            } else {
                self.alive &= !(1 << index);
            }
        }
        if self.alive == 0 {
            return Err(DeadEnd);
        }
        for (digit, places) in board.places.iter_mut().enumerate() {
            *places = *places - (first_line - allowed.moved(digit * across, 0)).moved(0, start);
        }
        Ok(())
    }
}
