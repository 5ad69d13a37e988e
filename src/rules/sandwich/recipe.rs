//! The recipe's steps for sandwich clues: reading them all off the filled figure, and at one level dropping some.

use super::{Sandwich, SandwichRule};
use crate::generate::{LeftOut, Recipe, Workbench};
use crate::model::{Level, Puzzle, Unit, Variant};
use crate::rules::Constraint;

/// The most clues that a sparse puzzle keeps. Every other level has all of them.
const SPARSE_CLUES: usize = 10;

impl Recipe for SandwichRule {
    fn draw(&self, blank: &Puzzle, bench: &mut Workbench) -> Result<Vec<Constraint>, LeftOut> {
        let clue = |line: &Unit| Sandwich { line: line.id, sum: Sandwich::sum_of(bench.filled.digits_in(&line.cells)) };
        Ok(blank.figure().lines(0).iter().map(clue).map(Constraint::Sandwich).collect())
    }

    /// A line without a clue says nothing, so dropping one can only loosen the puzzle.
    fn thin(&self, mut puzzle: Puzzle, bench: &mut Workbench) -> Result<Puzzle, LeftOut> {
        if bench.level != Level::Sparse {
            return Ok(puzzle);
        }
        let mut order = Vec::from_iter(puzzle.sandwiches().map(Constraint::Sandwich));
        bench.stream.shuffle(&mut order);
        for tried in order {
            let others = puzzle.constraints().iter().filter(|&other| *other != tried).cloned();
            let without = puzzle.clone().with_constraints(Vec::from_iter(others));
            if bench.is_unique(&without)? {
                puzzle = without;
            }
            if puzzle.sandwiches().count() <= SPARSE_CLUES {
                return Ok(puzzle);
            }
        }
        Err(LeftOut::NotOffered)
    }

    fn goal_in_words(&self, _: Variant, level: Level) -> Option<String> {
        (level == Level::Sparse).then(|| format!("{SPARSE_CLUES} clues"))
    }
}
