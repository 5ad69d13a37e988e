//! Calcudoku, futoshiki and kakuro, which come only as codes.

use super::*;
use crate::formats::error::NoForm;
use crate::formats::{link, picture};

/// Codes with their solutions.
const SAMPLES: [(&str, &str); 3] = [
    ("calcudoku4x4~................~aaabaaccddddeeee~144m,1,3s,10a,10a", "2341321441231432"),
    ("futoshiki4x4~..4.............~l.g..........g..........", "2341321441231432"),
    ("kakuro2x3~..x..x~9,12,4,17", "1839"),
];

#[test]
fn a_code_is_read_wherever_a_code_may_stand() {
    for (code, solution) in SAMPLES {
        let family = code.parse::<Puzzle>().unwrap().variant().family();
        for pattern in [
            "@",
            "1. @ $",
            "@,$",
            "@\n$",
            "% @ by Ann",
            "variant,puzzle,solution\n%,\"@\",$",
            "puzzle,setter,solution\n@,Ann,$",
            "n;type;puzzle\n1;%;@",
            r#"{"variant":"%","puzzles":["@"],"solution":"$"}"#,
        ] {
            assert_reads(&pattern.replace('@', code).replace('$', solution).replace('%', family), &[code]);
        }
        assert_reads(&code.replace(',', ", ").replace("~..", "~-_"), &[code]);
    }
}

#[test]
fn an_x_is_a_block_in_a_kakuro_and_a_blank_elsewhere() {
    let [_, (futoshiki, _), (kakuro, solution)] = SAMPLES;
    assert_reads(&futoshiki.replacen("~..", "~xX", 1), &[futoshiki]);
    assert_reads("Kakuro2×3~00X00x~9,12,4,17", &[kakuro]);
    assert_eq!(entry(&format!("puzzle;solution\n{kakuro};18x/39x")).solution.as_deref(), Some(solution));
}

#[test]
fn a_solution_may_have_been_saved_as_a_number() {
    let (code, solution) = SAMPLES[0];
    for number in ["2341321441231432.0", "2.341.321.441.231.432", "2,341,321,441,231,432"] {
        assert_eq!(entry(&format!("puzzle;solution\n{code};{number}")).solution.as_deref(), Some(solution));
    }
}

#[test]
fn a_target_too_many_or_mistyped_is_refused() {
    let (code, _) = SAMPLES[0];
    for bad in [format!("{code},120m"), code.replace("3s", "1000q")] {
        let found = outcomes(&bad);
        assert!(found.len() == 1 && found[0].starts_with("line 1: "), "{found:?}");
    }
    assert_reads(&format!("kakuro31x2~{:.<62}~3", ""), &["line 1: `kakuro31x2` is no size that a kakuro may have"]);
}

#[test]
fn bare_cells_are_never_one_of_them() {
    for side in [5, 6, 7, 8, 15] {
        let row = format!("1{}", ".".repeat(side - 1));
        for text in [row.repeat(side), format!("{row}\n").repeat(side)] {
            let found = outcomes(&text).join("\n");
            let names_one = ["calcudoku", "futoshiki", "kakuro"].iter().any(|name| found.contains(name));
            assert!(!names_one && (side == 6 || !found.contains("which variant")), "{found}");
        }
    }
    let (cells, _) = classic();
    for variant in [Variant::Calcudoku9, Variant::Futoshiki9, Variant::Kakuro9] {
        let refusal = format!("line 1: cells alone do not make a {variant} puzzle");
        for text in [cells.clone(), nine_lines(&cells)] {
            let found = outcomes_as(&text, Some(variant));
            assert!(found.len() == 1 && found[0].starts_with(&refusal), "{found:?}");
        }
        assert_reads(&format!("{cells}, {}", variant.family()), &["line 1: the field"]);
        assert_reads(&format!("type,puzzle\n{},{cells}", variant.family()), &["line 2: cells alone"]);
    }
}

#[test]
fn a_link_cannot_hold_one_and_a_drawing_is_refused_by_name() {
    for (code, _) in SAMPLES {
        let puzzle: Puzzle = code.parse().unwrap();
        assert_eq!(link(&puzzle, "", None, None), Err(NoForm::NoSudoku(puzzle.variant())));
        let refusal = format!("line 1: this is a drawing of a {} puzzle", puzzle.variant());
        assert_reads(&picture(&puzzle, None, Symbols::NUMBERS), &[&refusal]);
    }
}
