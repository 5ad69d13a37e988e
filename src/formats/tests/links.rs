//! f-puzzles and SudokuPad links.

use serde_json::{Value, json};

use super::*;

/// A grid with a given 4 and a player's 7, changed by `edit`, and packed.
fn payload(edit: impl FnOnce(&mut Value)) -> String {
    let mut data = json!({ "size": 9, "grid": vec![vec![json!({}); 9]; 9] });
    data["grid"][0][0] = json!({ "value": 4, "given": true, "c": "#fff", "givenPencilMarks": [] });
    data["grid"][0][1] = json!({ "value": 7, "centerPencilMarks": [1, 2] });
    edit(&mut data);
    lz_str::compress_to_base64(&data.to_string())
}

pub(super) fn address(edit: impl FnOnce(&mut Value)) -> String {
    format!("https://www.f-puzzles.com/?load={}", payload(edit))
}

fn cells() -> String {
    format!("{:.<81}", "4")
}

#[test]
fn the_payload_is_found_in_each_form_of_link() {
    let raw = payload(|data| data["ruleset"] = "Which rules? Normal sudoku rules apply, ¾ of the time → ~~~".into());
    assert!(raw.contains('+') && raw.contains('/'), "{raw}");
    let escaped = raw.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for payload in [&raw, &escaped, &raw.replace('+', " "), &raw.replace('+', "%20"), &raw.replace('=', "")] {
        for pattern in [
            "https://www.f-puzzles.com/?load=@&solve=1",
            "f-puzzles.com/?load=@",
            "https://sudokupad.app/fpuzzles@?setting-nogrid=1",
            "Monday: <https://sudokupad.app/fpuz@>",
            "https://example.org/play/?x=1&puzzleid=fpuzzles@",
            "https://app.crackingthecryptic.com/sudoku/fpuzzles@",
            "fpuzzles@",
        ] {
            assert_reads(&pattern.replace('@', payload), &[&cells()]);
        }
    }
}

#[test]
fn clues_stand_at_either_end_and_may_be_missing() {
    let link = address(|data| {
        data["sandwichsum"] = json!([
            { "cell": "R0C3", "value": "16" }, { "cell": "R2C10", "value": "0" }, { "cell": "R10C9", "value": 5 },
            { "cell": "R4C0" }, { "cell": "R5C0", "value": "" },
        ]);
    });
    assert_reads(&link, &[&format!("{}:-,0,-,-,-,-,-,-,-:-,-,16,-,-,-,-,-,5", cells())]);
}

#[test]
fn a_doubtful_clue_is_refused() {
    for clues in [
        json!([{ "cell": "R0C3", "value": "?" }]),
        json!([{ "cell": "R0C0", "value": "3" }]),
        json!([{ "cell": "R0C3", "value": "3" }, { "cell": "R10C3", "value": "4" }]),
        json!("R0C3=3"),
    ] {
        assert_reads(&address(|data| data["sandwichsum"] = clues), &["line 1: the f-puzzles data has "]);
    }
}

#[test]
fn an_address_that_has_lost_its_slashes_is_not_passed_over() {
    assert_reads("https:.sudokupad.app/fpuzzle/sN4Ig", &["line 1: "]);
}

#[test]
fn rules_in_use_are_refused_by_name() {
    let refusal = |names| format!("line 1: the puzzle uses rules that are not supported: {names};");
    let link = address(|data| {
        data["whispers"] = json!([{ "lines": [["R1C1", "R1C2"]] }]);
        data["diagonal+"] = true.into();
        data["grid"][4][4] = json!({ "region": 0, "givenPencilMarks": [1, 2] });
    });
    let expected = refusal("diagonal+ alone, givenPencilMarks, whispers");
    assert_reads(&link, &[&expected]);
    assert_reads(&format!("{} {link}", cells()), &[&expected]);
    assert_reads(&address(|data| data["size"] = 7.into()), &[&refusal("size=7")]);
    let one_region = address(|data| data["extraregion"] = json!([{ "cells": ["R1C1", "R5C5"] }]));
    assert_reads(&one_region, &[&refusal("an extraregion other than windoku's four windows")]);
    assert_reads(
        &address(|data| data["grid"][4][4] = json!({ "region": 0 })),
        &["line 1: the irregular regions are not"],
    );

    let unused = address(|data| {
        data["antiknight"] = false.into();
        data["killercage"] = json!([]);
        data["grid"][4][4] = json!({ "region": 4 });
    });
    assert_reads(&unused, &[&cells()]);
}

#[test]
fn notes_are_no_rules_unless_they_name_one() {
    let found = entry(&address(|data| {
        data["grid"][4][4] = json!({ "_region": 4 });
        data["metadata"] = json!({ "author": "Ann", "antiking": false });
        data["cage"] = json!([{ "value": "title: Rye" }, { "cells": [], "value": "msgcorrect: Well done" }]);
    }));
    assert_eq!((found.title.as_deref(), found.setter.as_deref()), (Some("Rye"), Some("Ann")));
    for (key, value, name) in [
        ("metadata", json!({ "antiknight": true }), "antiknight"),
        ("cage", json!([{ "value": "antiknight: true" }]), "antiknight"),
        ("cage", json!([{ "cells": ["R1C1"], "value": "title: Rye" }]), "cage"),
    ] {
        let refusal = format!("line 1: the puzzle uses rules that are not supported: {name};");
        assert_reads(&address(|data| data[key] = value), &[&refusal]);
    }
}

#[test]
fn only_the_setters_colours_are_shading() {
    let has_shading = |cell| entry(&address(|data| data["grid"][4][4] = cell)).has_shading;
    assert!(has_shading(json!({ "c": "#A8A8A8" })) && has_shading(json!({ "cArray": ["#A8A8A8"] })));
    assert!(!has_shading(json!({ "c": "#FFFFFF", "highlight": "#A8A8A8" })));
}

#[test]
fn links_without_a_readable_puzzle_say_why() {
    for short in ["https://sudokupad.app/sclFp3hT96", "https://f-puzzles.com/?id=abc"] {
        assert_reads(short, &["line 1: the link does not carry its puzzle: a short link needs the network"]);
    }
    assert_reads("https://example.org/a", &["line 1: gridpress cannot read the links of this site"]);
    let killer = format!("https://www.sudokuwiki.org/killersudoku.htm?bd={}", cells().replace('.', "0"));
    for text in [format!("{killer},{}", cells()), killer] {
        assert_reads(&text, &["line 1: this is a link to another page of SudokuWiki"]);
    }
    let foreign = format!("sudokumaker.app/?puzzle={}", payload(|_| {}));
    assert_reads(&foreign, &["line 1: the link carries its puzzle in a form of SudokuMaker"]);
    let own = format!("https://sudokupad.app/scl{}", payload(|_| {}));
    assert_reads(&own, &["line 1: the link is in SudokuPad's own `scl` format"]);
    assert_reads(&address(|_| {})[..80], &["line 1: the link is cut short"]);
    assert_reads(&address(|data| data["title"] = "a".repeat(1_000_000).into()), &["line 1: the link unpacks to more"]);
}

#[test]
fn each_branch_of_a_thermometer_is_read_from_its_bulb() {
    let link = |lines| address(|data| data["thermometer"] = json!([{ "lines": lines }]));
    let code = format!("thermo~{}~1-0,1-11", cells());
    assert_reads(&link(json!([["R1C2", "R1C1"], ["R1C2", "R2C3"]])), &[&code]);
    let refusal = |lines| outcomes(&link(lines)).concat();
    assert!(refusal(json!([["R1C1", "R1C3"]])).contains("jumps from row 1, column 1 to row 1, column 3"));
    assert!(refusal(json!([["R1C1", "R0C1"]])).contains("which is not in the grid"));
}
