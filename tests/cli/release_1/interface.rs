//! The flags, columns, JSON keys and exit codes that scripts and templates rely on. They may grow, but not shrink.

use std::collections::BTreeSet;

use super::json::SAMPLES;
use super::{folder_of_books, frozen_names};
use crate::support::{Folder, vector};

const COMMANDS: [&str; 12] =
    ["", "book", "cover", "init", "export", "verify", "check", "show", "explain", "site", "play", "completions"];

#[track_caller]
fn none_is_lost(kind: &str, current: &BTreeSet<String>) {
    let released: Vec<_> = frozen_names().filter(|name| name.starts_with(kind)).collect();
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
fn json_keys() {
    none_is_lost("key ", &SAMPLES.iter().flat_map(|sample| &sample.entries).map(|(key, _)| key.clone()).collect());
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
