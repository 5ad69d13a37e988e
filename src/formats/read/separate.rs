//! The grids of an overlapping figure, listed one by one. Programs disagree on their order, so the overlaps decide it.

use std::collections::HashSet;

use crate::formats::Entry;
use crate::formats::error::Cause;
use crate::model::{Digit, Figure, Grid, Puzzle, Variant};

/// By cell: nothing until a grid covers it, and then its given or its blank.
type Covering = Vec<Option<Option<Digit>>>;

/// The one puzzle of `variant` that `grids`, of which there is at least one, make.
pub(super) fn join(variant: Variant, grids: &[Entry]) -> Result<Entry, Cause> {
    let figure: &Figure = variant.figure();
    if grids.len() != figure.grids().len() {
        return Err(Cause::GridCount { variant, found: grids.len() });
    }
    let mut found = HashSet::new();
    lay(figure.grids(), &Vec::from_iter(grids), vec![None; figure.cell_count()], &mut found);
    match &Vec::from_iter(found)[..] {
        [] => Err(Cause::NoOrder(variant)),
        [cells] => {
            let cells = Vec::from_iter(cells.iter().map(|cell| cell.flatten()));
            Ok(Entry { puzzle: Puzzle::new(variant, cells), solution: None, ..grids[0].clone() })
        }
        several => Err(Cause::SeveralOrders { variant, count: several.len() }),
    }
}

/// Finds each way to lay the `loose` grids on `places`, so that they agree with what is `covered` and with each other.
fn lay(places: &[Grid], loose: &[&Entry], covered: Covering, found: &mut HashSet<Covering>) {
    let Some((place, later)) = places.split_first() else {
        found.insert(covered);
        return;
    };
    for index in 0..loose.len() {
        let (mut rest, mut covered) = (loose.to_vec(), covered.clone());
        let mut givens = place.cells.iter().zip(rest.remove(index).puzzle.cells());
        if givens.all(|(cell, given)| covered[cell.index()].get_or_insert(*given) == given) {
            lay(later, &rest, covered, found);
        }
    }
}
