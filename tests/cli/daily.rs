//! A puzzle a day, and the other starters.

use std::collections::BTreeMap;

use crate::pdf;
use crate::support::{Folder, to_csv};

/// From a Friday to a Tuesday.
const DAYS: &str = "[pages]\nlessons = false\n[[section]]\nvariant = 'classic'\nfirst_date = 2028-02-25\nlast_date = '2028-03-07'\n\
    cycle = ['gentle', 'gentle', '6x6 gentle', 'standard', 'standard', 'tough', 'sandwich']\n";

fn built() -> (Folder, Vec<String>) {
    let folder = Folder::new();
    folder.write("book.toml", DAYS).run("book book.toml").succeeds();
    let ids = folder.column("book.csv", "id");
    (folder, ids)
}

#[test]
fn each_day_has_the_puzzle_of_its_weekday() {
    let (folder, ids) = built();
    let kinds: Vec<_> = ids.iter().map(|id| id.rsplit_once('-').unwrap().0).collect();
    assert_eq!(kinds[..4], ["classic-standard", "classic-tough", "sandwich-standard", "classic-gentle"]);
    assert!(kinds[5] == "6x6-gentle" && kinds[..5] == kinds[7..]);
    assert_eq!(folder.column("book.csv", "date")[3..6], ["2028-02-28", "2028-02-29", "2028-03-01"]);

    folder.run("verify book.csv").succeeds();
    folder.run("book book.toml --from-manifest book.csv -o again.pdf").succeeds();
    assert!(folder.bytes("again.pdf") == folder.bytes("book.pdf"));
}

#[test]
fn a_day_can_be_replaced_but_not_dropped_or_moved() {
    let (folder, mut expected) = built();
    for flags in ["--drop 3", "--move 3 --to 10"] {
        folder.run(&format!("edit book.toml {flags}")).exits(2).says("puzzle 3 is that of 2028-02-27");
    }
    folder.run("edit book.toml --replace 3").succeeds().says("replaced puzzle 3");
    folder.run("book book.toml").succeeds();
    let mut ids = folder.column("book.csv", "id");
    let (new, old) = (ids.remove(2), expected.remove(2));
    assert!(ids == expected && new != old && new.starts_with("sandwich-standard-"));
}

#[test]
fn days_keep_their_puzzles_when_the_dates_or_the_cycle_change() {
    let (folder, before) = built();
    let changed = DAYS.replace("02-25", "02-26").replace("03-07", "03-09").replace("6x6", "4x4");
    folder
        .write("book.toml", changed)
        .run("book book.toml")
        .succeeds()
        .says("removed puzzles 1, 6; added puzzles 5, 12 to 13");
    let after = folder.column("book.csv", "id");
    assert!(after[..4] == before[1..5] && after[5..11] == before[6..]);
}

#[test]
fn dates_that_a_spreadsheet_has_rewritten_are_not_guessed() {
    let (folder, ids) = built();
    let (dates, mut rows) = (folder.column("book.csv", "date"), folder.rows("book.csv"));
    for row in &mut rows {
        let local = Vec::from_iter(row["date"].rsplit('-')).join("/");
        row.insert("date".into(), local);
    }
    let columns = ["number", "id", "section", "choice", "date"];
    folder.write("book.csv", to_csv(&rows[1..], &columns, b';'));
    folder.run("book book.toml").exits(2).says("book.csv, line 2: the puzzle's day is unknown");
    folder.write("book.csv", to_csv(&rows, &columns, b';')).run("book book.toml").succeeds();
    assert_eq!(["id", "date"].map(|column| folder.column("book.csv", column)), [ids, dates]);
}

#[test]
fn days_keep_their_puzzles_without_the_choice_column() {
    let (folder, _) = built();
    folder.run("edit book.toml --replace 3 --with sandwich-standard-500").succeeds();
    let ids = folder.column("book.csv", "id");
    folder.write("book.csv", to_csv(&folder.rows("book.csv"), &["id", "date"], b','));
    folder.run("book book.toml").succeeds();
    assert_eq!(folder.column("book.csv", "id"), ids);
}

/// Two sections that share their Fridays. The second also has Mondays, and so the first date.
const SHARED: &str = "[pages]\nlessons = false\n\
    [[section]]\nvariant = '6x6'\nfirst_date = 2027-01-02\nlast_date = 2027-01-15\nweekdays = ['Friday']\nper_date = 2\n\
    [[section]]\nvariant = 'classic'\nfirst_date = 2027-01-02\nlast_date = 2027-01-15\nweekdays = ['Mo', 'Fr']\n\
    cycle = ['gentle', 'standard']\nfrom_seed = 70\n";

#[test]
fn sections_that_share_dates_take_turns_and_keep_their_puzzles() {
    let folder = Folder::new();
    folder.write("book.toml", SHARED).run("book book.toml").succeeds();
    let column = |name| folder.column("book.csv", name);
    assert_eq!(Vec::from_iter(column("date").iter().map(|date| &date[8..])).join(" "), "04 08 08 08 11 15 15 15");
    assert_eq!(column("section").concat(), "21122112");
    assert!(column("id")[4].starts_with("classic-gentle") && column("id")[7].starts_with("classic-standard"));
    folder.run("book book.toml --from-manifest book.csv -o again.pdf").succeeds();
    assert!(folder.bytes("again.pdf") == folder.bytes("book.pdf"));

    folder.run("edit book.toml --replace 2").succeeds().says("replaced puzzle 2");
    let (ids, rows) = (column("id"), folder.rows("book.csv"));
    for columns in [&["id", "section", "choice"][..], &["id", "choice"], &["id", "section", "date"], &["id", "date"]] {
        std::fs::remove_file(folder.path("book.record.json")).unwrap();
        folder.write("book.csv", to_csv(&rows, columns, b',')).run("book book.toml").succeeds();
        assert_eq!(column("id"), ids, "{columns:?}");
    }
}

#[test]
fn a_puzzle_that_was_sent_stays_on_its_date_whatever_the_weekdays_and_counts_become() {
    let (folder, mut dates_by_id, mut first) = (Folder::new(), BTreeMap::new(), None);
    for text in [
        SHARED.to_owned(),
        SHARED.replace("per_date = 2", "").replace("'Mo', ", ""),
        SHARED.replace("per_date = 2", "per_date = 3").replace("'Mo'", "'Tue'"),
        SHARED.replace("'Friday'", "'Monday'").replace("from_seed = 70", ""),
        SHARED.to_owned(),
    ] {
        folder.write("book.toml", format!("feed_box = '9x7'\n{text}")).run("feed book.toml --dpi 10").succeeds();
        for row in folder.rows("feed/index.csv") {
            for id in row["id"].split(' ') {
                assert_eq!(*dates_by_id.entry(id.to_owned()).or_insert(row["date"].clone()), row["date"], "{id}");
            }
        }
        first.get_or_insert_with(|| folder.column("feed/index.csv", "id"));
    }
    assert_eq!(Some(folder.column("feed/index.csv", "id")), first);
    // The first feed had 8 puzzles, the third 4 new ones, and the fourth 4.
    assert_eq!(dates_by_id.len(), 16);
}

#[test]
fn only_a_book_with_one_puzzle_on_every_day_promises_that() {
    let week =
        "[pages]\nlessons = false\n[[section]]\nvariant = '6x6'\nfirst_date = 2027-01-01\nlast_date = 2027-01-04\n";
    // The last has as many puzzles as days.
    for (keys, promises) in [
        ("", [true, true]),
        ("weekdays = ['mon', 'fri']", [false, true]),
        ("weekdays = 'mon, fri'\nper_date = 2", [false; 2]),
    ] {
        let folder = Folder::new();
        folder.write("book.toml", format!("{week}{keys}")).run("listing book.toml").succeeds();
        let listing = folder.text("listing/listing.txt");
        assert_eq!(["every day", "its own date"].map(|words| listing.contains(words)), promises, "{keys}");
    }
}

#[test]
fn a_calendar_that_cannot_be_is_refused() {
    let folder = Folder::new();
    for (book, cause) in [
        (DAYS.replace("'2028-03-07'", "'2027-02-29'"), "line 6: `2027-02-29` is not a date"),
        (DAYS.replace("'2028-03-07'", "'7/3/2028'"), "as in 2027-01-31"),
        (DAYS.replace("03-07", "02-07"), "swap them"),
        (DAYS.replace("2028-03", "9028-03"), "the limit is 5,000"),
        (DAYS.replace("last_date", "#"), "needs both `first_date` and `last_date`"),
        (DAYS.replace("'tough'", "'master'"), "master"),
        (format!("{DAYS}count = 3"), "takes only one of"),
        (format!("{DAYS}weekdays = ['fryday']"), "line 8: `fryday` does not name days of the week"),
        (format!("{DAYS}weekdays = 'mon'").replace("03-07", "02-27"), "is one of the `weekdays`"),
        (format!("{DAYS}per_date = 0"), "give 1 to 20"),
        ("[[section]]\nweekdays = ['mon']".to_owned(), "needs both `first_date` and `last_date`"),
    ] {
        folder.write("book.toml", book).run("book book.toml").exits(2).says(cause);
    }
}

#[test]
fn the_daily_starter_covers_next_year_in_under_450_pages() {
    let folder = Folder::new();
    let year = time::UtcDateTime::now().year() + 1;
    folder.run("init --kind daily --from-seed 5000").succeeds();
    folder.run("book book.toml --printer kdp").succeeds();
    let dates = folder.column("book.csv", "date");
    assert_eq!([&dates[0], &dates[dates.len() - 1]], [&format!("{year}-01-01"), &format!("{year}-12-31")]);
    assert!(pdf::read(folder.bytes("book.pdf")).len() < 450);
}

#[test]
fn the_worksheets_starter_gives_thirty_like_sheets_and_a_key() {
    let folder = Folder::new();
    folder.run("init --kind worksheets --from-seed 5000").succeeds();
    folder.run("book book.toml").succeeds();
    let sheets = pdf::read(folder.bytes("book.pdf"));
    assert!(sheets.len() == 30 && sheets.iter().all(|sheet| sheet.shows("Name") && sheet.shows("exactly once")));
    assert!(folder.column("book.csv", "rating").iter().all(|rating| ["26", "27", "28"].contains(&rating.as_str())));
    assert!(!pdf::read(folder.bytes("book-key.pdf")).is_empty());
}

#[test]
fn the_booklet_starter_folds_from_letter_sheets() {
    let folder = Folder::new();
    folder.run("init --kind booklet --from-seed 5000").succeeds();
    folder.run("book book.toml").succeeds();
    let [pages, sides] = ["book.pdf", "book-booklet.pdf"].map(|name| pdf::read(folder.bytes(name)));
    assert_eq!((sides.len(), sides[0].size), (2 * pages.len().div_ceil(4), (792.0, 612.0)));
}
