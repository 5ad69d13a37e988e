//! Sets of the cells of one 9×9 grid, and the moves that act on all their cells at once.

use std::iter;

use crate::model::set_operators;

/// A set of cells: bit `9 * row + column` stands for that cell, and the bits from 81 up are clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells(u128);

/// One of a cell's four coordinates, each 0, 1 or 2. They are the digits of its number in base 3:
/// `27 * band + 9 * row + 3 * stack + column`.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    stride: usize,
    /// The cells in which this coordinate is 0.
    firsts: u128,
}

impl Axis {
    /// Which column of its box a cell is in.
    pub const COLUMN: Self = Self::new(1);
    /// Which box, from the left.
    pub const STACK: Self = Self::new(3);
    /// Which row of its box.
    pub const ROW: Self = Self::new(9);
    /// Which box, from the top.
    pub const BAND: Self = Self::new(27);

    const fn new(stride: usize) -> Self {
        let (mut firsts, mut cell) = (0, 0);
        while cell < 81 {
            if (cell / stride).is_multiple_of(3) {
                firsts |= 1 << cell;
            }
            cell += 1;
        }
        Self { stride, firsts }
    }
}

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);
    pub const TOP_ROW: Self = Self(Axis::ROW.firsts & Axis::BAND.firsts);
    pub const LEFT_COLUMN: Self = Self(Axis::COLUMN.firsts & Axis::STACK.firsts);

    pub fn of(cell: usize) -> Self {
        Self(1 << cell)
    }

    /// The cells of the top-left corner, `height` rows by `width` columns.
    pub fn corner(height: usize, width: usize) -> Self {
        let rows = (1 << (9 * height)) - 1;
        let columns = Self::LEFT_COLUMN.0 * ((1 << width) - 1);
        Self(rows & columns)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// The cells' numbers, rising.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        bits(self.0 as u64).chain(bits((self.0 >> 64) as u64).map(|bit| bit + 64))
    }

    /// Slides the set so that cell `from` lands on cell `to`. The caller keeps every cell inside the grid.
    #[inline]
    pub fn moved(self, from: usize, to: usize) -> Self {
        Self(self.0.rotate_left(to.wrapping_sub(from) as u32))
    }

    /// Takes every cell one step along `axis`, the last round to the first.
    #[inline]
    pub fn turned(self, Axis { stride, firsts }: Axis) -> Self {
        Self((self.0 << stride) & (Self::ALL.0 - firsts) | (self.0 >> (2 * stride)) & firsts)
    }

    /// These cells, and those that differ from one of them along `axis` alone.
    #[inline]
    pub fn spread(self, Axis { stride, firsts }: Axis) -> Self {
        let firsts = (self.0 | self.0 >> stride | self.0 >> (2 * stride)) & firsts;
        Self(firsts | firsts << stride | firsts << (2 * stride))
    }

    /// The cells that share a box with one of these, other than themselves.
    #[inline]
    pub fn box_mates(self) -> Self {
        let mates = |cells: Self, axis| (cells | cells.turned(axis)).turned(axis);
        let beside = mates(self, Axis::COLUMN);
        beside | mates(self | beside, Axis::ROW)
    }

    /// Whether every row and every column holds one of these cells.
    #[inline]
    pub fn meets_every_line(self) -> bool {
        // Adding eight ones to a row's first eight bits carries into its ninth exactly when one of them is set.
        let ninths = Self::LEFT_COLUMN.0 << 8;
        let eights = Self::ALL.0 - ninths;
        let rows = ((self.0 & eights) + eights) | self.0;
        // The bands are laid over each other, and then the three rows that are left.
        let band = self.0 | self.0 >> 27 | self.0 >> 54;
        let columns = band | band >> 9 | band >> 18;
        (rows & ninths == ninths) & (columns & Self::TOP_ROW.0 == Self::TOP_ROW.0)
    }
}

/// The numbers of the bits that are set, rising.
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        (word != 0).then(|| {
            let lowest = word.trailing_zeros() as usize;
            word &= word - 1;
            lowest
        })
    })
}

set_operators!(Cells);

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::btree_set;
    use proptest::prelude::*;

    use super::*;
    use crate::verify::tests::seeded;

    fn all_where(keep: impl Fn(usize) -> bool) -> Cells {
        (0..81).filter(|&cell| keep(cell)).collect()
    }

    #[test]
    fn a_corner_moves_as_a_block() {
        let block = Cells::corner(2, 3).moved(0, 69);
        assert_eq!(block.iter().collect::<Vec<_>>(), [69, 70, 71, 78, 79, 80]);
        assert_eq!(block.moved(69, 0), Cells::corner(2, 3));
        assert_eq!(Cells::corner(9, 9), Cells::ALL);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn whole_sets_move_as_their_cells_would(set in btree_set(0..81usize, 0..40)) {
            let cells: Cells = set.iter().copied().collect();
            prop_assert!(cells.iter().eq(set.iter().copied()));

            for axis in [Axis::COLUMN, Axis::STACK, Axis::ROW, Axis::BAND] {
                let first = |cell: usize| cell - cell / axis.stride % 3 * axis.stride;
                let next = |cell: usize| first(cell) + (cell / axis.stride + 1) % 3 * axis.stride;
                prop_assert_eq!(cells.turned(axis), cells.iter().map(next).collect());
                prop_assert_eq!(cells.spread(axis), all_where(|a| cells.iter().any(|b| first(a) == first(b))));
            }

            let are_mates = |a: usize, b: usize| a != b && a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
            prop_assert_eq!(cells.box_mates(), all_where(|a| cells.iter().any(|b| are_mates(a, b))));

            let meets = |line| cells.iter().any(|cell| cell / 9 == line) && cells.iter().any(|cell| cell % 9 == line);
            prop_assert_eq!(cells.meets_every_line(), (0..9).all(meets));
        }
    }
}
