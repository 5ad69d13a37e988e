//! The list of puzzles is the user's: a change touches only the puzzles that it names.

use crate::pdf;
use crate::support::{Folder, vector};

const HEAD: &str = "# My book\n[pages]\nlessons = false\nrules = false\n";
const GENTLE: &str = "\n# To warm up\n[[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 5  # a week's work\n";
const STANDARD: &str = "[[section]]\nvariant = 'classic'\nlevel = 'standard'\ncount = 3\n";

fn built(book: &str) -> (Folder, Vec<String>) {
    let folder = Folder::new();
    folder.write("book.toml", book).run("book book.toml").succeeds();
    let ids = ids(&folder);
    (folder, ids)
}

fn two_sections() -> (Folder, Vec<String>) {
    built(&[HEAD, GENTLE, STANDARD].concat())
}

fn ids(folder: &Folder) -> Vec<String> {
    folder.column("book.csv", "id")
}

/// The ids after an edit. The next build must leave them, and the PDF, as they are.
#[track_caller]
fn edited(folder: &Folder, flags: &str, report: &str) -> Vec<String> {
    folder.run(&format!("edit book.toml {flags}")).succeeds().says(report);
    let written = ["book.csv", "book.pdf"].map(|name| folder.bytes(name));
    assert!(!folder.run("book book.toml").succeeds().err.contains("changes to"));
    assert!(written == ["book.csv", "book.pdf"].map(|name| folder.bytes(name)));
    ids(folder)
}

fn rewrite(folder: &Folder, from: &str, to: &str) {
    let text = folder.text("book.toml");
    assert!(text.contains(from), "{text}");
    folder.write("book.toml", text.replace(from, to));
}

fn differences(before: &[String], after: &[String]) -> Vec<usize> {
    assert_eq!(before.len(), after.len());
    (1..=before.len()).filter(|number| before[number - 1] != after[number - 1]).collect()
}

#[test]
fn a_like_puzzle_takes_the_place_and_keeps_the_order_of_ratings() {
    let (folder, before) = two_sections();
    let after = edited(&folder, "--replace 2,7", "replaced puzzles 2, 7");
    assert_eq!(differences(&before, &after), [2, 7]);
    assert!(after[1].starts_with("classic-gentle-") && after[6].starts_with("classic-standard-"));
    assert!(folder.column("book.csv", "rating").iter().map(|rating| rating.parse::<u32>().unwrap()).is_sorted());
    assert!(folder.text("book.toml").ends_with(&[HEAD, GENTLE, STANDARD].concat()));
    assert!(pdf::read(folder.bytes("book.pdf")).iter().any(|page| page.shows(&after[1])));
}

#[test]
fn a_rejected_puzzle_never_comes_back() {
    let (folder, before) = two_sections();
    edited(&folder, "--replace 1 --drop 2", "replaced puzzle 1; removed puzzle 2");
    rewrite(&folder, "count = 4", "count = 12");
    for flags in ["", "--choose-again"] {
        folder.run(&format!("book book.toml {flags}")).succeeds();
        assert!(ids(&folder).len() == 15 && !ids(&folder).iter().any(|id| before[..2].contains(id)));
    }
    folder.run(&format!("edit book.toml --replace 1 --with {}", before[0])).exits(2).says("was rejected");
}

#[test]
fn a_drop_lowers_the_count_and_keeps_the_comments_the_order_and_the_cover() {
    let (folder, mut expected) = built(&[HEAD, GENTLE, STANDARD, "[cover]\npuzzle = 7 # a pretty one\n"].concat());
    expected[..4].rotate_right(1);
    assert_eq!(edited(&folder, "--move 4 --to 1", "renumbered puzzles 4 as 1, 1 to 3 as 2 to 4"), expected);
    expected.remove(2);
    assert_eq!(edited(&folder, "--drop 3", "removed puzzle 3; renumbered puzzles 4 to 8 as 3 to 7"), expected);
    let kept = [HEAD, &GENTLE.replace("= 5", "= 4"), STANDARD, "[cover]\npuzzle = 6 # a pretty one\n"].concat();
    assert!(folder.text("book.toml").ends_with(&kept), "{}", folder.text("book.toml"));
}

#[test]
fn a_puzzle_moves_between_sections_of_its_kind() {
    let (folder, mut expected) = built(&[HEAD, GENTLE, &STANDARD.replace("standard", "gentle")].concat());
    expected[1..7].rotate_left(1);
    assert_eq!(edited(&folder, "--move 2 --to 7", "2 as 7"), expected);
    assert_eq!(folder.column("book.csv", "section").concat(), "11112222");
    expected.rotate_right(1);
    assert_eq!(edited(&folder, "--move 8 --to 1", "8 as 1"), expected);
}

#[test]
fn a_count_grows_at_the_end_and_shrinks_from_it() {
    let (folder, _) = two_sections();
    // No seed follows this one.
    let before = edited(&folder, "--replace 1 --with classic-gentle-18446744073709551615", "replaced puzzle 1");
    rewrite(&folder, "count = 5", "count = 7");
    folder.run("book book.toml").succeeds().says("added puzzles 6 to 7; renumbered puzzles 6 to 8 as 8 to 10");
    assert_eq!([&ids(&folder)[..5], &ids(&folder)[7..]].concat(), before);
    rewrite(&folder, "count = 7", "count = 2");
    folder.run("book book.toml").succeeds().says("removed puzzles 3 to 7");
    assert_eq!(ids(&folder), [&before[..2], &before[5..]].concat());
}

#[test]
fn one_of_two_like_sections_can_take_the_others_count() {
    let (folder, before) = built(&[HEAD, &STANDARD.replace("standard", "gentle"), GENTLE].concat());
    rewrite(&folder, "count = 3", "count = 5");
    folder.run("book book.toml").succeeds();
    assert_eq!([&ids(&folder)[..3], &ids(&folder)[5..]].concat(), before);
}

#[test]
fn lost_rows_do_not_pass_for_a_change_of_count() {
    let (folder, before) = two_sections();
    let rows: Vec<_> = folder.text("book.csv").lines().take(8).map(|line| format!("{line}\n")).collect();
    folder.write("book.csv", rows.concat()).run("book book.toml").succeeds();
    assert_eq!(ids(&folder), before);

    std::fs::remove_file(folder.path("book.record.json")).unwrap();
    folder.write("book.csv", rows.concat()).run("book book.toml").exits(2).says("it has 2 of the 3 classic standard");
    rewrite(&folder, "count = 3", "count = 2");
    folder.run("book book.toml").succeeds();
    assert_eq!(ids(&folder), before[..7]);
}

#[test]
fn an_excluded_puzzle_is_replaced_alone_and_the_exclusion_lasts() {
    let (folder, before) = two_sections();
    let later: String = (20..200).map(|seed| format!("classic-gentle-{seed}\nclassic-tough-{}\n", seed - 19)).collect();
    folder.write("used.csv", format!("id\n{}\n{later}", before[2]));
    folder.run("book book.toml --exclude used.csv").succeeds().says("replaced puzzle 3");
    assert_eq!(differences(&before, &ids(&folder)), [3]);

    let used = folder.column("used.csv", "id");
    std::fs::remove_file(folder.path("used.csv")).unwrap();
    let more = [HEAD, &GENTLE.replace("= 5", "= 20"), STANDARD, &STANDARD.replace("standard", "tough")].concat();
    folder.write("book.toml", more).run("book book.toml").succeeds();
    assert!(ids(&folder).len() == 26 && !ids(&folder).iter().any(|id| used.contains(id)));
}

#[test]
fn a_list_of_ids_is_printed_in_its_order_and_edited_in_the_file() {
    let list = "[[section]]\nids = [\n  # Openers\n  '4x4-gentle-3', # tiny\n  'Classic-Easy-9',\n  'sandwich-tough-7' # Ann's\n]\n";
    let (folder, before) = built(&[HEAD, list].concat());
    assert_eq!(before, ["4x4-gentle-3", "classic-gentle-9", "sandwich-tough-7"]);
    edited(&folder, "--move 3 --to 2", "3 as 2");
    edited(&folder, "--replace 3 --with classic-tough-2", "replaced puzzle 3");
    assert_eq!(edited(&folder, "--drop 1", "removed puzzle 1"), ["sandwich-tough-7", "classic-tough-2"]);
    let text = folder.text("book.toml");
    assert!(
        text.ends_with("ids = [\n  # Openers\n  'sandwich-tough-7', # Ann's\n  \"classic-tough-2\",\n]\n"),
        "{text}"
    );

    folder.run("book book.toml --from-manifest book.csv -o again.pdf").succeeds();
    assert!(folder.bytes("again.pdf") == folder.bytes("book.pdf"));
    rewrite(&folder, "classic-tough-2", "sandwich-tough-7");
    folder.run("book book.toml").exits(2).says("section 1: sandwich-tough-7 is already in the book");
}

#[test]
fn a_range_and_a_file_of_ones_own_lose_only_what_is_named() {
    let folder = Folder::new();
    let codes = ["classic-gentle-7", "classic-standard-7"].map(|id| vector(id).0);
    let book = [HEAD, "[[section]]\nvariant = 'classic'\nseeds = '1..4'\n[[section]]\npuzzles = 'own.txt'\n"].concat();
    folder.write("own.txt", codes.join("\n")).write("book.toml", book).run("book book.toml").succeeds();
    let before = ids(&folder);
    folder.run("edit book.toml --replace 5").exits(2).says("comes from own.txt");
    let after = edited(
        &folder,
        "--replace 2 --drop 4,5",
        "replaced puzzle 2; removed puzzles 4 to 5; renumbered puzzle 6 as 4",
    );
    assert_eq!(differences(&before[..3], &after[..3]), [2]);
    assert_eq!(folder.column("book.csv", "puzzle")[3..], codes[1..]);
}

#[test]
fn a_file_with_no_sections_is_given_them_and_keeps_its_line_ends() {
    let (folder, mut expected) = built("title = 'Plain'\r\n[pages]\r\nlessons = false\r\nanswers = false\r\n");
    expected.remove(24);
    assert_eq!(edited(&folder, "--drop 25", "removed puzzle 25"), expected);
    let text = folder.text("book.toml");
    assert!(text.contains("count = 19\r\n") && !text.replace("\r\n", "").contains('\n'), "{text}");
}

#[test]
fn an_edit_that_cannot_be_made_changes_nothing() {
    let folder = Folder::new();
    folder.write("book.toml", HEAD).run("edit book.toml --drop 1").exits(2).says("run `gridpress book book.toml`");

    let (folder, before) = two_sections();
    let files = || ["book.toml", "book.csv", "book.pdf"].map(|name| folder.bytes(name));
    let written = files();
    for (flags, status, cause) in [
        ("", 2, "--replace"),
        ("--drop 0", 2, "give a number from 1 to 8"),
        ("--move 1 --to 9", 2, "no puzzle 9"),
        ("--move 1 --to 7", 2, "puzzle 1 can move among 1 to 5"),
        ("--replace 2 --drop 2", 2, "named twice"),
        ("--drop 6,7,8", 2, "section 2 would have no puzzle left"),
        ("--replace 1,2 --with classic-gentle-900", 2, "name one number"),
        ("--replace 1 --with sandwich-gentle-7", 2, "is for a classic gentle puzzle"),
        (&format!("--replace 1 --with {}", before[3]), 2, "as puzzle 4"),
        ("--drop 1 --printer lulu", 1, "page count"),
    ] {
        folder.run(&format!("edit book.toml {flags}")).exits(status).says(cause);
        assert!(files() == written, "{flags}");
    }
    rewrite(&folder, "count = 5", "count = 4");
    folder.run("edit book.toml --drop 6").exits(2).says("asks for other puzzles than book.pdf has");
}
