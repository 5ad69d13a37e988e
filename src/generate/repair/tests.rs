//! The kakuros that the recipe makes look like published ones.

use crate::generate::{Draft, Limits, draft};
use crate::model::{Id, Level, Position, Variant};
use crate::rules::kakuro::combinations;

const SIZES: [Variant; 4] = [Variant::Kakuro6, Variant::Kakuro9, Variant::Kakuro12, Variant::Kakuro15];

/// About 600 squares of each level.
fn drafts(variant: Variant, level: Level) -> impl Iterator<Item = Draft> {
    let seeds = 600 / variant.figure().cell_count() as u64;
    (0..seeds).map(move |seed| draft(Id { variant, level, seed }, Limits::Recipe).unwrap())
}

#[test]
fn a_figure_is_symmetric_and_joined_and_has_the_published_shares_of_white_and_of_runs() {
    for variant in SIZES {
        let mut by_length = [0usize; 5];
        for Draft { puzzle, .. } in Level::COMMON.iter().flat_map(|&level| drafts(variant, level)) {
            let (figure, side) = (puzzle.figure(), puzzle.figure().side() as u8);
            for cell in figure.cells() {
                let Position { row, column } = figure.position(cell);
                assert!(figure.cell_at(Position { row: side - row, column: side - column }).is_some(), "{puzzle}");
                assert_eq!(puzzle.runs().filter(|run| run.cells.contains(&cell)).count(), 2, "{puzzle}");
            }
            assert!(figure.is_connected(&Vec::from_iter(figure.cells())), "{puzzle}");
            assert!((64..=79).contains(&(100 * figure.cell_count() / variant.figure().cell_count())), "{puzzle}");
            assert_eq!(puzzle.givens(), 0);
            puzzle.runs().for_each(|run| by_length[run.cells.len().min(6) - 2] += 1);
        }
        // So small a grid has few patterns to choose from.
        let tolerance = if variant == Variant::Kakuro6 { 8 } else { 4 };
        let shares = by_length.map(|runs| 100 * runs / by_length.iter().sum::<usize>());
        let is_near = shares.iter().zip([41, 26, 16, 10, 8]).all(|(ours, theirs)| ours.abs_diff(theirs) <= tolerance);
        assert!(is_near, "{variant}: {shares:?}");
    }
}

#[test]
fn most_sums_have_several_combinations_and_no_digit_is_rare() {
    for &level in Level::COMMON {
        let (mut by_digit, mut runs, mut plain_runs) = ([0; 9], 0, 0);
        for Draft { puzzle, filled, .. } in drafts(Variant::Kakuro12, level) {
            filled.digits().iter().for_each(|digit| by_digit[digit.index()] += 1);
            runs += puzzle.runs().count();
            plain_runs += puzzle.runs().filter(|run| combinations(run.cells.len(), run.sum).len() == 1).count();
        }
        assert!(2 * plain_runs < runs, "{level}: {plain_runs} of {runs}");
        assert!(by_digit.iter().all(|&count| 25 * count > by_digit.iter().sum()), "{level}: {by_digit:?}");
    }
}
