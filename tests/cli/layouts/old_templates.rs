//! Release 1's templates get the layouts that they can draw, and are named for the keys that they cannot show.

use super::*;
use crate::pages::assert_printed_truly;

fn with_release_1(names: &[&str], lines: &[&str]) -> Folder {
    let folder = book_file(&[&["templates = 'own'"], lines].concat());
    for name in names {
        let path = format!("{}/tests/data/release-1/templates/{name}", env!("CARGO_MANIFEST_DIR"));
        folder.write(&format!("own/{name}"), std::fs::read(path).unwrap());
    }
    folder
}

#[test]
fn they_keep_their_captions_above_and_below_and_their_clues() {
    let sections = section("sandwich", 3) + &section("classic", 2);
    for names in [&["book.typ", "page.typ", "puzzles.typ", "answers.typ"][..], &["puzzles.typ", "answers.typ"]] {
        let folder = with_release_1(names, &["trim = '6x9'\nper_page = 2", PLAY_URL, &sections]);
        folder.run("book book.toml --no-lessons").succeeds();
        assert_printed_truly(&folder, 5);
        assert!((6.2..6.4).contains(&cell(puzzles(&folder)[0].border)));
        let answer_pages = numbers(&folder, "answer_page");
        assert!(answer_pages[2] < answer_pages[3] && pages(&folder)[answer_pages[0] - 1].shading.is_empty());
    }
}

#[test]
fn each_is_named_for_a_key_that_it_cannot_show() {
    let one = section("sandwich", 1);
    let two = section("sandwich", 1) + &section("classic", 1);
    for (key, lines, names) in [
        ("per_page", ["large_print = true\nper_page = 2", &one], &["puzzles.typ"][..]),
        ("answers_per_page", ["trim = '6x9'\nanswers_per_page = 9", &one], &["answers.typ"]),
        ("economy", ["economy = true", &two], &["book.typ", "answers.typ", "page.typ"]),
        ("style.id", ["style.id = false", &one], &["puzzles.typ", "rules.typ"]),
        ("style.rating", ["style.rating = false", &one], &["puzzles.typ", "rules.typ"]),
        ("style.answer_line", ["style.answer_line = false", &one], &["puzzles.typ"]),
        ("first_date", ["", TEN_DAYS], &["book.typ", "page.typ", "puzzles.typ", "answers.typ"]),
        ("worksheets", ["worksheets = true", &one], &["book.typ", "page.typ", "puzzles.typ"]),
        ("separate_key", ["separate_key = true", &one], &["answers.typ"]),
    ] {
        for name in names {
            let folder = with_release_1(&[name], &lines);
            let refusal = folder.run("book book.toml --no-lessons").exits(1);
            refusal.says(&format!("pass over `{key}`")).says(&format!("{name} from"));
            assert_eq!(folder.list(""), ["book.toml", "own"]);
        }
    }
}
