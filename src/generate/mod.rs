//! Recipe steps 1 to 5: from an id to a puzzle that awaits its separate proof.
//!
//! [`stream`], [`fill`] and [`remove`] are the recipe, and say which puzzle an id means. The rest only makes them
//! fast: [`solver`] searches over one [`board`] for each grid, joined by an [`atlas`] or bound by [`sandwich`] clues.

mod atlas;
mod board;
mod budget;
mod cells;
mod cpu;
mod fill;
mod homes;
mod layouts;
mod remove;
mod sandwich;
mod solver;
mod stream;
#[cfg(test)]
mod tests;

use self::budget::Budget;
use self::sandwich::Sandwich;
use self::solver::Solver;
use self::stream::Stream;
use crate::model::{Id, Puzzle, Solution};

/// How long the searches for one id may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limits {
    /// The recipe's step limits, which guard a walk over many seeds.
    Recipe,
    /// No limit, so that a named id is never lost.
    None,
}

/// Why a seed gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LeftOut {
    /// No more givens could go, and more are left than the level allows.
    #[error("not offered")]
    NotOffered,
    /// A search reached its step limit, and so proved nothing.
    #[error("gave up")]
    GaveUp,
    /// The separate solver contradicts the generator, which would be a bug in one of them.
    #[error("disputed by the separate solver, which is a bug in gridpress")]
    Disputed,
}

/// A puzzle that the generator holds to be unique.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub puzzle: Puzzle,
    /// The figure from which the givens were taken.
    pub filled: Solution,
    /// The steps of the hardest single removal.
    pub longest_search: u64,
}

/// The puzzle that `id` means.
pub(crate) fn draft(id: Id, limits: Limits) -> Result<Draft, LeftOut> {
    draft_within(id, Budget::of(id.variant.figure(), limits))
}

fn draft_within(id: Id, budget: Budget) -> Result<Draft, LeftOut> {
    if id.variant.figure().has_overlaps() { follow_recipe::<5>(id, budget) } else { follow_recipe::<1>(id, budget) }
}

/// The number of grids is a constant so that the candidates of a figure are a plain array, cheap to copy.
fn follow_recipe<const GRIDS: usize>(id: Id, mut budget: Budget) -> Result<Draft, LeftOut> {
    let Id { variant, level, .. } = id;
    let mut stream = Stream::of(id);
    let filled = fill::fill::<GRIDS>(variant, &mut stream);
    let clues = variant.has_clues().then(|| filled.solution.sandwich_clues());
    let groups = remove::groups(variant, &mut stream);
    let solver = Solver::new(variant, clues.as_ref().map(Sandwich::new), &filled, &mut budget);
    let givens = remove::givens(solver, &groups, variant.target_givens(level))?;

    let mut cells = vec![None; variant.figure().cell_count()];
    for cell in givens {
        cells[cell.index()] = Some(filled.solution.digit(cell));
    }
    let puzzle = match clues {
        Some(clues) => Puzzle::sandwich(cells, clues),
        None => Puzzle::new(variant, cells),
    };
    Ok(Draft { puzzle, filled: filled.solution, longest_search: budget.longest_removal() })
}
