//! What a sandwich clue rules out in its line.

use std::array;

use super::ledger::Ledger;
use crate::model::{Cell, DigitSet, Figure};
use crate::rules::Sandwich;
use crate::verify::solver::DeadEnd;

/// One way to make a clue, as the digits that it allows in each place of the line.
type Layout = [DigitSet; 9];

pub(super) struct Clue<'a> {
    pub line: &'a [Cell],
    layouts: Vec<Layout>,
}

impl<'a> Clue<'a> {
    pub fn new(figure: &'a Figure, sandwich: &Sandwich) -> Self {
        let fillings = Sandwich::FILLING.subsets().filter(|filling| filling.sum() == sandwich.sum);
        let layouts = fillings.flat_map(|filling| (0..8 - filling.len()).map(move |first| layout(first, filling)));
        Self { line: &figure[sandwich.line].cells, layouts: layouts.collect() }
    }

    /// Keeps the options of the layouts that leave every place a digit, and every digit a place.
    pub fn apply(&self, ledger: &mut Ledger) -> Result<(), DeadEnd> {
        let mut allowed = [DigitSet::EMPTY; 9];
        for layout in &self.layouts {
            let left: Layout = array::from_fn(|place| layout[place] & ledger.options(self.line[place]));
            let housed = left.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
            if housed == ledger.figure.digits() && !left.contains(&DigitSet::EMPTY) {
                allowed = array::from_fn(|place| allowed[place] | left[place]);
            }
        }
        self.line.iter().zip(allowed).for_each(|(&cell, digits)| ledger.restrict(cell, digits));
        if allowed[0].is_empty() { Err(DeadEnd) } else { Ok(()) }
    }
}

fn layout(first_crust: usize, filling: DigitSet) -> Layout {
    let last_crust = first_crust + filling.len() + 1;
    let mut layout = [Sandwich::FILLING - filling; 9];
    layout[first_crust..last_crust].fill(filling);
    (layout[first_crust], layout[last_crust]) = (Sandwich::CRUSTS, Sandwich::CRUSTS);
    layout
}
