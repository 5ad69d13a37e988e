//! The folded booklet.

use kurbo::Rect;

use crate::pdf;
use crate::support::Folder;

const BOOKLET: &str = "book --booklet --variant classic --level gentle --no-lessons --per-page 1";

#[test]
fn folding_the_sheets_gives_the_books_own_pages_in_order() {
    let folder = Folder::new();
    let mut remainders = Vec::new();
    for (flags, paper, size) in [
        ("--count 5", "letter", (792.0, 612.0)),
        ("--count 6 --trim a5", "a4", (841.89, 595.28)),
        ("--count 7 --trim 5x8", "letter", (792.0, 612.0)),
    ] {
        folder.run(&format!("{BOOKLET} {flags}")).succeeds().says(&format!("of {paper} paper")).says("short edge");
        let (pages, sides) = (pdf::read(folder.bytes("book.pdf")), pdf::read(folder.bytes("book-booklet.pdf")));
        assert!(sides.iter().all(|side| (side.size.0 - size.0).abs() + (side.size.1 - size.1).abs() < 0.02));
        assert_eq!(sides.len(), 2 * pages.len().div_ceil(4));
        remainders.push(pages.len() % 4);

        // A reader goes in through one half of each sheet, front then back, and out again through the other.
        let (left, right) = (0.0, size.0 / 2.0);
        let inwards = sides.chunks(2).flat_map(|sheet| [(&sheet[0], right), (&sheet[1], left)]);
        let outwards = sides.chunks(2).rev().flat_map(|sheet| [(&sheet[1], right), (&sheet[0], left)]);
        let letters = |page: &pdf::Page, area| -> Vec<_> {
            page.letters_in(area).map(|letter| (letter.text.clone(), (letter.size * 10.0).round() as u32)).collect()
        };
        for (index, (side, x)) in inwards.chain(outwards).enumerate() {
            let own = pages.get(index).map(|page| letters(page, Rect::from_origin_size((0.0, 0.0), page.size)));
            let found = letters(side, Rect::new(x, 0.0, x + right, size.1));
            assert_eq!(found, own.unwrap_or_default(), "page {} with {flags}", index + 1);
        }
    }
    assert!(remainders.iter().any(|&pages| pages != 0), "no booklet needed padding");
}

#[test]
fn a_trim_that_does_not_fit_is_refused_and_never_scaled() {
    let folder = Folder::new();
    folder.run(&format!("{BOOKLET} --trim 6x9")).exits(2).says("5.5x8.5 for letter paper, or to a5");
    assert!(folder.list("").is_empty());
}

#[test]
fn a_booklet_that_is_left_from_an_earlier_build_is_named() {
    let folder = Folder::new();
    folder.write("book-booklet.pdf", "earlier");
    folder.run("book --level gentle --count 1 --no-lessons").succeeds().says("book-booklet.pdf is not from this build");
    folder.run("cover -o book-booklet.pdf").exits(2).says("is the book's booklet");
}

#[test]
fn a_key_and_a_booklet_of_ours_that_are_no_longer_asked_for_lose_their_names() {
    let (folder, book) = (Folder::new(), "pages.lessons = false\n[[section]]\nvariant = '4x4'\ncount = 2");
    folder.write("book.toml", format!("separate_key = true\nbooklet = true\n{book}")).run("book book.toml").succeeds();
    folder.write("book.toml", book).run("book book.toml").succeeds().says("it is now book-key-stale.pdf");
    let pdfs = Vec::from_iter(folder.list("").into_iter().filter(|name| name.ends_with(".pdf")));
    assert_eq!(pdfs, ["book-booklet-stale.pdf", "book-key-stale.pdf", "book.pdf"]);
}
