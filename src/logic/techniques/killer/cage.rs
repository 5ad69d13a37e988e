//! What the sets of digits that make one cage's sum rule out.

use super::fit::Fit;
use crate::logic::cages::KnownCage;
use crate::logic::deduction::Deduction;
use crate::logic::places::Places;
use crate::logic::{Board, CageWays, Technique};
use crate::model::{Digit, DigitSet};

pub(in crate::logic) fn one_set(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    if sets_by_digits(board, cage).count() == 1 { any_sets(board, cage) } else { None }
}

/// Strikes the digits that are in no set, going by the sum and the cage's placed digits alone.
pub(in crate::logic) fn any_sets(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let digits = sets_by_digits(board, cage).fold(DigitSet::EMPTY, |digits, set| digits | set);
    let excluded = cage.cells.iter().map(|&cell| (cell, board.figure().digits() - digits));
    Deduction::new(board, [], digits, cage.cells.iter().copied(), excluded)
}

/// Strikes the notes that no way of filling the cage uses.
pub(in crate::logic) fn by_notes(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let usable = Fit::new(board, cage).usable;
    let digits = usable.iter().fold(DigitSet::EMPTY, |digits, &usable| digits | usable);
    let excluded = cage.cells.iter().zip(usable).map(|(&cell, usable)| (cell, board.figure().digits() - usable));
    Deduction::new(board, [], digits, cage.cells.iter().copied(), excluded)
}

/// A digit that is in every set leaves each cell that sees all its places in the cage.
pub(in crate::logic) fn needs(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let figure = board.figure();
    let needed = Fit::new(board, cage).sets().fold(figure.digits() - board.placed_in(cage.cells), |all, set| all & set);
    let places = |digit: Digit| -> Places {
        (0..cage.cells.len()).filter(|&place| board.candidates(cage.cells[place]).contains(digit)).collect()
    };
    needed.into_iter().find_map(|digit| {
        let cells = places(digit).of_cells(cage.cells);
        // Digits with the same places are one thought.
        let digits: DigitSet = needed.into_iter().filter(|&other| places(other) == places(digit)).collect();
        let noted = figure.cells().filter(|&cell| !(board.candidates(cell) & digits).is_empty());
        let peers = noted.filter(|&cell| cells.clone().all(|place| board.sees(cell, place)));
        Deduction::new(board, [], digits, cells.clone(), peers.map(|cell| (cell, digits)))
    })
}

/// What `technique` sees in a cage.
pub(in crate::logic) fn describe(technique: Technique, board: &Board, cage: &KnownCage) -> CageWays {
    let sets = if technique < Technique::CageNotes {
        sets_by_digits(board, cage).collect()
    } else {
        Fit::new(board, cage).sets().collect()
    };
    CageWays { cells: cage.cells.to_vec(), sum: cage.sum, sets }
}

fn sets_by_digits(board: &Board, cage: &KnownCage) -> impl Iterator<Item = DigitSet> {
    let placed = board.placed_in(cage.cells);
    cage.sets.iter().copied().filter(move |&set| placed.is_subset(set))
}
