//! Codes, clashes and the look of the thermometers that the recipe lays.

use super::*;
use crate::logic::{Technique, rate};
use crate::model::{Id, Level, Variant};
use crate::verify::{Verdict, decide};

fn thermo(givens: &str, lines: &str) -> Result<Puzzle, String> {
    format!("thermo~{givens:.<81}~{lines}").parse().map_err(|error: ParseCodeError| error.to_string())
}

#[test]
fn a_code_keeps_its_order_and_its_branches() {
    let puzzle = thermo("5", "40-49-58, 2-1-0,2-1-9").unwrap();
    assert_eq!(puzzle.to_string(), format!("thermo~{:.<81}~40-49-58,2-1-0,2-1-9", "5"));
    assert_eq!(puzzle.primitives().len(), 5);
}

#[test]
fn a_bad_code_names_its_fault() {
    for (lines, fault) in [
        ("0-1-81", "`81` is not a cell number from 0 to 80"),
        ("0--1", "`` is not a cell number"),
        ("0-1,4", "the thermometer from row 1, column 5 has only its bulb"),
        ("0-1-10-0", "passes row 1, column 1 twice"),
        ("7-8-9", "jumps from row 1, column 9 to row 2, column 1"),
        (&"0-1,".repeat(145), "145 thermometers, and the limit is 144"),
    ] {
        assert!(thermo("", lines).unwrap_err().contains(fault), "{lines}");
    }
    assert!(format!("thermo~{:.<81}", "").parse::<Puzzle>().unwrap_err().to_string().contains("are missing"));
}

#[test]
fn a_broken_thermometer_is_named_with_its_givens() {
    let clash = |givens, lines| thermo(givens, lines).unwrap().clash();
    assert!(clash("", "0-1-2-3-4-5-6-7-8-17").unwrap().contains("has 10 cells"));
    assert!(clash("4.5", "0-1-2").unwrap().ends_with("from the 4 at row 1, column 1 to the 5 at row 1, column 3"));
    assert!(clash("..2", "0-1-2").unwrap().ends_with("before the 2 at row 1, column 3"));
    assert!(clash("8", "0-1-2").unwrap().ends_with("after the 8 at row 1, column 1"));
    assert_eq!([clash("4.6", "0-1-2"), clash("..3", "0-1-2"), clash("7", "0-1-2")], [None, None, None]);
}

#[test]
fn thermometers_that_run_in_a_circle_have_no_solution() {
    assert_eq!(decide(&thermo("", "0-1-10,10-9-0").unwrap(), 1_000), Verdict::None);
}

#[cfg(feature = "cli")]
#[test]
fn a_thermometer_is_no_twin_of_its_reverse() {
    let likeness = |lines| crate::catalog::Likeness::of(&thermo("", lines).unwrap());
    assert_ne!(likeness("0-1-2"), likeness("2-1-0"));
    assert_eq!(likeness("0-1-2"), likeness("8-7-6"));
}

#[test]
fn our_thermometers_have_3_to_7_cells_and_never_meet() {
    let made = (1..=20).filter_map(|seed| crate::generate(Id::new(Variant::Thermo, Level::Gentle, seed)).ok());
    let mut hardest = BTreeSet::new();
    for verified in made {
        let puzzle = verified.puzzle();
        assert!(lines(puzzle).count() >= 6 && lines(puzzle).all(|cells| matches!(cells.len(), 3..=7)), "{puzzle}");
        let mut cells = BTreeSet::new();
        assert!(lines(puzzle).flatten().all(|&cell| cells.insert(cell)), "{puzzle}");
        // The two diagonals of a square are the only slanting steps whose cell numbers have the same sum.
        let (mut sums, numbers) = (BTreeSet::new(), lines(puzzle).flat_map(steps).map(|step| step.map(Cell::index)));
        let mut slanting = numbers.filter(|[from, to]| matches!(from.abs_diff(*to), 8 | 10));
        assert!(slanting.all(|[from, to]| sums.insert(from + to)), "{puzzle}");
        hardest.insert(rate(&verified).hardest);
    }
    assert!(hardest.contains(&Technique::ThermoRange));
}
