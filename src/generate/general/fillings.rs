//! What a list of combinations rules out: the candidates that no way of filling the cells with one of them uses.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::network::{Candidates, Network};
use crate::generate::solver::Contradiction;
use crate::model::{Cell, Digit, DigitSet, Figure, Unit};
use crate::rules::Multiset;

/// Five cells can be filled in a few thousand ways, and each further cell multiplies that by about eight.
const MOST_ARRANGED: usize = 5;
/// The sets of digits that fit in a [`Filling`].
const LANES: usize = 8;

/// One way to fill the cells, as sets of digits side by side: the digit of each cell, and then the digits that it puts
/// in each shared unit. One comparison then tells whether the candidates allow it.
type Filling = u128;

pub(super) struct Fillings<'a> {
    pub cells: Box<[Cell]>,
    ways: Ways<'a>,
}

enum Ways<'a> {
    Listed {
        fillings: Vec<Filling>,
        shared_units: ArrayVec<&'a Unit, LANES>,
    },
    /// There are too many to list, so the combinations are arranged anew each time, once few cells are open.
    Unlisted(Arc<[Multiset]>),
}

impl<'a> Fillings<'a> {
    pub fn new(figure: &'a Figure, cells: Box<[Cell]>, combinations: Arc<[Multiset]>) -> Self {
        if cells.len() > MOST_ARRANGED {
            return Self { cells, ways: Ways::Unlisted(combinations) };
        }
        let shared: ArrayVec<_, LANES> = figure.shared_units(&cells).take(LANES - cells.len()).collect();
        // By cell, the lowest bit of each lane in which its digit is entered.
        let lanes_of = |place: usize| {
            let units = (cells.len()..).zip(&shared).filter(|(_, (_, places))| places >> place & 1 != 0);
            units.map(|(lane, _)| lane).chain([place]).map(|lane| 1 << (Digit::MOST * lane)).sum()
        };
        let lanes: ArrayVec<Filling, MOST_ARRANGED> = (0..cells.len()).map(lanes_of).collect();
        let (slots, mut fillings) = (figure.slots(&cells, |_| figure.digits()), Vec::with_capacity(32));
        for combination in combinations.iter() {
            combination.arrange(&slots, &mut |way| {
                fillings.push(way.iter().zip(&lanes).map(|(digit, lanes)| Filling::from(digit.bits()) * lanes).sum());
            });
        }
        let shared_units = shared.into_iter().map(|(unit, _)| unit).collect();
        Self { cells, ways: Ways::Listed { fillings, shared_units } }
    }

    pub fn narrow(&self, candidates: &mut Candidates, network: &Network) -> Result<(), Contradiction> {
        match &self.ways {
            Ways::Listed { fillings, shared_units } => self.narrow_by_list(fillings, shared_units, candidates, network),
            Ways::Unlisted(combinations) => self.narrow_by_arranging(combinations, candidates, network),
        }
    }

    /// Besides narrowing the cells, a digit that every filling puts in a unit leaves the rest of that unit.
    fn narrow_by_list(
        &self,
        fillings: &[Filling],
        shared_units: &[&Unit],
        candidates: &mut Candidates,
        network: &Network,
    ) -> Result<(), Contradiction> {
        let with_lane = |lanes: Filling, &cell: &Cell| lanes << Digit::MOST | Filling::from(!candidates[cell].bits());
        let struck = self.cells.iter().rev().fold(0, with_lane);
        let fitting = fillings.iter().filter(|&filling| filling & struck == 0);
        let (in_any, in_all) = fitting.fold((0, Filling::MAX), |(any, all), filling| (any | filling, all & filling));
        if in_any == 0 {
            return Err(Contradiction);
        }
        let lane = |lanes: Filling, index: usize| DigitSet::from_bits((lanes >> (Digit::MOST * index)) as u16);
        let mut solved = DigitSet::EMPTY;
        for (place, &cell) in self.cells.iter().enumerate() {
            candidates.keep(cell, lane(in_any, place), network);
            solved |= lane(in_all, place);
        }
        for (index, unit) in (self.cells.len()..).zip(shared_units) {
            let needed = lane(in_all, index) - solved;
            if !needed.is_empty() {
                let others = unit.cells.iter().filter(|cell| !self.cells.contains(cell));
                others.for_each(|&cell| candidates.strike(cell, needed, network));
            }
        }
        Ok(())
    }

    fn narrow_by_arranging(
        &self,
        combinations: &[Multiset],
        candidates: &mut Candidates,
        network: &Network,
    ) -> Result<(), Contradiction> {
        let placed: Multiset = self.cells.iter().filter_map(|&cell| candidates[cell].only()).collect();
        let open = self.cells.iter().copied().filter(|&cell| candidates[cell].only().is_none());
        let open: ArrayVec<Cell, { Digit::MOST }> = open.collect();
        let slots = network.figure.slots(&open, |cell| candidates[cell]);
        let (mut allowed, mut fits) = ([DigitSet::EMPTY; Digit::MOST], false);
        let mut allow = |way: &[DigitSet]| {
            allowed.iter_mut().zip(way).for_each(|(allowed, &digits)| *allowed |= digits);
            fits = true;
        };
        for rest in combinations.iter().filter_map(|combination| combination.less(placed)) {
            if open.len() <= MOST_ARRANGED {
                rest.arrange(&slots, &mut allow);
            } else if slots.iter().all(|slot| !(slot.digits & rest.digits()).is_empty()) {
                allow(&[rest.digits(); Digit::MOST]);
            }
        }
        open.iter().zip(allowed).for_each(|(&cell, digits)| candidates.keep(cell, digits, network));
        if fits { Ok(()) } else { Err(Contradiction) }
    }
}

#[cfg(test)]
mod tests {
    use super::super::General;
    use crate::generate::solver::{Budget, Solver};
    use crate::generate::{Draft, Limits, draft};
    use crate::model::{Id, Level, StepLimits, Variant};
    use crate::rules::calcudoku::tests::with_long_cage;
    use crate::verify::{Verdict, decide};

    #[test]
    fn both_solvers_agree_on_cages_too_long_to_list() {
        let is_unique = |seed| {
            let id = Id { variant: Variant::Calcudoku6, level: Level::Standard, seed };
            let Draft { puzzle, filled, .. } = draft(id, Limits::None).unwrap();
            let puzzle = with_long_cage(&puzzle, &filled);
            let is_unique = General::new(&puzzle, &filled).is_unique(&puzzle, &mut Budget::new(StepLimits::NONE));
            assert_eq!(is_unique, Ok(matches!(decide(&puzzle, u64::MAX), Verdict::Unique(_))), "{puzzle}");
            is_unique == Ok(true)
        };
        assert!((1..40).contains(&(0..40).filter(|&seed| is_unique(seed)).count()));
    }
}
