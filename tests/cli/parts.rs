//! The parts of a variety book, and the openers of parts and sections.

use crate::pdf::{self, Page};
use crate::support::Folder;

fn section(variant: &str, level: &str) -> String {
    format!("[[section]]\nvariant = '{variant}'\nlevel = '{level}'\ncount = 2\n")
}

fn build(book_file: &str) -> (Vec<Page>, Vec<usize>) {
    let folder = Folder::new();
    folder.write("book.toml", book_file).run("book book.toml").succeeds();
    let puzzle_pages = folder.column("book.csv", "page").iter().map(|page| page.parse().unwrap()).collect();
    (pdf::read(folder.bytes("book.pdf")), puzzle_pages)
}

/// The numbers of the pages after the contents that show these words.
fn pages_with(pages: &[Page], words: &str) -> Vec<usize> {
    let after_contents = (1..).zip(pages).skip_while(|(_, page)| !page.shows("Contents")).skip(1);
    after_contents.filter(|(_, page)| page.shows(words)).map(|(number, _)| number).collect()
}

#[test]
fn each_variant_is_taught_just_before_its_first_puzzles() {
    let sections = [("6x6", "gentle"), ("6x6", "tough"), ("killer6x6", "gentle"), ("6x6", "expert")];
    let own = "audience = 'adults'\n[[part]]\nvariant = 'killer6x6'\ntitle = 'Sums'\ntext = 'Add #them *up*.'\n";
    let (pages, puzzles) =
        build(&(own.to_owned() + &sections.map(|(variant, level)| section(variant, level)).concat()));

    let (first, second) = (pages_with(&pages, "Part 1")[0], pages_with(&pages, "Part 2")[0]);
    assert!(
        first < puzzles[0] && puzzles[3] < second && second < puzzles[4] && pages_with(&pages, "Part 3").is_empty()
    );
    assert!(["Sums", "Add #them *up*.", "Puzzles 5 to 6", "cage"].iter().all(|words| pages[second - 1].shows(words)));
    assert_eq!(pages_with(&pages, "cage")[0], second);
    assert!(pages_with(&pages, "How to solve").iter().any(|page| (second..puzzles[4]).contains(page)));
    // The part's opener serves both of its sections, and the section that is in no part has its own.
    assert_eq!(puzzles[2], puzzles[1] + 1);
    assert_eq!(pages_with(&pages, "Puzzles 7 to 8"), [puzzles[6] - 1]);
}

#[test]
fn a_variant_that_first_comes_among_others_is_taught_at_the_front() {
    let mixed = "[[section]]\nids = ['4x4-gentle-1', 'killer6x6-gentle-1']\n";
    let (pages, puzzles) = build(&format!("[pages]\nlessons = false\n{}{mixed}", section("6x6", "gentle")));
    assert!(pages_with(&pages, "cage")[0] < puzzles[0]);
}

#[test]
fn the_sizes_of_kakuro_have_their_rule_and_its_example_once() {
    let ids = ["'kakuro6x6-gentle-1'", "'kakuro9x9-gentle-1'"];
    let section = |ids: &str| format!("[[section]]\nids = [{ids}]\n");
    for sections in [ids.map(section).concat(), section(&ids.join(", "))] {
        let (pages, _) = build(&format!("[pages]\nlessons = false\n{sections}"));
        let text = String::from_iter(pages.iter().map(Page::text)).replace(char::is_whitespace, "");
        assert_eq!(["Anunbrokenline", "inthemiddlerow"].map(|words| text.matches(words).count()), [1, 1]);
    }
}

#[test]
fn a_sections_own_words_are_printed_even_in_a_book_with_no_openers() {
    let (pages, puzzles) = build(&format!("economy = true\n{}text = \"It's mine.\"", section("4x4", "gentle")));
    assert_eq!(pages_with(&pages, "It’s mine."), [puzzles[0] - 1]);
}

#[test]
fn a_part_that_cannot_be_printed_is_named() {
    let folder = Folder::new();
    let book =
        |parts: &str| folder.write("book.toml", section("4x4", "gentle") + parts).run("book book.toml --no-lessons");
    book("[[part]]\nvariant = 'killer'").succeeds().says("the [[part]] for killer is not printed");
    book("[[part]]\ntext = 'Whose?'").exits(2).says("a [[part]] has no `variant`");
    book("[[part]]\nvariant = '4x4'\n[[part]]\nvariant = '4x4'").exits(2).says("two [[part]]s for 4x4");
}

#[test]
fn a_book_that_would_be_too_thin_for_its_printer_keeps_the_openers_of_its_sections() {
    let sections = ["4x4", "6x6"].map(|variant| ["gentle", "standard", "tough"].map(|level| section(variant, level)));
    let book = |printer| {
        format!("printer = '{printer}'\nper_page = 1\n[pages]\nlessons = false\n{}", sections.concat().concat())
    };
    let [at_home, for_kdp] = ["home", "kdp"].map(|printer| build(&book(printer)).0);
    assert!(pages_with(&at_home, "Puzzles 3 to 4").is_empty());
    assert!(pages_with(&for_kdp, "Puzzles 3 to 4").len() == 1 && for_kdp.len() >= 24);
}
