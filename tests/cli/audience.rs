//! Whom a book speaks to, what it calls its levels, and how its prose fits its pages.

use std::collections::BTreeSet;

use crate::pdf::{self, Page};
use crate::support::Folder;

/// The pages of a book with these keys, and one section with these ids.
fn pages(keys: &str, ids: &[&str]) -> Vec<Page> {
    let folder = Folder::new();
    folder.write("book.toml", format!("{keys}\n[[section]]\nids = {ids:?}\n"));
    folder.run("book book.toml").succeeds();
    pdf::read(folder.bytes("book.pdf"))
}

fn shows(pages: &[Page], words: &str) -> bool {
    pages.iter().any(|page| page.shows(words))
}

#[test]
fn small_grids_for_adults_never_speak_as_to_a_child() {
    let book = pages("language = 'de'\naudience = 'adults'\n[pages]\nhints = true", &["4x4-gentle-1"]);
    for words in ["Füllen Sie die leeren Felder", "Der versteckte Einer", "Setzen Sie die"] {
        assert!(shows(&book, words), "{words}");
    }
    for words in ["Fülle die", "Trick", "Finde den einzigen Platz"] {
        assert!(!shows(&book, words), "{words}");
    }
}

#[test]
fn a_rule_is_taught_to_children_in_their_own_form_of_address() {
    let book = pages("language = 'de'\n[pages]\nhints = true", &["oddeven6x6-gentle-1"]);
    assert!(shows(&book, "Beginne mit den Zeichen") && shows(&book, "Setze die"));
    assert!(!shows(&book, "en Sie"));
}

#[test]
fn the_lessons_and_hints_of_a_book_in_shapes_speak_of_symbols() {
    let book = pages("symbols = 'shapes'\n[pages]\nhints = true", &["4x4-gentle-1"]);
    assert!(shows(&book, "Which symbol is missing?"));
    assert!(!shows(&book, "digit") && !shows(&book, "number"));
}

#[test]
fn the_book_files_own_words_are_not_reworded() {
    let keys = "symbols = 'shapes'\n[words]\nlesson.last-gap = 'A shape is not a digit.'";
    assert!(shows(&pages(keys, &["4x4-gentle-1"]), "A shape is not a digit."));
}

#[test]
fn the_rules_call_a_level_what_its_sections_call_it() {
    let keys = "[pages]\nlessons = false\n[[section]]\ntitle = 'Very Hard Puzzles'\nids = ['sandwich-sparse-1']";
    assert!(shows(&pages(keys, &["4x4-gentle-1"]), "At the level Very Hard, some"));
}

#[test]
fn lessons_fit_a_page_that_is_short_or_small() {
    for keys in ["trim = '8.25x6'", "trim = '4x5'\nlanguage = 'de'"] {
        assert!(shows(&pages(keys, &["diagonal-gentle-1"]), "Diagonal"));
    }
}

#[test]
fn no_chapter_ends_on_a_page_with_a_line_or_two() {
    let chapter = |lines| format!("[[closing]]\ntitle = 'Notes'\ntext = '''{}'''\n", "Zzz.\n\n".repeat(lines));
    let keys = format!("trim = '5x8'\n{}[pages]\nlessons = false", String::from_iter((14..46).map(chapter)));
    let lines = |page: &Page| page.letters.iter().filter(|letter| letter.text == "Z").count();
    let counts = BTreeSet::from_iter(pages(&keys, &["4x4-gentle-1"]).iter().map(lines).filter(|&count| count > 0));
    assert!((4..8).contains(counts.first().unwrap()), "{counts:?}");
}

#[test]
fn the_signs_in_a_lesson_keep_clear_of_its_notes() {
    let book = pages("trim = '6x9'", &["greaterthan6x6-gentle-1"]);
    let lessons = Vec::from_iter(book.iter().filter(|page| page.shows("Strike out")));
    assert!(!lessons.is_empty());
    for page in lessons {
        let signs = Vec::from_iter(page.strokes.iter().filter(|stroke| stroke.is_round));
        assert!(!signs.is_empty());
        for letter in &page.letters {
            assert!(signs.iter().all(|sign| !sign.ink.overlaps(letter.ink)), "{} at {:?}", letter.text, letter.ink);
        }
    }
}
