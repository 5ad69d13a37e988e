//! The law of leftovers: the innies of some lines and regions hold the same digits as their outies.

use crate::logic::deduction::Deduction;
use crate::logic::{Board, Leftovers};
use crate::model::{Cell, DigitSet};

pub(super) fn find(board: &Board, Leftovers { lines, innies, outies }: &Leftovers) -> Option<Deduction> {
    let lines = lines.iter().map(|&line| &board.figure()[line]);
    let place = |known: &[Cell], other: &[Cell]| {
        (board.placed_in(known) - board.placed_in(other)).into_iter().find_map(|digit| {
            let mut places = other.iter().filter(|&&cell| board.candidates(cell).contains(digit));
            let (Some(&cell), None) = (places.next(), places.next()) else { return None };
            let witness = known.iter().copied().find(|&cell| board.digit(cell) == Some(digit));
            Some(Deduction::placing(lines.clone(), cell, digit).witnessed_by(witness))
        })
    };
    let strike = |known: &[Cell], other: &[Cell]| {
        let possible = known.iter().fold(board.placed_in(known), |digits, &cell| digits | board.candidates(cell));
        let noted = other.iter().fold(DigitSet::EMPTY, |digits, &cell| digits | board.candidates(cell));
        let lacking = noted - possible;
        let excluded = other.iter().map(|&cell| (cell, lacking));
        Deduction::new(board, lines.clone(), lacking, known.iter().copied(), excluded)
    };
    place(innies, outies)
        .or_else(|| place(outies, innies))
        .or_else(|| strike(innies, outies))
        .or_else(|| strike(outies, innies))
}
