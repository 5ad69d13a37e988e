//! Innies and outies: the cells by which some cages fall short of a run of units, or stick out of it.

use arrayvec::ArrayVec;

use crate::logic::Board;
use crate::logic::deduction::Deduction;
use crate::logic::places::Places;
use crate::logic::runs::{Balance, MOST_BLANKS};
use crate::model::{Cell, DigitSet, Unit};

pub(in crate::logic) fn single_innie(board: &Board, balance: &Balance) -> Option<Deduction> {
    let (&[cell], []) = (&balance.innies[..], &balance.outies[..]) else { return None };
    Some(Deduction::placing(units(board, balance), cell, board.candidate_worth(cell, balance.difference)?))
}

pub(in crate::logic) fn single_outie(board: &Board, balance: &Balance) -> Option<Deduction> {
    let ([], &[cell]) = (&balance.innies[..], &balance.outies[..]) else { return None };
    Some(Deduction::placing(units(board, balance), cell, board.candidate_worth(cell, -balance.difference)?))
}

pub(in crate::logic) fn hidden_cage(board: &Board, balance: &Balance) -> Option<Deduction> {
    if balance.innies.is_empty() || balance.outies.is_empty() { unused_notes(board, balance) } else { None }
}

pub(in crate::logic) fn difference(board: &Board, balance: &Balance) -> Option<Deduction> {
    if balance.innies.is_empty() || balance.outies.is_empty() { None } else { unused_notes(board, balance) }
}

fn units<'b>(board: &'b Board, balance: &Balance) -> impl Iterator<Item = &'b Unit> {
    board.cages().runs[balance.run].units.iter().map(|&unit| &board.figure()[unit])
}

/// Strikes the notes that no way of striking the balance uses.
fn unused_notes(board: &Board, balance: &Balance) -> Option<Deduction> {
    let cells: ArrayVec<Cell, MOST_BLANKS> = balance.cells().collect();
    let term = |(index, &cell): (usize, &Cell)| Term {
        sign: if index < balance.innies.len() { 1 } else { -1 },
        notes: board.candidates(cell),
        peers: (0..index).filter(|&earlier| board.sees(cell, cells[earlier])).collect(),
        chosen: DigitSet::EMPTY,
        usable: DigitSet::EMPTY,
    };
    let mut terms: ArrayVec<Term, MOST_BLANKS> = cells.iter().enumerate().map(term).collect();
    choose(&mut terms, 0, balance.difference);
    let digits = terms.iter().fold(DigitSet::EMPTY, |digits, term| digits | term.usable);
    let excluded = balance.cells().zip(&terms).map(|(cell, term)| (cell, term.notes - term.usable));
    Deduction::new(board, units(board, balance), digits, balance.cells(), excluded)
}

/// One blank of a balance. Unlike cage mates, two may hold the same digit unless they see each other.
struct Term {
    sign: i32,
    notes: DigitSet,
    /// The earlier terms that it sees.
    peers: Places,
    chosen: DigitSet,
    usable: DigitSet,
}

/// Tries every way in which the terms from `index` on make `rest`, and records the digits that they use.
fn choose(terms: &mut [Term], index: usize, rest: i32) {
    let Term { sign, notes, peers, .. } = terms[index];
    let free = peers.iter().fold(notes, |free, peer| free - terms[peer].chosen);
    if index + 1 < terms.len() {
        for digit in free {
            terms[index].chosen = DigitSet::of(digit);
            choose(terms, index + 1, rest - sign * i32::from(digit.get()));
        }
    } else if let Some(digit) = super::digit_worth(sign * rest).filter(|&digit| free.contains(digit)) {
        terms[index].chosen = DigitSet::of(digit);
        terms.iter_mut().for_each(|term| term.usable |= term.chosen);
    }
}
