//! Whole puzzles: the frozen vectors and the edge cases.

mod naive;
mod random;

use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::model::{Digit, Variant};

pub(super) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The offered puzzles of the frozen vectors, with their solutions.
pub(super) fn vectors() -> impl Iterator<Item = (Puzzle, Solution)> {
    let lines = include_str!("../../../tests/data/vectors.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| {
        let (puzzle, solution) = line.split_once(' ')?.1.split_once(' ')?;
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let digits: Vec<_> = solution.chars().filter_map(|symbol| puzzle.figure().digit_of(symbol)).collect();
        Some((puzzle, Solution::new(digits)))
    })
}

/// The bare figure of a puzzle.
pub(super) fn without_clues(puzzle: &Puzzle) -> Puzzle {
    puzzle.clone().with_cells(vec![None; puzzle.cells().len()]).with_constraints([])
}

/// A bare figure of each variant.
fn blanks() -> impl Iterator<Item = Puzzle> {
    let first_of = |&variant: &Variant| vectors().find(|(puzzle, _)| puzzle.variant() == variant).unwrap().0;
    // Where a missing mark is a clue, a puzzle with no marks is not blank until it loses the rule.
    let blank = |bare: Puzzle| if bare.primitives().is_empty() { bare } else { bare.with_rules(&[]) };
    Variant::ALL.iter().map(first_of).map(|puzzle| without_clues(&puzzle)).map(blank)
}

/// The verdict of each solver that knows the puzzle, as it ships and when it restarts from the first step on.
fn verdicts(puzzle: &Puzzle) -> Vec<Verdict> {
    let general = || Search::new(General::new(puzzle), u64::MAX);
    let kernel = || Kernel::new(puzzle).map(|kernel| Search::new(kernel, u64::MAX));
    let findings = [general().run(), general().run_from(1)].into_iter();
    let findings = findings.chain(kernel().map(Search::run)).chain(kernel().map(|search| search.run_from(1)));
    findings.map(|findings| judge(puzzle, findings)).collect()
}

fn unique(puzzle: &Puzzle, solution: &Solution) -> Verdict {
    Verdict::Unique(Verified { puzzle: puzzle.clone(), solution: solution.clone() })
}

#[test]
fn every_vector_is_unique_with_its_own_solution() {
    assert!(vectors().count() > 20);
    for (puzzle, solution) in vectors() {
        assert_eq!(decide(&puzzle, 1_000), unique(&puzzle, &solution));
    }
}

#[test]
fn a_full_figure_is_its_own_solution_unless_a_digit_is_wrong() {
    for (puzzle, solution) in vectors() {
        let mut cells: Vec<_> = solution.digits().iter().copied().map(Some).collect();
        let full = puzzle.clone().with_cells(cells.clone());
        assert_eq!(decide(&full, 1), unique(&full, &solution));
        cells[1] = cells[0];
        assert_eq!(decide(&puzzle.clone().with_cells(cells), 1), Verdict::None);
    }
}

#[test]
fn an_empty_figure_has_two_different_solutions() {
    for verdict in blanks().flat_map(|blank| verdicts(&blank)) {
        assert!(matches!(verdict, Verdict::Multiple([first, second]) if first != second));
    }
}

#[test]
fn two_equal_givens_in_any_unit_leave_no_solution() {
    for blank in blanks() {
        for unit in blank.figure().units() {
            let mut cells = blank.cells().to_vec();
            cells[unit.cells[0].index()] = Some(Digit::ONE);
            cells[unit.cells[unit.cells.len() - 1].index()] = Some(Digit::ONE);
            assert!(verdicts(&blank.clone().with_cells(cells)).iter().all(|verdict| *verdict == Verdict::None));
        }
    }
}

#[test]
fn a_lone_clue_can_be_met_unless_no_digits_add_up_to_it() {
    for clue in 0..=u8::MAX {
        let mut clues = [None; 18];
        clues[usize::from(clue) % 18] = Some(clue);
        let verdict = decide(&Puzzle::sandwich([None; 81], clues), 1_000);
        match clue {
            1 | 34 | 36.. => assert_eq!(verdict, Verdict::None),
            _ => assert!(matches!(verdict, Verdict::Multiple(_)), "clue {clue}"),
        }
    }
}

#[test]
fn a_search_that_runs_out_is_undecided_even_with_a_solution_in_hand() {
    let mut cut_short_with_a_solution = 0;
    for (puzzle, solution) in vectors() {
        let needed = (0..).find(|&limit| decide(&puzzle, limit) != Verdict::Undecided).unwrap();
        assert_eq!(decide(&puzzle, needed), unique(&puzzle, &solution));
        cut_short_with_a_solution +=
            Kernel::new(&puzzle).map_or(0, |kernel| Search::new(kernel, needed - 1).run().solutions.len());
    }
    assert!(cut_short_with_a_solution > 0);
}

#[test]
#[should_panic(expected = "the solver is at fault")]
fn a_false_solution_is_never_verified() {
    let solutions = vec![Solution::new([Digit::ONE; 81])];
    judge(&Puzzle::blank(Variant::Classic), Findings { solutions, exhaustive: true });
}

#[test]
fn a_hidden_dead_end_in_any_one_of_five_grids_is_found_soon() {
    // The digits 1, 2 and 3 have only two cells left in the top-left box, which no single digit shows.
    let rows = ["..4......", "..5......", "...123...", "1........", "2........", "3........"];
    let trap: Puzzle = format!("{:.<81}", rows.concat()).parse().unwrap();
    assert_eq!(decide(&trap, 1), Verdict::Undecided);
    for variant in [Variant::Windmill, Variant::Samurai] {
        for grid in variant.figure().grids() {
            let mut cells = Puzzle::blank(variant).cells().to_vec();
            grid.cells.iter().zip(trap.cells()).for_each(|(cell, &given)| cells[cell.index()] = given);
            assert_eq!(decide(&Puzzle::new(variant, cells), 2_000), Verdict::None);
        }
    }
}

#[test]
fn restarts_neither_lose_a_solution_nor_count_one_twice() {
    for (puzzle, solution) in vectors() {
        verdicts(&puzzle).into_iter().for_each(|verdict| assert_eq!(verdict, unique(&puzzle, &solution)));
    }
}
