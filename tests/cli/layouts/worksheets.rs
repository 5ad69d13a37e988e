//! Sheets that stand alone, and a key of its own.

use super::*;
use crate::pages::assert_printed_truly;

#[test]
fn each_worksheet_has_its_title_its_own_rule_and_lines_for_a_name_and_a_date() {
    let title = "Room 4's *Friday* sheet, with a title that is too long for one line of any of these pages";
    for keys in ["", "large_print = true", "trim = 'a5'"] {
        let keys = format!("{keys}\nworksheets = true\nseparate_key = true\ntitle = \"{title}\"");
        let folder = built(&[&keys, NO_FRONT, &section("6x6", 2), &section("sandwich", 1)]);
        assert_printed_truly(&folder, 3);
        let pages = pages(&folder);
        assert_eq!((pages.len(), numbers(&folder, "page")), (3, vec![1, 2, 3]));
        for ((page, found), end) in pages.iter().zip(puzzles(&folder)).zip(["once.", "once.", "may come first."]) {
            // Clear of the grid's clues and title.
            let banner = page.text_in(Rect::new(0.0, 0.0, page.size.0, found.border.y0 - 30.0));
            assert!(
                banner.starts_with(&format!("NameDate{}Fill", title.replace(' ', "").replace('\'', "’"))),
                "{banner}"
            );
            assert!(banner.contains(&end.replace(' ', "")), "{banner}");
            assert_eq!(page.strokes.iter().filter(|line| line.ink.y1 < 110.0 && line.ink.width() > 60.0).count(), 2);
        }
    }
}

#[test]
fn a_printers_book_can_have_a_key_too_short_to_bind() {
    let folder = built(&["separate_key = true\nprinter = 'kdp'\ntrim = '6x9'", &section("classic", 17)]);
    assert_printed_truly(&folder, 17);
    assert_eq!(numbers(&folder, "answer_page"), [vec![1; 12], vec![2; 5]].concat());
    assert_eq!(pdf::read(folder.bytes("book-key.pdf")).len(), 2);
    assert!(!pages(&folder).iter().any(|page| page.text().to_lowercase().contains("answer")));
}

#[test]
fn a_book_with_no_answers_has_no_separate_key() {
    let folder = built(&["separate_key = true\npages.answers = false", &section("classic", 1)]);
    assert_eq!(folder.list(""), ["book.csv", "book.pdf", "book.record.json", "book.toml"]);
}

#[test]
fn a_worksheet_has_the_title_of_its_section() {
    let titled = |title| format!("{}title = '{title}'", section("6x6", 1));
    let folder = built(&["worksheets = true\ntitle = 'Room 4'", NO_FRONT, &titled("Monday"), &titled("Friday")]);
    let pages = pages(&folder);
    assert!(pages[0].shows("Room 4 Monday Fill") && pages[1].shows("Room 4 Friday Fill"));
}
