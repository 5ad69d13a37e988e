//! Sets of the cells of one 9×9 grid.

use std::iter;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of cells: bit `9 * row + column` stands for that cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells(pub u128);

#[derive(Clone, Copy)]
pub(super) struct Axis {
    stride: u32,
    last: u128,
}

impl Axis {
    pub const COLUMN: Self = Self::new(1);
    pub const STACK: Self = Self::new(3);
    pub const ROW: Self = Self::new(9);
    pub const BAND: Self = Self::new(27);

    const fn new(stride: u32) -> Self {
        let (mut last, mut cell) = (0, 0);
        while cell < 81 {
            last |= ((cell / stride % 3 == 2) as u128) << cell;
            cell += 1;
        }
        Self { stride, last }
    }
}

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);
    pub const TOP_ROW: Self = Self(0x1ff);
    pub const LEFT_COLUMN: Self = Self(Self::ALL.0 / 0x1ff);

    pub const fn of(cell: usize) -> Self {
        Self(1 << cell)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, cell: usize) -> bool {
        !(self & Self::of(cell)).is_empty()
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            (self.0 != 0).then(|| {
                let cell = self.0.trailing_zeros() as usize;
                self.0 &= self.0 - 1;
                cell
            })
        })
    }

    #[inline(always)]
    pub fn turned(self, Axis { stride, last }: Axis) -> Self {
        Self((self.0 & !last) << stride | (self.0 & last) >> (2 * stride))
    }

    #[inline(always)]
    pub fn mates(self, axis: Axis) -> Self {
        (self | self.turned(axis)).turned(axis)
    }

    #[inline(always)]
    pub fn spread(self, axis: Axis) -> Self {
        let firsts = (self.0 | self.0 >> axis.stride | self.0 >> (2 * axis.stride)) & (axis.last >> (2 * axis.stride));
        Self(firsts | firsts << axis.stride | firsts << (2 * axis.stride))
    }

    #[inline(always)]
    pub fn box_mates(self) -> Self {
        let beside = self.mates(Axis::COLUMN);
        beside | (self | beside).mates(Axis::ROW)
    }

    pub fn moved(self, from: usize, to: usize) -> Self {
        Self(self.0 >> from << to)
    }

    pub fn meets_every_line(self) -> bool {
        let ends = Self::LEFT_COLUMN.0 << 8;
        let rest = Self::ALL.0 - ends;
        let rows = ((self.0 & rest) + rest) | self.0;
        let band = (self.0 | self.0 >> 27 | self.0 >> 54) as u32;
        let columns = band | band >> 9 | band >> 18;
        (rows & ends == ends) & (columns & 0x1ff == 0x1ff)
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}
