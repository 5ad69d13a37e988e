//! Sets of places within a unit or a clue.

use std::iter;

use crate::model::{Cell, Unit, set_operators};

/// Some of a unit's places: bit `p` stands for `unit.cells[p]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places(u16);

impl Places {
    pub const NONE: Self = Self(0);

    /// Every place of a unit with this many.
    pub const fn all(size: usize) -> Self {
        Self(u16::MAX >> (16 - size))
    }

    pub const fn of(place: usize) -> Self {
        Self(1 << place)
    }

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The places strictly between two, of which the first is the lower.
    pub const fn between(first: usize, last: usize) -> Self {
        Self((1 << last) - (2 << first))
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, place: usize) -> bool {
        self.0 >> place & 1 != 0
    }

    /// The place, if there is exactly one.
    pub fn only(self) -> Option<usize> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut rest = self.0;
        iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    pub fn cells(self, unit: &Unit) -> impl Iterator<Item = Cell> + Clone {
        self.of_cells(&unit.cells)
    }

    pub fn of_cells(self, cells: &[Cell]) -> impl Iterator<Item = Cell> + Clone {
        self.iter().map(|place| cells[place])
    }

    /// Every subset of `size` places.
    pub fn subsets(self, size: usize) -> impl Iterator<Item = Self> {
        // Subtracting the whole carries across its gaps, which counts through its subsets.
        let next = move |&subset: &u16| (subset != self.0).then(|| subset.wrapping_sub(self.0) & self.0);
        iter::successors(Some(0), next).map(Self).filter(move |subset| subset.len() == size)
    }
}

set_operators!(Places);

impl FromIterator<usize> for Places {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        places.into_iter().fold(Self::NONE, |all, place| all | Self::of(place))
    }
}
