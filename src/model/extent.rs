//! The sizes of kakuros. Users bring kakuros in far more sizes than could each have a row in the table of variants.

use std::ops::RangeInclusive;

/// A kakuro's rows and columns, without its top row and left column of sums.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Extent {
    /// From 2 to 30.
    pub rows: u8,
    /// From 2 to 30.
    pub columns: u8,
}

/// A table of names by rows and then by columns, for a list of the lengths that a side may have.
macro_rules! names {
    ($lengths:tt) => { names!($lengths by $lengths) };
    ([$($rows:literal)+] by $lengths:tt) => { [$(names!($rows rows by $lengths)),+] };
    ($rows:literal rows by [$($columns:literal)+]) => { [$(concat!("kakuro", $rows, "x", $columns)),+] };
}

const LENGTH_COUNT: usize = (*Extent::LENGTHS.end() - *Extent::LENGTHS.start()) as usize + 1;

static NAMES: [[&str; LENGTH_COUNT]; LENGTH_COUNT] =
    names!([2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30]);

impl Extent {
    /// The rows, or the columns, that a kakuro may have.
    pub(crate) const LENGTHS: RangeInclusive<u8> = 2..=30;
    pub(super) const COUNT: usize = LENGTH_COUNT * LENGTH_COUNT;

    pub(super) const fn square(side: u8) -> Self {
        Self { rows: side, columns: side }
    }

    /// The size in a name such as `kakuro11x19`, which must be in lower case.
    pub(super) fn named(name: &str) -> Option<Self> {
        let (rows, columns) = name.strip_prefix("kakuro")?.split_once(['x', '×'])?;
        let length = |text: &str| text.parse().ok().filter(|length| Self::LENGTHS.contains(length));
        Some(Self { rows: length(rows)?, columns: length(columns)? })
    }

    /// The name of the variant of this size.
    pub(super) const fn name(self) -> &'static str {
        NAMES.as_flattened()[self.index()]
    }

    /// Its place, below [`Self::COUNT`], in a table of all sizes.
    pub(super) const fn index(self) -> usize {
        let least = *Self::LENGTHS.start();
        (self.rows - least) as usize * LENGTH_COUNT + (self.columns - least) as usize
    }

    /// The number of its squares, white or not.
    pub(crate) const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }
}
