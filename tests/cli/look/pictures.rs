//! Pictures as symbols, and a colour interior.

use lopdf::{Document, Object, Stream};

use super::*;
use crate::support::vector;
use crate::upload::pdf_x::{PAGE_BOXES, assert_conforms};

const SYMBOLS: &str = "symbols = ['art/cat.png', 'art/red-fox.png', 'art/owl.png', 'art/dog.svg']";
const ONE_PUZZLE: &str = "[[section]]\nids = ['4x4-gentle-1']";
/// Long enough for KDP and IngramSpark.
const BOUND: &str = "trim = '6x9'\n[pages]\nlessons = false\n\
    [[section]]\nvariant = '4x4'\nlevel = 'gentle'\nper_page = 1\ncount = 14\nfrom_seed = 1\n";

fn with_pictures(book_file: &str) -> Folder {
    let folder = folder_with(book_file);
    for (name, colour) in [("cat", [200, 30, 30]), ("red-fox", [30, 160, 30]), ("owl", [10, 10, 60])] {
        folder.paint(&format!("art/{name}.png"), [320, 320], colour);
    }
    let disc = "<circle cx='5' cy='5' r='4' fill='orange' opacity='0.8'/>";
    folder.write("art/dog.svg", format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{disc}</svg>"));
    folder
}

fn open(folder: &Folder, name: &str) -> Document {
    Document::load_mem(&folder.bytes(name)).unwrap()
}

fn images(pdf: &Document) -> Vec<&Stream> {
    let is_image =
        |stream: &&Stream| stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|it| it == b"Image");
    pdf.objects.values().filter_map(|object| object.as_stream().ok()).filter(is_image).collect()
}

/// The number of inks or lights in each pixel of each image.
fn channels(pdf: &Document) -> Vec<usize> {
    let of_image = |image: &Stream| {
        let [width, height] = ["Width", "Height"].map(|key| image.dict.get(key.as_bytes()).unwrap().as_i64().unwrap());
        image.decompressed_content().unwrap().len() / (width * height) as usize
    };
    images(pdf).into_iter().map(of_image).collect()
}

/// The operands of each use of these operators on a page, from 1.
fn operands(pdf: &Document, page: usize, operators: &[&str]) -> Vec<Vec<Object>> {
    let operations = pdf.get_and_decode_page_content(pdf.page_iter().nth(page - 1).unwrap()).unwrap().operations;
    operations.into_iter().filter(|one| operators.contains(&one.operator.as_str())).map(|one| one.operands).collect()
}

#[test]
fn pictures_stand_for_digits_in_grids_and_in_text_and_each_is_embedded_once() {
    let folder =
        with_pictures(&format!("{SYMBOLS}\nplay_url = 'https://example.org/'\n[pages]\nhints = true\n{ONE_PUZZLE}"));
    folder.run("book book.toml").succeeds();
    let (pdf, pages) = (open(&folder, "book.pdf"), pdf::read(folder.bytes("book.pdf")));
    assert_eq!(channels(&pdf), [3; 4]);
    let shown = |page| operands(&pdf, page, &["Do"]).len();
    let page_with = |words| pages.iter().rposition(|page| page.shows(words)).unwrap() + 1;
    assert_eq!(shown(page_with("R3C4")), 5, "the page lists the symbols, and its hint names one");
    assert!(shown(page_with("the symbols")) >= 4);
    assert!(shown(folder.column("book.csv", "answer_page")[0].parse().unwrap()) >= 16);

    folder.run("cover book.toml").succeeds();
    assert_eq!(channels(&open(&folder, "cover.pdf")), [3; 4]);
}

#[test]
fn an_answer_frames_the_pictures_that_were_given() {
    let folder = with_pictures(SYMBOLS);
    let frames = |flags| {
        folder.run(&format!("show 4x4-gentle-1 --book book.toml -o one.pdf {flags}")).succeeds();
        pdf::read(folder.bytes("one.pdf"))[0].paths.iter().filter(|painted| painted.pen.is_some()).count()
    };
    let puzzle: gridpress::Puzzle = vector("4x4-gentle-1").0.parse().unwrap();
    let givens = puzzle.figure().cells().filter(|&cell| puzzle.given(cell).is_some()).count();
    assert_eq!(frames("--solution") - frames(""), givens);
}

#[test]
fn text_outputs_call_pictures_by_their_files_and_the_player_keeps_numbers() {
    let days = "[[section]]\nvariant = '4x4'\nfirst_date = 2027-03-01\nlast_date = 2027-03-01";
    let folder =
        with_pictures(&format!("{SYMBOLS}\nplay_url = 'https://example.org/'\n[pages]\nlessons = false\n{days}"));
    folder.run("book book.toml").succeeds();
    folder.run("feed book.toml --format svg").succeeds();
    let row = folder.rows("feed/index.csv").remove(0);
    assert!(
        row["rule"].contains("cat, red fox, owl and dog") && row["link"].starts_with("https://example.org/#"),
        "{row:?}"
    );
    folder.run("listing book.toml -o shop").succeeds();
    assert!(folder.text("shop/listing.txt").contains("cat, red fox, owl and dog"));
}

#[test]
fn wrong_pictures_are_refused_with_a_remedy() {
    for (list, message) in [
        ("'art/cat.png', 'art/owl.png'", "4x4 has 4 digits, and there are only 2 symbols; give 4"),
        (
            "'art/cat.png', 'art/red-fox.png', 'art/owl.png', 'art/dog.svg', 'bee.png'",
            "`symbols` has 5 pictures, and 4x4 has 4 digits; give 4",
        ),
        ("'art/cat.png', 'art/owl.png', 'art/cat.png', 'art/dog.svg'", "pictures 1 and 3 of `symbols`"),
        ("'art/cat.png', 'copy.png', 'art/owl.png', 'art/dog.svg'", "copy.png, print the same"),
        ("'art/cat.png', 'art/bat.png', 'art/owl.png', 'art/dog.svg'", "bat.png"),
        ("'art/cat.png', 'white.png', 'art/owl.png', 'art/dog.svg'", "white.png in `symbols` is too pale"),
        (r#""art\tiger.png""#, "write `/` in paths"),
        ("", "`symbols` lists 0"),
    ] {
        let folder = with_pictures(&format!("symbols = [{list}]\n[pages]\nlessons = false\n{ONE_PUZZLE}"));
        folder.write("copy.png", folder.bytes("art/cat.png")).paint("white.png", [9, 9], [255; 3]);
        folder.paint("bee.png", [9, 9], [0; 3]);
        folder.run("book book.toml").exits(2).says(message);
    }
}

#[test]
fn pictures_are_found_beside_the_book_file_and_never_written_over() {
    let folder = with_pictures("");
    folder.write("art/book.toml", SYMBOLS.replace("art/", ""));
    folder.run("show 4x4-gentle-1 --book art/book.toml -o one.png").succeeds();
    let before = folder.bytes("art/cat.png");
    folder.run("show 4x4-gentle-1 --book art/book.toml -o art/cat.png").exits(2);
    assert_eq!(folder.bytes("art/cat.png"), before);
}

#[test]
fn the_ink_decides_whether_a_printer_gets_pictures_in_colour() {
    for (keys, wanted) in
        [("printer = 'kdp'", 1), ("printer = 'kdp'\nink = 'premium-colour'", 3), ("printer = 'home'", 3)]
    {
        let folder = with_pictures(&format!("{SYMBOLS}\nlogo = 'logo.png'\n{keys}\n{BOUND}"));
        folder.paint("logo.png", [300, 200], [0, 90, 200]).run("book book.toml").succeeds();
        let found = channels(&open(&folder, "book.pdf"));
        assert!(found.len() >= 5 && found.iter().all(|&count| count == wanted), "{keys}: {found:?}");
    }
}

#[test]
fn a_colour_interior_for_ingram_is_pdf_x_within_the_ink_limit_with_black_grids() {
    for (theme, colour) in [("modern", "navy"), ("classic", "black"), ("playful", "white")] {
        let keys = format!("theme = '{theme}'\nprinter = 'ingram'\nink = 'colour'\nlogo = 'art/owl.png'");
        let folder = with_pictures(&format!("{keys}\n{BOUND}[cover]\ncolour = '{colour}'"));
        folder.run("book book.toml").succeeds();
        let pdf = assert_conforms(&folder, "book.pdf", PAGE_BOXES);
        assert_eq!(channels(&pdf), [4]);
        let pixels = images(&pdf)[0].decompressed_content().unwrap();
        assert!(pixels.chunks(4).all(|inks| inks.iter().map(|&ink| u32::from(ink)).sum::<u32>() <= 612));

        let coloured = |page, operator| {
            let has_colour = |inks: &&Vec<Object>| inks[..3].iter().any(|ink| ink.as_float().unwrap() > 0.0);
            operands(&pdf, page, &[operator]).iter().filter(has_colour).count()
        };
        let puzzle_page = folder.column("book.csv", "page")[0].parse().unwrap();
        // The title and the puzzle's badge have the colour. A neutral one is printed by the black ink alone.
        let wanted = usize::from(colour == "navy");
        assert_eq!(
            [coloured(1, "k").min(1), coloured(puzzle_page, "k"), coloured(puzzle_page, "K")],
            [wanted, wanted, 0]
        );
    }
}

#[test]
fn a_cover_shows_the_symbols_in_colour_although_the_pages_are_grey() {
    let folder = with_pictures(&format!("{SYMBOLS}\nprinter = 'ingram'\n{BOUND}[cover]\nspine_width = '0.06in'"));
    folder.run("book book.toml").succeeds();
    folder.run("cover book.toml").succeeds();
    assert_eq!(channels(&assert_conforms(&folder, "book.pdf", PAGE_BOXES)), [1; 4]);
    assert_eq!(channels(&open(&folder, "cover.pdf")), [4; 4]);
}

#[test]
fn a_colour_for_a_book_in_black_ink_is_told_what_it_needs() {
    let folder = folder_with("");
    folder.book_pages("");
    let black = folder.bytes("book.pdf");
    folder.write("book.toml", "[style]\ncolour = 'red'");
    folder.run(&format!("book {TINY}")).succeeds().says("add `ink = \"colour\"`");
    assert!(folder.bytes("book.pdf") == black);
}
