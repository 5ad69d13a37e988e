//! The plays in lanes, held against the same plays on a board.

use super::*;
use crate::logic::tests::{from_elsewhere, offered};
use crate::model::{Id, Level, Variant};

/// The model as `docs/internals/difficulty.md` gives it: one play after another, each on a board of its own.
fn mean_cost_on_boards(start: &Board, impatience: u32, dice: &mut Dice) -> u64 {
    let mut parts = 0;
    for _ in 0..PLAYS {
        let (mut board, mut last) = (start.clone(), None);
        while board.has_single() {
            let tickets_of = |&single: &Single| {
                let factor = if Some(single.digit) == last { 8 } else { 1 };
                std::iter::repeat_n(single, factor * usize::from(single.technique.facts().visibility))
            };
            let tickets = Vec::from_iter(board.singles().iter().flat_map(tickets_of));
            parts += u64::from(PARTS * SEARCH * board.blanks() / (impatience + tickets.len() as u32));
            let winner = tickets[dice.below(tickets.len() as u32) as usize];
            board.place(winner.cell, winner.digit);
            last = Some(winner.digit);
        }
    }
    parts / PLAYS as u64
}

/// Compares the cost of each run on the path, and returns the number of runs.
fn compare_runs(puzzle: &Verified) -> usize {
    let (mut runs, mut was_single) = (Vec::new(), false);
    walk(puzzle, |board, next| {
        if let Move::Single(single) = next {
            runs.extend((!was_single).then(|| (board.clone(), Vec::new())));
            runs.last_mut().unwrap().1.push(single);
        }
        was_single = matches!(next, Move::Single(_));
    });
    let mut player = Player::new(puzzle.puzzle());
    let mut dice = player.dice;
    for (start, singles) in &runs {
        let expected = mean_cost_on_boards(start, player.impatience, &mut dice);
        assert_eq!(player.mean_run_cost(start, singles), expected, "{}", puzzle.puzzle());
    }
    runs.len()
}

#[test]
fn a_run_costs_as_much_in_lanes_as_on_boards_with_any_processor() {
    for &variant in Variant::ALL {
        let ids = [Level::Gentle, Level::Tough].map(|level| (0..).map(move |seed| Id { variant, level, seed }));
        let mut puzzles = Vec::from_iter(ids.into_iter().flat_map(|ids| ids.filter_map(offered).take(3)));
        if puzzles[0].puzzle().cages().next().is_some() {
            puzzles.push(from_elsewhere(&puzzles[0], 0x1234_5678_9abc_def0));
        }
        for is_portable in [false, true] {
            cpu::PORTABLE_ONLY.set(is_portable);
            assert!(puzzles.iter().map(compare_runs).sum::<usize>() > 0, "{variant}");
        }
    }
}
