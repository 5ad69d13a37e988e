//! The generator's solvers held against the separate one, on seeded random puzzles.

use std::collections::BTreeSet;

use super::super::solver::Solver;
use super::super::{Budget, Draft, General, Kernel, Limits, Stream, draft, kernel};
use crate::model::{Cell, Digit, Id, Level, Puzzle, Solution, StepLimits, Unit, Variant};
use crate::rules::{Cage, Constraint, Rule, Sandwich};
use crate::verify::{Verdict, decide};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Count {
    None,
    One,
    Several,
}

fn count_by_verify(puzzle: &Puzzle) -> Count {
    match decide(puzzle, u64::MAX) {
        Verdict::None => Count::None,
        Verdict::Unique(_) => Count::One,
        Verdict::Multiple(_) => Count::Several,
        Verdict::Undecided => unreachable!("there is no step limit"),
    }
}

/// Counts with a solver that only ever says whether there is a solution: there are several if some cell can take two
/// digits. The solver's filled figure guides the search, and need not solve the puzzle.
fn count_by<S: Solver>(mut solver: S, puzzle: &Puzzle) -> Count {
    let mut budget = Budget::new(StepLimits::NONE);
    let mut candidates = solver.blank();
    for cell in puzzle.figure().cells() {
        puzzle.given(cell).into_iter().for_each(|digit| solver.place(&mut candidates, solver.address(cell), digit));
    }
    if !solver.is_solvable(&mut candidates.clone(), &mut budget).unwrap() {
        return Count::None;
    }
    for cell in puzzle.figure().cells() {
        solver.settle(&mut candidates).unwrap();
        let at = solver.address(cell);
        let possible = puzzle.figure().digits().into_iter().filter(|&digit| {
            let mut trial = candidates.clone();
            solver.place(&mut trial, at, digit);
            solver.is_solvable(&mut trial, &mut budget).unwrap()
        });
        let [only] = possible.collect::<Vec<_>>()[..] else { return Count::Several };
        solver.place(&mut candidates, at, only);
    }
    Count::One
}

/// The puzzle of `id`, changed at random: it loses some constraints and up to a fifth of its givens, and one in three
/// gains a given that is at odds with its filled figure.
fn changed_puzzle(id: Id) -> Option<(Puzzle, Solution)> {
    let draft = draft(id, Limits::None).ok()?;
    let (figure, mut stream) = (draft.puzzle.figure(), Stream::of(id));
    let mut order: Vec<Cell> = figure.cells().collect();
    stream.shuffle(&mut order);

    let mut cells = draft.puzzle.cells().to_vec();
    order.iter().take(order.len() * (id.seed % 5) as usize / 20).for_each(|cell| cells[cell.index()] = None);
    if id.seed.is_multiple_of(3) {
        cells[order[0].index()] = Some(Digit::from_index((draft.filled.digit(order[0]).index() + 1) % figure.size()));
    }
    let mut constraints = draft.puzzle.constraints().to_vec();
    for cell in order.iter().take(constraints.len().min((id.seed % 4).pow(2) as usize)) {
        constraints.remove(cell.index() % constraints.len());
    }
    Some((draft.puzzle.clone().with_cells(cells).with_constraints(constraints), draft.filled))
}

#[test]
fn every_solver_counts_the_same_solutions() {
    for &variant in Variant::ALL {
        let mut seen = BTreeSet::new();
        let ids = (0..60).map(|seed| Id { variant, level: Level::COMMON[seed as usize / 20], seed });
        for (puzzle, filled) in ids.filter_map(changed_puzzle) {
            let count = count_by_verify(&puzzle);
            assert_eq!(count_by(General::new(&puzzle, &filled), &puzzle), count, "{puzzle}");
            match kernel::grids(variant) {
                Some(1) => assert_eq!(count_by(Kernel::<1>::new(&puzzle, &filled), &puzzle), count, "{puzzle}"),
                Some(5) => assert_eq!(count_by(Kernel::<5>::new(&puzzle, &filled), &puzzle), count, "{puzzle}"),
                _ => {}
            }
            seen.insert(count);
        }
        // Where a missing mark is a clue, losing one loosens nothing, and few puzzles need any of their givens.
        for seed in 0..1000 {
            if seen.contains(&Count::Several) {
                break;
            }
            let Draft { puzzle, filled, .. } = draft(Id { variant, level: Level::Gentle, seed }, Limits::None).unwrap();
            let blanks = vec![None; puzzle.cells().len()];
            seen.insert(agreed_count(&puzzle.with_cells(blanks), &filled));
        }
        assert_eq!(Vec::from_iter(seen), [Count::None, Count::One, Count::Several], "{variant}");
    }
}

/// The count on which both general solvers agree.
fn agreed_count(puzzle: &Puzzle, filled: &Solution) -> Count {
    let count = count_by_verify(puzzle);
    assert_eq!(count_by(General::new(puzzle, filled), puzzle), count);
    count
}

#[test]
fn two_rules_hold_together() {
    let killer = draft("killer-gentle-1".parse().unwrap(), Limits::None).unwrap();
    let (figure, filled) = (killer.puzzle.figure(), &killer.filled);
    let clue = |line: &Unit| Sandwich { line: line.id, sum: Sandwich::sum_of(filled.digits_in(&line.cells)) };
    let mut clues = Vec::from_iter(figure.lines(0).iter().map(clue));
    let cages = killer.puzzle.constraints();
    let count = |cages: &[Constraint], clues: &[Sandwich]| {
        let constraints = Vec::from_iter(cages.iter().cloned().chain(clues.iter().copied().map(Constraint::Sandwich)));
        let puzzle = killer.puzzle.clone().with_rules(&[Rule::Cage, Rule::Sandwich]);
        agreed_count(&puzzle.with_constraints(constraints), filled)
    };
    let needs_both = |cages| count(cages, &[]) == Count::Several && count(cages, &clues) == Count::One;
    assert!((21..cages.len()).any(|kept| needs_both(&cages[..kept])));
    clues[0].sum = if clues[0].sum == 0 { 2 } else { 0 };
    assert_eq!(count(cages, &clues), Count::None);
}

#[test]
fn a_puzzle_may_have_hundreds_of_constraints() {
    let Draft { puzzle, filled, .. } = draft("16x16-gentle-1".parse().unwrap(), Limits::None).unwrap();
    let cage = |cell| Cage { cells: [cell].into(), sum: Some(filled.digit(cell).get().into()) };
    let mut cages = Vec::from_iter(puzzle.figure().cells().map(cage));
    let count = |cages: &[Cage]| {
        let constraints = Vec::from_iter(cages.iter().cloned().map(Constraint::Cage));
        agreed_count(&Puzzle::blank(Variant::Size16).with_rules(&[Rule::Cage]).with_constraints(constraints), &filled)
    };
    assert_eq!(count(&cages), Count::One);
    cages[255].sum = cages[254].sum;
    assert_eq!(count(&cages), Count::None);
}
