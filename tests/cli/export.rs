//! `export`.

use std::io::{BufRead, BufReader};

use sha2::{Digest, Sha256};

use crate::support::{Folder, pixels, rows, vector};

#[test]
fn every_frozen_digest_is_reproduced() {
    let folder = Folder::new();
    let lines: Vec<_> = include_str!("../data/digests.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(lines.len(), 201);
    for line in lines {
        let [variant, level, seeds, offered, digest] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let text = folder
            .run(&format!("export --variant {variant} --level {level} --seeds {seeds} --format txt"))
            .succeeds()
            .out;
        let hex: String = Sha256::digest(&text).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!((text.lines().count().to_string().as_str(), hex.as_str()), (offered, digest), "{line}");
    }
}

#[test]
fn csv_comes_level_by_level_and_is_the_same_at_any_jobs() {
    let folder = Folder::new();
    let csv = folder.run("export --seeds 6..7 --jobs 1").succeeds().says("exported 6 puzzles").out;
    assert_eq!(csv, folder.run("export --seeds 6..7 --jobs 5").out);
    assert!(csv.starts_with("id,variant,level,seed,recipe,givens,puzzle,solution,rating,technique\n"));
    let rows = rows(&csv);
    let ids: Vec<_> = rows.iter().map(|row| row["id"].trim_start_matches("sandwich-")).collect();
    assert_eq!(ids, ["gentle-6", "gentle-7", "standard-6", "standard-7", "tough-6", "tough-7"]);
    assert_eq!((rows[5]["puzzle"].as_str(), rows[5]["solution"].as_str()), vector("sandwich-tough-7"));
}

#[test]
fn jsonl_has_the_same_fields_as_csv() {
    let folder = Folder::new();
    let export = "export --variant kazaguruma --level easy --seeds 18446744073709551615";
    let object: serde_json::Map<_, _> =
        serde_json::from_str(&folder.run(&format!("{export} --format jsonl")).out).unwrap();
    let fields = object.into_iter().map(|(name, value)| (name, value.to_string().trim_matches('"').to_owned()));
    assert_eq!(rows(&folder.run(export).out), [fields.collect()]);
}

#[test]
fn seeds_left_out_are_counted_and_listed() {
    let folder = Folder::new();
    let outcome = folder.run("export --variant classic --level expert --seeds 0..2 -o out.csv --skipped skipped.csv");
    assert_eq!(outcome.succeeds().says("2 seeds left out (2 with no puzzle at this level)").out, "");
    assert_eq!(folder.text("skipped.csv"), "id,reason\nclassic-expert-0,not offered\nclassic-expert-2,not offered\n");
    assert_eq!(folder.list(""), ["out.csv", "skipped.csv"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::new();
    let mut child = folder.command("export --seeds 0..18446744073709551615").spawn().unwrap();
    assert!(
        BufReader::new(child.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap().starts_with("sandwich-gentle-0,")
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn an_interrupted_export_leaves_whole_rows_and_the_earlier_file() {
    let folder = Folder::new();
    let mut child =
        folder.write("out.csv", "earlier").command("export --seeds 1..999999999 -o out.csv").spawn().unwrap();
    while folder.path("out.csv.partial").metadata().map_or(0, |file| file.len()) < 2000 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(folder.text("out.csv"), "earlier");
    folder.run("verify out.csv.partial").succeeds();
}

#[test]
fn images_come_under_their_ids_with_a_manifest() {
    let folder = Folder::new();
    folder.run("export --level gentle --seeds 7..7 --images art --format png --dpi 72").succeeds();
    assert_eq!(
        folder.list("art"),
        [".gridpress-images", "manifest.csv", "sandwich-gentle-7-answer.png", "sandwich-gentle-7.png"]
    );
    let darkness = |name: &str| pixels(&folder.bytes(name)).2.iter().filter(|&&value| value < 128).count();
    assert!(darkness("art/sandwich-gentle-7-answer.png") > darkness("art/sandwich-gentle-7.png"));
    folder.run("verify art/manifest.csv").succeeds();

    folder.run("export --level gentle --seeds 8..8 --images art --format svg").succeeds().says("manifest.1.csv");
    assert!(folder.text("art/sandwich-gentle-8.svg").starts_with("<svg"));
}

#[test]
fn a_books_manifest_is_kept_before_an_export_replaces_it() {
    let folder = Folder::new();
    let manifest = include_str!("../data/manifest-1.csv");
    folder.write("book.csv", manifest).run("export --seeds 1..2 -o book.csv").succeeds().says("kept as book.1.csv");
    folder.run("export --seeds 3..4 -o book.csv").succeeds();
    assert_eq!(folder.list("."), ["book.1.csv", "book.csv"]);
    assert_eq!(folder.text("book.1.csv"), manifest);
}

#[test]
fn the_rows_of_an_interrupted_run_outlive_the_next() {
    let folder = Folder::new();
    folder.write("rows.csv.partial", "earlier").run("export --level gentle,easy --seeds 1..2 -o rows.csv").succeeds();
    assert_eq!((folder.text("rows.csv.1.partial").as_str(), folder.rows("rows.csv").len()), ("earlier", 2));
    folder.run("export --seeds 1..9 -o rows.csv --skipped ./rows.csv").exits(2).says("another name");
    assert_eq!((folder.list(".").len(), folder.rows("rows.csv").len()), (2, 2));
}

#[test]
fn a_file_that_is_named_for_jsonl_gets_it_unless_a_format_is_given() {
    let (folder, export) = (Folder::new(), "export --variant 4x4 --level gentle --seeds 1..2");
    for (flags, format) in [("", "jsonl"), ("--format csv", "csv")] {
        folder.run(&format!("{export} -o out.jsonl {flags}")).succeeds();
        assert_eq!(folder.text("out.jsonl"), folder.run(&format!("{export} --format {format}")).out);
    }
}
