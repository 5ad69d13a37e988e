//! JSON, and lists in other languages.

use serde_json::{Value, json};

use super::*;

fn flat(code: &str) -> Vec<u32> {
    code.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)).collect()
}

fn in_rows(code: &str) -> Value {
    flat(code).chunks(9).collect()
}

/// On one line, and indented.
fn layouts(value: &Value) -> [String; 2] {
    [format!("{value}"), format!("{value:#}")]
}

#[test]
fn a_grid_is_found_in_any_shape_and_nesting() {
    let (code, solution) = classic();
    let shapes: [fn(&str) -> Value; 7] = [
        |code| json!(code),
        |code| json!(nine_lines(code)),
        |code| json!(flat(code)),
        in_rows,
        |code| nine_lines(code).lines().collect(),
        |code| code.chars().map(|symbol| json!(symbol.to_digit(10))).collect(),
        |code| nine_lines(code).lines().map(|row| row.chars().map(String::from).collect::<Value>()).collect(),
    ];
    for (grid, solved) in shapes.map(|shape| (shape(&code), shape(&solution))) {
        for value in [
            json!([grid]),
            json!([[grid, solved]]),
            json!({ "a": solved, "b": grid }),
            json!({ "code": code, "grid": grid }),
            (0..100).fold(grid.clone(), |inner, _| json!({ "puzzle": inner })),
            json!({ "data": { "easy": [{ "id": 7, "grid": grid, "done": solved, "tags": ["new"] }], "hard": [] } }),
            json!({ "puzzles": [grid], "solutions": [solved], "meta": { "count": 1 } }),
            json!({ "1": grid, "from": "https://example.org/a", "at": "2024-01-05T10:00:00.000000+00:00" }),
        ] {
            layouts(&value).iter().for_each(|text| assert_reads(text, &[&code]));
        }
    }
}

#[test]
fn puzzles_come_in_the_order_of_the_file_with_their_lines() {
    let codes = [Variant::Samurai, Variant::Classic, Variant::Sandwich].map(|variant| frozen(variant).0.to_string());
    let [first, second, third] = &codes;
    let text = format!("# mine\n{{\n  \"9\": \"{first}\",\n\n  \"10\": \"{second}\"\n}}\n{third}");
    let found: Vec<_> = entries(text.as_bytes()).map(Result::unwrap).map(|e| (e.line, e.puzzle.to_string())).collect();
    assert_eq!(found, [3, 5, 7].into_iter().zip(codes).collect::<Vec<_>>());
}

#[test]
fn outer_keys_describe_the_puzzles_inside() {
    let (code, solution) = classic();
    let value = json!({
        "author": "Ann", "title": "All of them", "solutions": [solution, ""],
        "puzzles": [{ "code": code, "metadata": { "title": "Rye" } }, { "code": code, "setter": "Bo" }],
    });
    let found: Vec<_> = entries(value.to_string().as_bytes()).map(Result::unwrap).collect();
    let said: Vec<_> = found.iter().map(|e| [&e.title, &e.setter, &e.solution].map(Option::as_deref)).collect();
    assert_eq!(said, [[Some("Rye"), Some("Ann"), Some(&*solution)], [None, Some("Bo"), None]]);
}

#[test]
fn rules_that_cannot_be_read_are_refused_once() {
    let (code, solution) = classic();
    for (value, message) in [
        (json!({ "variant": "arrow", "puzzles": [code, code] }), "the variant is given as `arrow`"),
        (json!({ "type": "Arrow", "puzzle": code }), "the variant is given as `Arrow`"),
        (json!({ "variant": "sandwich", "all": [{ "grid": in_rows(&code) }] }), "the variant is given as `sandwich`"),
        (json!({ "board": code, "arrows": [{ "cells": [1, 2] }] }), "`arrows` may hold clues or rules"),
        (json!({ "puzzle": code, "layout": in_rows(&"111222333".repeat(9)) }), "`layout` may hold"),
        (json!({ "puzzle": code, "regions": "111222333".repeat(9) }), "`regions` may hold"),
        (json!({ "puzzle": code, "meta": { "antiknight": true } }), "`antiknight` may hold"),
        (json!({ "puzzle": code, "variant": ["killer"] }), "`variant` may hold"),
        (json!({ "solution": solution }), "this JSON holds no puzzle"),
        (json!(vec![[0, 1, 2, 3, 4, 5]; 6]), "the rows are 6 cells wide"),
    ] {
        for text in layouts(&value) {
            let found = outcomes(&text);
            assert!(found.len() == 1 && found[0].contains(message), "{found:?} in {text}");
        }
    }
    assert_reads(&json!({ "puzzle": code, "type": "daily", "killer": false, "cages": [] }).to_string(), &[&code]);
}

#[test]
fn a_bad_record_leaves_the_others_readable() {
    let (code, solution) = classic();
    let value = json!([{ "puzzle": code[1..] }, { "puzzle": "", "solution": solution }, { "puzzle": code }]);
    assert_reads(&format!("{value:#}"), &["line 3: the code has 80 cells", "line 5: this JSON holds no", &code]);
    let record = json!({ "puzzle": code });
    assert_reads(
        &format!("[\n  {record},\n  {{\"puzzle\": ?}},\n  {record},\n]"),
        &[&code, "line 3: the JSON is", &code],
    );
}

#[test]
fn damaged_json_is_refused_once_and_gives_no_solution_as_a_puzzle() {
    let (code, solution) = classic();
    let text = format!("{:#}", json!([{ "answer": solution, "puzzle": code }, { "answer": solution, "puzzle": code }]));
    assert_reads(&(text.replacen(',', "", 1) + "\n" + &code), &["line 4: the JSON is damaged: expected `,`", &code]);
    assert_reads(&text[..text.len() - 2], &["line 9: the JSON is damaged: it is cut short"]);
    assert_reads(&text.replace('"', "'"), &["line 3: the JSON is damaged: key must be a string"]);
    let line = json!({ "puzzle": code }).to_string();
    assert_reads(
        &format!("{}\n{line}", line.trim_end_matches('}')),
        &["line 1: the JSON is damaged: it is cut", &code],
    );
}

#[test]
fn a_list_in_code_may_have_any_word_for_a_blank() {
    let (code, _) = classic();
    let rows = in_rows(&code).to_string().replace("],", "],\n ");
    for blank in ["None", "-1", "null", "nil", "0.0"] {
        for list in [rows.clone(), format!("grid = {rows}"), format!("{:?}", flat(&code)), rows.replace('\n', "")] {
            assert_reads(&list.replace('0', blank), &[&code]);
        }
    }
}

#[test]
fn json_may_be_longer_than_a_line_but_not_endless() {
    use std::io::{BufReader, Read, repeat};

    let (code, _) = classic();
    assert_reads(&json!({ "note": "a b".repeat(400_000), "puzzle": code }).to_string(), &[&code]);
    let lines = format!("[\n{}", format!("{:1000}\n", "").repeat(20_000));
    for start in [lines.as_str(), "["] {
        let found: Vec<_> = entries(BufReader::new(start.as_bytes().chain(repeat(b' ')))).collect();
        assert!(matches!(&found[..], [Err(error)] if error.to_string().contains("limit of 20000000")), "{found:?}");
    }
}
