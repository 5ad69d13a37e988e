//! The recipe: from an id to a puzzle that awaits its separate proof.
//!
//! This file, [`stream`], [`region`], [`repair`], [`remove`] and each rule's [`Recipe`] say which puzzle an id means.
//! They put their questions to a [`solver`], whose choice affects speed alone: the tuned [`kernel`] where it suits, or
//! else the [`general`] one.

mod general;
mod kernel;
mod region;
mod remove;
mod repair;
mod solver;
mod stream;
#[cfg(test)]
mod tests;

use self::general::{General, Singles};
use self::kernel::Kernel;
use self::solver::{Budget, Solver};
use self::stream::Stream;
use crate::model::{Cell, Figure, Fill, Id, Level, Puzzle, Solution, StepLimits, Variant};
use crate::rules::Constraint;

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

/// A rule's steps in the recipe, and its own part of each level's goal.
///
/// Once a release has them, they may never give another puzzle for any id.
pub(crate) trait Recipe {
    /// Draws the rule's constraints for the filled figure. `blank` has no givens, and the constraints of earlier rules.
    fn draw(&self, blank: &Puzzle, bench: &mut Workbench) -> Result<Vec<Constraint>, LeftOut>;

    /// The cells that are blank before any given is removed. The puzzle must be unique with all the others given.
    fn never_given(&self, _blank: &Puzzle) -> Vec<Cell> {
        Vec::new()
    }

    /// Drops those of its constraints that the level can do without, once the givens are chosen.
    fn thin(&self, puzzle: Puzzle, _bench: &mut Workbench) -> Result<Puzzle, LeftOut> {
        Ok(puzzle)
    }

    /// What the rule must get down to at this level, such as "10 clues", if a seed can fall short of anything.
    fn goal_in_words(&self, _variant: Variant, _level: Level) -> Option<String> {
        None
    }
}

/// What the steps of the recipe have at hand for one id.
pub(crate) struct Workbench<'a> {
    pub level: Level,
    pub filled: &'a Solution,
    pub stream: &'a mut Stream,
    budget: &'a mut Budget,
    /// The number of grids if the kernel is to search, and nothing for the general solver.
    kernel_grids: Option<usize>,
    /// The last puzzle that was found unique, so that the same question costs nothing the second time.
    last_unique: Option<Puzzle>,
}

impl Workbench<'_> {
    /// Whether the filled figure is the only solution of `puzzle`, which it must solve.
    pub fn is_unique(&mut self, puzzle: &Puzzle) -> Result<bool, LeftOut> {
        let is_unique = match self.kernel_grids {
            _ if self.last_unique.as_ref() == Some(puzzle) => true,
            Some(1) => Kernel::<1>::new(puzzle, self.filled).is_unique(puzzle, self.budget)?,
            _ => General::new(puzzle, self.filled).is_unique(puzzle, self.budget)?,
        };
        self.last_unique = is_unique.then(|| puzzle.clone());
        Ok(is_unique)
    }

    /// The cells that stay given, at most `target` of them, when the others are blanked in a shuffled order.
    fn givens(&mut self, blank: &Puzzle, target: usize) -> Result<Vec<Cell>, LeftOut> {
        let mut groups = remove::groups(blank.figure(), blank.variant().spec().symmetry, self.stream);
        for cell in blank.rules().iter().flat_map(|rule| rule.recipe().never_given(blank)) {
            groups.retain(|group| !group.cells().contains(&cell));
        }
        match self.kernel_grids {
            // Every group can go exactly if the puzzle is unique with none, and one search tells that.
            _ if target == 0 => self.is_unique(blank)?.then(Vec::new).ok_or(LeftOut::NotOffered),
            Some(1) => remove::givens(Kernel::<1>::new(blank, self.filled), &groups, target, self.budget),
            Some(5) => remove::givens(Kernel::<5>::new(blank, self.filled), &groups, target, self.budget),
            _ => remove::givens(General::new(blank, self.filled), &groups, target, self.budget),
        }
    }
}

/// The puzzle that `id` means.
pub(crate) fn draft(id: Id, limits: Limits) -> Result<Draft, LeftOut> {
    follow_recipe(id, Budget::new(limits.of(id.variant)), kernel::grids(id.variant))
}

fn follow_recipe(id: Id, mut budget: Budget, kernel_grids: Option<usize>) -> Result<Draft, LeftOut> {
    let mut stream = Stream::of(id);
    let mut rounds = (0..id.variant.spec().rounds).map(|_| round(id, &mut stream, &mut budget, kernel_grids));
    rounds.find(|outcome| !matches!(outcome, Err(LeftOut::NotOffered))).unwrap_or(Err(LeftOut::NotOffered))
}

/// The puzzle of the next filled figure that `stream` gives.
fn round(id: Id, stream: &mut Stream, budget: &mut Budget, kernel_grids: Option<usize>) -> Result<Draft, LeftOut> {
    let goal = id.variant.goal(id.level).or(Err(LeftOut::NoSuchLevel))?;
    let (mut blank, filled) = filled_figure(id.variant, id.level, stream)?;
    let mut bench = Workbench { level: id.level, filled: &filled, stream, budget, kernel_grids, last_unique: None };
    for rule in blank.rules() {
        let constraints = [blank.constraints(), &rule.recipe().draw(&blank, &mut bench)?].concat();
        blank = blank.with_constraints(constraints);
    }
    let givens = bench.givens(&blank, goal.givens)?;
    let mut puzzle = with_givens(blank, &givens, &filled);
    for rule in puzzle.rules() {
        puzzle = rule.recipe().thin(puzzle, &mut bench)?;
    }
    let longest_search = bench.budget.longest_search();
    Ok(Draft { puzzle, filled, longest_search })
}

/// A puzzle that is only its figure, and a solution of it.
fn filled_figure(variant: Variant, level: Level, stream: &mut Stream) -> Result<(Puzzle, Solution), LeftOut> {
    let blank = Puzzle::blank(variant);
    let filled = match variant.spec().fill {
        Fill::Preferences => kernel::fill(variant, stream),
        Fill::Singles if blank.figure().shape().has_regions() => return region::filled_regions(&blank, stream),
        Fill::Singles => fill_by_singles(blank.figure(), MOST_ATTEMPTS, stream)?,
        Fill::Repair => return repair::filled_blocks(variant, level, stream),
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

/// Far more than any figure needs, so that no seed is lost to it in practice.
const MOST_ATTEMPTS: usize = 10_000;

/// It draws digits and never backtracks, so no seed can lead it into a long search.
fn fill_by_singles(figure: &Figure, attempts: usize, stream: &mut Stream) -> Result<Solution, LeftOut> {
    let singles = Singles::new(figure);
    (0..attempts).find_map(|_| attempt_to_fill(figure, &singles, stream)).ok_or(LeftOut::NotOffered)
}

/// Nothing, if the digits that it draws lead to a dead end.
fn attempt_to_fill(figure: &Figure, singles: &Singles, stream: &mut Stream) -> Option<Solution> {
    let mut candidates = singles.blank();
    while let Some((cell, digits)) = candidates.narrowest_open_cell() {
        singles.place(&mut candidates, cell, digits.into_iter().nth(stream.below(digits.len()))?).ok()?;
    }
    let digits: Option<Vec<_>> = figure.cells().map(|cell| candidates[cell].only()).collect();
    digits.map(Solution::new)
}
