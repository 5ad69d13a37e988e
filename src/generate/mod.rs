//! The recipe: from an id to a puzzle that awaits its separate proof.
//!
//! This file, [`stream`], [`fill`], [`remove`] and a file for each rule say which puzzle an id means. They put their questions
//! to a [`solver`], whose choice affects speed alone: the tuned [`kernel`] where it suits, or else the [`general`] one.

mod budget;
mod cage;
mod fill;
mod general;
mod kernel;
mod region;
mod remove;
mod sandwich;
mod solver;
mod stream;
mod swap;
#[cfg(test)]
mod tests;

use self::budget::Budget;
use self::general::General;
use self::kernel::Kernel;
use self::stream::Stream;
use crate::model::{Cell, Fill, Id, Puzzle, Solution, StepLimits, Variant};
use crate::rules::Rule;

/// How long the searches for one id may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limits {
    /// The recipe's step limits, which guard a walk over many seeds.
    Recipe,
    /// No limit, so that a named id is never lost.
    None,
}

impl Limits {
    pub fn of(self, variant: Variant) -> StepLimits {
        match self {
            Self::Recipe => variant.spec().step_limits,
            Self::None => StepLimits::NONE,
        }
    }
}

/// Why a seed gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LeftOut {
    /// The recipe could not reach the level's goal and keep one solution.
    #[error("not offered")]
    NotOffered,
    /// A search reached its step limit, and so proved nothing.
    #[error("gave up")]
    GaveUp,
    /// The separate solver contradicts the generator, which would be a bug in one of them.
    #[error("disputed by the separate solver, which is a bug in gridpress")]
    Disputed,
    /// The variant does not have the level.
    #[error("not a level of its variant")]
    NoSuchLevel,
}

/// A puzzle that the generator holds to be unique.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub puzzle: Puzzle,
    /// The figure from which the givens were taken.
    pub filled: Solution,
    /// The steps of the hardest single search.
    pub longest_search: u64,
}

/// The puzzle that `id` means.
pub(crate) fn draft(id: Id, limits: Limits) -> Result<Draft, LeftOut> {
    follow_recipe(id, Budget::new(limits.of(id.variant)), kernel::grids(id.variant))
}

/// `kernel_grids` is the number of grids if the kernel is to search, and nothing for the general solver.
fn follow_recipe(id: Id, mut budget: Budget, kernel_grids: Option<usize>) -> Result<Draft, LeftOut> {
    let (spec, goal) = (id.variant.spec(), id.variant.goal(id.level).or(Err(LeftOut::NoSuchLevel))?);
    let mut stream = Stream::of(id);
    let (mut blank, filled) = filled_figure(id.variant, &mut stream)?;
    for rule in spec.rules {
        let added = match rule {
            Rule::Sandwich => sandwich::clues(blank.figure(), &filled),
            Rule::Cage => cage::cages(&blank, &filled, goal, &mut stream, &mut budget)?,
        };
        let constraints = [blank.constraints(), &added].concat();
        blank = blank.with_constraints(constraints);
    }

    let groups = remove::groups(blank.figure(), spec.symmetry, &mut stream);
    let givens = match kernel_grids {
        // The constraints were drawn so that they need none.
        _ if goal.givens == 0 => Ok(Vec::new()),
        Some(1) => remove::givens(Kernel::<1>::new(&blank, &filled), &groups, goal.givens, &mut budget),
        Some(5) => remove::givens(Kernel::<5>::new(&blank, &filled), &groups, goal.givens, &mut budget),
        _ => remove::givens(General::new(&blank, &filled), &groups, goal.givens, &mut budget),
    }?;
    let puzzle = with_givens(blank, &givens, &filled);
    let puzzle = remove::constraints(puzzle, &filled, goal.constraints, &mut stream, &mut budget)?;
    Ok(Draft { puzzle, filled, longest_search: budget.longest_search() })
}

/// A puzzle that is only its figure, and a solution of it.
fn filled_figure(variant: Variant, stream: &mut Stream) -> Result<(Puzzle, Solution), LeftOut> {
    let blank = Puzzle::blank(variant);
    let filled = match variant.spec().fill {
        Fill::Preferences => kernel::fill(variant, stream),
        Fill::Singles if blank.figure().shape().has_regions() => return region::filled_regions(&blank, stream),
        Fill::Singles => fill::by_singles(blank.figure(), fill::MOST_ATTEMPTS, stream)?,
    };
    Ok((blank, filled))
}

fn with_givens(blank: Puzzle, givens: &[Cell], filled: &Solution) -> Puzzle {
    let mut cells = blank.cells().to_vec();
    for &cell in givens {
        cells[cell.index()] = Some(filled.digit(cell));
    }
    blank.with_cells(cells)
}
