//! The kinds of propagator, and which ones a puzzle gets.

use super::cage::Combinations;
use super::candidates::Candidates;
use super::forty_five::{self, Balance};
use super::network::Network;
use super::sandwich::CluedLine;
use super::unit;
use crate::generate::solver::Contradiction;
use crate::model::{Cell, Puzzle, Unit};
use crate::rules::Constraint;

/// It strikes only candidates that no solution uses, and fails on solved cells that break its rule.
pub(super) enum Propagator<'a> {
    Unit(&'a Unit),
    Sandwich(CluedLine<'a>),
    Cage(Combinations),
    Balance(Balance),
}

/// The cheapest first.
pub(super) fn all_of(puzzle: &Puzzle) -> Vec<Propagator<'_>> {
    let figure = puzzle.figure();
    let constraints = puzzle.constraints().iter().map(|constraint| match constraint {
        Constraint::Sandwich(sandwich) => Propagator::Sandwich(CluedLine::new(figure, sandwich)),
        Constraint::Cage(cage) => Propagator::Cage(Combinations::new(cage.cells.clone(), figure.digits(), cage.sum)),
    });
    figure.units().map(Propagator::Unit).chain(constraints).chain(forty_five::implied(puzzle)).collect()
}

impl Propagator<'_> {
    /// The cells that it watches.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Unit(unit) => &unit.cells,
            Self::Sandwich(line) => line.cells,
            Self::Cage(cage) => &cage.cells,
            Self::Balance(balance) => &balance.cells,
        }
    }

    pub fn narrow(&self, candidates: &mut Candidates, network: &Network) -> Result<(), Contradiction> {
        match self {
            Self::Unit(unit) => unit::place_hidden_singles(unit, candidates, network),
            Self::Sandwich(line) => line.narrow(candidates, network),
            Self::Cage(cage) => cage.narrow(candidates, network),
            Self::Balance(balance) => balance.narrow(candidates, network),
        }
    }
}
