//! The kinds of propagator, which ones a puzzle's primitives get, and the naked and hidden singles of a unit.

use super::distinct::Combinations;
use super::fillings::Fillings;
use super::forty_five::{self, Balance};
use super::network::{Candidates, Network};
use super::table::{Line, Pair};
use crate::generate::solver::Contradiction;
use crate::model::{Cell, DigitSet, Figure, Unit};
use crate::rules::Primitive;

/// It strikes only candidates that no solution uses, and fails on solved cells that break its demand.
pub(super) enum Propagator<'a> {
    Unit(&'a Unit),
    /// It only needs to run once, so it watches no cell.
    Digits(Cell, DigitSet),
    Pair(Pair),
    Line(Line),
    Combination(Fillings<'a>),
    Distinct(Combinations),
    Balance(Balance),
}

/// The units come first, since they are the cheapest.
pub(super) fn all_of(figure: &Figure, primitives: Vec<Primitive>) -> Vec<Propagator<'_>> {
    let implied = forty_five::implied(figure, &Primitive::disjoint_sums(&primitives));
    let stated = primitives.into_iter().map(|primitive| match primitive {
        Primitive::Digits { cell, digits } => Propagator::Digits(cell, digits),
        Primitive::Pair { cells, table } => Propagator::Pair(Pair { cells, table }),
        Primitive::Combination { cells, combinations } => {
            Propagator::Combination(Fillings::new(figure, cells, combinations))
        }
        Primitive::Line { cells, patterns } => Propagator::Line(Line { cells, patterns }),
        Primitive::Distinct { cells, sum } => Propagator::Distinct(Combinations::new(cells, figure.digits(), sum)),
    });
    figure.units().map(Propagator::Unit).chain(stated).chain(implied).collect()
}

impl Propagator<'_> {
    /// The cells that it watches.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Unit(unit) => &unit.cells,
            Self::Digits(..) => &[],
            Self::Pair(pair) => &pair.cells,
            Self::Combination(fillings) => &fillings.cells,
            Self::Line(line) => &line.cells,
            Self::Distinct(group) => &group.cells,
            Self::Balance(balance) => &balance.cells,
        }
    }

    pub fn narrow(&self, candidates: &mut Candidates, network: &Network) -> Result<(), Contradiction> {
        match self {
            Self::Unit(unit) => place_hidden_singles(unit, candidates, network),
            &Self::Digits(cell, digits) => {
                candidates.keep(cell, digits, network);
                Ok(())
            }
            Self::Pair(pair) => pair.narrow(candidates, network),
            Self::Combination(fillings) => fillings.narrow(candidates, network),
            Self::Line(line) => line.narrow(candidates, network),
            Self::Distinct(group) => group.narrow(candidates, network),
            Self::Balance(balance) => balance.narrow(candidates, network),
        }
    }
}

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
