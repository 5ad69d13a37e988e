//! Drawing a kakuro's blocks, so that its runs are as long as those of published ones.

use std::iter;

use crate::generate::Stream;
use crate::model::{Position, Puzzle, Variant};
use crate::rules::kakuro::LONGEST_RUN;

/// Of 100 published runs, those of 2, 3, 4, 5 and 6 cells, and the longer ones.
const SHARES: [usize; 6] = [41, 26, 16, 10, 4, 3];
/// The runs that 100 squares should have.
const RUNS_PER_100: usize = 47;
const MOST_WHITE_PERCENT: usize = 79;
/// More blocks in a line would look like a hole in the grid, or like a smaller grid.
const MOST_BLOCKS_IN_LINE: usize = 5;
/// What a fault adds to the misfit, in which a run too many or too few counts 100.
const FAULT: usize = 300;
/// A flip may raise the misfit by less than this.
const SLACK: usize = 600;
const FLIPS_PER_SQUARE: usize = 10;
const MOST_BATCHES: usize = 20;

/// The side of the largest kakuro that has a recipe.
const MOST_LINES: usize = 15;

/// A puzzle that is only its blocks, with at least `white_percent` of its squares white.
pub(super) fn draw(variant: Variant, white_percent: usize, stream: &mut Stream) -> Option<Puzzle> {
    let side = usize::from(variant.spec().shape.grid_lengths().0);
    let (squares, mut pattern) = (side * side, Pattern::white(side));
    let mut misfit = pattern.census().misfit(squares);
    for _ in 0..MOST_BATCHES {
        for _ in 0..FLIPS_PER_SQUARE * squares {
            let (flipped, limit) = (pattern.flipped(stream.below(squares)), misfit + stream.below(SLACK));
            if 100 * flipped.white_count() >= white_percent * squares
                && let new_misfit = flipped.census().misfit(squares)
                && new_misfit <= limit
                && flipped.is_joined()
            {
                (pattern, misfit) = (flipped, new_misfit);
            }
        }
        if pattern.census().faults == 0 && 100 * pattern.white_count() <= MOST_WHITE_PERCENT * squares {
            // Positions count the row and the column of sums.
            let is_block = |Position { row, column }| pattern.rows[usize::from(row) - 1] >> (column - 1) & 1 == 0;
            return Some(Puzzle::with_blocks(variant, is_block));
        }
    }
    None
}

/// The white squares, which are the same under a half turn. Each is a bit of its row, and again of its column.
#[derive(Clone, Copy)]
struct Pattern {
    side: usize,
    rows: [u16; MOST_LINES],
    columns: [u16; MOST_LINES],
}

impl Pattern {
    fn white(side: usize) -> Self {
        let mut lines = [0; MOST_LINES];
        lines[..side].fill((1 << side) - 1);
        Self { side, rows: lines, columns: lines }
    }

    /// With a square and its image turned from white to block, or the other way round.
    fn flipped(mut self, square: usize) -> Self {
        let image = self.side * self.side - 1 - square;
        for square in iter::once(square).chain((image != square).then_some(image)) {
            let (row, column) = (square / self.side, square % self.side);
            self.rows[row] ^= 1 << column;
            self.columns[column] ^= 1 << row;
        }
        self
    }

    fn white_count(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    fn is_joined(&self) -> bool {
        // It has an empty row above and below the pattern's.
        let mut reached = [0; MOST_LINES + 2];
        if let Some(row) = self.rows.iter().position(|&row| row != 0) {
            reached[row + 1] = 1 << self.rows[row].trailing_zeros();
        }
        loop {
            let before = reached;
            for (row, white) in (1..).zip(&self.rows[..self.side]) {
                let within = reached[row];
                reached[row] = (within | within << 1 | within >> 1 | reached[row - 1] | reached[row + 1]) & white;
            }
            if reached == before {
                return reached[1..=MOST_LINES] == self.rows;
            }
        }
    }

    fn census(&self) -> Census {
        let mut census = Census::default();
        for &line in self.rows[..self.side].iter().chain(&self.columns[..self.side]) {
            for length in stretches(line) {
                match length {
                    2..=LONGEST_RUN => census.runs[(length - 2).min(SHARES.len() - 1)] += 1,
                    _ => census.faults += 1,
                }
            }
            let blocks = !line & ((1 << self.side) - 1);
            census.faults += stretches(blocks).filter(|&length| length > MOST_BLOCKS_IN_LINE).count();
        }
        census
    }
}

/// The lengths of the unbroken stretches of bits that are set.
fn stretches(mut line: u16) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        line = line.checked_shr(line.trailing_zeros())?;
        let length = line.trailing_ones();
        line >>= length;
        Some(length as usize)
    })
}

/// What the rows and the columns of a pattern hold.
#[derive(Default)]
struct Census {
    /// By length, as in [`SHARES`].
    runs: [usize; SHARES.len()],
    /// The stretches of white that are too short or too long for a run, and those of too many blocks.
    faults: usize,
}

impl Census {
    fn misfit(&self, squares: usize) -> usize {
        let wanted = squares * RUNS_PER_100 / 100;
        let misses = self.runs.iter().zip(SHARES).map(|(&runs, share)| (100 * runs).abs_diff(share * wanted));
        misses.sum::<usize>() + FAULT * self.faults
    }
}
