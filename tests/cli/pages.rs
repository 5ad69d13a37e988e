//! What is printed: each puzzle and its true answer, read back from the page that the manifest names.

use gridpress::{Puzzle, Variant, Verdict};
use kurbo::Rect;

use crate::pdf::{self, Page};
use crate::support::{Folder, SMALL_BOOK, pixels};

/// A figure as a reader sees it.
#[derive(Debug, PartialEq)]
struct Figure {
    /// The digits in reading order, with `.` for blanks, and then the clues as in a code.
    all: String,
    /// The same, of the bold digits alone.
    bold: String,
}

fn read_figure(page: &Page, border: Rect, variant: Variant) -> Figure {
    let origins: &[(usize, usize)] = match variant {
        Variant::Windmill => &[(6, 6), (0, 3), (3, 12), (12, 9), (9, 0)],
        Variant::Samurai => &[(6, 6), (0, 0), (0, 12), (12, 12), (12, 0)],
        _ => &[(0, 0)],
    };
    let side = if origins.len() == 1 { 9 } else { 21 };
    let cell = border.width() / side as f64;
    let square = |row: f64, column: f64| {
        Rect::from_origin_size((border.x0 + column * cell, border.y0 + row * cell), (cell, cell))
    };

    let mut figure = Figure { all: String::new(), bold: String::new() };
    for (row, column) in (0..side * side).map(|place| (place / side, place % side)) {
        let square = square(row as f64, column as f64);
        let letters: Vec<_> = page.letters_in(square).collect();
        let is_cell =
            origins.iter().any(|&(top, left)| (top..top + 9).contains(&row) && (left..left + 9).contains(&column));
        assert!(letters.len() <= usize::from(is_cell), "row {row}, column {column} is crowded");
        if let Some(letter) = letters.first() {
            assert!(letter.ink.center().distance(square.center()) < 0.06 * cell, "a {} is off centre", letter.text);
        }
        if is_cell {
            figure.all += letters.first().map_or(".", |letter| &letter.text);
            figure.bold += letters.first().filter(|letter| letter.is_bold).map_or(".", |letter| &letter.text);
        }
    }
    if variant == Variant::Sandwich {
        let list = |place: &dyn Fn(f64) -> Rect| {
            let clues = (0..9).map(|line| page.text_in(place(line.into())));
            clues.map(|clue| if clue.is_empty() { "-".into() } else { clue }).collect::<Vec<_>>().join(",")
        };
        let clues = format!(":{}:{}", list(&|row| square(row, -1.1)), list(&|column| square(-0.9, column)));
        figure.all += &clues;
        figure.bold += &clues;
    }
    figure
}

/// The text just above and just below the one figure on `page` that reads as `wanted`.
#[track_caller]
fn captions(page: &Page, variant: Variant, wanted: &Figure) -> (String, String) {
    let borders = page.outlines.iter().filter(|outline| outline.width() > 80.0);
    let found: Vec<_> = borders.filter(|&&border| read_figure(page, border, variant) == *wanted).collect();
    let [border] = found[..] else { panic!("{wanted:?} is on its page {} times", found.len()) };
    let clues = if variant == Variant::Sandwich { 0.1 * border.width() } else { 0.0 };
    let strip = |top: f64, bottom: f64| page.text_in(Rect::new(border.x0 - 1.0, top, border.x1 + 1.0, bottom));
    (strip(border.y0 - clues - 24.0, border.y0 - clues), strip(border.y1, border.y1 + 52.0))
}

pub fn assert_printed_truly(folder: &Folder, puzzles: usize) {
    let pages = pdf::read(folder.bytes("book.pdf"));
    let rows = folder.rows("book.csv");
    assert_eq!(rows.len(), puzzles);
    for row in rows {
        let (number, code) = (&row["number"], &row["puzzle"]);
        let puzzle: Puzzle = code.parse().unwrap();
        let Verdict::Unique(verified) = gridpress::decide(&puzzle, u64::MAX) else { panic!("{code} is not unique") };
        let page = |column: &str| &pages[row[column].parse::<usize>().unwrap() - 1];

        let (above, below) =
            captions(page("page"), puzzle.variant(), &Figure { all: code.clone(), bold: code.clone() });
        assert!(above.to_lowercase().ends_with(&format!("{number}{}{}", row["level"], row["rating"])), "{above}");
        assert!(below.contains(&format!("{}Answeronpage{}", row["id"], row["answer_page"])), "{below}");

        let answer = format!("{}{}", verified.solution(), &code[puzzle.cells().len()..]);
        let (above, _) = captions(page("answer_page"), puzzle.variant(), &Figure { all: answer, bold: code.clone() });
        assert!(above.ends_with(&format!("{number}page{}", row["page"])), "{above}");
        for column in ["page", "answer_page"] {
            let (width, height) = page(column).size;
            assert_eq!(page(column).text_in(Rect::new(0.0, height - 55.0, width, height)), row[column]);
        }
    }
}

#[test]
fn every_variant_prints_its_puzzles_and_true_answers_with_part_filled_pages() {
    for (variant, layout) in [
        ("sandwich", "--per-page 2 --answers-per-page 4"),
        ("sandwich", "--trim a5 --printer lulu --hints --answers-per-page 1 --large-print"),
        ("classic", "--per-page 4 --trim a4"),
        ("windmill", "--answers-per-page 4"),
        ("samurai", "--trim 6x9"),
    ] {
        let folder = Folder::new();
        folder
            .run(&format!("book --variant {variant} --level gentle,expert --count 5 --no-lessons {layout}"))
            .succeeds();
        assert_printed_truly(&folder, 10);
    }
}

#[test]
fn a_font_whose_digits_differ_in_width_is_still_centred() {
    let folder = Folder::new();
    for weight in ["Regular", "Bold"] {
        let mut font = std::fs::read(format!("{}/fonts/Inter-{weight}.otf", env!("CARGO_MANIFEST_DIR"))).unwrap();
        // Renaming the feature leaves a font with no tabular digits.
        while let Some(place) = font.windows(4).position(|tag| tag == b"tnum") {
            font[place + 3] = b'n';
        }
        folder.write(&format!("{weight}.otf"), font);
    }
    folder.run(&format!("{SMALL_BOOK} -o tabular.pdf")).succeeds();
    folder.write("book.toml", "fonts = ['Regular.otf', 'Bold.otf']").run(&format!("{SMALL_BOOK} book.toml")).succeeds();
    assert!(folder.bytes("book.pdf") != folder.bytes("tabular.pdf"));
    assert_printed_truly(&folder, 4);
}

#[test]
fn givens_stay_bold_with_a_font_that_has_no_bold() {
    let folder = Folder::new();
    let mut font = include_bytes!("../../fonts/Inter-Regular.otf").to_vec();
    // Renamed, in the UTF-16 of its name table, it is a family of one.
    while let Some(place) = font.windows(10).position(|name| name == b"\0I\0n\0t\0e\0r") {
        font[place + 1] = b'E';
    }
    folder.write("one.otf", font).write("book.toml", "fonts = ['one.otf']");
    folder.run(&format!("{SMALL_BOOK} book.toml")).succeeds().says("since Enter lacks a regular or a bold");
    assert_printed_truly(&folder, 4);
}

#[test]
fn an_outside_sandwich_prints_without_its_missing_clues() {
    let folder = Folder::new();
    let (code, _) = crate::support::vector("sandwich-gentle-7");
    folder.write("own.txt", code.replace(":24,0,", ":-,0,").replace(",5,13", ",-,13"));
    folder.run("book --puzzles own.txt --no-lessons").succeeds();
    assert_eq!(folder.column("book.csv", "puzzle")[0].matches('-').count(), 2);
    assert_printed_truly(&folder, 1);
}

#[test]
fn users_text_prints_as_typed() {
    let folder = Folder::new();
    let title = r#"#panic("x") *A* $5 \ {page} <b> -- @x"#;
    folder.run_with(&format!("{SMALL_BOOK} --title"), title).succeeds();
    let pages = pdf::read(folder.bytes("book.pdf"));
    assert!(pages[0].shows(title), "{}", pages[0].text());
    assert!(pages.last().unwrap().shows(title));
}

#[test]
fn the_contents_name_the_true_pages() {
    let folder = Folder::new();
    folder.run(&format!("{SMALL_BOOK} --hints")).succeeds();
    let pages = pdf::read(folder.bytes("book.pdf"));
    for chapter in ["The rules", "Gentle", "Tough", "Hints", "Answers"] {
        let number =
            (4..=pages.len()).find(|number| pages[number - 1].text().starts_with(&chapter.replace(' ', ""))).unwrap();
        assert!(pages[2].shows(&format!("{chapter}{number}")), "{chapter}: {}", pages[2].text());
    }
}

#[test]
fn a_printers_book_has_mirrored_margins_right_hand_openers_and_no_links() {
    let folder = Folder::new();
    folder.run("book --count 5 --trim 6x9 --no-lessons --printer ingram --title Unlisted").succeeds();
    let pages = pdf::read(folder.bytes("book.pdf"));
    assert!(pages.len().is_multiple_of(2) && pages.last().unwrap().ink().is_none());
    assert!(pages.windows(3).all(|three| three.iter().any(|page| page.ink().is_some())));
    let openers: Vec<_> =
        (1..).zip(&pages).filter(|(_, page)| page.shows("Puzzles") && page.shows("easier to harder")).collect();
    assert!(openers.len() == 3 && openers.iter().all(|(number, _)| number % 2 == 1));

    let first: usize = folder.column("book.csv", "page")[0].parse().unwrap();
    let [verso, recto] = [first - 1, first].map(|index| pages[index].ink().unwrap());
    assert!(recto.x0 > verso.x0 + 5.0 && verso.x0 >= 36.0 && recto.x1 <= 432.0 - 36.0);

    let has = |file, word: &str| folder.bytes(file).windows(word.len()).any(|window| window == word.as_bytes());
    folder.run(&format!("{SMALL_BOOK} -o home.pdf --title Unlisted")).succeeds();
    for word in ["/Outlines", "/Link", "Unlisted"] {
        assert!(has("home.pdf", word) && !has("book.pdf", word), "{word}");
    }
}

#[test]
fn the_gutter_follows_the_final_page_count() {
    let inside_margin = |count: usize| {
        let folder = Folder::new();
        folder
            .run(&format!(
                "book --variant classic --level gentle --count {count} --trim 6x9 --printer kdp --no-lessons"
            ))
            .succeeds();
        let pages = pdf::read(folder.bytes("book.pdf"));
        (pages.len(), pages[20].ink().unwrap().x0)
    };
    // The grids of the second fit in 150 pages; the front matter takes it over.
    let [(short, narrow), (long, wide)] = [30, 126].map(inside_margin);
    assert!(short <= 150 && long > 150);
    assert!((wide - narrow - 9.0).abs() < 0.5, "{narrow} and {wide}");
}

#[test]
fn large_print_has_no_small_type_and_heavier_lines() {
    let folder = Folder::new();
    folder.run("book --level gentle --count 1 --large-print --hints").succeeds();
    let pages = pdf::read(folder.bytes("book.pdf"));
    let smallest = pages.iter().flat_map(|page| &page.letters).map(|letter| letter.size).fold(f64::MAX, f64::min);
    assert!((15.99..16.5).contains(&smallest), "{smallest}");
    assert!(pages.iter().flat_map(|page| &page.line_widths).all(|&width| width > 1.0));
}

#[test]
fn the_qr_code_on_the_rendered_page_leads_to_the_puzzle() {
    let folder = Folder::new();
    folder.write(
        "book.toml",
        "play_url = 'https://example.org/play/'\ntrim = 'a5'\n[[section]]\nlevel = 'tough'\nseeds = '7..7'",
    );
    folder.run("book book.toml --no-lessons --preview pages").succeeds();
    assert!(folder.list("pages").contains(&"contact-sheet.png".to_owned()));
    let (width, height, rgba) =
        pixels(&folder.bytes(&format!("pages/page-{:0>3}.png", folder.column("book.csv", "page")[0])));
    let mut image = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| rgba[4 * (y * width + x)]);
    let links: Vec<_> = image.detect_grids().iter().filter_map(|code| Some(code.decode().ok()?.1)).collect();
    assert_eq!(links, ["https://example.org/play/#sandwich-tough-7"]);
}
