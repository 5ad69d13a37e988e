//! Filling a figure by singles. It draws digits and never backtracks, so no seed can lead it into a long search.

use super::general::Singles;
use super::{LeftOut, Stream};
use crate::model::{Figure, Solution};

/// Far more than any figure needs, so that no seed is lost to it in practice.
pub(super) const MOST_ATTEMPTS: usize = 10_000;

pub(super) fn by_singles(figure: &Figure, attempts: usize, stream: &mut Stream) -> Result<Solution, LeftOut> {
    let singles = Singles::new(figure);
    (0..attempts).find_map(|_| attempt(figure, &singles, stream)).ok_or(LeftOut::NotOffered)
}

/// Nothing, if the digits that it draws lead to a dead end.
fn attempt(figure: &Figure, singles: &Singles, stream: &mut Stream) -> Option<Solution> {
    let mut candidates = singles.blank();
    while let Some((cell, digits)) = candidates.narrowest_open_cell() {
        singles.place(&mut candidates, cell, digits.into_iter().nth(stream.below(digits.len()))?).ok()?;
    }
    let digits: Option<Vec<_>> = figure.cells().map(|cell| candidates[cell].only()).collect();
    digits.map(Solution::new)
}
