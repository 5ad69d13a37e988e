//! The rules themselves, against which every solution is held before anyone sees it.

use crate::model::{Constraint, DigitSet, Puzzle, Sandwich, Solution, Unit};

/// Whether `solution` keeps the givens, has every digit in every unit, and meets every constraint.
pub(super) fn solves(solution: &Solution, puzzle: &Puzzle) -> bool {
    let figure = puzzle.figure();
    let is_complete = |unit: &Unit| solution.digits_in(&unit.cells).collect::<DigitSet>() == figure.digits();
    let is_met = |constraint: &Constraint| match constraint {
        Constraint::Sandwich(Sandwich { line, sum }) => {
            Sandwich::sum_of(solution.digits_in(&figure[*line].cells)) == *sum
        }
    };
    puzzle.cells().iter().zip(solution.digits()).all(|(given, &digit)| given.unwrap_or(digit) == digit)
        && figure.all_units().iter().all(is_complete)
        && puzzle.constraints().iter().all(is_met)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Variant;
    use crate::verify::tests::{vectors, without_clues};

    #[test]
    fn each_rule_can_fail_alone() {
        let (puzzle, solution) = vectors().find(|(puzzle, _)| puzzle.variant() == Variant::Sandwich).unwrap();
        let (_, other) = vectors().find(|(puzzle, _)| puzzle.variant() == Variant::Classic).unwrap();
        assert!(solves(&solution, &puzzle));
        assert!(solves(&other, &Puzzle::blank(Variant::Classic)));

        let givens_alone = Puzzle::new(Variant::Classic, puzzle.cells());
        assert!(!solves(&other, &givens_alone));
        let clues_alone = Puzzle::sandwich([None; 81], *puzzle.clues());
        assert!(!solves(&other, &clues_alone));
    }

    #[test]
    fn a_swap_of_neighbours_anywhere_breaks_a_unit() {
        for (puzzle, solution) in vectors() {
            for unit in puzzle.figure().units() {
                let mut digits = solution.digits().to_vec();
                digits.swap(unit.cells[0].index(), unit.cells[1].index());
                assert!(!solves(&Solution::new(digits), &without_clues(&puzzle)));
            }
        }
    }
}
