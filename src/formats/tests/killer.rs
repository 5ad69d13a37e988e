//! Cages in links, JSudoku strings and drawings.

use serde_json::{Value, json};

use super::links::address;
use super::*;
use crate::formats::picture;

fn code(givens: &str, labels: &str, sums: &str) -> String {
    format!("killer~{givens:.<81}~{labels:.<81}~{sums}")
}

fn link(cages: Value) -> String {
    address(|data| data["killercage"] = cages)
}

/// A JSudoku string whose first cells are `numbers`, and whose others are in no cage.
fn jsudoku(letters: &str, numbers: &[u16]) -> String {
    let cells: String = (0..81).map(|cell| format!("{}:", numbers.get(cell).unwrap_or(&(cell as u16)))).collect();
    format!("3x3:{letters}:k:{cells}")
}

#[test]
fn a_link_gives_its_cages_in_any_order_and_with_or_without_sums() {
    let cages = json!([{ "cells": ["R2C1", "r1c1"], "value": "12" }, { "cells": ["R1C4"], "value": 3 }, { "cells": ["R1C2", "R1C3"] }]);
    assert_reads(&link(cages), &[&code("4", "abbc.....a", "12,-,3")]);
}

#[test]
fn a_doubtful_cage_is_refused() {
    for (cages, message) in [
        (json!([{ "cells": ["R1C1"], "value": "<5" }]), "the f-puzzles data has a cage marked \"<5\""),
        (json!([{ "cells": ["R0C1"] }]), "the f-puzzles data has a cage with the cell \"R0C1\""),
        (json!([{ "cells": ["R1C1"] }, { "cells": ["R1C1"] }]), "the cell at row 1, column 1 is in two cages"),
        (json!([{ "cells": ["R1C1"], "unique": false }]), "the puzzle uses rules that are not supported: a killer"),
    ] {
        assert_reads(&link(cages), &[&format!("line 1: {message}")]);
    }
}

#[test]
fn rules_that_no_variant_has_together_are_named() {
    let mixed = address(|data| {
        data["killercage"] = json!([{ "cells": ["R1C1"], "value": "4" }]);
        data["sandwichsum"] = json!([{ "cell": "R0C3", "value": "16" }]);
    });
    assert_reads(&mixed, &["line 1: the puzzle uses rules that are not supported: sandwichsum and killercage in one"]);
}

#[test]
fn a_jsudoku_string_is_read_or_its_fault_is_named() {
    let (text, expected) = (jsudoku("", &[3595, 3595, 770, 770]), code("", "aabb", "14,3"));
    for pattern in ["@", "Monday @ hard", "n,puzzle\n1,@", r#"["@"]"#] {
        assert_reads(&pattern.replace('@', &text), &[&expected]);
    }
    assert_reads(&jsudoku("d", &[]), &["line 1: the puzzle uses rules that are not supported: diagonals"]);
    assert_reads(&text[..text.len() - 3], &["line 1: the JSudoku string has 80 numbers, not 81"]);
    assert_reads(&jsudoku("", &[3595, 779]), &["line 1: the JSudoku string has `779` for row 1, column 2"]);
}

#[test]
fn a_list_of_cages_is_refused_once() {
    let cages = json!(vec![json!({ "sum": 15, "cells": [[1, 1], [1, 2], [2, 1], [2, 2]] }); 5]);
    let one_a_line = format!("[\n{0},\n{0}\n]", cages[0]);
    for text in [format!("{cages:#}"), json!({ "cages": cages }).to_string(), one_a_line] {
        let found = outcomes(&text);
        assert!(found.len() == 1 && found[0].contains("a list of cages"), "{found:?} in {text}");
    }
}

#[test]
fn a_drawing_shows_cages_sums_and_boxes() {
    let drawing = picture(&code("5", "aabb.....a", "12,-").parse().unwrap(), None, Symbols::NUMBERS);
    let top: Vec<String> = drawing.lines().skip(1).take(5).map(|line| line.chars().take(17).collect()).collect();
    assert_eq!(
        top,
        ["┏12━━━━━┯?━━━━━━┯", "┃ 5   · │ · ┊ · │", "┃   ┌───┴───────┘", "┃ · │ ·   · ┊ ·  ", "┠───┘            "]
    );
}

#[test]
fn a_drawing_is_refused_by_name_and_never_read_without_its_cages() {
    let ((puzzle, solution), (cells, _)) = (frozen(Variant::Killer), classic());
    for drawing in [picture(&puzzle, None, Symbols::NUMBERS), picture(&puzzle, Some(&solution), Symbols::NUMBERS)] {
        for text in [&drawing, drawing.split_once('\n').unwrap().1] {
            assert_reads(&format!("{text}{}", nine_lines(&cells)), &["line 1: this is a drawing of a killer", &cells]);
        }
    }
}
