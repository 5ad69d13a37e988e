//! The pages of a puzzle a day.

use super::*;
use crate::pages::assert_printed_truly;

#[test]
fn days_of_different_variants_share_pages_under_their_months() {
    let folder = built(&["trim = '6x9'", TEN_DAYS]);
    assert_printed_truly(&folder, 10);
    let (pages, page_of) = (pages(&folder), numbers(&folder, "page"));
    let first = page_of[0];
    // Each month's heading has the first half of its page.
    assert_eq!(page_of, [0, 1, 1, 2, 2, 3, 4, 4, 5, 5].map(|later| first + later));
    for (month, page) in [("December 2027", first), ("January 2028", first + 3)] {
        assert!(pages[2].shows(&format!("{month} {page}")), "{}", pages[2].text());
        assert!(pages[page - 1].letters.iter().any(|letter| letter.size > 30.0 && letter.text == month[..1]));
    }
    for (found, variant) in puzzles(&folder).iter().zip(folder.column("book.csv", "variant")) {
        assert!(found.has(&format!("{variant} Sudoku")) && cell(found.border) > 8.0);
    }
    let answer_pages = numbers(&folder, "answer_page");
    assert_eq!(answer_pages, [answer_pages[0]; 10]);
}

#[test]
fn sections_that_share_their_dates_are_printed_date_by_date() {
    let fridays = |variant| {
        format!(
            "[[section]]\nvariant = '{variant}'\nfirst_date = 2027-01-25\nlast_date = 2027-02-07\nweekdays = ['fri']"
        )
    };
    let folder = built(&[&fridays("classic"), &fridays("6x6")]);
    assert_printed_truly(&folder, 4);
    let dates = ["Friday 29 January", "Friday 29 January", "Friday 5 February", "Friday 5 February"];
    assert!(puzzles(&folder).iter().zip(dates).all(|(found, date)| found.has(date)));
    assert_eq!(pages(&folder)[2].text().matches("January2027").count(), 1);
}

#[test]
fn dates_fit_above_and_beside_grids_in_any_layout() {
    for keys in ["", "trim = '6x9'\nper_page = 1", "large_print = true", "large_print = true\nper_page = 1", PLAY_URL] {
        assert_printed_truly(&built(&[keys, NO_FRONT, TEN_DAYS]), 10);
    }
}

#[test]
fn dates_are_in_the_books_language_and_one_variant_goes_unnamed() {
    let days = "[[section]]\nvariant = 'classic'\nfirst_date = 2027-03-01\nlast_date = 2027-03-02\ncycle = ['gentle']";
    let folder = built(&["language = 'fr'", NO_FRONT, days]);
    assert!(puzzles(&folder)[0].has("Lundi 1er mars 2027 Facile"));
    let pages = pages(&folder);
    assert!(pages[0].shows("Mars 2027") && pages.last().unwrap().shows("2 2 mars"));
}
