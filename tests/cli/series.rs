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
fn only_a_book_for_a_printer_is_warned_of_seed_1() {
    let folder = Folder::new();
    for (flags, is_warned) in [("--printer kdp", true), ("--printer kdp --from-seed 5000", false), ("", false)] {
        let said =
            folder.run(&format!("book --variant classic --count 4 --per-page 1 --no-lessons {flags}")).succeeds().err;
        assert_eq!(said.contains("starts at seed 1"), is_warned, "{said}");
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
        ("\ntitel = 'A'", "one.toml, line 2: unknown key"),
        ("after = 'two.toml'", "in a circle"),
        ("after = 'gone/book.toml'", "one.toml: cannot follow `after = \"gone/book.toml\"`"),
        ("[[section]]\nids = ['4x4-tough-1']", "give this one a [[section]]"),
    ] {
        folder.write("one.toml", first).run("book two.toml").exits(2).says(cause);
    }
}
