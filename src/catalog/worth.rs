//! What makes a puzzle worth printing, however hard it is.

use super::{OUTSIDE_STEP_LIMIT, Reason};
use crate::model::{Puzzle, Unit, UnitKind};
use crate::verify::{Verdict, decide};

pub(super) fn judge(puzzle: &Puzzle) -> Result<(), Reason> {
    if has_whole_unit(puzzle) {
        Err(Reason::WholeUnit)
    } else if has_whole_cage(puzzle) {
        Err(Reason::WholeCage)
    } else if has_straight_region(puzzle) {
        Err(Reason::StraightRegion)
    } else if !needs_own_rule(puzzle) || !needs_units_beside_rules(puzzle) {
        Err(Reason::RuleUnneeded)
    } else {
        Ok(())
    }
}

fn has_whole_unit(puzzle: &Puzzle) -> bool {
    puzzle.figure().units().any(|unit| unit.cells.iter().all(|&cell| puzzle.given(cell).is_some()))
}

fn has_whole_cage(puzzle: &Puzzle) -> bool {
    puzzle.cages().any(|cage| cage.cells.iter().all(|&cell| puzzle.given(cell).is_some()))
}

/// A region that is a whole row or column tells the solver nothing that the line does not.
fn has_straight_region(puzzle: &Puzzle) -> bool {
    let figure = puzzle.figure();
    let is_straight = |region: &Unit| figure.lines(region.grid).iter().any(|line| line.cells == region.cells);
    figure.all_units().iter().filter(|unit| unit.kind == UnitKind::Region).any(is_straight)
}

/// Whether most of the puzzle's grids have several solutions when each is taken as a plain sudoku.
///
/// It is not enough that one grid of several does. The others could be solved one by one, and would then supply its
/// digits.
fn needs_own_rule(puzzle: &Puzzle) -> bool {
    let grids = puzzle.figure().grids();
    // A plain sudoku has no rule to need, and a kakuro has nothing but its rule, so both pass.
    puzzle.variant().is_plain()
        || puzzle.figure().shape().has_blocks()
        || grids.iter().map(|grid| puzzle.plain_grid(grid)).filter(is_open).nth(grids.len() / 2).is_some()
}

/// Whether a puzzle that has both rules and further units, as a killer X has, needs those units too.
fn needs_units_beside_rules(puzzle: &Puzzle) -> bool {
    let shape = puzzle.figure().shape();
    puzzle.rules().is_empty() || *shape == shape.plain() || is_open(&puzzle.with_plain_units())
}

fn is_open(puzzle: &Puzzle) -> bool {
    matches!(decide(puzzle, OUTSIDE_STEP_LIMIT), Verdict::Multiple(_))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::model::{Id, Level, Variant};

    #[test]
    fn a_sandwich_must_need_its_clues_and_leave_a_blank_in_every_unit() {
        let verdict = |id: &str| judge(crate::generate(id.parse().unwrap()).unwrap().puzzle());
        assert_eq!(verdict("sandwich-gentle-32"), Err(Reason::WholeUnit));
        assert_eq!(verdict("sandwich-expert-20"), Ok(()));
    }

    #[test]
    fn a_killer_x_must_need_its_diagonals() {
        let verdicts = (1..=20).map(|seed| {
            let verified = crate::generate(Id { variant: Variant::KillerX, level: Level::Gentle, seed }).unwrap();
            let as_killer = verified.puzzle().to_string().replace("killerx", "killer").parse().unwrap();
            (is_open(&as_killer), judge(verified.puzzle()).is_ok())
        });
        assert_eq!(Vec::from_iter(BTreeSet::from_iter(verdicts)), [(false, false), (true, true)]);
    }

    #[test]
    fn no_region_may_be_a_whole_line() {
        let verdict = |id: &str| judge(crate::generate(id.parse().unwrap()).unwrap().puzzle());
        assert_eq!(verdict("jigsaw-standard-700036"), Err(Reason::StraightRegion));
        assert_eq!(verdict("jigsaw-standard-700037"), Ok(()));
    }

    #[test]
    fn no_variant_needs_its_rule_once_enough_is_given() {
        for &variant in Variant::ALL.iter().filter(|variant| !variant.is_plain() && variant.extent().is_none()) {
            let verified =
                (1..).find_map(|seed| crate::generate(Id { variant, level: Level::Tough, seed }).ok()).unwrap();
            let puzzle = verified.puzzle();
            assert!(needs_own_rule(puzzle), "{variant}");

            let mut cells = Vec::from_iter(verified.solution().digits().iter().copied().map(Some));
            cells.iter_mut().step_by(puzzle.figure().side() + 1).for_each(|cell| *cell = None);
            assert!(!needs_own_rule(&puzzle.clone().with_cells(cells)), "{variant}");
        }
    }

    #[test]
    fn most_grids_must_need_their_neighbours() {
        let verified = crate::generate("samurai-expert-1".parse().unwrap()).unwrap();
        let (puzzle, figure) = (verified.puzzle(), verified.puzzle().figure());
        let with_full_corners = |corners: usize| {
            let is_full = |cell| figure.grids()[1..=corners].iter().any(|grid| grid.contains(cell));
            let digit = |cell| if is_full(cell) { Some(verified.solution().digit(cell)) } else { puzzle.given(cell) };
            puzzle.clone().with_cells(Vec::from_iter(figure.cells().map(digit)))
        };
        assert!(needs_own_rule(&with_full_corners(1)) && !needs_own_rule(&with_full_corners(3)));
    }
}
