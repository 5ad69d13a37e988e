//! The rule of 45: whole units have a known sum, so the groups that nearly fill them leave one for a few cells.

use super::distinct::Combinations;
use super::network::{Candidates, Network};
use super::propagator::Propagator;
use crate::generate::solver::Contradiction;
use crate::model::{Cell, Digit, DigitSet, Figure, Unit};
use crate::rules::Sum;

/// More cells than this seldom rule anything out.
const MOST_CELLS: usize = 6;
/// The smallest balances rule out the most, and more than these cost more time than they save.
const MOST_BALANCES: usize = 100;

/// The first `added` cells, less the others, come to `total`. Their digits may repeat.
pub(super) struct Balance {
    pub cells: Vec<Cell>,
    added: usize,
    total: i32,
}

/// The hidden groups and the balances that follow from some sums, which must not overlap.
pub(super) fn implied<'a>(figure: &Figure, sums: &[Sum]) -> Vec<Propagator<'a>> {
    let (mut propagators, mut balances) = (Vec::new(), Vec::new());
    if sums.is_empty() {
        return propagators;
    }
    for units in figure.all_units().chunk_by(|a, b| (a.grid, a.kind) == (b.grid, b.kind)) {
        propagators.extend(units.iter().filter_map(|unit| rest_of(figure, unit, sums)).map(Propagator::Distinct));
        let runs = (0..units.len()).flat_map(|first| (first + 1..=units.len()).map(move |end| first..end));
        balances.extend(runs.filter_map(|run| Balance::of(figure, &units[run], sums)));
    }
    balances.sort_by(|a, b| (a.cells.len(), &a.cells).cmp(&(b.cells.len(), &b.cells)));
    balances.dedup_by(|a, b| a.cells == b.cells);
    propagators.extend(balances.into_iter().take(MOST_BALANCES).map(|balance| balance.into_propagator(figure)));
    propagators
}

/// The cells of `unit` outside the groups that lie wholly in it, as a group.
fn rest_of(figure: &Figure, unit: &Unit, sums: &[Sum]) -> Option<Combinations> {
    let (mut cells, mut sum) = (unit.cells.to_vec(), u16::from(figure.digits().sum()));
    for (group, total) in sums.iter().filter(|(group, _)| group.iter().all(|cell| unit.cells.contains(cell))) {
        cells.retain(|cell| !group.contains(cell));
        sum = sum.checked_sub(*total)?;
    }
    (1..unit.cells.len()).contains(&cells.len()).then(|| Combinations::new(cells.into(), figure.digits(), Some(sum)))
}

impl Balance {
    /// Of each group that crosses the edge of `units`, it takes the smaller side. The units must not overlap.
    fn of(figure: &Figure, units: &[Unit], sums: &[Sum]) -> Option<Self> {
        let mut is_added = vec![false; figure.cell_count()];
        units.iter().flat_map(|unit| &unit.cells).for_each(|cell| is_added[cell.index()] = true);
        let (mut subtracted, mut total) = (Vec::new(), i32::from(figure.digits().sum()) * units.len() as i32);
        for (group, sum) in sums {
            if 2 * group.iter().filter(|cell| is_added[cell.index()]).count() > group.len() {
                total -= i32::from(*sum);
                subtracted.extend(group.iter().filter(|cell| !std::mem::take(&mut is_added[cell.index()])));
            }
        }
        let mut cells: Vec<Cell> = figure.cells().filter(|cell| is_added[cell.index()]).collect();
        let added = cells.len();
        cells.append(&mut subtracted);
        (1..=MOST_CELLS).contains(&cells.len()).then_some(Self { cells, added, total })
    }

    /// Cells of one sign within one unit are a group, which rules out more.
    fn into_propagator<'a>(self, figure: &Figure) -> Propagator<'a> {
        let in_one_unit =
            figure.units_of(self.cells[0]).any(|unit| self.cells.iter().all(|cell| unit.cells.contains(cell)));
        let sum = match self.added {
            0 => u16::try_from(-self.total).ok(),
            added if added == self.cells.len() => u16::try_from(self.total).ok(),
            _ => None,
        };
        if in_one_unit && sum.is_some() {
            Propagator::Distinct(Combinations::new(self.cells.into(), figure.digits(), sum))
        } else {
            Propagator::Balance(self)
        }
    }

    /// Keeps each cell within the bounds that the others leave it.
    pub fn narrow(&self, candidates: &mut Candidates, network: &Network) -> Result<(), Contradiction> {
        let bounds = |digits: DigitSet| {
            let value = |digit: Option<Digit>| i32::from(digit.map_or(0, Digit::get));
            (value(digits.lowest()), value(digits.highest()))
        };
        // How far the total lies above the least that the cells can make, and below the most.
        let (mut above_least, mut below_most) = (self.total, -self.total);
        for (index, &cell) in self.cells.iter().enumerate() {
            let (low, high) = bounds(candidates[cell]);
            let (least, most) = if index < self.added { (low, high) } else { (-high, -low) };
            (above_least, below_most) = (above_least - least, below_most + most);
        }
        if above_least < 0 || below_most < 0 {
            return Err(Contradiction);
        }
        for (index, &cell) in self.cells.iter().enumerate() {
            let (low, high) = bounds(candidates[cell]);
            let (rise, fall) = if index < self.added { (above_least, below_most) } else { (below_most, above_least) };
            let up_to = |value: i32| DigitSet::up_to(value.clamp(0, high) as usize);
            candidates.keep(cell, up_to(low + rise) - up_to(high - fall - 1), network);
        }
        Ok(())
    }
}
