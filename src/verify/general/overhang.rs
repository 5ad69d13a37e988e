//! Sums that follow from those of some groups of cells: what some units add up to, against what the groups that meet them do.

use std::collections::BTreeMap;

use super::check::Check;
use super::distinct::Group;
use super::options::Options;
use crate::model::{Cell, DigitSet, Figure, Unit};
use crate::rules::Sum;
use crate::verify::search::DeadEnd;

/// With no more cells than this, every sum that they can reach is a bit of a `u128`.
const MOST_TERMS: usize = 6;

/// Cells whose digits, each times its sign, add up to `total`.
pub(super) struct Equation {
    pub cells: Vec<Cell>,
    signs: Vec<i32>,
    total: i32,
}

pub(super) fn checks(figure: &Figure, sums: &[Sum]) -> Vec<Check> {
    if sums.is_empty() {
        return Vec::new();
    }
    // A group counts against a lone unit if it lies wholly inside, and against a run of units if most of it does.
    let insides =
        figure.units().map(|unit| Equation::new(figure, sums, std::slice::from_ref(unit), |_, outside| outside == 0));
    let kinds = figure.all_units().chunk_by(|a, b| (a.grid, a.kind) == (b.grid, b.kind));
    let runs = kinds.flat_map(|units| (1..=units.len()).flat_map(|length| units.windows(length)));
    let overhangs = runs.map(|run| Equation::new(figure, sums, run, |inside, outside| inside > outside));

    let mut by_cells = BTreeMap::new();
    for equation in insides.chain(overhangs).filter(|equation| !equation.cells.is_empty()) {
        let Equation { cells, signs, total } = &equation;
        let sees_all = |unit: &Unit| cells.iter().all(|cell| unit.cells.contains(cell));
        let is_group = signs.iter().all(|&sign| sign == signs[0]) && figure.units_of(cells[0]).any(sees_all);
        let key = (cells.len(), cells.clone());
        if is_group && cells.len() < figure.size() {
            by_cells
                .entry(key)
                .or_insert_with(|| Check::Distinct(Group::new(figure, cells.clone(), Some(total * signs[0]))));
        } else if cells.len() <= MOST_TERMS {
            by_cells.entry(key).or_insert(Check::Overhang(equation));
        }
    }
    by_cells.into_values().collect()
}

impl Equation {
    /// The sum of `units`, less that of each group that `counts`, given its numbers of cells inside and outside them.
    fn new(figure: &Figure, sums: &[Sum], units: &[Unit], counts: fn(usize, usize) -> bool) -> Self {
        let mut signs = vec![0; figure.cell_count()];
        units.iter().flat_map(|unit| &unit.cells).for_each(|cell| signs[cell.index()] += 1);
        let mut total = i32::from(figure.digits().sum()) * units.len() as i32;
        for &(cells, sum) in sums {
            let inside = cells.iter().filter(|cell| signs[cell.index()] > 0).count();
            if counts(inside, cells.len() - inside) {
                cells.iter().for_each(|cell| signs[cell.index()] -= 1);
                total -= i32::from(sum);
            }
        }
        let (cells, signs) = figure.cells().zip(signs).filter(|&(_, sign)| sign != 0).unzip();
        Self { cells, signs, total }
    }

    /// Keeps the options that are part of some way to reach the total.
    pub fn apply(&self, options: &mut Options) -> Result<(), DeadEnd> {
        // Subtracting a digit is adding its distance from `top`, and `top` more to the total, so sums only grow.
        let top = options.figure.size() as i32;
        let step = |term: usize, value: u8| if self.signs[term] > 0 { value.into() } else { top - i32::from(value) };
        let total = self.total + top * self.signs.iter().filter(|&&sign| sign < 0).count() as i32;

        let mut reachable = [1u128; MOST_TERMS + 1];
        for (term, &cell) in self.cells.iter().enumerate() {
            let held = options.of(cell).into_iter();
            reachable[term + 1] = held.fold(0, |sums, digit| sums | reachable[term] << step(term, digit.get()));
        }
        let mut wanted = u32::try_from(total).ok().and_then(|total| 1u128.checked_shl(total)).ok_or(DeadEnd)?;
        for (term, &cell) in self.cells.iter().enumerate().rev() {
            let (mut usable, mut wanted_before) = (DigitSet::EMPTY, 0);
            for digit in options.of(cell) {
                let sums = wanted >> step(term, digit.get()) & reachable[term];
                usable |= if sums == 0 { DigitSet::EMPTY } else { DigitSet::of(digit) };
                wanted_before |= sums;
            }
            if usable.is_empty() {
                return Err(DeadEnd);
            }
            options.restrict(cell, usable);
            wanted = wanted_before;
        }
        Ok(())
    }
}
