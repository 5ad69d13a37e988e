//! Random puzzles of every verdict, made from the vectors' solutions.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use super::{naive, seeded, unique, vectors, verdicts};
use crate::model::{Digit, Puzzle, Solution, Variant};
use crate::rules::Constraint;
use crate::rules::calcudoku::tests::with_long_cage;
use crate::verify::{Verdict, decide};

fn vectors_of(variant: Variant) -> Vec<(Puzzle, Solution)> {
    vectors().filter(|(puzzle, _)| puzzle.variant() == variant).collect()
}

#[derive(Clone, Copy, Debug)]
enum Typo {
    Given(Index, Digit),
    Sum(Index, u8),
}

/// A vector with other givens from its solution, and some constraints dropped. A given or a sum may be mistyped.
fn changed_vector(vectors: Vec<(Puzzle, Solution)>, percent_given: Range<u32>) -> impl Strategy<Value = Puzzle> {
    let variant = vectors[0].0.variant();
    let rolls = vec(0..100u32, variant.figure().cell_count());
    let digits = (0..variant.figure().size()).prop_map(Digit::from_index);
    let typo = prop_oneof![
        (any::<Index>(), digits).prop_map(|(cell, digit)| Typo::Given(cell, digit)),
        (any::<Index>(), 0..=35u8).prop_map(|(constraint, sum)| Typo::Sum(constraint, sum)),
    ];
    let dropped = vec(any::<Index>(), 0..16);
    let parts = (select(vectors), percent_given, rolls, dropped, proptest::option::of(typo));
    parts.prop_map(move |((puzzle, solution), percent, rolls, dropped, typo)| {
        let kept = solution.digits().iter().zip(rolls);
        let mut cells: Vec<_> = kept.map(|(&digit, roll)| (roll < percent).then_some(digit)).collect();
        let mut constraints = without(puzzle.constraints(), &dropped);
        match typo {
            Some(Typo::Given(cell, digit)) => *cell.get_mut(&mut cells) = Some(digit),
            Some(Typo::Sum(constraint, sum)) if !constraints.is_empty() => match constraint.get_mut(&mut constraints) {
                Constraint::Sandwich(sandwich) => sandwich.sum = sum,
                Constraint::Parity(_) => {}
                Constraint::Cage(cage) => cage.sum = (sum > 0).then_some(sum.into()),
                Constraint::Pair(pair) => pair.cells.reverse(),
                Constraint::Arithmetic(cage) => cage.target = sum.into(),
                Constraint::Run(run) => run.sum = sum.into(),
                Constraint::Thermometer(thermometer) => thermometer.cells.reverse(),
            },
            _ => {}
        }
        puzzle.with_cells(cells).with_constraints(constraints)
    })
}

fn without(constraints: &[Constraint], dropped: &[Index]) -> Vec<Constraint> {
    let is_kept = |place: usize| dropped.iter().all(|index| index.index(constraints.len()) != place);
    (0..constraints.len()).filter(|&place| is_kept(place)).map(|place| constraints[place].clone()).collect()
}

fn agrees_with_naive(vectors: Vec<(Puzzle, Solution)>, percent_given: Range<u32>, cases: u32) {
    let counts_seen = RefCell::new(BTreeSet::new());
    let outcome = TestRunner::new(seeded(cases)).run(&changed_vector(vectors, percent_given), |puzzle| {
        let expected = naive::solutions(&puzzle);
        counts_seen.borrow_mut().insert(expected.len());
        for verdict in verdicts(&puzzle) {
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
    agrees_with_naive(vectors_of(Variant::Classic), 30..55, 400);
}

#[test]
fn sandwich_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(vectors_of(Variant::Sandwich), 36..50, 200);
}

#[test]
fn killer_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(vectors_of(Variant::Killer), 22..40, 200);
}

#[test]
fn thermo_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(vectors_of(Variant::Thermo6), 15..40, 200);
}

#[test]
fn calcudoku_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(vectors_of(Variant::Calcudoku5), 5..35, 200);
}

#[test]
fn calcudoku_verdicts_with_a_long_cage_agree_with_the_naive_solver() {
    let lengthen = |(puzzle, solution)| (with_long_cage(&puzzle, &solution), solution);
    agrees_with_naive(vectors_of(Variant::Calcudoku5).into_iter().map(lengthen).collect(), 5..35, 150);
}

#[test]
fn futoshiki_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(vectors_of(Variant::Futoshiki5), 10..45, 200);
}

#[test]
fn kakuro_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(vectors_of(Variant::Kakuro6), 60..90, 200);
}

#[test]
fn windmill_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(vectors_of(Variant::Windmill), 45..65, 50);
}

#[test]
fn samurai_verdicts_agree_with_the_naive_solver() {
    agrees_with_naive(vectors_of(Variant::Samurai), 48..68, 50);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Too sparse for the naive solver, but one solution is known.
    #[test]
    fn clues_alone_never_lose_the_grid_that_they_came_from(
        (puzzle, solution) in select(vectors_of(Variant::Sandwich)),
        dropped in vec(any::<Index>(), 0..12),
    ) {
        let puzzle = Puzzle::blank(Variant::Sandwich).with_constraints(without(puzzle.constraints(), &dropped));
        let verdict = decide(&puzzle, 20_000);
        prop_assert!(matches!(verdict, Verdict::Multiple(_)) || verdict == unique(&puzzle, &solution));
    }
}
