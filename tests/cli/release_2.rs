//! What users stored with release 2 opens whole. See `tests/data/release-2/README.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Folder, Row};

/// What a reader of the printed book could tell had changed. Only a dated book has a `date`.
const LASTING_COLUMNS: [&str; 6] = ["number", "id", "puzzle", "rating", "difficulty", "date"];

/// A copy of one of the frozen folders of books.
fn frozen(name: &str) -> Folder {
    fn copy(from: &Path, folder: &Folder, prefix: &str) {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let name = format!("{prefix}{}", entry.file_name().display());
            if entry.path().is_dir() {
                copy(&entry.path(), folder, &format!("{name}/"));
            } else {
                folder.write(&name, fs::read(entry.path()).unwrap());
            }
        }
    }

    let folder = Folder::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/release-2/books").join(name), &folder, "");
    folder
}

fn puzzles(folder: &Folder, stem: &str) -> Vec<Row> {
    let mut rows = folder.rows(&format!("{stem}.csv"));
    rows.iter_mut().for_each(|row| row.retain(|column, _| LASTING_COLUMNS.contains(&column.as_str())));
    rows
}

/// Builds each volume, named by its stem with its number of puzzles, and sees that none of them ever changes.
#[track_caller]
fn keeps_its_puzzles(name: &str, volumes: &[(&str, usize)]) -> Folder {
    let folder = frozen(name);
    let all_puzzles = || Vec::from_iter(volumes.iter().map(|(stem, _)| puzzles(&folder, stem)));
    let released = all_puzzles();
    for (&(stem, count), rows) in volumes.iter().zip(&released) {
        assert_eq!(rows.len(), count, "{stem}");
        folder.run(&format!("verify {stem}.csv")).succeeds();
    }
    // The last volume is opened before the others have been, and the second round reads what the first one wrote.
    for (stem, _) in volumes.iter().rev().chain(volumes) {
        folder.run(&format!("book {stem}.toml")).succeeds();
        assert!(folder.path(&format!("{stem}.pdf")).is_file());
        folder.run(&format!("verify {stem}.csv")).succeeds();
        assert_eq!(all_puzzles(), released, "after {stem}");
    }
    folder
}

#[test]
fn an_edited_book() {
    keeps_its_puzzles("edited", &[("book", 11)]);
}

#[test]
fn a_dated_book_with_a_cycle() {
    keeps_its_puzzles("dated", &[("book", 9)]);
}

#[test]
fn a_series_that_inherits_its_counts() {
    keeps_its_puzzles("series", &[("1/book", 5), ("2/book", 4), ("3/book", 4)]);
}

#[test]
fn a_series_whose_dates_and_ranges_each_went_on_alone() {
    keeps_its_puzzles("spans", &[("one", 8), ("two", 6), ("three", 6)]);
}

#[test]
fn a_book_that_remembers_its_exclusions() {
    let folder = keeps_its_puzzles("excluded", &[("book", 4)]);
    folder.run("book book.toml --choose-again").succeeds();
    // This one is the first that the section would choose.
    assert!(!folder.column("book.csv", "id").contains(&"classic-gentle-4500".to_owned()));
}

#[test]
fn a_book_for_a_printer_from_seed_1() {
    keeps_its_puzzles("kdp", &[("book", 13)]);
}

#[test]
fn a_small_grid_with_twins() {
    keeps_its_puzzles("twins", &[("book", 60)]);
}

#[test]
fn a_jigsaw_with_straight_regions() {
    keeps_its_puzzles("jigsaw", &[("book", 3)]);
}

#[test]
fn the_later_variants_and_levels() {
    keeps_its_puzzles("variants", &[("book", 16)]);
}

/// The player refuses a save unless its name still gives its code, and each move is on a blank cell.
#[test]
fn each_saved_game_fits_the_puzzle_that_the_engine_opens() {
    let player: Value = serde_json::from_str(include_str!("../data/release-2/player.json")).unwrap();
    let boards = player["boards"].as_object().unwrap();
    assert_eq!(boards.len(), 5);
    for (name, board) in boards {
        let save = player["storage"][format!("gridpress/save/{name}")].as_str().unwrap();
        let save: Value = serde_json::from_str(save).unwrap();
        let request = json!({ "ask": "open", "text": name, "onward": false, "voice": {} }).to_string();
        let reply: Value = serde_json::from_str(&gridpress::engine::serve(request.as_bytes())).unwrap();
        let opened = &reply["Ok"];
        assert_eq!(opened["id"].as_str().or(opened["code"].as_str()), Some(name.as_str()));
        assert_eq!((&opened["code"], &opened["variant"]["key"]), (&save["puzzle"], &save["variant"]));

        let attempts = save["earlier"].as_array().unwrap().iter().chain([&save]);
        for saved in attempts.flat_map(|attempt| attempt["moves"].as_array().unwrap()) {
            // A reveal names no cell.
            let Some(cell) = saved[1].as_u64().map(|cell| cell as usize) else { continue };
            assert_eq!(opened["givens"][cell], 0, "{name}: {saved}");
            // Every digit that these games entered was right.
            if saved[0] == "digit" {
                assert_eq!(opened["solution"][cell], saved[2], "{name}: {saved}");
            }
        }
        if save["complete"] == true {
            let solution = String::from_iter(opened["solution"].as_array().unwrap().iter().map(Value::to_string));
            assert_eq!(*board, solution);
        }
    }
}

/// A release may refine a rating, but must mean to: each line that has changed is listed again in a file of its own.
#[test]
fn ids_keep_their_ratings_and_hardest_techniques_unless_those_are_listed_as_refined() {
    let by_id = |line: &'static str| line.split_once(' ').unwrap();
    let mut expected = BTreeMap::from_iter(include_str!("../data/release-2/ratings.txt").lines().map(by_id));
    assert!(expected.len() > 100);
    expected.extend(include_str!("../data/refined-ratings.txt").lines().map(by_id));
    for (id, line) in expected {
        let rating = gridpress::rate(&gridpress::generate(id.parse().unwrap()).unwrap());
        assert_eq!(format!("{} {}", rating.effort, rating.hardest), line, "{id}");
    }
}
