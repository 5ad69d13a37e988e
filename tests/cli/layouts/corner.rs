//! A feed in boxes of a fixed size.

use super::*;
use crate::support::{Row, pixels};

const VARIANTS: [&str; 3] = ["classic", "killer6x6", "4x4"];

/// A gentle puzzle of each variant on the first two Fridays of 2027.
fn fridays(variants: &[&str]) -> String {
    let dates = "first_date = 2027-01-01\nlast_date = 2027-01-08\nweekdays = ['Fri']";
    variants.iter().map(|variant| format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\n{dates}\n")).collect()
}

fn box_page(folder: &Folder, path: &str) -> Page {
    let mut pages = pdf::read(folder.bytes(path));
    assert_eq!(pages.len(), 1);
    pages.remove(0)
}

/// Where the row's puzzles, or their answers, are on this page. Every digit and mark is read back.
#[track_caller]
fn borders(page: &Page, row: &Row, is_solved: bool) -> Vec<Rect> {
    let border = |id: &str| {
        let verified = gridpress::generate(id.parse().unwrap()).unwrap();
        Found::on(page, verified.puzzle(), is_solved.then(|| verified.solution()), 7.0, "").border
    };
    row["id"].split(' ').map(border).collect()
}

/// No type is too small, and no grid or letter leaves the box or lies across a grid's border.
#[track_caller]
fn assert_legible(page: &Page, grids: &[Rect]) {
    let inside = Rect::from_origin_size((0.0, 0.0), page.size).inset(-3.0);
    for ink in page.letters.iter().map(|letter| letter.ink).chain(grids.iter().copied()) {
        assert!(inside.contains_rect(ink) && grids.iter().all(|grid| grid.contains_rect(ink) || !grid.overlaps(ink)));
    }
    assert!(page.letters.iter().all(|letter| letter.size > 6.99));
}

#[test]
fn a_box_has_its_size_its_puzzles_their_rules_and_the_previous_answers() {
    let folder = book_file(&["feed_box = '180x120mm'", &fridays(&VARIANTS)]);
    for (flag, width, height) in [("", 180.0, 120.0), ("--box 6x30cm", 60.0, 300.0), ("--box 6x6", 152.4, 152.4)] {
        folder.run(&format!("feed book.toml --format pdf {flag}")).succeeds().says("6 puzzles").says("3 boxes");
        let rows = folder.rows("feed/index.csv");
        let names = ["2027-01-01.pdf", "2027-01-08.pdf", "2027-01-08-answer.pdf"];
        assert_eq!(folder.column("feed/index.csv", "puzzle_image"), names[..2]);
        assert_eq!(folder.column("feed/index.csv", "answer_image"), names[1..]);
        assert_eq!(folder.column("feed/index.csv", "previous_date"), ["", "2027-01-01"]);
        for (index, name) in names.iter().enumerate() {
            let page = box_page(&folder, &format!("feed/{name}"));
            assert!((page.size.0 / MILLIMETRE - width).abs() + (page.size.1 / MILLIMETRE - height).abs() < 0.01);
            let mut grids = Vec::new();
            if let Some(row) = rows.get(index) {
                assert!(row["variant"] == VARIANTS.join(" ") && page.shows(&row["heading"]));
                assert!(page.shows("holds the digits 1 to 4 once") && page.shows("add up to its number"));
                grids = borders(&page, row, false);
                assert!(cell(grids[0]) > 4.99);
            }
            assert_eq!(page.shows("Answers for"), index > 0);
            grids.extend(index.checked_sub(1).into_iter().flat_map(|before| borders(&page, &rows[before], true)));
            assert_legible(&page, &grids);
        }
    }
}

#[test]
fn one_puzzle_fills_a_wide_or_a_tall_box() {
    let folder = book_file(&[&fridays(&["classic"])]);
    for size in ["140x90mm", "80x150mm"] {
        folder.run(&format!("feed book.toml --format pdf --box {size}")).succeeds();
        let page = box_page(&folder, "feed/2027-01-08.pdf");
        assert!(cell(borders(&page, &folder.rows("feed/index.csv")[1], false)[0]) > 7.8, "{size}");
    }
}

#[test]
fn a_box_of_a_book_in_colour_is_in_black_ink_alone() {
    let folder = book_file(&["feed_box = '5x4'\nink = 'colour'\nstyle.colour = 'red'", &fridays(&["diagonal"])]);
    folder.run("feed book.toml --format pdf").succeeds();
    let pdf = lopdf::Document::load(folder.path("feed/2027-01-08.pdf")).unwrap();
    let operations = pdf.get_and_decode_page_content(pdf.get_pages()[&1]).unwrap().operations;
    let with = |operators: &[&str]| Vec::from_iter(operations.iter().filter(|it| operators.contains(&&*it.operator)));
    assert!(with(&["cs", "CS", "g", "G", "rg", "RG"]).is_empty() && !with(&["k", "K"]).is_empty());
    assert!(with(&["k", "K"]).iter().flat_map(|it| &it.operands[..3]).all(|ink| ink.as_float().unwrap() == 0.0));
}

#[test]
fn coloured_pictures_in_place_of_digits_are_in_black_ink_too() {
    let folder = book_file(&["feed_box = '5x4'\nsymbols = ['1.png', '2.png', '3.png', '4.png']", &fridays(&["4x4"])]);
    for digit in 1..=4 {
        let picture = image::RgbImage::from_pixel(300, 300, image::Rgb([50 * digit, 0, 90]));
        picture.save(folder.path(&format!("{digit}.png"))).unwrap();
    }
    folder.run("feed book.toml --format pdf").succeeds();
    let pdf = lopdf::Document::load(folder.path("feed/2027-01-08.pdf")).unwrap();
    let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let spaces = Vec::from_iter(streams.filter_map(|stream| stream.dict.get(b"ColorSpace").ok()));
    assert!(spaces.len() == 4 && spaces.iter().all(|space| space.as_name().is_ok_and(|name| name == b"DeviceGray")));
}

#[test]
fn pictures_have_the_size_too_and_the_page_shows_them_all() {
    let folder = book_file(&["feed_box = '4x3'", &fridays(&["4x4"])]);
    folder.run("feed book.toml --dpi 50").succeeds();
    assert!(matches!(pixels(&folder.bytes("feed/2027-01-08.png")), (200, 150, _)));
    assert_eq!(folder.text("feed/index.html").matches("<img").count(), 3);
    folder.run("feed book.toml --format svg").succeeds();
    assert!(folder.text("feed/2027-01-08.svg").contains(r#"width="288pt" height="216pt""#));
    folder.run("feed book.toml --box 24x24 --dpi 1200").exits(2).says("100 million pixels");
}

#[test]
fn a_box_that_is_too_small_is_refused_with_the_least_sizes_that_do() {
    let folder = book_file(&[&fridays(&VARIANTS[..2])]);
    let feed = |size: &str| folder.run(&format!("feed book.toml --format svg --box {size}"));
    let refusal = feed("70x90mm").exits(2).says("a box of 70x90mm is too small").err;
    assert_eq!(folder.list(""), ["book.toml"]);
    let sizes = Vec::from_iter(refusal.split([' ', ',']).filter(|word| word.ends_with("mm")).skip(1));
    assert!(sizes.len() == 3 && sizes[0].starts_with("70x") && sizes[1].ends_with("x90mm"), "{refusal}");
    sizes.iter().for_each(|size| drop(feed(size).succeeds()));
    let least_height: u32 = sizes[0][3..].trim_end_matches("mm").parse().unwrap();
    feed(&format!("70x{}mm", least_height - 1)).exits(2);
}

#[test]
fn the_first_box_has_the_answers_that_readers_are_waiting_for() {
    let text = format!("feed_box = '5x4'\n{}", fridays(&["6x6"]));
    let folder = built(&[NO_FRONT, &text]);
    let last = &folder.rows("book.csv")[1];
    folder.write("next.toml", "after = 'book.toml'").run("feed next.toml --format pdf").succeeds();
    assert_eq!(folder.column("next-feed/index.csv", "date"), ["2027-01-15", "2027-01-22"]);
    let page = box_page(&folder, "next-feed/2027-01-15.pdf");
    assert!(borders(&page, last, true).len() == 1 && page.shows("Answer for 8 January"));

    // The Fridays are written, but Monday takes their place before the calendar moves on.
    let feed = |text: &str| folder.write("book.toml", text).run("feed book.toml --format pdf").succeeds();
    feed(&text);
    feed(&text.replace("Fri", "Mon"));
    let monday = folder.rows("feed/index.csv").remove(0);
    feed(&text.replace("01-08", "01-12").replace("01-01", "01-09").replace("Fri", "Mon"));
    assert_eq!(borders(&box_page(&folder, "feed/2027-01-11.pdf"), &monday, true).len(), 1);
}

#[test]
fn the_starter_fills_its_box() {
    let folder = Folder::new();
    folder.run("init --kind corner --from-seed 5000").succeeds();
    folder.write("book.toml", folder.text("book.toml").replace("-12-31", "-01-14"));
    folder.run("feed book.toml --format pdf").succeeds();
    let rows = folder.rows("feed/index.csv");
    let page = box_page(&folder, &format!("feed/{}", rows[1]["puzzle_image"]));
    let grids = [borders(&page, &rows[1], false), borders(&page, &rows[0], true)].concat();
    assert!(grids.len() == 6 && page.shows("Puzzle Corner") && page.shows("Friday"));
    assert_legible(&page, &grids);
}
