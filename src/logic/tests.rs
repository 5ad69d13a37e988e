//! Properties of whole paths, over generated puzzles of every variant and level.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::generate::{Limits, draft};
use crate::model::{Cell, Digit, DigitSet, Id, Level, Puzzle, Variant};
use crate::rules::sandwich::SandwichWays;
use crate::rules::{Cage, Constraint, Rule, Sandwich};
use crate::verify::{Verdict, Verified, decide};

pub(super) fn verified(puzzle: &Puzzle) -> Verified {
    let Verdict::Unique(verified) = decide(puzzle, u64::MAX) else { panic!("{puzzle} is not unique") };
    verified
}

pub(super) fn offered(id: Id) -> Option<Verified> {
    draft(id, Limits::Recipe).ok().map(|draft| verified(&draft.puzzle))
}

fn puzzles() -> impl Strategy<Value = Verified> {
    let ids = (select(Variant::ALL), select(Level::ALL), any::<u64>(), any::<bool>());
    ids.prop_filter_map("not offered", |(variant, level, seed, is_foreign)| {
        let puzzle = offered(Id { variant, level, seed })?;
        Some(if is_foreign && puzzle.puzzle().cages().next().is_some() {
            from_elsewhere(&puzzle, seed)
        } else {
            puzzle
        })
    })
}

/// A killer as other setters make them: some cages are gone, have no sum or are one cell, and givens make up for that.
pub(crate) fn from_elsewhere(killer: &Verified, seed: u64) -> Verified {
    let (puzzle, answer) = (killer.puzzle(), killer.solution());
    let loosen = |(index, cage): (u32, &Cage)| match seed.rotate_right(2 * index) % 12 {
        0 => None,
        1 | 2 => Some(Cage { sum: None, ..cage.clone() }),
        3 => Some(Cage { cells: cage.cells[..1].into(), sum: Some(answer.digit(cage.cells[0]).get().into()) }),
        _ => Some(cage.clone()),
    };
    let cages: Vec<_> = (0..).zip(puzzle.cages()).filter_map(loosen).map(Constraint::Cage).collect();
    let mut givens = vec![None; answer.digits().len()];
    // The stride shares no factor with the number of cells, so every cell comes up in the end.
    let cells = (0..answer.digits().len()).map(|turn| turn * 23 % answer.digits().len());
    let mut verdicts = cells.map(|cell| {
        givens[cell] = Some(answer.digits()[cell]);
        decide(&puzzle.clone().with_cells(givens.clone()).with_constraints(cages.clone()), 2_000)
    });
    verdicts.find_map(|verdict| if let Verdict::Unique(found) = verdict { Some(found) } else { None }).unwrap()
}

/// Shows `check` each step with the position before it, and returns the last position.
fn replay(puzzle: &Verified, mut check: impl FnMut(&Board, &Step)) -> Board<'_> {
    let mut board = Board::new(puzzle.puzzle());
    for step in solve(puzzle) {
        check(&board, &step);
        board.apply(&step);
    }
    board
}

/// The placements that a single must rule out.
fn rivals(board: &Board, step: &Step, cell: Cell, digit: Digit) -> Vec<(Cell, Digit)> {
    match step.units.first() {
        Some(&unit) => {
            let unit = &board.figure()[unit];
            let blanks = unit.cells.iter().copied().filter(|&other| other != cell && board.digit(other).is_none());
            blanks.map(|other| (other, digit)).collect()
        }
        None => (board.figure().digits() - DigitSet::of(digit)).into_iter().map(|other| (cell, other)).collect(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_step_strikes_out_or_misplaces_a_true_digit(puzzle in puzzles()) {
        let answer = puzzle.solution();
        let end = replay(&puzzle, |board, step| match &step.effect {
            &Effect::Place { cell, digit } => {
                assert_eq!(digit, answer.digit(cell), "{step:?}");
                assert!(board.candidates(cell).contains(digit), "{step:?}");
            }
            Effect::Strike(strikes) => {
                assert!(!strikes.is_empty() && strikes.is_sorted_by(|a, b| a.0 < b.0), "{step:?}");
                for &(cell, digits) in strikes {
                    assert!(!digits.contains(answer.digit(cell)), "{step:?}");
                    assert!(!digits.is_empty() && (digits - board.candidates(cell)).is_empty(), "{step:?}");
                }
            }
        });
        prop_assert!(puzzle.puzzle().figure().cells().all(|cell| end.digit(cell).is_some()));
    }

    #[test]
    fn a_single_accounts_for_each_rival_by_a_witness_or_an_earlier_step(puzzle in puzzles()) {
        let figure = puzzle.puzzle().figure();
        replay(&puzzle, |board, step| {
            let Effect::Place { cell, digit } = step.effect else { return };
            if step.technique == Technique::Trial || !matches!(step.grounds, Grounds::Units) {
                return;
            }
            let units = || step.grids.iter().flat_map(|&grid| figure.units_of_grid(grid));
            for (cell, digit) in rivals(board, step, cell, digit) {
                let in_units = units().filter(|unit| unit.cells.contains(&cell)).flat_map(|unit| &unit.cells);
                let mut peers = in_units.copied().chain(board.group_cells(cell));
                let blocked = peers.any(|peer| board.digit(peer) == Some(digit) && step.witnesses.contains(&peer));
                let struck = step.struck_earlier.iter().any(|&(other, digits)| other == cell && digits.contains(digit));
                assert!(blocked != struck && !board.candidates(cell).contains(digit), "{step:?}");
            }
        });
    }

    #[test]
    fn notes_agree_with_the_placed_digits_except_just_before_a_carry_over(puzzle in puzzles()) {
        let figure = puzzle.puzzle().figure();
        replay(&puzzle, |board, step| {
            let stale = figure.units().any(|unit| {
                let placed: DigitSet = unit.cells.iter().filter_map(|&cell| board.digit(cell)).collect();
                unit.cells.iter().any(|&cell| !(board.candidates(cell) & placed).is_empty())
            });
            assert_eq!(stale, step.technique == Technique::CarryOver, "{step:?}");
        });
    }

    #[test]
    fn the_rating_names_the_hardest_step_of_the_path(puzzle in puzzles()) {
        prop_assert_eq!(Some(rate(&puzzle).hardest), solve(&puzzle).iter().map(|step| step.technique).max());
    }
}

#[test]
fn a_sandwich_step_lists_the_true_ends_and_filling() {
    let ids = (0..60).map(|seed| Id { variant: Variant::Sandwich, level: Level::Expert, seed });
    let mut techniques = BTreeSet::new();
    for puzzle in ids.filter_map(offered) {
        for step in solve(&puzzle) {
            let Some(SandwichWays { clue, ends, sets }) = step.grounds.sandwich() else { continue };
            let line = &puzzle.puzzle().figure()[step.units[0]].cells;
            let digit = |place: usize| puzzle.solution().digit(line[place]);
            let crusts: Vec<usize> = (0..9).filter(|&place| Sandwich::CRUSTS.contains(digit(place))).collect();
            assert!(ends.contains(&[line[crusts[0]], line[crusts[1]]]), "{step:?}");
            assert!(sets.contains(&(crusts[0] + 1..crusts[1]).map(digit).collect()), "{step:?}");
            assert!(sets.iter().all(|set| set.sum() == *clue), "{step:?}");
            techniques.insert(step.technique);
        }
    }
    assert_eq!(techniques.len(), 8, "{techniques:?}");
}

/// Lays a killer's cages over the solutions of other variants, and follows the path from a third of their givens.
#[test]
fn cages_combine_with_diagonals_regions_and_a_second_rule() {
    let cases: [(&str, &[Rule]); 3] =
        [("x", &[Rule::Cage]), ("jigsaw", &[Rule::Cage]), ("sandwich", &[Rule::Sandwich, Rule::Cage])];
    for (variant, rules) in cases {
        let mut techniques = BTreeSet::new();
        for seed in 0..8 {
            let of = |variant: &str| offered(format!("{variant}-standard-{seed}").parse().unwrap());
            let (Some(base), Some(killer)) = (of(variant), of("killer")) else { continue };
            let answer = base.solution();
            let cages = killer.puzzle().cages().filter_map(|Cage { cells, .. }| {
                let digits = DigitSet::from_iter(answer.digits_in(cells));
                (digits.len() == cells.len()).then(|| Cage { cells: cells.clone(), sum: Some(digits.sum().into()) })
            });
            let constraints = base.puzzle().constraints().iter().cloned().chain(cages.map(Constraint::Cage));
            let mut position = base.puzzle().clone().with_rules(rules).with_constraints(Vec::from_iter(constraints));
            let mut cells = position.cells().to_vec();
            (0..cells.len()).filter(|cell| cell % 3 != 0).for_each(|cell| cells[cell] = None);
            while cells.contains(&None) {
                position = position.with_cells(cells.clone());
                for step in to_next_digit(&position, answer) {
                    techniques.insert(step.technique);
                    match &step.effect {
                        &Effect::Place { cell, digit } => {
                            assert_eq!(digit, answer.digit(cell), "{step:?}");
                            cells[cell.index()] = Some(digit);
                        }
                        Effect::Strike(strikes) => {
                            assert!(strikes.iter().all(|&(cell, lost)| !lost.contains(answer.digit(cell))), "{step:?}");
                        }
                    }
                }
            }
        }
        assert!(techniques.contains(&Technique::SingleInnie), "{variant}: {techniques:?}");
        assert!(rules.iter().all(|&rule| techniques.iter().any(|it| it.rule() == Some(rule))), "{variant}");
    }
}

#[test]
fn leftovers_match_and_hidden_windows_hold_every_digit() {
    let expert = |variant| (0..20).filter_map(move |seed| offered(Id { variant, level: Level::Expert, seed }));
    let mut techniques = BTreeSet::new();
    for puzzle in [Variant::Jigsaw, Variant::Jigsaw6, Variant::Windoku].into_iter().flat_map(expert) {
        let digits = |cells: &[Cell]| {
            let mut digits = Vec::from_iter(puzzle.solution().digits_in(cells));
            digits.sort();
            digits
        };
        let (figure, board) = (puzzle.puzzle().figure(), Board::new(puzzle.puzzle()));
        Leftovers::all(&board).iter().for_each(|sides| assert_eq!(digits(&sides.innies), digits(&sides.outies)));
        HiddenWindow::all(&board).iter().for_each(|it| assert_eq!(digits(&it.cells), Vec::from_iter(figure.digits())));
        assert_eq!(HiddenWindow::all(&board).len(), if figure.shape().has_regions() { 0 } else { 5 });
        techniques.extend(solve(&puzzle).iter().map(|step| step.technique));
    }
    let expected = [Technique::HiddenWindow, Technique::CommonPeer, Technique::Leftovers];
    assert!(techniques.is_superset(&expected.into()), "{techniques:?}");
}

#[test]
fn gentle_five_grid_paths_use_both_overlap_steps() {
    for variant in [Variant::Windmill, Variant::Samurai] {
        let puzzles = (1..=5).filter_map(|seed| offered(Id { variant, level: Level::Gentle, seed }));
        let techniques: BTreeSet<_> = puzzles.flat_map(|puzzle| solve(&puzzle)).map(|step| step.technique).collect();
        assert!(techniques.contains(&Technique::SharedCell) && techniques.contains(&Technique::CarryOver), "{variant}");
    }
}

#[test]
fn a_full_grid_takes_no_steps_and_no_effort() {
    let puzzle = offered("classic-gentle-1".parse().unwrap()).unwrap();
    let full = verified(&puzzle.solution().to_string().parse().unwrap());
    assert!(solve(&full).is_empty());
    assert_eq!(rate(&full), Rating { effort: 0, hardest: Technique::FullHouse });
}

#[test]
fn ratings_are_the_same_on_every_machine() {
    let ratings = [
        ("classic-gentle-7", 28, Technique::HiddenSingleBox),
        ("classic-expert-1", 92, Technique::HiddenSingleLine),
        ("sandwich-gentle-7", 137, Technique::SandwichCrusts),
        ("sandwich-expert-7", 1145, Technique::SandwichNotesSum),
        ("windmill-standard-7", 248, Technique::HiddenSingleLine),
        ("samurai-expert-7", 656, Technique::Pointing),
    ];
    for (id, effort, hardest) in ratings {
        assert_eq!(rate(&offered(id.parse().unwrap()).unwrap()), Rating { effort, hardest }, "{id}");
    }
}

#[test]
fn a_35_with_one_end_given_opens_the_path() {
    let puzzle = offered("sandwich-expert-20".parse().unwrap()).unwrap();
    let first = &solve(&puzzle)[0];
    assert_eq!(first.technique, Technique::SandwichEnd);
    assert_eq!(first.effect, Effect::Place { cell: Cell::new(8 * 9 + 6), digit: Digit::ONE });
}

#[test]
fn a_sandwich_step_that_settles_a_cell_fills_it_itself() {
    let mut placed = 0;
    for puzzle in (0..40).filter_map(|seed| offered(Id { variant: Variant::Sandwich, level: Level::Tough, seed })) {
        replay(&puzzle, |board, step| match (&step.effect, step.technique) {
            (_, Technique::SandwichOutside) => {}
            (Effect::Strike(strikes), _) if step.grounds.sandwich().is_some() => {
                assert!(strikes.iter().all(|&(cell, lost)| (board.candidates(cell) - lost).has_several()), "{step:?}");
            }
            _ => placed += usize::from(step.grounds.sandwich().is_some()),
        });
    }
    assert!(placed > 200, "{placed}");
}
