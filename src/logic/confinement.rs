//! Why some digits cannot be shared out among as many blanks, or can be in only some ways.
//!
//! By Hall's theorem there is always a reason of one form: a few cells have too few digits or only just enough, or a
//! few digits have too few places or only just enough.

use super::{Board, Places};
use crate::model::{Cell, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Confinement {
    /// These cells can take only these digits.
    OfCells(Vec<Cell>, DigitSet),
    /// These digits can go only in these cells.
    OfDigits(DigitSet, Vec<Cell>),
}

impl Confinement {
    /// All that the notes say when `blanks` are to hold `digits`, with the fewest cells or digits first.
    pub fn all(board: &Board, blanks: &[Cell], digits: DigitSet) -> impl Iterator<Item = Self> {
        let of_cells = move |places: Places| {
            let notes: DigitSet = places.of_cells(blanks).flat_map(|cell| board.candidates(cell)).collect();
            Self::OfCells(places.of_cells(blanks).collect(), notes & digits)
        };
        let of_digits = move |digits: DigitSet| {
            let places = blanks.iter().copied().filter(|&cell| !(board.candidates(cell) & digits).is_empty());
            Self::OfDigits(digits, places.collect())
        };
        (1..=blanks.len()).flat_map(move |size| {
            let sets = digits.subsets().filter(move |set| set.len() == size);
            sets.map(of_digits).chain(Places::all(blanks.len()).subsets(size).map(of_cells))
        })
    }

    /// The plainest reason why `blanks` cannot hold `digits`, one each, if they cannot.
    pub fn shortage(board: &Board, blanks: &[Cell], digits: DigitSet) -> Option<Self> {
        Self::all(board, blanks, digits).find(|it| it.room() < it.size())
    }

    /// The number of cells or digits that are confined.
    pub fn size(&self) -> usize {
        match self {
            Self::OfCells(cells, _) => cells.len(),
            Self::OfDigits(digits, _) => digits.len(),
        }
    }

    /// The number of digits or cells that they are confined to.
    pub fn room(&self) -> usize {
        match self {
            Self::OfCells(_, digits) => digits.len(),
            Self::OfDigits(_, cells) => cells.len(),
        }
    }

    /// Whether there is only just enough room, and `digit` in `cell` would take some of it.
    pub fn rules_out(&self, cell: Cell, digit: Digit) -> bool {
        let takes_room = match self {
            Self::OfCells(cells, digits) => digits.contains(digit) && !cells.contains(&cell),
            Self::OfDigits(digits, cells) => cells.contains(&cell) && !digits.contains(digit),
        };
        takes_room && self.room() == self.size()
    }
}
