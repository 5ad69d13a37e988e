//! Random puzzles of every verdict, made from the vectors' solutions.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use super::{naive, seeded, unique, vectors};
use crate::model::{Digit, Puzzle, Solution, Variant};
use crate::verify::{Search, Verdict, decide, judge};

fn solutions_of(variant: Variant) -> Vec<Solution> {
    vectors().filter(|(puzzle, _)| puzzle.variant() == variant).map(|(_, solution)| solution).collect()
}

#[derive(Clone, Copy, Debug)]
enum Typo {
    Given(Index, Digit),
    Clue(usize, u8),
}

/// A vector's solution with some cells blanked and some clues dropped. A given or a clue may be mistyped.
fn changed_vector(variant: Variant, percent_given: Range<u32>) -> impl Strategy<Value = Puzzle> {
    let rolls = vec(0..100u32, variant.figure().cell_count());
    let typo = prop_oneof![
        (any::<Index>(), 0..9usize).prop_map(|(cell, index)| Typo::Given(cell, Digit::from_index(index))),
        (0..18usize, 0..=35u8).prop_map(|(line, clue)| Typo::Clue(line, clue)),
    ];
    let parts =
        (select(solutions_of(variant)), percent_given, rolls, vec(0..18usize, 0..30), proptest::option::of(typo));
    parts.prop_map(move |(solution, percent, rolls, dropped, typo)| {
        let kept = solution.digits().iter().zip(rolls);
        let mut cells: Vec<_> = kept.map(|(&digit, roll)| (roll < percent).then_some(digit)).collect();
        if let Some(Typo::Given(cell, digit)) = typo {
            *cell.get_mut(&mut cells) = Some(digit);
        }
        if !variant.has_clues() {
            return Puzzle::new(variant, cells);
        }
        let mut clues = solution.sandwich_clues();
        dropped.into_iter().for_each(|line| clues[line] = None);
        if let Some(Typo::Clue(line, clue)) = typo {
            clues[line] = Some(clue);
        }
        Puzzle::sandwich(cells, clues)
    })
}

/// Holds the solver against the naive one, as it ships and when it restarts from the first step on.
fn agrees_with_naive(variant: Variant, percent_given: Range<u32>, cases: u32) {
    let counts_seen = RefCell::new(BTreeSet::new());
    let outcome = TestRunner::new(seeded(cases)).run(&changed_vector(variant, percent_given), |puzzle| {
        let expected = naive::solutions(&puzzle);
        counts_seen.borrow_mut().insert(expected.len());
        for verdict in [decide(&puzzle, u64::MAX), judge(&puzzle, Search::new(&puzzle, u64::MAX).run_from(1))] {
            match &expected[..] {
                [] => prop_assert_eq!(verdict, Verdict::None),
                [solution] => prop_assert_eq!(verdict, unique(&puzzle, solution)),
                _ => prop_assert!(matches!(verdict, Verdict::Multiple([first, second]) if first != second)),
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(counts_seen.into_inner(), BTreeSet::from([0, 1, 2]), "the cases must be of all three kinds");
}

#[test]
fn classic_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(Variant::Classic, 30..55, 400);
}

#[test]
fn sandwich_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(Variant::Sandwich, 36..50, 200);
}

#[test]
fn windmill_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(Variant::Windmill, 45..65, 50);
}

#[test]
fn samurai_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(Variant::Samurai, 48..68, 50);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Too sparse for the naive solver, but one solution is known.
    #[test]
    fn clues_alone_never_lose_the_grid_that_they_came_from(
        solution in select(solutions_of(Variant::Sandwich)),
        dropped in vec(0..18usize, 0..12),
    ) {
        let mut clues = solution.sandwich_clues();
        dropped.into_iter().for_each(|line| clues[line] = None);
        let puzzle = Puzzle::sandwich([None; 81], clues);
        let verdict = decide(&puzzle, 20_000);
        prop_assert!(matches!(verdict, Verdict::Multiple(_)) || verdict == unique(&puzzle, &solution));
    }
}
