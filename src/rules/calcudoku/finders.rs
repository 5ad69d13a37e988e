//! What a person deduces from one cage, by the combinations that make its target.
//!
//! | technique | `units` | `digits` | `witnesses` |
//! |---|---|---|---|
//! | a step that places a digit | none | the digit | none |
//! | a digit that a cage needs | the line | those needed | their places in the line |
//! | a digit that a cage must hold | the line | those that it must hold | their places in the line |
//! | other steps | none | those that are left | none |

use super::CalcudokuRule;
use super::fit::{Fit, KnownCage, digits_of};
use crate::logic::{Board, Deduction, Reasoning};
use crate::model::{DigitSet, Puzzle};
use crate::rules::Multiset;

/// A person can keep this many combinations in mind at once.
pub(super) const FEW: usize = 4;
/// The points for working out one combination of a cage of three cells or more. People know those of two by heart.
const COMBINATION_PRICE: u32 = 4;
/// Nobody lists more combinations than this: such a cage is left until some of it is filled.
const MOST_LISTED: usize = 30;

impl Reasoning for CalcudokuRule {
    fn places_to_look(&self, puzzle: &Puzzle) -> usize {
        puzzle.arithmetic_cages().count()
    }

    fn reading_price(&self, puzzle: &Puzzle) -> u32 {
        let long = puzzle.arithmetic_cages().filter(|cage| cage.cells.len() > 2);
        let listed: usize = long.map(|cage| cage.combinations(puzzle.figure()).len().min(MOST_LISTED)).sum();
        COMBINATION_PRICE * listed as u32
    }
}

impl Fit {
    /// Whether a person can go through the cage's ways. Two blanks are easy however many combinations they have, since
    /// each digit has only a partner or two.
    fn is_easy(&self) -> bool {
        self.blanks.len() <= 2 || self.fitting.len() <= FEW
    }

    /// Fills the first blank that has one usable digit.
    fn placing(&self) -> Option<Deduction> {
        let mut blanks = self.blanks.iter().zip(self.usable);
        blanks.find_map(|(&cell, usable)| Some(Deduction::placing([], cell, usable.only()?)))
    }

    /// Strikes from every blank the digits that are in none of `combinations`.
    fn striking_all_but(&self, combinations: &[Multiset], board: &Board) -> Option<Deduction> {
        let digits = digits_of(combinations);
        Deduction::new(board, [], digits, [], self.blanks.iter().map(|&cell| (cell, board.figure().digits() - digits)))
    }

    /// Strikes the unusable notes of the first blank that has any.
    fn striking_in_one_cell(&self, board: &Board) -> Option<Deduction> {
        let (&cell, usable) = self.blanks.iter().zip(self.usable).find(|&(&cell, it)| it != board.candidates(cell))?;
        Deduction::new(board, [], usable, [], [(cell, board.candidates(cell) - usable)])
    }

    /// The fitting combinations that have all of `digits`.
    pub(super) fn fitting_with(&self, digits: DigitSet) -> impl Iterator<Item = &Multiset> + Clone {
        self.fitting.iter().filter(move |combination| digits.is_subset(combination.digits()))
    }
}

pub(crate) fn last_cell(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    if cage.blanks(board).count() == 1 { cage.fit(board).placing() } else { None }
}

pub(crate) fn one_digit(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    Some(cage.fit(board)).filter(|fit| fit.is_easy())?.placing()
}

pub(crate) fn one_way(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let fit = cage.fit(board);
    if fit.listed.len() == 1 { fit.striking_all_but(&fit.listed, board) } else { None }
}

/// Strikes the digits that are in no combination. The notes are taken into account only if few combinations fit them.
/// Otherwise the struck digit is still easy to see: it is no factor of a product, or is too high or too low for a sum.
pub(crate) fn few_ways(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let fit = cage.fit(board);
    fit.striking_all_but(if fit.fitting.len() <= FEW { &fit.fitting } else { &fit.listed }, board)
}

pub(crate) fn by_notes(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    Some(cage.fit(board)).filter(|fit| fit.is_easy())?.striking_in_one_cell(board)
}

pub(crate) fn many_ways(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let fit = cage.fit(board);
    fit.placing().or_else(|| fit.striking_in_one_cell(board))
}

/// A digit that every arrangement puts in one line leaves the rest of that line.
pub(crate) fn needs(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let fit = cage.fit(board);
    fit.lines.iter().filter(|(_, needed)| !needed.is_empty()).find_map(|&(line, needed)| {
        let line = &board.figure()[line];
        let noted = line.cells.iter().copied().filter(|&cell| !(board.candidates(cell) & needed).is_empty());
        let outside = noted.clone().filter(|cell| !fit.blanks.contains(cell)).map(|cell| (cell, needed));
        Deduction::new(board, [line], needed, noted.filter(|cell| fit.blanks.contains(cell)), outside)
    })
}

/// A digit whose places in a line all lie in the cage rules out the combinations that lack it.
pub(crate) fn holds(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let fit = cage.fit(board);
    fit.lines.iter().find_map(|&(line, _)| {
        let line = &board.figure()[line];
        let outside = line.cells.iter().filter(|cell| !fit.blanks.contains(cell));
        let held = outside.fold(board.missing(line), |held, &cell| held - board.candidates(cell));
        let left = Some(fit.fitting_with(held)).filter(|left| !held.is_empty() && left.clone().count() <= FEW)?;
        let unused = board.figure().digits() - digits_of(left);
        let inside = fit.blanks.iter().copied().filter(|cell| line.cells.contains(cell));
        let places = inside.filter(|&cell| !(board.candidates(cell) & held).is_empty());
        Deduction::new(board, [line], held, places, fit.blanks.iter().map(|&cell| (cell, unused)))
    })
}
