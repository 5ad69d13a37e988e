//! What a sandwich clue rules out in its line.

use std::array;

use super::candidates::Candidates;
use super::network::Network;
use crate::generate::kernel::Layouts;
use crate::generate::solver::Contradiction;
use crate::model::{Cell, DigitSet, Figure};
use crate::rules::Sandwich;

pub(super) struct CluedLine<'a> {
    pub cells: &'a [Cell],
    layouts: &'static Layouts,
}

impl<'a> CluedLine<'a> {
    pub fn new(figure: &'a Figure, sandwich: &Sandwich) -> Self {
        Self { cells: &figure[sandwich.line].cells, layouts: Layouts::of(sandwich.sum) }
    }

    pub fn narrow(&self, candidates: &mut Candidates, network: &Network) -> Result<(), Contradiction> {
        let by_place = array::from_fn(|place| candidates[self.cells[place]].bits());
        let by_digit = self.layouts.narrow(transposed(by_place)).ok_or(Contradiction)?;
        for (&cell, digits) in self.cells.iter().zip(transposed(by_digit)) {
            candidates.keep(cell, DigitSet::from_bits(digits), network);
        }
        Ok(())
    }
}

/// Turns the digits of each place into the places of each digit, or back.
fn transposed(rows: [u16; 9]) -> [u16; 9] {
    array::from_fn(|column| rows.iter().rev().fold(0, |bits, row| bits << 1 | row >> column & 1))
}
