//! What follows for one digit from its *homes*, the cells in which it may still stand.
//!
//! There is no branch and no table here, so the compiler can run several digits side by side in one vector.

use super::cells::{Band, COLUMN, Cells, FULL, GUARDS, ROW, STRIDE};

/// The homes that are left if the digit takes those that are not `open` to another digit, and must stand once in
/// every row, column and box. If it cannot, some row is left without a home, at once or on the next call.
#[inline(always)]
pub(super) fn narrow(homes: Cells, open: Cells) -> Cells {
    let taken = homes - open;
    match_columns(Cells::from_fn(|band| match_rows(take_rows(homes.0[band], taken.0[band]))))
}

/// The homes that are the only one in their row.
///
/// Repeated calls of [`narrow`] make the only home in a box or column one of these too.
#[inline(always)]
pub(super) fn lone(homes: Cells) -> Cells {
    Cells::from_fn(|band| homes.0[band] & !whole_rows(all_but_first(homes.0[band])))
}

/// The whole of each row in which `band` has a cell.
#[inline(always)]
pub(super) fn whole_rows(band: Band) -> Band {
    let carries = (band + FULL) & GUARDS;
    carries - (carries >> 9)
}

/// `band` without the first cell of each row.
#[inline(always)]
fn all_but_first(band: Band) -> Band {
    band & ((band | GUARDS) - COLUMN)
}

/// In each row that has a `taken` home, only the first such is left. A second is left with no digit at all.
#[inline(always)]
fn take_rows(homes: Band, taken: Band) -> Band {
    homes & !whole_rows(taken) | taken & !all_but_first(taken)
}

/// Pairs a band's rows with its boxes, one to one, and drops the homes that no pairing uses.
///
/// A row meets a box in a *triad* of three cells, noted in the triad's first bit. The digit can stand in a triad only
/// if the other two rows can take the other two boxes, one way round or the other.
#[inline(always)]
fn match_rows(homes: Band) -> Band {
    const TRIADS: Band = 0b001_001_001 * COLUMN;
    let next_row = |triads: Band| triads >> STRIDE | triads << (2 * STRIDE);

    let triads = (homes | homes >> 1 | homes >> 2) & TRIADS;
    let next_box = (triads >> 3 | triads << 6) & TRIADS;
    let last_box = (triads >> 6 | triads << 3) & TRIADS;
    let usable = next_row(next_box & next_row(last_box) | last_box & next_row(next_box)) & TRIADS;
    homes & (usable * 0b111)
}

/// Does for each stack of three boxes and its columns what [`match_rows`] does for a band.
#[inline(always)]
fn match_columns(homes: Cells) -> Cells {
    let columns = homes.0.map(|band| (band | band >> STRIDE | band >> (2 * STRIDE)) & ROW);
    let next_column = columns.map(|columns| columns >> 1 & 0b011_011_011 | columns << 2 & 0b100_100_100);
    let last_column = columns.map(|columns| columns >> 2 & 0b001_001_001 | columns << 1 & 0b110_110_110);
    let usable = Cells::from_fn(|band| {
        let (one, other) = ((band + 1) % 3, (band + 2) % 3);
        (next_column[one] & last_column[other] | last_column[one] & next_column[other]) * COLUMN
    });
    homes & usable
}

#[cfg(test)]
mod tests {
    use super::super::cells::Spot;
    use super::*;

    fn cells_where(test: impl Fn(usize, usize) -> bool) -> Cells {
        (0..81).filter(|offset| test(offset / 9, offset % 9)).map(Spot::at).collect()
    }

    /// Whether the 3×3 `matrix`, a bit for each line and box, has a one-to-one pairing of `line` with `in_box`.
    fn pairs(matrix: u16, line: usize, in_box: usize) -> bool {
        let pairings = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        pairings.iter().any(|boxes| boxes[line] == in_box && (0..3).all(|line| has(matrix, line, boxes[line])))
    }

    fn has(matrix: u16, line: usize, in_box: usize) -> bool {
        matrix >> (line * 3 + in_box) & 1 == 1
    }

    #[test]
    fn exactly_the_triads_of_some_pairing_are_left() {
        for matrix in 0..512 {
            let across = |test: fn(_, _, _) -> bool| cells_where(|row, column| test(matrix, row % 3, column / 3));
            assert_eq!(match_rows(across(has).0[0]), across(pairs).0[0], "{matrix:09b}");
            let down = |test: fn(_, _, _) -> bool| cells_where(|row, column| test(matrix, column % 3, row / 3));
            assert_eq!(match_columns(down(has)), down(pairs), "{matrix:09b}");
        }
    }

    #[test]
    fn a_taken_cell_clears_its_row_column_and_box() {
        for (y, x) in (0..81).map(|offset| (offset / 9, offset % 9)) {
            let open = cells_where(|row, column| (row, column) != (y, x));
            let seen = cells_where(|row, column| row == y || column == x || (row / 3, column / 3) == (y / 3, x / 3));
            let homes = narrow(Cells::ALL, open);
            assert_eq!(homes, Cells::ALL - (seen & open));
            assert_eq!(lone(homes), Cells::ALL - open);
        }
    }
}
