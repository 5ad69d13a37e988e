//! The recipe's test of whether a layout is too plain for the hard levels.
//!
//! It is frozen with the recipe, and so uses neither of the solvers, which may grow stronger.

use super::ArithmeticCage;
use crate::model::{Digit, DigitSet, Figure, Unit};

/// Whether singles, and each cage taken by itself, narrow every cell to one digit.
pub(super) fn is_plain(figure: &Figure, cages: &[ArithmeticCage]) -> bool {
    let combinations = Vec::from_iter(cages.iter().map(|cage| cage.combinations(figure)));
    let mut candidates = vec![figure.digits(); figure.cell_count()];
    loop {
        let before = candidates.clone();
        for (cage, combinations) in cages.iter().zip(&combinations) {
            let slots = figure.slots(&cage.cells, |cell| candidates[cell.index()]);
            let mut usable = [DigitSet::EMPTY; Digit::MOST];
            for combination in combinations {
                combination.arrange(&slots, &mut |way| usable.iter_mut().zip(way).for_each(|(all, &it)| *all |= it));
            }
            cage.cells.iter().zip(usable).for_each(|(cell, digits)| candidates[cell.index()] = digits);
        }
        figure.units().for_each(|line| narrow_by_singles(line, &mut candidates));
        if candidates == before {
            return candidates.iter().all(|digits| !digits.has_several());
        }
    }
}

fn narrow_by_singles(line: &Unit, candidates: &mut [DigitSet]) {
    let (mut solved, mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
    for digits in line.cells.iter().map(|cell| candidates[cell.index()]) {
        solved |= if digits.has_several() { DigitSet::EMPTY } else { digits };
        (once, twice) = (once | digits, twice | once & digits);
    }
    for cell in &line.cells {
        let digits = &mut candidates[cell.index()];
        if digits.has_several() {
            let only_here = *digits - twice;
            *digits = if only_here.is_empty() { *digits - solved } else { only_here };
        }
    }
}
