//! `cover`.

use kurbo::{Rect, Shape};

use crate::pdf;
use crate::support::Folder;

const BOOK: &str = "title = 'Spinal'\ntrim = '6x9'\nprinter = 'kdp'\n[pages]\nlessons = false\n[[section]]\nvariant = 'classic'\ncount = 14\n[cover]\n";

#[test]
fn the_sheet_is_sized_from_the_real_page_count() {
    let folder = Folder::new();
    for (count, flags, inches_a_page, has_spine_text) in
        [("14", "", 0.002252, false), ("90", "--paper cream", 0.0025, true)]
    {
        folder.write("b/book.toml", format!("{}blurb = 'Buy #it'", BOOK.replace("14", count)));
        folder.run(&format!("book b/book.toml {flags}")).succeeds();
        folder.run(&format!("cover b/book.toml {flags}")).succeeds();
        let spine = pdf::read(folder.bytes("b/book.pdf")).len() as f64 * inches_a_page * 72.0;
        let [cover] = &pdf::read(folder.bytes("b/cover.pdf"))[..] else { panic!("a cover is one page") };
        assert!((cover.size.0 - (882.0 + spine)).abs() < 0.01 && cover.size.1 == 666.0, "{:?}", cover.size);

        let across = |left: f64, right: f64| cover.text_in(Rect::new(left, 0.0, right, 666.0));
        assert!(across(0.0, 441.0).contains("Buy#it") && across(441.0 + spine, 999.0).starts_with("Spinal"));
        assert_eq!(across(441.0, 441.0 + spine), if has_spine_text { "Spinal" } else { "" });
    }
}

#[test]
fn a_cover_guards_the_interior_beside_it() {
    let folder = Folder::new();
    folder.write("book.toml", BOOK).run("book book.toml --hints").succeeds();
    folder.run("cover book.toml -o ./book.pdf").exits(2).says("is the book's interior");
}

#[test]
fn a_long_title_and_its_author_fit_the_spine_whole() {
    let folder = Folder::new();
    let (title, author) = ("The Big Book of Easy Sudoku for Long Winter Evenings, Volume 2", "A Setter of Puzzles");
    folder.write("book.toml", format!("author = '{author}'\n{}", BOOK.replace("Spinal", title)));
    folder.run("cover book.toml --count 90 --printer home --spine-width 0.5in").succeeds();
    let spine = pdf::read(folder.bytes("cover.pdf"))[0].text_in(Rect::new(441.0, 0.0, 477.0, 666.0));
    assert_eq!(spine, format!("{title}{author}").replace(' ', ""));
}

#[test]
fn a_childrens_cover_has_its_symbols_and_simple_claims() {
    let folder = Folder::new();
    folder.write("book.toml", BOOK.replace("classic", "6x6").replace("count = 14", "seeds = '1..14'"));
    folder.run("cover book.toml --symbols shapes").succeeds();
    let cover = &pdf::read(folder.bytes("cover.pdf"))[0];
    assert!(cover.shows("△") && cover.shows("One right answer") && cover.shows("Big squares"), "{}", cover.text());
}

#[test]
fn ingram_takes_the_users_spine_width() {
    let folder = Folder::new();
    folder.write("book.toml", BOOK).run("cover book.toml --printer ingram").exits(2).says("spine_width");
    folder.run("cover book.toml --printer ingram --spine-width 1.5875mm").succeeds();
    assert_eq!(pdf::read(folder.bytes("cover.pdf"))[0].size.0, 882.0 + 4.5);
}

#[test]
fn the_users_image_replaces_the_grid_and_a_coarse_one_is_named() {
    let folder = Folder::new();
    folder.run("show classic-gentle-7 -o art.png --dpi 72").succeeds();
    folder
        .write("book.toml", format!("{BOOK}image = 'art.png'\ncolor = '#fc3'"))
        .run("cover book.toml")
        .succeeds()
        .says("dpi");
    assert!(pdf::read(folder.bytes("cover.pdf"))[0].outlines.is_empty());

    folder.write("art.png", &folder.bytes("art.png")[..99]);
    folder.run("cover book.toml").exits(2).says("art.png is damaged");
}

#[test]
fn a_missing_or_damaged_image_is_named_before_any_puzzle_is_made() {
    let folder = Folder::new();
    let outcome = folder.write("book.toml", format!("{BOOK}image = 'art.png'")).run("cover book.toml").exits(2);
    assert!(outcome.err.starts_with("error: cannot read art.png"), "{}", outcome.err);
    let outcome = folder.write("art.png", "no image").run("cover book.toml").exits(2);
    assert!(outcome.err.starts_with("error: art.png is damaged"), "{}", outcome.err);
}

#[test]
fn preflight_guards_the_barcode_the_edges_and_the_single_sheet() {
    let folder = Folder::new();
    folder.write("book.toml", format!("{BOOK}blurb = '{}'", "Far too many words. ".repeat(300)));
    folder.run("cover book.toml").exits(1).says("barcode area");

    folder.write("book.toml", format!("templates = 'own'\n{BOOK}"));
    folder.write_template(
        "own/cover.typ",
        "#import \"setup.typ\": *\n#show: base\n#set page(margin: 1pt)\nEdge #pagebreak() More",
    );
    folder.run("cover book.toml").exits(1).says("too near a cut edge").says("a cover is one sheet").says("page size");
    assert!(!folder.path("cover.pdf").exists());
}

#[test]
fn a_hardcover_has_kdps_case_and_keeps_its_words_out_of_the_hinges() {
    const MM: f64 = 72.0 / 25.4;
    let folder = Folder::new();
    let book = BOOK.replace("count = 14", "level = 'gentle'\nper_page = 1\nseeds = '1..70'");
    folder.write("book.toml", format!("binding = 'hardcover'\nisbn = '978-0-306-40615-7'\n{book}barcode = true"));
    for command in ["book", "cover"] {
        folder.run(&format!("{command} book.toml")).succeeds();
    }
    let spine = pdf::read(folder.bytes("book.pdf")).len() as f64 * 0.002252 * 72.0 + 4.8 * MM;
    let cover = &pdf::read(folder.bytes("cover.pdf"))[0];
    let (fold, bottom) = (432.0 + 20.0 * MM, 648.0 + 21.0 * MM);
    assert!((cover.size.0 - (2.0 * fold + spine)).abs() < 0.01 && (cover.size.1 - (bottom + 15.0 * MM)).abs() < 0.01);

    let across = |left: f64, width: f64| cover.text_in(Rect::new(left, 0.0, left + width, cover.size.1));
    let parts = [across(fold - 10.0 * MM, 10.0 * MM), across(fold, spine), across(fold + spine, 10.0 * MM)];
    assert_eq!(parts, ["", "Spinal", ""]);
    let barcode = Rect::from_origin_size((fold - 10.0 * MM - 18.0 - 144.0, bottom - 27.0 - 86.4), (144.0, 86.4));
    let is_barcode = |bounds: Rect| (bounds.center() - barcode.center()).hypot() < 0.01 && bounds.width() < 145.0;
    assert!(cover.paths.iter().any(|painted| is_barcode(painted.path.bounding_box())));

    folder.run("cover book.toml --printer lulu").exits(2).says("hardcovers only for KDP");
}

#[test]
fn the_guide_has_the_covers_size_and_never_its_place() {
    let folder = Folder::new();
    for command in ["book", "cover"] {
        folder.write("book.toml", BOOK).run(&format!("{command} book.toml")).succeeds();
    }
    let cover = folder.bytes("cover.pdf");
    folder.run("cover book.toml --guide").succeeds().says("cover-guide.pdf");
    folder.run("cover book.toml --guide -o ./cover.pdf").exits(2).says("is the book's cover");
    assert!(folder.bytes("cover.pdf") == cover);

    let guide = &pdf::read(folder.bytes("cover-guide.pdf"))[0];
    assert_eq!(guide.size, pdf::read(cover)[0].size);
    let sheet = format!("{:.3} x 9.250 in", guide.size.0 / 72.0);
    for size in [&sheet, "6.125 x 9.250 in", "152.4 x 228.6 mm", "1838 x 2775 pixels", "600 x 360 pixels"] {
        assert!(guide.shows(size), "no {size} in {}", guide.text());
    }
}

#[test]
fn a_book_for_screens_has_a_front_alone_and_nothing_of_print() {
    let folder = Folder::new();
    folder.write("book.toml", BOOK.replace("kdp", "screen").replace("count = 14", "count = 1"));
    folder.run("cover book.toml").succeeds().says("the front alone");
    let cover = &pdf::read(folder.bytes("cover.pdf"))[0];
    assert!(cover.size == (432.0, 648.0) && cover.text().starts_with("Spinal") && !cover.shows("sharp pencil"));

    folder.run("listing book.toml").succeeds();
    let listing = folder.text("listing/listing.txt").to_lowercase();
    assert!(["spine", "cost", "barcode", "paper", "bleed"].iter().all(|word| !listing.contains(word)), "{listing}");
}
