use std::collections::BTreeSet;

use super::*;
use crate::logic::{self, Effect, Technique, rate};
use crate::model::{Id, Level, Variant};
use crate::offer::generate;
use crate::verify::{Verdict, Verified, decide};

const SIZES: [Variant; 6] = {
    use Variant::*;
    [Calcudoku4, Calcudoku5, Calcudoku6, Calcudoku7, Calcudoku8, Calcudoku9]
};
const LABELS: &str = "aabbcaddceefggef";
const CLUES: &str = "12m,3s,4d,4a,9a,2s,2s";

fn parse(givens: &str, labels: &str, clues: &str) -> Result<Puzzle, String> {
    format!("calcudoku4x4~{givens:.<16}~{labels}~{clues}").parse().map_err(|error: ParseCodeError| error.to_string())
}

fn puzzles(variant: Variant, level: Level, seeds: u64) -> impl Iterator<Item = Verified> {
    (1..=seeds).map(move |seed| generate(Id { variant, level, seed }).unwrap())
}

/// The puzzle as some setters would make it: its first cage swallows its neighbours, up to ten cells.
pub(crate) fn with_long_cage(puzzle: &Puzzle, solution: &Solution) -> Puzzle {
    let mut cages = Vec::from_iter(puzzle.arithmetic_cages().cloned());
    let mut cells = cages.remove(0).cells.into_vec();
    while cells.len() < 7 {
        let touches = |cage: &ArithmeticCage| puzzle.figure().is_connected(&[&cells[..], &cage.cells].concat());
        cells.extend(cages.remove(cages.iter().position(touches).unwrap()).cells);
    }
    cells.sort();
    let operator = [Operator::Add, Operator::Multiply][cages.len() % 2];
    let target = operator.result(solution.digits_in(&cells)).unwrap();
    cages.insert(0, ArithmeticCage { cells: cells.into(), target, operator: Some(operator) });
    puzzle.clone().with_constraints(Vec::from_iter(cages.into_iter().map(Constraint::Arithmetic)))
}

/// Hard puzzles of ours, and those of them that stay unique with a long cage.
fn hard_puzzles() -> Vec<Verified> {
    let ours = Vec::from_iter(puzzles(Variant::Calcudoku6, Level::Expert, 40));
    let lengthened = ours.iter().filter_map(|it| match decide(&with_long_cage(it.puzzle(), it.solution()), u64::MAX) {
        Verdict::Unique(verified) => Some(verified),
        _ => None,
    });
    let lengthened = Vec::from_iter(lengthened);
    assert!(lengthened.len() >= 5);
    [ours, lengthened].concat()
}

#[test]
fn a_code_as_people_type_it_reads_as_the_plain_one() {
    let typed = parse("", "ZZ11cZddceefggef", "12x, 3-, 4÷, 4+, 9 A, 2−, 2s,").unwrap();
    assert_eq!(typed.to_string(), format!("calcudoku4x4~................~{LABELS}~{CLUES}"));
    let singles = |clues| parse("", "aabbcaddceefghef", clues).unwrap();
    assert_eq!(singles("12m,3s,4d,4a,9a,2s,3a,1m"), singles("12m,3s,4d,4a,9a,2s,3,1"));
}

#[test]
fn a_bad_code_names_its_fault() {
    for (labels, clues, fault) in [
        (LABELS, "12m,3s", "7 cages and 2 targets"),
        (LABELS, "12s,3s,4d,4a,9a,2s,2s", "row 1, column 1 has 3 cells and the target 12−, but − and ÷ are for two"),
        (LABELS, "12m,3,4d,4a,9a,2s,2s", "row 1, column 3 has 2 cells and no operator"),
        (LABELS, "12m,3q,4d,4a,9a,2s,2s", "row 1, column 3 has `3q`, which is not a target"),
        (LABELS, "12m,+3,4d,4a,9a,2s,2s", "has `+3`, which is not a target"),
        (LABELS, "12m,,4d,4a,9a,2s,2s", "has ``, which is not a target"),
        (LABELS, "99999999999999999999m,3s,4d,4a,9a,2s,2s", "which is not a target"),
        ("aabbcaddceefghef", "12m,3s,4d,4a,9a,2s,3d,1", "has one cell and the target 3÷"),
        ("aabbc.ddceefggef", CLUES, "the cell at row 2, column 2 is in no cage"),
        ("aabbcaddceefggea", CLUES, "the cage at row 1, column 1 is in pieces"),
        ("aaaaaaaaaaaaabbb", "30a,10a", "has 13 cells, and the limit is 12"),
    ] {
        let found = parse("", labels, clues).unwrap_err();
        assert!(found.contains(fault), "{found}");
    }
    assert!("calcudoku4x4~................".parse::<Puzzle>().unwrap_err().to_string().contains("cages are missing"));
}

#[test]
fn a_target_that_cannot_be_made_is_named_with_its_place() {
    let clash = |givens, clues| parse(givens, LABELS, clues).unwrap().clash().unwrap_or_default();
    assert_eq!(clash("2", CLUES), "");
    assert!(clash("..2", CLUES).ends_with("row 1, column 3 has the target 3−, which it cannot make with its givens"));
    for clues in ["12m,0s,4d,4a,9a,2s,2s", "12m,2a,4d,4a,9a,2s,2s", "12m,18446744073709551615d,4d,4a,9a,2s,2s"] {
        assert!(clash("", clues).ends_with("which its 2 cells cannot make with the digits from 1 to 4"), "{clues}");
    }
}

#[test]
fn the_combinations_are_all_those_that_the_lines_allow() {
    let listed = |cells: &[usize], operator, target| {
        let cells = Vec::from_iter(cells.iter().copied().map(Cell::new));
        let found = combinations::of(Variant::Calcudoku6.figure(), &cells, operator, target);
        Vec::from_iter(found.into_iter().map(|it| String::from_iter(it.iter().map(Digit::to_char)))).join(" ")
    };
    assert_eq!(listed(&[0, 1, 2], Operator::Multiply, 12), "126 134");
    assert_eq!(listed(&[0, 1, 6], Operator::Multiply, 12), "126 134 223");
    assert_eq!(listed(&[0, 1, 6], Operator::Add, 6), "114 123");
    assert_eq!(listed(&[0, 1], Operator::Divide, 2), "12 24 36");
    assert_eq!(listed(&[0, 6], Operator::Subtract, 4), "15 26");
}

#[test]
fn every_puzzle_looks_published() {
    for (variant, level) in
        SIZES.into_iter().flat_map(|variant| Level::COMMON.iter().map(move |&level| (variant, level)))
    {
        for verified in puzzles(variant, level, 3) {
            let cages = verified.puzzle().arithmetic_cages();
            let is_used = |operator| cages.clone().any(|cage| cage.operator == operator);
            assert!(Operator::ALL.map(Some).into_iter().all(is_used) && verified.puzzle().givens() == 0);
            assert_eq!(is_used(None), level < Level::Tough, "{}", verified.puzzle());
            assert!(cages.clone().all(|cage| cage.target <= 9_999));
        }
    }
}

#[test]
fn no_step_contradicts_the_solution_and_every_technique_is_used() {
    let mut used = BTreeSet::new();
    for verified in hard_puzzles() {
        assert!(!rate(&verified).hardest.suits_gentle(), "{}", verified.puzzle());
        for step in logic::solve(&verified) {
            let answer = |cell| verified.solution().digit(cell);
            match &step.effect {
                &Effect::Place { cell, digit } => assert_eq!(digit, answer(cell), "{step:?}"),
                Effect::Strike(strikes) => assert!(strikes.iter().all(|&(cell, lost)| !lost.contains(answer(cell)))),
            }
            used.insert(step.technique);
        }
    }
    let own = Technique::ALL.iter().filter(|technique| technique.rule() == Some(crate::rules::Rule::Calcudoku));
    assert_eq!(Vec::from_iter(own.filter(|technique| !used.contains(technique))), [&Technique::Trial; 0]);
}

#[cfg(feature = "engine")]
#[test]
fn every_step_is_told_with_nothing_left_out() {
    use crate::language::{Language, Moment, Narrator, Symbols};

    for verified in hard_puzzles() {
        for (moment, language) in Moment::path(&verified).iter().zip(Language::ALL.iter().cycle()) {
            let narrator =
                Narrator { words: language.phrases(), figure: verified.puzzle().figure(), symbols: Symbols::NUMBERS };
            let text = narrator.tell(moment);
            assert!(["{", "  ", " .", " ,"].iter().all(|gap| !text.contains(gap)), "{text}");
        }
    }
}
