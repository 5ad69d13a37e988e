//! Puzzles that are others turned, mirrored or relabelled.

use std::collections::{HashMap, HashSet};

use crate::support::{Folder, Outcome, finish, to_csv};

const WARNING: &str = "the distinct 4x4 puzzles have run out";
/// How many distinct expert puzzles the 4×4 grid has.
const EXPERTS: usize = 14;

fn book_file(sections: &[(&str, &str)]) -> String {
    let section = |(level, keys): &(&str, &str)| format!("[[section]]\nvariant = '4x4'\nlevel = '{level}'\n{keys}\n");
    String::from("[pages]\nlessons = false\nanswers = false\n") + &String::from_iter(sections.iter().map(section))
}

/// The least of a 4×4 code's eight views, with its digits named in the order in which they appear.
fn likeness(code: &str) -> Vec<usize> {
    let cells = code.strip_prefix("4x4~").unwrap().as_bytes();
    let view = |turn: usize| {
        let mut seen = vec![b'.'];
        let label = |index: usize| {
            let (row, column) = if turn & 4 == 0 { (index / 4, index % 4) } else { (index % 4, index / 4) };
            let cell = cells[4 * (row ^ (3 * (turn & 1))) + (column ^ (3 * (turn >> 1 & 1)))];
            if !seen.contains(&cell) {
                seen.push(cell);
            }
            seen.iter().position(|&known| known == cell).unwrap()
        };
        (0..16).map(label).collect()
    };
    (0..8).map(view).min().unwrap()
}

fn likenesses(folder: &Folder, manifest: &str) -> Vec<Vec<usize>> {
    folder.column(manifest, "puzzle").iter().map(|code| likeness(code)).collect()
}

/// How many places apart the nearest two twins stand.
fn least_distance(likenesses: &[Vec<usize>]) -> Option<usize> {
    let mut last_places = HashMap::new();
    likenesses.iter().enumerate().filter_map(|(place, it)| Some(place - last_places.insert(it, place)?)).min()
}

fn warnings(outcome: Outcome) -> usize {
    outcome.succeeds().err.matches(WARNING).count()
}

#[test]
fn a_default_book_has_no_twins_of_its_own_or_of_an_excluded_one() {
    let folder = Folder::new();
    assert_eq!(warnings(folder.run("book --variant 4x4 --no-lessons -o one.pdf")), 0);
    folder.write("ids.csv", to_csv(&folder.rows("one.csv"), &["id"], b','));
    assert_eq!(warnings(folder.run("book --variant 4x4 --no-lessons --exclude ids.csv -o two.pdf")), 0);
    let both = [likenesses(&folder, "one.csv"), likenesses(&folder, "two.csv")].concat();
    assert_eq!((both.len(), least_distance(&both)), (120, None));
}

#[test]
fn twins_come_last_and_far_apart_across_sections_and_days_at_any_thread_count() {
    let days = "first_date = 2027-01-01\nlast_date = 2027-01-20";
    let file = book_file(&[("expert", "count = 10"), ("expert", "count = 25"), ("expert", days)]);
    let manifests = ["1", "3"].map(|threads| {
        let folder = Folder::new();
        let mut command = folder.write("book.toml", &file).command("book book.toml");
        assert_eq!(warnings(finish(command.env("RAYON_NUM_THREADS", threads), "")), 1);
        let all = likenesses(&folder, "book.csv");
        assert_eq!((all.len(), least_distance(&all)), (55, Some(EXPERTS)));
        folder.text("book.csv")
    });
    assert_eq!(manifests[0], manifests[1]);
}

#[test]
fn a_raised_count_keeps_its_twins_away_from_the_next_sections_puzzles() {
    let folder = Folder::new();
    folder.write("book.toml", book_file(&[("expert", "count = 7"), ("expert", "count = 7\nfrom_seed = 500")]));
    assert_eq!(warnings(folder.run("book book.toml")), 0);
    folder.write("book.toml", folder.text("book.toml").replacen("count = 7", "count = 9", 1));
    assert_eq!(warnings(folder.run("book book.toml")), 1);
    assert!(least_distance(&likenesses(&folder, "book.csv")) >= Some(7));
}

#[test]
fn a_replacement_is_distinct_while_one_is_left_and_never_the_old_puzzles_twin() {
    let folder = Folder::new();
    folder.write("book.toml", book_file(&[("expert", "count = 13")])).run("book book.toml").succeeds();
    let mut seen = HashSet::<_>::from_iter(likenesses(&folder, "book.csv"));
    assert_eq!(warnings(folder.run("edit book.toml --replace 1")), 0);
    let before = likenesses(&folder, "book.csv");
    assert!(seen.insert(before[0].clone()));

    assert_eq!(warnings(folder.run("edit book.toml --replace 2")), 1);
    let after = likenesses(&folder, "book.csv");
    assert!(after[1] != before[1] && least_distance(&after) == Some(11));
}

#[test]
fn twins_that_a_range_gives_stay_through_later_builds() {
    let folder = Folder::new();
    folder.write("book.toml", book_file(&[("expert", "seeds = '1..30'")]));
    assert_eq!(warnings(folder.run("book book.toml")), 0);
    let built = likenesses(&folder, "book.csv");
    assert!(built.len() > EXPERTS);
    assert_eq!(warnings(folder.run("book book.toml")), 0);
    assert_eq!(likenesses(&folder, "book.csv"), built);
}
