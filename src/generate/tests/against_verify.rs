//! The generator's solver held against the separate one, on seeded random puzzles.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::super::atlas::{Address, Atlas};
use super::super::board::Board;
use super::super::fill::{Filled, fill};
use super::super::{Budget, LeftOut, Limits, Sandwich, Solver, Stream, draft, remove};
use crate::model::{Cell, Clues, Digit, Id, Level, Puzzle, Solution, Variant};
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

/// Counts with the generator's solver, which only ever says whether there is a solution: there are several if some
/// cell can take two digits. `filled` guides the search, and need not solve the puzzle.
fn count_by_generate<const GRIDS: usize>(puzzle: &Puzzle, filled: &Filled<GRIDS>) -> Count {
    let (variant, atlas) = (puzzle.variant(), Atlas::of(puzzle.variant()));
    let mut budget = Budget::of(puzzle.figure(), Limits::None);
    let sandwich = variant.has_clues().then(|| Sandwich::new(puzzle.clues()));
    let mut solver = Solver::new(variant, sandwich, filled, &mut budget);

    let mut boards = [Board::BLANK; GRIDS];
    for cell in puzzle.figure().cells() {
        let Address { grid, spot } = atlas.address(cell);
        puzzle.given(cell).into_iter().for_each(|digit| boards[grid].place(spot, digit));
    }
    if !solver.is_solvable(&mut boards.clone()).unwrap() {
        return Count::None;
    }
    for Address { grid, spot } in puzzle.figure().cells().map(|cell| atlas.address(cell)) {
        solver.settle(&mut boards).unwrap();
        let possible = boards[grid].candidates(spot).into_iter().filter(|&digit| {
            let mut trial = boards.clone();
            trial[grid].place(spot, digit);
            solver.is_solvable(&mut trial).unwrap()
        });
        let [only] = possible.collect::<Vec<_>>()[..] else { return Count::Several };
        boards[grid].place(spot, only);
    }
    Count::One
}

fn puzzle_of(variant: Variant, cells: Vec<Option<Digit>>, clues: Clues) -> Puzzle {
    if variant.has_clues() { Puzzle::sandwich(cells, clues) } else { Puzzle::new(variant, cells) }
}

fn clues_of(variant: Variant, solution: &Solution) -> Clues {
    if variant.has_clues() { solution.sandwich_clues() } else { [None; 18] }
}

/// A random puzzle on the fill of `id`, with about its level's number of givens or up to half as many again. One in
/// three has a further given that is at odds with the fill, and a sandwich may lack some clues.
fn random_puzzle<const GRIDS: usize>(id: Id) -> (Puzzle, Filled<GRIDS>) {
    let mut stream = Stream::of(id);
    let filled = fill::<GRIDS>(id.variant, &mut stream);
    let mut order: Vec<Cell> = id.variant.figure().cells().collect();
    stream.shuffle(&mut order);
    let target = id.variant.target_givens(id.level);
    let (givens, blanks) = order.split_at(target + target * (id.seed % 5) as usize / 8);

    let mut cells = vec![None; order.len()];
    givens.iter().for_each(|&cell| cells[cell.index()] = Some(filled.solution.digit(cell)));
    if id.seed.is_multiple_of(3) {
        cells[blanks[0].index()] = Some(Digit::from_index((filled.solution.digit(blanks[0]).index() + 1) % 9));
    }
    let mut clues = clues_of(id.variant, &filled.solution);
    blanks.iter().take((id.seed % 4) as usize).for_each(|cell| clues[cell.index() % 18] = None);
    (puzzle_of(id.variant, cells, clues), filled)
}

fn assert_counts_agree<const GRIDS: usize>(variant: Variant) {
    let mut seen = BTreeSet::new();
    for id in Level::ALL.iter().flat_map(|&level| (0..120).map(move |seed| Id { variant, level, seed })) {
        let (puzzle, filled) = random_puzzle::<GRIDS>(id);
        let count = count_by_verify(&puzzle);
        assert_eq!(count_by_generate(&puzzle, &filled), count, "{puzzle}");
        seen.insert(count);
    }
    assert_eq!(Vec::from_iter(seen), [Count::None, Count::One, Count::Several], "{variant}");
}

#[test]
fn both_solvers_count_the_same_solutions() {
    assert_counts_agree::<1>(Variant::Sandwich);
    assert_counts_agree::<1>(Variant::Classic);
    assert_counts_agree::<5>(Variant::Windmill);
    assert_counts_agree::<5>(Variant::Samurai);
}

/// Step 5 word for word, with the separate solver asked about every group.
fn remove_one_by_one<const GRIDS: usize>(id: Id) -> Result<Puzzle, LeftOut> {
    let mut stream = Stream::of(id);
    let solution = fill::<GRIDS>(id.variant, &mut stream).solution;
    let clues = clues_of(id.variant, &solution);
    let mut puzzle = puzzle_of(id.variant, solution.digits().iter().copied().map(Some).collect(), clues);
    for group in remove::groups(id.variant, &mut stream) {
        let mut cells = puzzle.cells().to_vec();
        group.cells().iter().for_each(|cell| cells[cell.index()] = None);
        let blanked = puzzle_of(id.variant, cells, clues);
        if count_by_verify(&blanked) == Count::One {
            puzzle = blanked;
        }
        if puzzle.givens() <= id.variant.target_givens(id.level) {
            return Ok(puzzle);
        }
    }
    Err(LeftOut::NotOffered)
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn halving_removes_what_the_plain_recipe_removes(
        variant in prop::sample::select(Variant::ALL),
        level in prop::sample::select(Level::ALL),
        seed in any::<u64>(),
    ) {
        let id = Id { variant, level, seed };
        let plain = if variant.figure().has_overlaps() { remove_one_by_one::<5>(id) } else { remove_one_by_one::<1>(id) };
        prop_assert_eq!(draft(id, Limits::None).map(|draft| draft.puzzle), plain);
    }
}
