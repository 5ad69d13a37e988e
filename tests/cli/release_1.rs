//! What users stored with release 1 opens whole, and their scripts still run. See `tests/data/release-1/README.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Folder, vector};

fn folder_of_books() -> Folder {
    let folder = Folder::new();
    let books = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/release-1/books");
    for entry in fs::read_dir(books).unwrap().map(Result::unwrap) {
        folder.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
    }
    folder
}

/// Only the pages may move.
const LASTING_COLUMNS: [&str; 12] = [
    "number",
    "id",
    "variant",
    "level",
    "seed",
    "givens",
    "puzzle",
    "section",
    "choice",
    "setter",
    "rating",
    "technique",
];

fn puzzles(folder: &Folder, manifest: &str) -> [Vec<String>; 12] {
    LASTING_COLUMNS.map(|column| folder.column(manifest, column))
}

/// `dots` are those that release 1 printed.
#[track_caller]
fn keeps_its_puzzles(book_file: &str, manifest: &str, dots: &[u64]) {
    let folder = folder_of_books();
    let released = puzzles(&folder, manifest);
    folder.run(&format!("verify {manifest}")).succeeds();

    // The last build reads the manifest that the one before it wrote.
    let from_manifest = format!("--from-manifest {manifest} -o again.pdf");
    for (source, written) in [(from_manifest.as_str(), "again.csv"), (book_file, manifest), (book_file, manifest)] {
        folder.run(&format!("book {source} --no-lessons --typst sources")).succeeds();
        assert!(folder.path(written).with_extension("pdf").is_file());
        assert_eq!(puzzles(&folder, written), released);
        let printed: Vec<Value> = serde_json::from_slice(&folder.bytes("sources/data/puzzles.json")).unwrap();
        assert_eq!(Vec::from_iter(printed.iter().map(|puzzle| puzzle["difficulty"].as_u64().unwrap())), dots);
    }
}

#[test]
fn mixed_variants() {
    keeps_its_puzzles("mixed.toml", "mixed.csv", &[3, 3, 2, 2, 1, 1]);
}

#[test]
fn outside_puzzles() {
    keeps_its_puzzles("outside.toml", "guests-book.csv", &[4, 2, 1, 1, 1, 2]);
}

#[test]
fn seed_ranges() {
    keeps_its_puzzles("range.toml", "range.csv", &[4, 3, 1, 1]);
}

const COMMANDS: [&str; 12] =
    ["", "book", "cover", "init", "export", "verify", "check", "show", "explain", "site", "play", "completions"];

#[track_caller]
fn none_is_lost(kind: &str, current: &BTreeSet<String>) {
    let released: Vec<_> =
        include_str!("../data/release-1/names.txt").lines().filter(|name| name.starts_with(kind)).collect();
    let lost: Vec<_> = released.iter().filter(|&&name| !current.contains(name)).collect();
    assert!(!released.is_empty() && lost.is_empty(), "release 1 had {lost:#?}");
}

#[test]
fn flags() {
    let folder = Folder::new();
    let mut flags = BTreeSet::new();
    for command in COMMANDS {
        let help = folder.run(&format!("{command} --help")).succeeds().out;
        // A flag stands at the left; its description, which may name others, is indented further.
        for line in help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --")) {
            let usage = line.trim().split("  ").next().unwrap();
            let value = if usage.contains('<') { " VALUE" } else { "" };
            let spellings = usage.split([' ', ',']).filter(|word| word.starts_with('-'));
            flags.extend(spellings.map(|flag| format!("flag {}{value}", format!("{command} {flag}").trim())));
        }
    }
    none_is_lost("flag ", &flags);
}

#[test]
fn columns_keep_their_places() {
    let folder = Folder::new();
    folder.run("book --level gentle --count 1 --no-lessons").succeeds();
    folder.run("export --level gentle --seeds 1..1 --images images --format svg --skipped skipped.csv").succeeds();
    let tables = [
        ("manifest", folder.text("book.csv")),
        ("images", folder.text("images/manifest.csv")),
        ("skipped", folder.text("skipped.csv")),
        ("export", folder.run("export --level gentle --seeds 1..1").succeeds().out),
        ("check", folder.run("check classic-gentle-1 --format csv").succeeds().out),
    ];
    let mut columns = BTreeSet::new();
    for (table, csv) in &tables {
        let header = csv.lines().next().unwrap().split(',');
        columns.extend((1..).zip(header).map(|(place, name)| format!("column {table} {place} {name}")));
    }
    none_is_lost("column ", &columns);
}

#[test]
fn exit_codes() {
    let folder = folder_of_books();
    let (code, _) = vector("classic-gentle-7");
    folder.write("open.txt", ".".repeat(81)).write("clash.txt", format!("11{}", ".".repeat(79)));
    folder.write("false.csv", format!("id,puzzle\nclassic-gentle-8,{code}\n")).write("empty.csv", "id,puzzle\n");
    folder.write("short.txt", &code[..80]).write("bad.toml", "titel = 'A'");
    for (status, words) in [
        (0, "--version"),
        (0, "check guests.txt"),
        (0, "show open.txt"),
        (0, "export --level gentle --seeds 1..2 --format txt --jobs 1 --quiet"),
        (0, "completions bash"),
        (0, "site -o play"),
        (0, "init new"),
        (1, "check open.txt"),
        (1, "check clash.txt"),
        (1, "check guests.txt --step-limit 0"),
        (1, "show open.txt --solution"),
        (1, "explain open.txt"),
        (1, "verify false.csv"),
        (1, "book --from-manifest false.csv"),
        (1, "book --puzzles open.txt"),
        (1, "book --level gentle --count 1 --no-lessons --printer kdp"),
        (2, "frobnicate"),
        (2, "init new"),
        (2, "book --level impossible"),
        (2, "book bad.toml"),
        (2, "cover missing.toml"),
        (2, "export --seeds 9..1"),
        (2, "check short.txt"),
        (2, "check missing.txt"),
        (2, "verify empty.csv"),
        (2, "show classic-gentle-x"),
    ] {
        let outcome = folder.run(words);
        assert_eq!(outcome.code, status, "{words}: {}", outcome.err);
    }
}
