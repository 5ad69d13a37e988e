//! The rules themselves, against which every solution is held before anyone sees it.

use crate::model::{DigitSet, Puzzle, Solution, Unit};

/// Whether `solution` keeps the givens, has every digit in every unit, and meets every constraint.
pub(super) fn solves(solution: &Solution, puzzle: &Puzzle) -> bool {
    let figure = puzzle.figure();
    let is_complete = |unit: &Unit| solution.digits_in(&unit.cells).collect::<DigitSet>() == figure.digits();
    puzzle.cells().iter().zip(solution.digits()).all(|(given, &digit)| given.unwrap_or(digit) == digit)
        && figure.all_units().iter().all(is_complete)
        && puzzle.rules().iter().all(|rule| rule.definition().is_kept(puzzle, solution))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Cell, Variant};
    use crate::rules::{Cage, Constraint, Sandwich};
    use crate::verify::tests::{vectors, without_clues};

    #[test]
    fn each_rule_can_fail_alone() {
        let (puzzle, solution) = vectors().find(|(puzzle, _)| puzzle.variant() == Variant::Sandwich).unwrap();
        let (_, other) = vectors().find(|(puzzle, _)| puzzle.variant() == Variant::Classic).unwrap();
        assert!(solves(&solution, &puzzle));
        assert!(solves(&other, &Puzzle::blank(Variant::Classic)));

        let givens_alone = Puzzle::new(Variant::Classic, puzzle.cells());
        assert!(!solves(&other, &givens_alone));
        let clues_alone = Puzzle::sandwich([None; 81], Sandwich::clues(&puzzle));
        assert!(!solves(&other, &clues_alone));
    }

    #[test]
    fn a_cage_fails_on_its_sum_or_on_a_repeat() {
        let (_, solution) = vectors().find(|(puzzle, _)| puzzle.variant() == Variant::Classic).unwrap();
        let holds = |cells: [usize; 2], sum| {
            let cage = Constraint::Cage(Cage { cells: cells.map(Cell::new).into(), sum });
            solves(&solution, &Puzzle::blank(Variant::Killer).with_constraints([cage]))
        };
        let (digits, sum) = (solution.digits(), Cage::sum_of(solution.digits()[..2].iter().copied()));
        assert_eq!([Some(sum), None, Some(sum + 1)].map(|sum| holds([0, 1], sum)), [true, true, false]);
        let twin = digits.iter().rposition(|&digit| digit == digits[0]).unwrap();
        assert!(!holds([0, twin], None));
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
