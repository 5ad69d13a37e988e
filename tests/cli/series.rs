//! One's own puzzles, and one volume after another.

use std::collections::HashSet;

use crate::pdf;
use crate::support::Folder;

const FIRST: &str = "title = 'Tiny'\nisbn = '978-0-306-40615-7'\ntrim = '7x10'\noutput = 'first.pdf'\ntemplates = 'own'\n\
    from_seed = 5\n[pages]\nlessons = false\n[[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 3\n\
    [cover]\ncolour = 'red'\npuzzle = 3\nspine_width = '2in'\n";

fn first_volume() -> Folder {
    let folder = Folder::new();
    folder.write("1/book.toml", FIRST).write("1/own/note.txt", "");
    folder.run("book 1/book.toml").succeeds();
    folder
}

fn append(folder: &Folder, name: &str, lines: &str) {
    folder.write(name, folder.text(name) + lines);
}

#[test]
fn each_new_book_starts_at_a_seed_of_its_own() {
    let folder = Folder::new();
    let seed_of = |command: &str, name: &str| {
        folder.run(&format!("{command} {name}")).succeeds();
        folder.text(&format!("{name}/book.toml")).parse::<toml::Table>().unwrap()["from_seed"].as_integer().unwrap()
    };
    let seeds: HashSet<_> = ["a", "b", "c"].into_iter().map(|name| seed_of("init", name)).collect();
    assert!(seeds.len() > 1 && seeds.iter().all(|seed| (2..=999_999_999).contains(seed)), "{seeds:?}");
    assert_eq!(seed_of("init --from-seed 77", "d"), 77);
}

#[test]
fn only_a_book_for_a_printer_is_warned_of_a_common_start() {
    let folder = Folder::new();
    for (flags, is_warned) in [
        ("--printer kdp --from-seed 1", true),
        ("--printer kdp", true),
        ("--printer kdp --author Ann", false),
        ("", false),
    ] {
        let said =
            folder.run(&format!("book --variant classic --count 4 --per-page 1 --no-lessons {flags}")).succeeds().err;
        assert_eq!(said.contains("other people's books"), is_warned, "{said}");
    }
}

#[test]
fn a_volume_shares_the_settings_but_not_what_belongs_to_one_book() {
    let folder = first_volume();
    folder.run("init 2 --after 1/book.toml").succeeds();
    let text = folder.text("2/book.toml");
    assert!(text.contains("after = \"../1/book.toml\"\nvolume = 2\n") && !text.contains("7x10"), "{text}");

    // Puzzle 3 would be missing, and a second spelling of the colour would clash.
    append(&folder, "2/book.toml", "[cover]\ncolor = 'teal'\n[pages]\nrules = false\n[[section]]\ncount = 2\n");
    folder.write("1/book.toml", FIRST.replace("7x10", "6x9")).run("book 2/book.toml").succeeds();
    let pages = pdf::read(folder.bytes("2/book.pdf"));
    assert!(pages[0].size == (432.0, 648.0) && pages[0].shows("Tiny"));
    assert!(pages.iter().all(|page| ["ISBN", "How to solve", "The rules"].iter().all(|words| !page.shows(words))));
    assert!(!folder.run("cover 2/book.toml").succeeds().err.contains("the spine is 2.000 in"));
}

#[test]
fn no_volume_repeats_any_earlier_one_or_its_rejects() {
    let folder = first_volume();
    let mut seen: HashSet<_> = folder.column("1/first.csv", "id").into_iter().collect();
    folder.run("edit 1/book.toml --replace 2").succeeds();
    seen.extend(folder.column("1/first.csv", "id"));
    for volume in 2..=4 {
        folder.run(&format!("init {volume} --after {} --from-seed 5", volume - 1)).succeeds();
        assert!(folder.text(&format!("{volume}/book.toml")).contains(&format!("volume = {volume}\n")));
        folder.run(&format!("book {volume}/book.toml")).succeeds();
        seen.extend(folder.column(&format!("{volume}/book.csv"), "id"));
        assert_eq!(seen.len(), 3 * volume + 1);
    }
    folder.run("book 4/book.toml -o 1/first.pdf").exits(2).says("this book reads");
}

#[test]
fn a_drop_stays_within_its_volume() {
    let folder = first_volume();
    folder.run("init 2 --after 1").succeeds();
    folder.run("book 2/book.toml").succeeds();
    let ids = folder.column("2/book.csv", "id");
    folder.run("edit 1/book.toml --drop 1").succeeds();
    folder.run("book 2/book.toml").succeeds();
    assert_eq!(folder.column("2/book.csv", "id"), ids);

    let first = folder.text("1/book.toml");
    folder.run("edit 2/book.toml --drop 1").succeeds();
    folder.run("book 2/book.toml").succeeds();
    assert_eq!((folder.column("2/book.csv", "id"), folder.text("1/book.toml")), (ids[1..].to_vec(), first));
}

#[test]
fn a_range_and_a_calendar_go_on_where_they_ended() {
    let folder = Folder::new();
    let sections = "[[section]]\nvariant = '4x4'\nseeds = '1..2'\n[[section]]\nids = ['4x4-tough-1']\n\
        [[section]]\nvariant = '6x6'\nfirst_date = 2027-12-30\nlast_date = 2027-12-31\n";
    folder.write("one.toml", format!("[pages]\nlessons = false\n{sections}")).run("book one.toml").succeeds();
    folder.run("init --after one.toml").succeeds().says("do not carry over");
    folder.run("book book.toml").succeeds();
    assert_eq!(folder.column("book.csv", "seed")[..2], ["3", "4"]);
    assert_eq!(folder.column("book.csv", "date"), ["", "", "2028-01-01", "2028-01-02"]);
}

#[test]
fn a_broken_chain_names_its_link() {
    let folder = Folder::new();
    folder.run("init new --after missing.toml").exits(2).says("cannot read missing.toml");
    assert_eq!(folder.list(""), [""; 0]);
    folder.write("two.toml", "after = 'one.toml'");
    for (first, cause) in [
        ("", "one.csv is missing"),
        ("\ntitel = 'A'", "one.toml, line 2: unknown setting"),
        ("after = 'two.toml'", "in a circle"),
        ("after = 'gone/book.toml'", "one.toml: cannot follow `after = \"gone/book.toml\"`"),
        ("[[section]]\nids = ['4x4-tough-1']", "give this one a [[section]]"),
    ] {
        folder.write("one.toml", first).run("book two.toml").exits(2).says(cause);
    }
}

/// Every volume starts at the same seed, so only what they know of each other keeps their puzzles apart.
fn crowded(sections: &str, volumes: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("1/book.toml", format!("[pages]\nlessons = false\n{sections}")).run("book 1/book.toml").succeeds();
    for (volume, after) in volumes {
        folder.write(&format!("{volume}/book.toml"), format!("after = '../{after}/book.toml'"));
        folder.run(&format!("book {volume}/book.toml")).succeeds();
    }
    folder
}

#[track_caller]
fn ids_of_all(folder: &Folder, volumes: &[&str]) -> Vec<Vec<String>> {
    let lists = Vec::from_iter(volumes.iter().map(|volume| folder.column(&format!("{volume}/book.csv"), "id")));
    assert_eq!(HashSet::<_>::from_iter(lists.concat()).len(), lists.concat().len(), "a puzzle repeats: {lists:?}");
    lists
}

const MIXED: &str = "[[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 2\n\
    [[section]]\nvariant = 'classic'\nlevel = 'gentle'\nfirst_date = 2027-01-01\nlast_date = 2027-01-02\n";

#[test]
fn the_first_volume_takes_a_change_and_no_later_one_does() {
    for has_records in [true, false] {
        let folder = crowded(MIXED, &[("2", "1"), ("3", "2")]);
        let before = ids_of_all(&folder, &["1", "2", "3"]);
        for volume in (1..=3).filter(|_| !has_records) {
            std::fs::remove_file(folder.path(&format!("{volume}/book.record.json"))).unwrap();
        }
        folder.run("edit 1/book.toml --replace 1").succeeds();
        let taken = &before[1][0];
        folder.run(&format!("edit 1/book.toml --replace 1 --with {taken}")).exits(2).says("give another id");
        for (from, to) in [("count = 2", "count = 4"), ("01-02", "01-03"), ("'gentle'\ncount", "'standard'\ncount")] {
            folder.write("1/book.toml", folder.text("1/book.toml").replace(from, to));
            folder.run("book 1/book.toml").succeeds().says("changes to");
        }
        for volume in [3, 2] {
            folder.run(&format!("book {volume}/book.toml")).succeeds();
        }
        let after = ids_of_all(&folder, &["1", "2", "3"]);
        assert!(after[0].len() == 7 && after[1..] == before[1..], "{after:?}");
    }
}

#[test]
fn two_sequels_to_one_volume_are_both_whole_and_differ() {
    let folder =
        crowded(&format!("{MIXED}[[section]]\nseeds = '1..2'\n[[section]]\nseeds = '3..4'"), &[("2", "1"), ("b", "1")]);
    assert!(ids_of_all(&folder, &["1", "2", "b"]).iter().all(|ids| ids.len() == 8));
}

#[test]
fn a_cut_manifest_lets_no_puzzle_repeat() {
    let folder = crowded(MIXED, &[]);
    let whole = folder.text("1/book.csv");
    let cut = |rows: usize| String::from_iter(whole.lines().take(1 + rows).map(|line| format!("{line}\n")));
    folder.write("2/book.toml", "after = '../1/book.toml'").write("1/book.csv", cut(1));
    folder.run("book 2/book.toml").succeeds();
    ids_of_all(folder.write("1/book.csv", &whole), &["1", "2"]);

    std::fs::remove_file(folder.path("1/book.record.json")).unwrap();
    for rows in 1..4 {
        folder.write("1/book.csv", cut(rows)).run("book 2/book.toml").exits(2).says("lacks some of its rows");
    }
}

fn copy_volume(folder: &Folder, from: &str, to: &str, text: &str) {
    for name in ["book.csv", "book.pdf", "book.record.json"] {
        folder.write(&format!("{to}/{name}"), folder.bytes(&format!("{from}/{name}")));
    }
    folder.write(&format!("{to}/book.toml"), text);
}

#[test]
fn a_copy_of_a_volumes_folder_becomes_a_whole_new_volume_unless_it_is_an_edition() {
    let folder = crowded(&format!("{MIXED}[[section]]\nseeds = '1..2'"), &[("2", "1")]);
    copy_volume(&folder, "2", "3", "after = '../2/book.toml'");
    copy_volume(&folder, "2", "4", "after = '../1/book.toml'\nvolume = 4");
    copy_volume(&folder, "2", "large", "after = '../1/book.toml'\nlarge_print = true");
    for volume in [3, 4, 2] {
        assert!(!folder.run(&format!("book {volume}/book.toml")).succeeds().err.contains("warning"));
    }
    let ids = ids_of_all(&folder, &["1", "2", "3", "4"]);
    assert!(ids.iter().all(|ids| ids.len() == 6), "{ids:?}");
    assert_eq!(folder.column("3/book.csv", "date")[2], "2027-01-05");

    folder.run("book large/book.toml").succeeds().says("shares 6 puzzles with 2");
    assert_eq!(folder.column("large/book.csv", "id"), ids[1]);
    folder.write("large/book.toml", "after = '../1/book.toml'\nvolume = 5");
    folder.run("book large/book.toml").exits(2).says("the very puzzles of 2").says("--choose-again");
}

#[test]
fn a_copy_of_the_first_volume_does_not_come_out_under_a_new_number() {
    let folder = crowded(MIXED, &[]);
    let first = folder.text("1/book.toml");
    copy_volume(&folder, "1", "2", &format!("volume = 2\n{first}"));
    folder.run("book 2/book.toml").exits(2).says("add `after = '../1/book.toml'`");
    folder.write("2/book.toml", format!("volume = 2\nafter = '../1/book.toml'\n{first}"));
    folder.run("book 2/book.toml").succeeds();
    ids_of_all(&folder, &["1", "2"]);

    // A book that has no copy can be given any number.
    folder.write("1/book.toml", format!("volume = 7\n{first}")).run("book 1/book.toml").succeeds();
}

#[test]
fn an_isbn_in_the_copyright_notice_is_not_handed_on() {
    let notice = "copyright = 'All rights reserved. ISBN 978-0-306-40615-7'";
    let book = "pages.lessons = false\n[[section]]\nvariant = '4x4'\ncount = 1\n[edition.large]\nlarge_print = true";
    let folder = Folder::new();
    folder.write("1/book.toml", format!("{notice}\n{book}")).run("book 1/book.toml").succeeds();
    folder.run("book 1/book.toml --edition large").exits(2).says("this edition takes over").says("978-0-306-40615-7");
    folder.write("2/book.toml", "after = '../1/book.toml'").run("book 2/book.toml").exits(2).says("this volume takes");
    folder.write("2/book.toml", "after = '../1/book.toml'\ncopyright = 'Mine'").run("book 2/book.toml").succeeds();
}

#[test]
fn a_volume_whose_folder_is_renamed_does_not_avoid_its_own_puzzles() {
    let folder = crowded(MIXED, &[("2", "1")]);
    let ids = folder.column("2/book.csv", "id");
    std::fs::rename(folder.path("2"), folder.path("two")).unwrap();
    folder.run("edit two/book.toml --replace 1").succeeds();
    folder.run("edit two/book.toml --undo").succeeds();
    assert_eq!(folder.column("two/book.csv", "id"), ids);
}
