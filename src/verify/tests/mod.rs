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
        let digits: Vec<_> = solution.chars().filter_map(Digit::from_char).collect();
        Some((puzzle.parse().unwrap(), Solution::new(digits)))
    })
}

pub(super) fn blank(variant: Variant) -> Puzzle {
    Puzzle::new(variant, vec![None; variant.figure().cell_count()])
}

fn with_cells(puzzle: &Puzzle, cells: Vec<Option<Digit>>) -> Puzzle {
    if puzzle.variant().has_clues() {
        Puzzle::sandwich(cells, *puzzle.clues())
    } else {
        Puzzle::new(puzzle.variant(), cells)
    }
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
        let full = with_cells(&puzzle, cells.clone());
        assert_eq!(decide(&full, 1), unique(&full, &solution));
        cells[1] = cells[0];
        assert_eq!(decide(&with_cells(&puzzle, cells), 1), Verdict::None);
    }
}

#[test]
fn an_empty_figure_has_two_different_solutions() {
    for &variant in Variant::ALL {
        assert!(matches!(decide(&blank(variant), 1_000), Verdict::Multiple([first, second]) if first != second));
    }
}

#[test]
fn two_equal_givens_in_any_unit_leave_no_solution() {
    for &variant in Variant::ALL {
        for unit in variant.figure().units() {
            let mut cells = blank(variant).cells().to_vec();
            cells[unit.cells[0].index()] = Some(Digit::NINE);
            cells[unit.cells[8].index()] = Some(Digit::NINE);
            assert_eq!(decide(&Puzzle::new(variant, cells), 1), Verdict::None);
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
        cut_short_with_a_solution += Search::new(&puzzle, needed - 1).run().solutions.len();
    }
    assert!(cut_short_with_a_solution > 0);
}

#[test]
#[should_panic(expected = "the solver is at fault")]
fn a_false_solution_is_never_verified() {
    let solutions = vec![Solution::new([Digit::ONE; 81])];
    judge(&blank(Variant::Classic), Findings { solutions, exhaustive: true });
}

#[test]
fn a_hidden_dead_end_in_any_one_of_five_grids_is_found_soon() {
    // The digits 1, 2 and 3 have only two cells left in the top-left box, which no single digit shows.
    let rows = ["..4......", "..5......", "...123...", "1........", "2........", "3........"];
    let trap: Puzzle = format!("{:.<81}", rows.concat()).parse().unwrap();
    assert_eq!(decide(&trap, 1), Verdict::Undecided);
    for variant in [Variant::Windmill, Variant::Samurai] {
        for grid in variant.figure().grids() {
            let mut cells = blank(variant).cells().to_vec();
            grid.cells.iter().zip(trap.cells()).for_each(|(cell, &given)| cells[cell.index()] = given);
            assert_eq!(decide(&Puzzle::new(variant, cells), 2_000), Verdict::None);
        }
    }
}

#[test]
fn restarts_neither_lose_a_solution_nor_count_one_twice() {
    for (puzzle, solution) in vectors() {
        assert_eq!(judge(&puzzle, Search::new(&puzzle, u64::MAX).run_from(1)), unique(&puzzle, &solution));
    }
}
