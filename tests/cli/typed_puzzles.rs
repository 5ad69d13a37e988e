//! Puzzles as other programs write them, from `tests/data/typed`: read whole, refused once, or explained.

use std::fs;
use std::path::Path;

use crate::support::{Folder, Outcome, rows, vector};

/// Runs `check` on a file, whose name may have options after it.
fn check(arguments: &str) -> Outcome {
    let name = arguments.split(' ').next().unwrap();
    let text = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/typed").join(name)).unwrap();
    Folder::new().write(name, text).run(&format!("check {arguments}"))
}

#[test]
fn other_alphabets_and_layouts_give_the_same_puzzle() {
    for (arguments, id) in [
        ("16-0-15-minus.txt --variant 16x16", "16x16-gentle-1"),
        ("16-0F.txt --variant 16x16", "16x16-gentle-1"),
        ("16-1G.txt --variant 16x16", "16x16-gentle-1"),
        ("jigsaw-162.txt --variant jigsaw", "jigsaw-standard-1"),
        ("jigsaw-two-blocks.txt --variant jigsaw", "jigsaw-standard-1"),
    ] {
        let found = rows(&check(&format!("{arguments} --format csv")).succeeds().out);
        assert_eq!(Vec::from_iter(found.iter().map(|row| row["puzzle"].as_str())), [vector(id).0], "{arguments}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_once_and_by_name() {
    for (arguments, cause) in [
        ("16-1G.txt", "give --variant 16x16"),
        ("16-0F.txt", "give --variant 16x16"),
        ("16-0-15-minus.txt", "give --variant 16x16"),
        ("jigsaw-162.txt", "give --variant jigsaw"),
        ("jigsaw-two-blocks.txt", "give --variant jigsaw"),
        ("jigsaw-sumocue.txt --variant jigsaw", "SumoCue"),
        ("jigsaw-andoku-x.txt --variant jigsaw", "`|X` seems to add the diagonal rule to a jigsaw"),
        ("killer-sudokuwiki-link.txt", "another page of SudokuWiki"),
        ("killer-cage-list.json", "a list of cages"),
        ("tatham-killer.txt", "a game id"),
        ("tatham-classic.txt", "a game id"),
    ] {
        let outcome = check(arguments).exits(2).says(cause);
        assert!(outcome.out.is_empty() && outcome.err.matches(", line ").count() == 1, "{outcome:?}");
    }
}

#[test]
fn sums_that_do_not_add_up_are_named() {
    check("killer-typo-sum.txt").exits(1).prints("none").prints("make 406, not 405");
}

#[test]
fn upright_boxes_are_named_with_codes_that_pass() {
    let outcome = check("6-tall.txt --variant 6x6").exits(1);
    let advice = outcome.out.lines().filter(|line| line.contains("unique with boxes of 3 rows and 2 columns"));
    let codes = Vec::from_iter(advice.filter_map(|line| line.rsplit(' ').next()));
    Folder::new().pipe(&codes.join("\n"), "check -").succeeds().says("3 puzzles checked");
}

#[test]
fn a_book_names_the_reading_that_is_unique() {
    let (sandwich, classic) = (vector("sandwich-gentle-7").0, vector("classic-gentle-7").0);
    let [cells, rows, columns] = Vec::from_iter(sandwich.split(':'))[..] else { panic!("{sandwich}") };
    let folder = Folder::new();
    folder.write("own.txt", format!("{cells}:{columns}:{rows}\ndiagonal~{classic}"));
    let outcome = folder.run("book --puzzles own.txt --no-lessons").exits(1);
    outcome.says("column clues come first").says(sandwich).says("unique without its diagonals");
}
