use std::collections::BTreeSet;

use super::*;
use crate::logic::{Effect, solve};
use crate::model::{Id, Variant};
use crate::rules::Rule;
use crate::verify::Verified;

fn parsed(givens: &str, parities: &str) -> Result<Puzzle, String> {
    format!("oddeven~{givens:.<81}~{parities:.<81}").parse().map_err(|error: ParseCodeError| error.to_string())
}

fn puzzles() -> impl Iterator<Item = Verified> {
    let goals = [Variant::OddEven, Variant::OddEven6].into_iter().flat_map(|it| it.levels().map(move |at| (it, at)));
    let ids = goals.flat_map(|(variant, level)| (6..=11).map(move |seed| Id { variant, level, seed }));
    ids.filter_map(|id| crate::generate(id).ok())
}

#[test]
fn a_bad_code_names_its_fault() {
    assert!(parsed("", "ox").unwrap_err().contains("the parity at row 1, column 2 is `x`"));
    assert!(parsed("", &"o".repeat(82)).unwrap_err().contains("the code has 82 parities"));
    assert!(format!("oddeven~{:.<81}", "").parse::<Puzzle>().unwrap_err().to_string().contains("has 0 parities"));
}

#[test]
fn a_clash_is_named_with_its_place() {
    let clash = |givens, parities| parsed(givens, parities).unwrap().clash();
    assert_eq!(clash(".4", ".o").unwrap(), "the 4 at row 1, column 2 is in a cell that is marked odd");
    let too_many = clash("2", ".eeee").unwrap();
    assert_eq!(too_many, "row 1 has 5 cells that must be even, but there are only 4 even digits");
    assert_eq!(clash("2", "eeeeooooo"), None);
}

#[test]
fn marks_stand_on_blanks_and_look_the_same_turned_or_mirrored() {
    for verified in puzzles() {
        let (puzzle, last) = (verified.puzzle(), verified.puzzle().figure().side() as u8 - 1);
        assert!(marked_cells(puzzle).all(|marked| puzzle.given(marked.cell).is_none()), "{puzzle}");
        let places = marked_cells(puzzle).map(|marked| puzzle.figure().position(marked.cell));
        let places = BTreeSet::from_iter(places.map(|at| (at.row, at.column)));
        let has_images = |&(row, column)| places.contains(&(column, row)) && places.contains(&(last - row, column));
        assert!(places.len() >= 8 && places.iter().all(has_images), "{puzzle}");
    }
}

#[test]
fn every_technique_is_used_for_both_parities_and_keeps_the_answer() {
    let mut used = BTreeSet::new();
    for puzzle in puzzles() {
        for step in solve(&puzzle).into_iter().filter(|step| step.technique.rule() == Some(Rule::Parity)) {
            let parity = *step.grounds.details::<Parity>().unwrap();
            assert_eq!(parity.among(step.digits), step.digits, "{step:?}");
            match &step.effect {
                &Effect::Place { cell, digit } => assert_eq!(puzzle.solution().digit(cell), digit),
                Effect::Strike(lost) => assert!(lost.iter().all(|it| !it.1.contains(puzzle.solution().digit(it.0)))),
            }
            used.insert((step.technique, parity.name()));
        }
    }
    assert_eq!(used.len(), 8, "{used:?}");
}

#[cfg(feature = "cli")]
#[test]
fn a_link_may_list_its_cells_in_any_order_but_not_with_both_marks() {
    let read = |odd: &str, even: &str| {
        let data = serde_json::json!({ "odd": [{ "cell": odd }], "even": [{ "cell": even }] });
        Rule::Parity
            .linked()
            .unwrap()
            .read(Variant::OddEven.figure(), data.as_object().unwrap())
            .map_err(|it| it.to_string())
    };
    assert_eq!(read("R1C3", "r1c1").unwrap().unwrap(), parsed("", "e.o").unwrap().constraints());
    assert!(read("R1C1", "R1C1").unwrap_err().contains("is marked odd too"));
    assert!(read("R1C10", "R1C1").unwrap_err().contains("is not in the grid"));
}
