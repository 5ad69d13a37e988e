//! The search for two solutions.

use super::cells::Cells;
use super::overlap::Overlap;
use super::state::State;
use crate::model::{Puzzle, Solution};

pub(super) struct Outcome {
    pub solutions: Vec<Solution>,
    pub exhaustive: bool,
    pub steps: u64,
}

pub(super) fn run(puzzle: &Puzzle, step_limit: u64) -> Outcome {
    let grids = puzzle.figure().grids();
    let overlaps: Vec<_> = grids[1..].iter().map(|outer| Overlap::new(&grids[0], outer)).collect();
    let mut outcome = Outcome { solutions: Vec::new(), exhaustive: false, steps: 0 };
    let mut failures = vec![[1u64; 81]; grids.len()];
    let mut pending = vec![(State::new(puzzle), (0, 0))];
    while outcome.steps < step_limit && outcome.solutions.len() < 2 {
        let Some((mut state, (grid, cell))) = pending.pop() else { break };
        outcome.steps += 1;
        if state.settle(&overlaps).is_err() {
            failures[grid][cell] += 1;
            continue;
        }
        let open = state.boards.iter().enumerate().flat_map(|(grid, board)| {
            let [_, open] = board.more_than();
            open.iter().map(move |cell| (grid, cell, board.places.iter().filter(|p| p.contains(cell)).count() as u64))
        });
        let Some((grid, cell, _)) = open.min_by_key(|&(grid, cell, count)| (count << 32) / failures[grid][cell]) else {
            outcome.solutions.push(state.solution(puzzle.figure()));
            continue;
        };
        let digit = (0..9).find(|&digit| state.boards[grid].places[digit].contains(cell)).expect("an open cell");
        let mut without = state.clone();
        without.boards[grid].places[digit] = state.boards[grid].places[digit] - Cells::of(cell);
        state.boards[grid].place(digit, Cells::of(cell));
        pending.extend([(without, (grid, cell)), (state, (grid, cell))]);
    }
    outcome.exhaustive = pending.is_empty();
    outcome
}
