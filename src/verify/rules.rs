//! The rules themselves, against which every solution is held before anyone sees it.

use crate::model::{DigitSet, Puzzle, Solution, Unit, sandwich_sum};

/// Whether `solution` keeps the givens, has every digit in every unit, and makes every clue.
pub(super) fn solves(solution: &Solution, puzzle: &Puzzle) -> bool {
    let grids = puzzle.figure().grids();
    let digits_in = |unit: &Unit| unit.cells.iter().map(|&cell| solution.digit(cell)).collect::<DigitSet>();
    let sum_in = |line: &Unit| sandwich_sum(line.cells.map(|cell| solution.digit(cell)));

    puzzle.cells().iter().zip(solution.digits()).all(|(given, &digit)| given.unwrap_or(digit) == digit)
        && grids.iter().flat_map(|grid| &grid.units).all(|unit| digits_in(unit) == DigitSet::ALL)
        && puzzle.clues().iter().zip(grids[0].lines()).all(|(clue, line)| clue.is_none_or(|sum| sum == sum_in(line)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Variant;
    use crate::verify::tests::{blank, vectors};

    #[test]
    fn each_rule_can_fail_alone() {
        let (puzzle, solution) = vectors().find(|(puzzle, _)| puzzle.variant() == Variant::Sandwich).unwrap();
        let (_, other) = vectors().find(|(puzzle, _)| puzzle.variant() == Variant::Classic).unwrap();
        assert!(solves(&solution, &puzzle));
        assert!(solves(&other, &blank(Variant::Classic)));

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
                assert!(!solves(&Solution::new(digits), &blank(puzzle.variant())));
            }
        }
    }
}
