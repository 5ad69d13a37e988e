//! A book file's puzzles change only when its user asks, and a damaged manifest is never half read.

use crate::support::{Folder, to_csv, vector};

const BOOK: &str = "[pages]\nlessons = false\n[[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 2\n";
const FLAGS: &str = "--variant classic --level gentle --count 2 --no-lessons";
/// Puzzles that a fresh choice would not give.
const LOCK: &str =
    "number,id,section,choice\n1,classic-gentle-901,1,2 from seed 1\n2,classic-gentle-900,1,2 from seed 1\n";
const LOCKED: [&str; 2] = ["classic-gentle-901", "classic-gentle-900"];

#[test]
fn an_open_quote_stops_every_reader() {
    let folder = Folder::new();
    let rows = format!("classic-gentle-7,{},\"to check\nclassic-gentle-1,{0},\n", vector("classic-gentle-7").0);
    folder.write("book.toml", BOOK).write("book.csv", format!("id,puzzle,notes\n{rows}"));
    for command in [
        "verify book.csv",
        "book --exclude book.csv -o next.pdf",
        "book --from-manifest book.csv -o next.pdf",
        "book book.toml",
    ] {
        folder.run(command).exits(2).says("book.csv, line 2: a quote (\") opens a cell and is not closed");
    }
    assert_eq!(folder.list(""), ["book.csv", "book.toml"]);
}

#[test]
fn a_sorted_manifest_needs_every_number() {
    let folder = Folder::new();
    folder.write("book.toml", BOOK).write("book.csv", LOCK);
    let mut rows = folder.rows("book.csv");
    rows.reverse();
    for (number, message) in [("", "line 3: `number` is blank"), ("one", "not a number"), ("2", "the same as in")] {
        rows[1].insert("number".into(), number.into());
        folder.write("book.csv", to_csv(&rows, &["number", "id", "section", "choice"], b','));
        folder.run("book book.toml").exits(2).says(message);
        folder.run("book --from-manifest book.csv -o again.pdf").exits(2).says(message);
    }

    // Among rows that stand in their places, a blank leaves no doubt.
    folder.write("book.csv", LOCK.replace("\n2,", "\n,")).run("book book.toml").succeeds();
    assert_eq!(folder.column("book.csv", "id"), LOCKED);
}

#[test]
fn a_slip_in_one_cell_does_not_unlock_a_section() {
    let folder = Folder::new();
    folder.write("book.toml", BOOK);
    for lock in [
        LOCK.replace(' ', "\u{a0}"),
        LOCK.replacen("2 from seed 1", "a nice one", 1),
        LOCK.replacen("2 from seed 1", "", 1),
        LOCK.replacen(",1,", ",,", 1),
    ] {
        folder.write("book.csv", &lock).run("book book.toml").succeeds();
        assert_eq!(folder.column("book.csv", "id"), LOCKED, "{lock}");
    }
}

#[test]
fn nothing_else_takes_over_a_book_files_manifest() {
    let folder = Folder::new();
    folder.write("book.toml", BOOK).write("other.toml", BOOK);
    folder.run(&format!("book {FLAGS}")).exits(2).says("gridpress book book.toml");
    folder.write("book.csv", LOCK).write("b/own.toml", format!("output = 'out/final.pdf'\n{BOOK}"));
    folder.write("b/out/final.csv", LOCK);
    for (command, message) in [
        (format!("book {FLAGS}"), "book.csv is the manifest of book.toml"),
        ("book other.toml -o book.pdf".into(), "book.csv is the manifest of book.toml"),
        ("export --seeds 1..2 -o book.csv".into(), "book.csv is the manifest of book.toml"),
        ("show classic-gentle-1 --format code -o book.csv".into(), "book.csv is the manifest of book.toml"),
        (format!("book {FLAGS} -o b/out/final.pdf"), "own.toml"),
    ] {
        folder.run(&command).exits(2).says(message);
    }
    assert_eq!([folder.text("book.csv"), folder.text("b/out/final.csv")], [LOCK; 2]);

    folder.run("book --from-manifest book.csv --no-lessons").succeeds();
    folder.write("book.toml", "titel = 'A slip'").run(&format!("book {FLAGS}")).exits(2).says("manifest of book.toml");
    assert_eq!(folder.column("book.csv", "id"), LOCKED);
}

#[test]
fn book_files_that_share_an_output_cannot_change_each_others_puzzles() {
    let folder = Folder::new();
    let book = format!("output = 'final.pdf'\n{BOOK}");
    folder.write("one.toml", &book).write("two.toml", book.replace("count = 2", "count = 1")).write("final.csv", LOCK);
    folder.run("book one.toml").succeeds();
    folder.run("book two.toml").exits(2).says("also the manifest of one.toml");
    assert_eq!(folder.column("final.csv", "id"), LOCKED);
}

#[test]
fn a_proof_has_the_book_files_puzzles() {
    let folder = Folder::new();
    let stale = LOCK.replace("-90", "-80");
    folder.write("book.toml", BOOK).write("proof.csv", &stale).run("book book.toml -o proof.pdf").succeeds();
    assert_eq!(folder.column("proof.csv", "id"), ["classic-gentle-801", "classic-gentle-800"]);

    folder.write("book.csv", LOCK).run("book book.toml -o proof.pdf").succeeds().says("kept as proof.1.csv");
    assert_eq!(folder.column("proof.csv", "id"), LOCKED);
}

#[test]
fn a_section_without_a_level_is_standard() {
    let folder = Folder::new();
    folder.write("book.toml", format!("{BOOK}[[section]]\nvariant = 'classic'\nseeds = '40..40'"));
    folder.run("book book.toml --level standard").succeeds();
    assert_eq!(folder.column("book.csv", "id"), ["classic-standard-40"]);
}

#[test]
fn a_recorded_difficulty_stands_and_a_row_without_one_has_the_one_that_was_printed() {
    let folder = Folder::new();
    let lock = "id,choice,rating,technique,difficulty\n\
        classic-gentle-901,2 from seed 1,20,pointing,3\nclassic-gentle-900,2 from seed 1,160,pointing,\n";
    folder.write("book.toml", BOOK).write("book.csv", lock).run("book book.toml").succeeds();
    assert_eq!(folder.column("book.csv", "difficulty"), ["3", "4"]);

    let written = folder.text("book.csv");
    folder.write("book.csv", written.strip_suffix("4\n").unwrap());
    folder.run("book book.toml").exits(2).says("line 3: the row is cut off before the end of its `difficulty` cell");
}

#[test]
fn a_puzzle_from_elsewhere_keeps_its_rating_and_level_while_its_file_changes() {
    let folder = Folder::new();
    let [old, new] = ["samurai-gentle-7", "classic-gentle-7"].map(|id| vector(id).0);
    let book = "[pages]\nlessons = false\n[[section]]\npuzzles = 'own.txt'\n";
    folder.write("book.toml", book).write("own.txt", format!("{new}\n{old}\n"));
    folder.write("book.csv", format!("puzzle,level,rating,technique,difficulty\n{old},expert,999,x-wing,3\n"));
    let built = |command: &str| {
        folder.run(command).succeeds();
        let rows = folder.rows("book.csv");
        assert_eq!([&rows[0]["puzzle"], &rows[0]["difficulty"]], [new, "1"]);
        ["level", "rating", "technique", "difficulty"].map(|column| rows[1][column].clone())
    };
    assert_eq!(built("book book.toml"), ["expert", "999", "x-wing", "3"]);
    folder.write("book.toml", format!("{book}level = 'standard'"));
    assert_eq!(built("book book.toml"), ["standard", "999", "x-wing", "3"]);
    assert_eq!(built("book book.toml --choose-again")[3], "1");
}
