//! Users' text stays in its place, on the terminal and on the page.

use crate::pages::assert_printed_truly;
use crate::pdf::{self, Page};
use crate::support::{Folder, vector};

const TINY_BOOK: &str = "book book.toml --variant classic --level gentle --count 1 --no-lessons";

/// The text of the line on which `one` stands, from left to right.
fn line_of(page: &Page, one: &pdf::Letter) -> String {
    let mut line: Vec<_> = page.letters.iter().filter(|letter| (letter.ink.y1 - one.ink.y1).abs() < 3.0).collect();
    line.sort_by(|a, b| a.ink.x0.total_cmp(&b.ink.x0));
    line.iter().map(|letter| letter.text.as_str()).collect()
}

#[test]
fn an_error_spells_out_control_characters_and_keeps_its_own_lines() {
    let folder = Folder::new();
    folder.write("book.toml", r#"language = "\u001b[2J\u202e\r""#);
    folder.run("book book.toml").exits(2).says(r"`\u{1b}[2J\u{202e}\r`");
    folder.write("book.toml", "templates = 'own'").write_template("own/title.typ", "#panic()");
    folder.run(TINY_BOOK).exits(2).says("to use ours\nown");
}

#[test]
fn a_setters_name_cannot_reverse_or_move_the_caption() {
    let long = format!(r"\u202e{}", "Ann ".repeat(60));
    for setter in [r"\u202eAnn", r"\u2067Ann\u200f", r"Ann\n\n\nLee\u001b", &long] {
        let folder = Folder::new();
        folder.write("own.txt", vector("classic-gentle-7").0);
        folder.write("book.toml", format!("[[section]]\npuzzles = 'own.txt'\nsetter = \"{setter}\""));
        folder.run("book book.toml --no-lessons").succeeds();
        assert_printed_truly(&folder, 1);

        let row = &folder.rows("book.csv")[0];
        let page = &pdf::read(folder.bytes("book.pdf"))[row["page"].parse::<usize>().unwrap() - 1];
        let by = page.letters.iter().rfind(|letter| letter.text == "b").unwrap();
        let caption = line_of(page, by);
        assert!(caption.starts_with("byAnn") || caption.starts_with("1GentlebyAnn"), "{caption}");
        assert!(page.shows(&format!("Answer on page {}", row["answer_page"])), "{}", page.text());
    }
}

#[test]
fn the_book_files_words_cannot_reverse_ours() {
    let folder = Folder::new();
    folder.write("book.toml", "publisher = \"\\u202eHouse\"\nyear = 2031\ntitle = \"One\\nTwo\\nThree\\nFour\"");
    folder.run(TINY_BOOK).succeeds();
    let pages = pdf::read(folder.bytes("book.pdf"));
    assert!(pages[1].shows("House, 2031"), "{}", pages[1].text());

    // A title keeps its line breaks on its own page, and loses them in the running heads.
    assert_eq!(line_of(&pages[0], &pages[0].letters[0]), "One");
    let last = pages.last().unwrap();
    assert!(line_of(last, &last.letters[0]).contains("OneTwoThreeFour"));
}

#[test]
fn long_names_keep_to_the_title_page() {
    let words = |word: &str, count| format!("{word} ").repeat(count) + "End";
    for (flags, count) in [("--trim 5x8", 49), ("--trim 6x9 --large-print", 24)] {
        let [title, subtitle, author, publisher] = ["Title", "Under", "Names", "House"].map(|word| words(word, count));
        let folder = Folder::new();
        let names =
            format!("title = '{title}'\nsubtitle = '{subtitle}'\nauthor = '{author}'\npublisher = '{publisher}'");
        folder.write("book.toml", names).run(&format!("{TINY_BOOK} {flags}")).succeeds();
        let pages = pdf::read(folder.bytes("book.pdf"));
        assert!([title, subtitle, author, publisher].iter().all(|name| pages[0].shows(name)), "{}", pages[0].text());
    }
}

#[test]
fn names_that_cannot_fit_the_title_page_are_refused() {
    let folder = Folder::new();
    folder.write("book.toml", format!("subtitle = \"{}\"", r"A\n".repeat(140)));
    folder.run(TINY_BOOK).exits(1).says("page 1: margins").says("shorten it");
}

#[test]
fn a_long_section_title_keeps_to_its_opener() {
    let folder = Folder::new();
    let title = "Title ".repeat(49) + "End";
    folder.write("book.toml", format!("[[section]]\ntitle = '{title}'\nlevel = 'gentle'\ncount = 2"));
    folder.run("book book.toml --no-lessons --trim a5 --large-print").succeeds();
    let first: usize = folder.column("book.csv", "page")[0].parse().unwrap();
    assert!(pdf::read(folder.bytes("book.pdf"))[first - 2].shows(&title));
}
