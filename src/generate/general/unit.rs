//! Naked and hidden singles.

use super::candidates::Candidates;
use super::network::Network;
use crate::generate::solver::Contradiction;
use crate::model::{Cell, DigitSet, Unit};

/// Strikes the digit of a solved cell from its peers, or returns a unit in which some cell is left with none.
pub(super) fn clear_peers<'n>(cell: Cell, candidates: &mut Candidates, network: &'n Network) -> Result<(), &'n [Cell]> {
    let digit = candidates[cell];
    for unit in network.figure.units_of(cell).filter(|unit| !unit.is_repeat) {
        for &peer in unit.cells.iter().filter(|&&peer| peer != cell) {
            candidates.strike(peer, digit, network);
            if candidates[peer].is_empty() {
                return Err(&unit.cells);
            }
        }
    }
    if digit.is_empty() { Err(&[]) } else { Ok(()) }
}

pub(super) fn place_hidden_singles(
    unit: &Unit,
    candidates: &mut Candidates,
    network: &Network,
) -> Result<(), Contradiction> {
    let (mut once, mut twice, mut solved) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
    for digits in unit.cells.iter().map(|&cell| candidates[cell]) {
        twice |= once & digits;
        once |= digits;
        solved |= if digits.has_several() { DigitSet::EMPTY } else { digits };
    }
    if once != network.figure.digits() {
        return Err(Contradiction);
    }
    let hidden = once - twice - solved;
    if hidden.is_empty() {
        return Ok(());
    }
    for &cell in &unit.cells {
        let own = candidates[cell] & hidden;
        if own.has_several() {
            return Err(Contradiction);
        } else if !own.is_empty() {
            candidates.keep(cell, own, network);
        }
    }
    Ok(())
}
