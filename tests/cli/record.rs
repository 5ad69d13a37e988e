//! A built book stays true: what is made from it follows its record, and nothing else changes it unasked.

use std::fs;

use crate::pdf;
use crate::support::Folder;

const HEAD: &str = "title = 'True'\nfrom_seed = 500\nper_page = 1\n";
const PAGES: &str = "[pages]\nlessons = false\nrules = false\n";
const KDP: &str = "--printer kdp --paper cream --trim 6.14x9.21";

fn section(level: &str, count: usize, more: &str) -> String {
    format!("[[section]]\nvariant = 'classic'\nlevel = '{level}'\ncount = {count}\n{more}\n")
}

/// Long enough for any printer but Lulu.
fn book(keys: &str) -> String {
    format!("{HEAD}{keys}\n{PAGES}{}", section("gentle", 14, ""))
}

fn built(text: &str, flags: &str) -> (Folder, Vec<String>) {
    let folder = Folder::new();
    folder.write("book.toml", text).run(&format!("book book.toml {flags}")).succeeds();
    let ids = folder.column("book.csv", "id");
    (folder, ids)
}

/// The spine's width for each page, in inches, which is the paper's thickness if the cover fits the interior.
#[track_caller]
pub fn thickness(folder: &Folder, interior: &str, cover: &str) -> f64 {
    let (pages, sheet) = (pdf::read(folder.bytes(interior)), pdf::read(folder.bytes(cover))[0].size);
    assert!((sheet.1 - pages[0].size.1 - 18.0).abs() < 0.01, "{sheet:?} is not as high as {:?}", pages[0].size);
    ((sheet.0 - 2.0 * pages[0].size.0 - 18.0) / 72.0 / pages.len() as f64 * 1e5).round() / 1e5
}

const WHITE: f64 = 0.00225;
const CREAM: f64 = 0.0025;

#[test]
fn a_cover_a_listing_and_an_edit_follow_the_flags_of_the_build_and_a_plain_build_does_not() {
    let (folder, _) = built(&book(""), KDP);
    folder.run("cover book.toml --printer kdp").succeeds();
    assert_eq!(thickness(&folder, "book.pdf", "cover.pdf"), CREAM);
    folder.run("listing book.toml").succeeds();
    assert!(folder.text("listing/listing.txt").contains("cream paper"));
    folder.run("edit book.toml --replace 1").succeeds().says("6.14x9.21 in, for KDP").says("wrote cover.pdf");

    folder.run("book book.toml").succeeds().says("letter, for home printing").says("wrote listing.txt");
    assert_eq!(thickness(&folder, "book.pdf", "cover.pdf"), WHITE);
    assert!(folder.text("listing/listing.txt").contains("white paper"));
}

#[test]
fn a_flag_that_contradicts_the_build_makes_a_proof_and_a_changed_file_builds_the_book_again() {
    let (folder, _) = built(&book(""), KDP);
    folder.run("cover book.toml").succeeds();
    let pair = || ["book.pdf", "cover.pdf"].map(|name| folder.bytes(name));
    let before = pair();
    folder.run("cover book.toml --paper white").succeeds().says("another `paper`").says("wrote cover-proof.pdf");
    folder.run("cover book.toml --count 20").succeeds().says("wrote cover-proof.pdf");
    folder.run("cover book.toml --trim 6x9 -o cover.pdf").exits(2).says("another `trim`");
    assert!(pair() == before && !folder.path("cover-proof.1.pdf").exists());

    folder.write("book.toml", book("") + "[cover]\ncolour = 'red'").run("cover book.toml").succeeds();
    assert!(pair()[0] == before[0] && pair()[1] != before[1]);
    folder.write("book.toml", book("").replace("14", "30")).run("cover book.toml").succeeds().says("built again first");
    assert_eq!((folder.rows("book.csv").len(), thickness(&folder, "book.pdf", "cover.pdf")), (30, CREAM));
}

#[test]
fn an_interior_with_no_record_gets_only_a_cover_that_fits_it() {
    let (folder, ids) = built(&book(""), KDP);
    fs::remove_file(folder.path("book.record.json")).unwrap();
    for command in ["cover book.toml", "listing book.toml", "edit book.toml --drop 1"] {
        folder.run(command).exits(2).says("cannot tell which settings it was built with");
    }
    folder.run(&format!("cover book.toml {KDP}")).succeeds();
    assert_eq!((folder.column("book.csv", "id"), thickness(&folder, "book.pdf", "cover.pdf")), (ids, CREAM));
}

#[test]
fn a_spine_width_holds_for_one_printer_paper_and_page_count() {
    let with_width =
        |width: &str| book("printer = 'ingram'\ntrim = '6x9'") + &format!("[cover]\nspine_width = '{width}'");
    let (folder, _) = built(&with_width("0.18in"), "");
    folder.run("cover book.toml").exits(2).says("cannot be right for").says("whose spine is about 0.0");
    folder.write("book.toml", with_width("0.07in")).run("cover book.toml").succeeds();
    let fitting = folder.bytes("cover.pdf");

    for (change, flags) in [("count = 18", ""), ("count = 14", "--paper cream"), ("count = 14", "--printer kdp")] {
        folder.write("book.toml", with_width("0.07in").replace("count = 14", change));
        folder.run(&format!("book book.toml {flags}")).succeeds();
        folder.run("cover book.toml").exits(2).says("0.070 in was given for");
        assert!(!folder.path("cover.pdf").exists() && folder.bytes("cover-stale.pdf") == fitting);
    }
    folder.run("book book.toml").succeeds();
    folder.run("cover book.toml").succeeds();
}

#[test]
fn a_width_from_a_flag_is_remembered_while_it_holds() {
    let (folder, _) = built(&book("printer = 'ingram'"), "");
    folder.run("cover book.toml --spine-width 0.07in").succeeds();
    folder.run("edit book.toml --replace 1").succeeds().says("the spine is 0.070 in");
    folder.run("edit book.toml --drop 1,2,3").succeeds().says("cover.pdf is stale").says("cover-stale.pdf");
}

#[test]
fn what_cannot_be_made_again_is_named_as_stale() {
    let (folder, _) = built(&book(""), "");
    for command in ["cover book.toml -o mine.pdf", "listing book.toml"] {
        folder.run(command).succeeds();
    }
    folder.write("book.toml", book("") + "[cover]\ncolour = 'red'");
    folder.run("cover book.toml").succeeds().says("listing is stale").says("mine.pdf is stale");
    let said = folder.run("book book.toml").succeeds().says("wrote listing.txt").err;
    assert!(!said.contains("stale") && !said.contains("cover.pdf"), "{said}");
}

#[test]
fn flags_that_would_choose_other_puzzles_make_a_proof() {
    let (folder, ids) = built(&book(""), "");
    let own = || ["book.pdf", "book.csv", "book.record.json"].map(|name| folder.bytes(name));
    let before = own();
    for flags in
        ["--count 2", "--level tough", "--variant 6x6", "--from-seed 9", "--seeds 1..2", "--count 3 --choose-again"]
    {
        folder.run(&format!("book book.toml {flags}")).succeeds().says("wrote book-proof.pdf");
    }
    folder.run("book book.toml --count 2 -o book.pdf").exits(2).says("other puzzles than book.pdf was built with");
    assert!(own() == before && folder.list("").iter().all(|name| !name.contains(".1.")), "{:?}", folder.list(""));
    folder.run("book book.toml --variant classic").succeeds().says("wrote book.pdf");
    assert_eq!(folder.column("book.csv", "id"), ids);
}

#[test]
fn the_list_is_found_after_a_rename_and_after_the_loss_of_its_manifest() {
    let (folder, _) = built(&book(""), "");
    folder.run("edit book.toml --move 9 --to 1").succeeds();
    let ids = folder.column("book.csv", "id");
    fs::remove_file(folder.path("book.csv")).unwrap();
    folder.run("book book.toml").succeeds().says("taken from its copy in book.record.json");
    assert_eq!(folder.column("book.csv", "id"), ids);

    fs::rename(folder.path("book.toml"), folder.path("one.toml")).unwrap();
    folder.run("book one.toml").succeeds();
    assert_eq!(folder.column("one.csv", "id"), ids);
    assert_eq!(folder.list(""), [".one.history", "one.csv", "one.pdf", "one.record.json", "one.toml"]);
    folder.write("one.toml", book("output = 'final.pdf'")).run("book one.toml").succeeds();
    assert_eq!(folder.column("final.csv", "id"), ids);

    fs::remove_file(folder.path("one.toml")).unwrap();
    folder.write("two.toml", book("").replace("True", "Other"));
    folder.run("book two.toml").exits(2).says("final.csv may hold its puzzles").says("--choose-again");
    fs::remove_file(folder.path("final.record.json")).unwrap();
    folder.run("book two.toml").succeeds();
    assert_eq!(folder.column("two.csv", "id"), ids);
}

#[test]
fn sections_of_one_kind_keep_their_own_puzzles() {
    let titled = |title: &str, count| section("gentle", count, &format!("title = '{title}'"));
    let text = |sections: &[String]| format!("{HEAD}{PAGES}{}", sections.concat());
    let (folder, ids) = built(&text(&[titled("A", 2), titled("B", 2), titled("C", 3)]), "");
    let (a, b, c) = (&ids[..2], &ids[2..4], &ids[4..]);
    for (sections, expected) in [
        (vec![titled("B", 2), titled("A", 2), titled("C", 3)], [b, a, c].concat()),
        (vec![titled("A", 2), titled("C", 2)], [a, &c[..2]].concat()),
        (vec![titled("C", 1), titled("New", 2)], [&c[..1], a].concat()),
    ] {
        folder.write("book.toml", text(&sections)).run("book book.toml").succeeds();
        assert_eq!(folder.column("book.csv", "id"), expected);
    }
}

const DAYS: &str = "[pages]\nlessons = false\n[[section]]\nvariant = 'classic'\ncycle = ['gentle', 'standard']\n\
    first_date = 2027-01-01\nlast_date = 2027-01-04\n";

#[test]
fn a_calendar_that_moves_on_gets_new_puzzles_and_one_that_moves_back_its_old_ones() {
    let (folder, january) = built(DAYS, "");
    let mut seen = january.clone();
    for month in ["2027-02", "2028-01"] {
        folder.write("book.toml", DAYS.replace("2027-01", month)).run("book book.toml").succeeds();
        let ids = folder.column("book.csv", "id");
        assert!(ids.iter().all(|id| !seen.contains(id)), "{month}");
        seen.extend(ids);
    }
    folder.write("book.toml", DAYS).run("book book.toml").succeeds();
    assert_eq!(folder.column("book.csv", "id"), january);
}

#[test]
fn a_day_that_was_sent_stays() {
    let folder = Folder::new();
    let feed = "feed book.toml --format svg";
    folder.write("book.toml", DAYS).run(feed).succeeds();
    let sent = folder.column("feed/index.csv", "id");
    folder.write("book.toml", DAYS.replace("01-01", "01-02").replace("01-04", "01-05"));
    folder.run(feed).succeeds().says("those puzzles stay");
    folder.run("book book.toml").succeeds();
    for ids in ["feed/index.csv", "book.csv"].map(|name| folder.column(name, "id")) {
        assert!(ids[..3] == sent[1..] && !sent.contains(&ids[3]), "{ids:?}");
    }
    folder.run("edit book.toml --replace 1").succeeds().says("feed is stale");
    folder.run(feed).succeeds();
    assert_eq!(folder.column("feed/index.csv", "id"), folder.column("book.csv", "id"));
}

#[test]
fn a_feed_is_stale_after_a_change_that_it_shows_and_after_no_other() {
    let (folder, _) = built(DAYS, "");
    // A flag of the feed's own is no change of the book.
    folder.run("feed book.toml --format svg --box 7x4in --theme classic").succeeds();
    for (setting, is_shown) in [
        ("", false),
        ("dedication = 'For Ann'", false),
        ("cover.colour = 'red'", false),
        ("feed_box = '6x4in'", true),
        ("title = 'Daily'", true),
        ("language = 'de'", true),
        ("words.level.gentle = 'Easy'", true),
        ("style.rating = false", true),
        ("ink = 'colour'", true),
    ] {
        let said = folder.write("book.toml", format!("{setting}\n{DAYS}")).run("book book.toml").succeeds().err;
        assert_eq!(said.contains("feed is stale"), is_shown, "{setting}: {said}");
    }
}

#[test]
fn a_file_that_is_not_on_record_is_set_aside_and_two_books_have_two_covers() {
    let folder = Folder::new();
    folder.write("book.pdf", "my draft").write("cover.pdf", "my design").write("book.toml", book(""));
    folder.run("book book.toml").succeeds().says("book.pdf may have changes of your own, so it is kept as book.1.pdf");
    folder.run("cover book.toml").succeeds().says("kept as cover.1.pdf");
    let cover = folder.bytes("cover.pdf");
    folder.write("two.toml", "after = 'book.toml'").run("book two.toml").succeeds();
    folder.run("cover two.toml").succeeds().says("wrote two-cover.pdf");
    folder.run("cover").exits(2).says("gridpress cover book.toml");
    assert!(folder.bytes("cover.pdf") == cover);
    assert_eq!(["book.1.pdf", "cover.1.pdf"].map(|name| folder.text(name)), ["my draft", "my design"]);
}

#[test]
fn a_new_book_for_a_printer_starts_where_its_names_say_and_stays_there() {
    let text = |title: &str| book("printer = 'kdp'").replace("from_seed = 500\n", "").replace("True", title);
    let [(folder, ids), (_, same), (_, other)] = ["One", "One", "Two"].map(|title| built(&text(title), ""));
    assert!(ids == same && ids.iter().all(|id| !other.contains(id)));
    for _ in ["with its record", "without it"] {
        assert!(!folder.write("book.toml", text("Renamed")).run("book book.toml").succeeds().err.contains("warning"));
        assert_eq!(folder.column("book.csv", "id"), ids);
        fs::remove_file(folder.path("book.record.json")).unwrap();
    }
}

#[test]
fn edits_are_undone_one_by_one_and_leave_nothing_in_sight() {
    let (folder, first) = built(&book(""), "");
    folder.run("edit book.toml --undo").exits(2).says("no earlier list");
    let mut lists = vec![first];
    for edit in ["--replace 2", "--drop 5", "--move 1 --to 4"] {
        folder.run(&format!("edit book.toml {edit}")).succeeds();
        lists.push(folder.column("book.csv", "id"));
    }
    assert_eq!(folder.list(""), [".book.history", "book.csv", "book.pdf", "book.record.json", "book.toml"]);

    folder.write("book.toml", folder.text("book.toml").replace("True", "Mended")).run("book book.toml").succeeds();
    for expected in lists.iter().rev().skip(1) {
        folder.run("edit book.toml --undo").succeeds();
        assert_eq!(folder.column("book.csv", "id"), *expected);
    }
    assert_eq!(folder.text("book.toml"), book("").replace("True", "Mended"));

    folder.write("book.toml", book("").replace("14", "3")).run("book book.toml").succeeds();
    folder.run("edit book.toml --undo").exits(2).says("put them back as they were");
    folder.write("book.toml", book("")).run("edit book.toml --undo").succeeds();
    assert_eq!(folder.column("book.csv", "id"), lists[0]);
}

#[cfg(unix)]
#[test]
fn a_book_file_that_is_saved_during_an_edit_stops_it() {
    let code = crate::support::vector("classic-gentle-7").0;
    let (folder, text) = (Folder::new(), book("") + "[[section]]\npuzzles = 'own.txt'\n");
    folder.write("own.txt", code).write("book.toml", &text).run("book book.toml").succeeds();
    let before = folder.bytes("book.csv");

    // Opening a pipe waits for its reader, so the edit has read the book file by the time that this is done.
    fs::remove_file(folder.path("own.txt")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(folder.path("own.txt")).status().unwrap().success());
    let edit = folder.command("edit book.toml --drop 1").spawn().unwrap();
    let mut pipe = fs::File::create(folder.path("own.txt")).unwrap();
    let saved = text.replace("True", "Saved");
    folder.write("book.toml", &saved);
    std::io::Write::write_all(&mut pipe, code.as_bytes()).unwrap();
    drop(pipe);

    let outcome = edit.wait_with_output().unwrap();
    assert!(String::from_utf8(outcome.stderr).unwrap().contains("book.toml was saved while gridpress was at work"));
    assert!(
        outcome.status.code() == Some(2) && folder.text("book.toml") == saved && folder.bytes("book.csv") == before
    );
}

#[test]
fn every_build_says_that_a_puzzle_needs_a_guess() {
    let folder = Folder::new();
    let rows = crate::support::rows(&folder.run("export --variant classic --level expert --seeds 1..200").out);
    let guess = rows.iter().find(|row| row["technique"] == "trial").unwrap();
    let section = format!("[[section]]\nvariant = 'classic'\nlevel = 'expert'\nseeds = '{}'", guess["seed"]);
    folder.write("book.toml", format!("{PAGES}{section}"));
    for _ in ["chosen", "kept"] {
        folder.run("book book.toml").succeeds().says(&format!("a guess: {}", guess["id"]));
    }
}

#[test]
fn a_damaged_or_later_record_is_named() {
    let (folder, _) = built(&book(""), "");
    let record = folder.text("book.record.json");
    folder.write("book.record.json", &record[..99]).run("book book.toml").exits(2).says("book.record.json, line");
    folder.write("book.record.json", record.replace("\"format\": 1", "\"format\": 99"));
    folder.run("book book.toml").exits(2).says("update gridpress");
}

#[test]
fn the_cover_and_the_listing_take_a_book_files_new_name() {
    for first_step in ["book", "cover"] {
        let (folder, _) = built(&format!("{HEAD}{PAGES}{}", section("gentle", 2, "")), "");
        folder.run("cover book.toml").succeeds();
        folder.run("listing book.toml").succeeds();
        fs::rename(folder.path("book.toml"), folder.path("été.toml")).unwrap();
        folder.run(&format!("{first_step} été.toml")).succeeds();
        folder.run("edit été.toml --drop 1").succeeds().says("wrote été-cover.pdf").says("front.jpg");
        assert!(folder.list("").iter().all(|name| name.contains("été")), "{:?}", folder.list(""));
    }
}

#[test]
fn a_cover_from_before_records_is_named_with_a_command_that_can_be_pasted() {
    let folder = Folder::new();
    folder.write("my book.toml", book("")).run_with("book", "my book.toml").succeeds();
    fs::remove_file(folder.path("my book.record.json")).unwrap();
    let outcome = folder.write("cover.pdf", "old").run_with("book", "my book.toml").succeeds();
    outcome.says("which book cover.pdf was made for").says("run `gridpress cover \"my book.toml\"`");
}

#[test]
fn a_manifest_that_has_lost_a_middle_row_gets_a_remedy_that_keeps_the_puzzles() {
    let (folder, ids) = built(&book(""), "");
    let without_second =
        folder.text("book.csv").replace(&format!("{}\n", folder.text("book.csv").lines().nth(2).unwrap()), "");
    for damaged in [&without_second, "my notes"] {
        folder.write("book.csv", damaged).run("book book.toml").exits(2).says("delete book.csv to get the puzzles");
        fs::remove_file(folder.path("book.csv")).unwrap();
        folder.run("book book.toml").succeeds();
        assert_eq!(folder.column("book.csv", "id"), ids);
    }
}
