//! `gridpress feed`.

use super::*;
use crate::support::pixels;

#[test]
fn each_date_has_two_images_and_a_row_that_names_the_answer_before() {
    let folder = built(&["title = '<b>\"Daily\" & co'", NO_FRONT, TEN_DAYS]);
    folder.run("feed book.toml -o out --dpi 40").succeeds().says("wrote 10 puzzles");
    let rows = folder.rows("out/index.csv");
    for column in ["date", "id", "number"] {
        assert_eq!(folder.column("out/index.csv", column), folder.column("book.csv", column));
    }
    assert_eq!([&rows[0]["heading"], &rows[0]["previous_answer_image"]], ["Monday 27 December 2027", ""]);
    for pair in rows.windows(2) {
        assert_eq!(pair[1]["previous_answer_image"], format!("{}-answer.png", pair[0]["date"]));
    }
    let mut images = std::collections::BTreeSet::new();
    for row in &rows {
        assert_eq!(row["rule"].contains("between the 1 and the 9"), row["variant"] == "sandwich");
        images.extend(["puzzle_image", "answer_image"].map(|it| pixels(&folder.bytes(&format!("out/{}", row[it])))));
    }
    assert_eq!(images.len(), 20);
    let page = folder.text("out/index.html");
    assert!(page.contains("<h1>&lt;b&gt;&quot;Daily&quot; &amp; co</h1>") && page.matches("<img").count() == 19);
}

#[test]
fn the_images_show_the_days_puzzle_with_its_heading_and_rule_and_its_true_answer() {
    let folder = built(&[NO_FRONT, TEN_DAYS]);
    folder.run("feed book.toml --format pdf").succeeds();
    for (row, day) in folder.rows("book.csv").iter().zip(folder.rows("feed/index.csv")) {
        let verified = gridpress::generate(row["id"].parse().unwrap()).unwrap();
        for (column, solution) in [("puzzle_image", None), ("answer_image", Some(verified.solution()))] {
            let page = &pdf::read(folder.bytes(&format!("feed/{}", day[column])))[0];
            Found::on(page, verified.puzzle(), solution, 7.0, "");
            assert!(page.shows(&day["heading"]) && page.shows(&day["rule"]) == solution.is_none());
        }
    }
}

#[test]
fn days_come_in_order_whatever_the_order_of_their_sections() {
    let days =
        |month| format!("[[section]]\nfirst_date = 2027-{month}-01\nlast_date = 2027-{month}-01\ncycle = ['gentle']");
    let folder = book_file(&["words.date.long = '={day}'", &days("04"), &days("03")]);
    folder.run("feed book.toml --format svg").succeeds();
    let column = |name| folder.column("feed/index.csv", name);
    assert_eq!(column("puzzle_image"), ["2027-03-01.svg", "2027-04-01.svg"]);
    assert_eq!(column("previous_answer_image"), ["", "2027-03-01-answer.svg"]);
    assert_eq!(column("heading")[0], "'=1");
}

#[test]
fn an_index_with_letters_beyond_ascii_has_the_mark_that_excel_needs() {
    let day = "[[section]]\nfirst_date = 2027-03-01\nlast_date = 2027-03-01\ncycle = ['gentle']";
    let folder = book_file(&["language = 'de'", day]);
    folder.run("feed book.toml --format svg").succeeds();
    let index = folder.text("feed/index.csv");
    assert!(index.starts_with("\u{feff}date,") && index.contains("März"), "{index}");
}

#[test]
fn the_puzzles_of_one_date_have_images_and_rows_of_their_own() {
    let days = "[[section]]\nvariant = '4x4'\nfirst_date = 2027-03-01\nlast_date = 2027-03-02\nper_date = 2";
    let folder = book_file(&[days]);
    folder.run("feed book.toml --format svg").succeeds();
    let column = |name| folder.column("feed/index.csv", name);
    assert_eq!(column("puzzle_image"), ["2027-03-01.svg", "2027-03-01-2.svg", "2027-03-02.svg", "2027-03-02-2.svg"]);
    assert_eq!(column("previous_answer_image"), ["", "", "2027-03-01-answer.svg", "2027-03-01-2-answer.svg"]);
    assert!(column("answer_image").iter().all(|name| folder.path("feed").join(name).is_file()));
}

#[test]
fn a_book_with_no_dates_is_refused_with_the_remedy() {
    let folder = book_file(&[&section("classic", 1)]);
    folder.run("feed book.toml -o out").exits(2).says("book.toml has no dates").says("`first_date`");
    assert_eq!(folder.list(""), ["book.toml"]);
}
