//! Files in the forms that people bring, held to `tests/data/brought/expected.tsv`, and books made from files.

use std::fs;
use std::path::Path;

use crate::support::{Folder, Outcome, rows, vector};

fn brought(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/brought").join(name)).unwrap()
}

fn check(name: &str) -> Outcome {
    Folder::new().write(name, brought(name)).run(&format!("check {name} --format csv"))
}

fn column(outcome: &Outcome, name: &str) -> Vec<String> {
    rows(&outcome.out).iter().map(|row| row[name].clone()).collect()
}

#[test]
fn each_file_gives_its_expected_result() {
    for line in brought("expected.tsv").lines().skip(1) {
        let (name, result) = line.split_once('\t').unwrap();
        let outcome = check(name);
        let refused_once = |outcome: Outcome, cause| {
            assert_eq!((outcome.err.matches(name).count(), rows(&outcome.out).len()), (1, 0), "{outcome:?}");
            outcome.exits(2).says(cause)
        };
        match name {
            "json-sandwich-indented.json" => {
                refused_once(outcome, "`row_sums` and `column_sums`").says("the sandwich puzzle");
            }
            "pencil-marks.txt" => drop(refused_once(outcome, "a grid of pencil marks")),
            "frame-space-blanks.txt" => drop(refused_once(outcome, "whose blanks are spaces")),
            "samurai-five-blocks.txt" => {
                let outcome = outcome.exits(1).says("give --variant samurai");
                assert_eq!(column(&outcome, "puzzle").iter().map(String::len).collect::<Vec<_>>(), [81; 5]);
                let joined = Folder::new().pipe(&brought(name), "check - --variant samurai --format csv").succeeds();
                assert_eq!(column(&joined, "puzzle").iter().map(String::len).collect::<Vec<_>>(), [369]);
            }
            "book-disguised-repeats.txt" => assert_eq!(column(&outcome.succeeds(), "status"), ["unique"; 3]),
            _ => assert_eq!(column(&outcome.succeeds(), "puzzle").join(" "), result, "{name}"),
        }
    }
}

#[test]
fn a_book_prints_the_puzzles_of_indented_json_and_not_its_solutions() {
    let folder = Folder::new();
    let text = brought("json-solution-first.json");
    folder.write("own.json", &text).run("book --puzzles own.json --no-lessons").succeeds();
    let puzzles = folder.column("book.csv", "puzzle");
    assert!(puzzles.len() == 2 && puzzles.iter().all(|code| text.contains(&format!(r#""puzzle": "{code}""#))));
}

#[test]
fn a_book_warns_of_disguised_repeats_within_it_and_of_excluded_puzzles() {
    let folder = Folder::new();
    let text = brought("book-disguised-repeats.txt");
    let outcome = folder.write("own.txt", &text).run("book --puzzles own.txt --no-lessons").succeeds();
    outcome.says("puzzle 2 is a copy of puzzle 1, turned, mirrored").says("puzzle 3 is a copy of puzzle 1");
    assert_eq!(folder.rows("book.csv").len(), 3);

    folder.write("next.txt", text.lines().next().unwrap().replace('1', "a").replace('2', "1").replace('a', "2"));
    let outcome = folder.run("book --puzzles next.txt --exclude book.csv --no-lessons -o next.pdf").succeeds();
    outcome.says("puzzle 1 is a copy of an excluded puzzle");
}

#[test]
fn a_book_refuses_a_full_grid_and_a_list_of_ids() {
    let folder = Folder::new();
    let (code, _) = vector("classic-gentle-7");
    folder.write("full.txt", format!("{code}\n{}", vector("samurai-gentle-7").1));
    folder.run("book --puzzles full.txt").exits(2).says("full.txt, line 2: the grid is full");
    folder.write("ids.txt", "classic-gentle-7\nclassic-gentle-8\n");
    folder.run("book --puzzles ids.txt").exits(2).says("ids.txt, line 1: classic-gentle-7 is an id");
    assert_eq!(folder.list(""), ["full.txt", "ids.txt"]);
}

#[test]
fn shading_and_a_wrong_solution_are_never_dropped_in_silence() {
    let folder = Folder::new();
    let (code, solution) = vector("classic-gentle-7");
    let cell = |symbol: char| match symbol.to_digit(10) {
        Some(digit) => serde_json::json!({ "value": digit, "given": true }),
        None => serde_json::json!({ "c": "#A8A8A8" }),
    };
    let cells: Vec<_> = code.chars().map(cell).collect();
    let data = serde_json::json!({ "size": 9, "grid": cells.chunks(9).collect::<Vec<_>>() });
    folder.write("own.json", format!(r#"{{"puzzle": {data}, "solution": "{}"}}"#, solution.replace('1', "2")));
    let shading = "warning: own.json, line 1: the setter's shading is left out";
    folder.run("check own.json").exits(1).says(shading);
    folder.run("book --puzzles own.json --no-lessons").succeeds().says(shading).says("given with it disagrees");
}

#[test]
fn a_childrens_puzzle_may_go_by_a_level_above_expert() {
    let folder = Folder::new();
    folder.write("own.txt", vector("4x4-gentle-1").0);
    folder.write("book.toml", "[[section]]\npuzzles = 'own.txt'\nlevel = 'master'");
    folder.run("book book.toml --no-lessons").succeeds();
    assert_eq!(folder.column("book.csv", "level"), ["master"]);
}
