//! Captions and QR codes stand where they leave the largest cells, and `[style]` hides them.

use kurbo::Shape;

use super::*;
use crate::pages::assert_printed_truly;
use crate::support::{pixels, vector};

#[test]
fn large_print_at_two_a_page_is_stacked_and_has_large_cells_for_every_printer() {
    for printer in ["home", "kdp", "ingram", "lulu"] {
        let keys = format!("large_print = true\nper_page = 2\nanswers_per_page = 1\nprinter = '{printer}'");
        let long_ids = section("sandwich", 8) + "from_seed = 999999900";
        let folder = built(&[&keys, PLAY_URL, &section("classic", 8), &long_ids]);
        assert_printed_truly(&folder, 16);
        let found = puzzles(&folder);
        for (found, least) in found.chunks(8).zip([11.5, 10.5]) {
            let (upper, lower) = (found[0].border, found[1].border);
            assert!(cell(upper) >= least && lower.y0 > upper.y1, "{printer}: {} mm", cell(upper));
        }
    }
}

#[test]
fn qr_codes_stand_beside_two_grids_on_6x9_cost_them_nothing_and_are_explained() {
    let build = |url| book_file(&["trim = '6x9'\nper_page = 2", url, &section("sandwich", 2)]);
    let (plain, linked) = (build(""), build(PLAY_URL));
    plain.run("book book.toml --no-lessons").succeeds();
    linked.run("book book.toml --no-lessons --preview pages").succeeds();
    let border = puzzles(&linked)[0].border;
    assert!(cell(border) > 8.5 && cell(border) == cell(puzzles(&plain)[0].border), "{} mm", cell(border));

    let (width, height, rgba) = pixels(&linked.bytes(&format!("pages/page-{:03}.png", numbers(&linked, "page")[0])));
    let mut image = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| rgba[4 * (y * width + x)]);
    let mut codes = image.detect_grids();
    codes.sort_by_key(|code| code.bounds[0].y);
    let links = Vec::from_iter(codes.iter().map(|code| code.decode().unwrap().1));
    let wanted = linked.column("book.csv", "id").into_iter().map(|id| format!("https://example.org/play/#{id}"));
    assert_eq!(links, Vec::from_iter(wanted));
    assert!(codes.iter().all(|code| f64::from(code.bounds[0].x) / width as f64 * 432.0 > border.x1));

    let explains = |folder: &Folder| pages(folder).iter().any(|page| page.shows("QR code opens a puzzle"));
    assert!(explains(&linked) && !explains(&plain) && !puzzles(&linked)[0].has("Scan to play"));
    assert!(puzzles(&built(&[PLAY_URL, NO_FRONT, &section("classic", 1)]))[0].has("Scan to play"));
}

#[test]
fn a_refusal_lists_exactly_the_counts_that_build() {
    for (flag, variant, keys) in [
        ("--per-page", "classic", "trim = '7x10'"),
        ("--per-page", "sandwich", "trim = '6x9'\nplay_url = 'https://example.org/'"),
        ("--answers-per-page", "samurai", "trim = 'a4'"),
    ] {
        let folder = book_file(&[keys, NO_FRONT, &section(variant, 1)]);
        let build = |count: usize| folder.run(&format!("book book.toml {flag} {count}"));
        let refusal = build(40).exits(2).err;
        let listed = refusal
            .split_once(&format!("the choices of `{}` that fit are ", flag[2..].replace('-', "_")))
            .unwrap()
            .1
            .trim()
            .split(", ");
        let listed = Vec::from_iter(listed.map(|count| count.parse::<usize>().unwrap()));
        assert_eq!(Vec::from_iter((1..=8).filter(|&count| build(count).code == 0)), listed, "{variant}");
    }
}

#[test]
fn style_hides_each_caption_and_its_sentence_in_the_rules() {
    for hidden in ["", "id", "rating", "answer_line"] {
        let style = if hidden.is_empty() { String::new() } else { format!("style.{hidden} = false") };
        let folder = built(&[&style, &section("classic", 1)]);
        let (row, found, rules) = (&folder.rows("book.csv")[0], &puzzles(&folder)[0], &pages(&folder)[3]);
        for (key, caption, sentence) in [
            ("id", row["id"].clone(), "identifies a puzzle"),
            ("answer_line", "Answer on page".to_owned(), "the page of its answer"),
        ] {
            assert_eq!([found.has(&caption), rules.shows(sentence)], [key != hidden; 2], "{key} with {style}");
        }
        let page = &pages(&folder)[numbers(&folder, "page")[0] - 1];
        let dots = page.paths.iter().filter(|it| it.pen.is_some() && it.path.bounding_box().width() < 10.0).count();
        assert_eq!((dots, rules.shows("Its dots")), if hidden == "rating" { (0, false) } else { (4, true) });
        assert!(!found.has(&format!("Gentle {}", row["rating"])));
        assert!(found.has("1 Gentle") && rules.shows("exactly one solution"));
    }
}

#[test]
fn hidden_captions_give_their_room_to_the_cells() {
    let keys = "per_page = 6\nstyle.caption = 'Puzzle {number}: {variant}, {level}'";
    let cell_with = |style| cell(puzzles(&built(&[keys, style, NO_FRONT, &section("classic", 1)]))[0].border);
    assert!(cell_with("style.id = false\nstyle.answer_line = false") > cell_with("") + 0.4);
}

#[test]
fn a_long_name_is_printed_whole() {
    let name = "Anna-Lena Featherstonehaugh and the Tuesday Club";
    let folder =
        book_file(&["per_page = 2", NO_FRONT, &format!("[[section]]\npuzzles = 'own.txt'\nsetter = '{name}'")]);
    folder.write("own.txt", vector("classic-gentle-7").0).run("book book.toml").succeeds();
    let found = &puzzles(&folder)[0];
    assert!(found.has(name) && cell(found.border) > 11.5);
}

#[test]
fn an_id_is_never_broken() {
    let keys = "language = 'es'\nlarge_print = true\nper_page = 2";
    let folder = built(&[keys, NO_FRONT, &section("diagonal", 1), "from_seed = 999999900"]);
    let (id, page) = (&folder.column("book.csv", "id")[0], &pages(&folder)[0]);
    let ink = ink_of(page, id);
    assert!(ink.width().min(ink.height()) < 20.0, "{ink:?}");
}

/// The bounds of these words on the page.
#[track_caller]
fn ink_of(page: &Page, words: &str) -> Rect {
    let wanted = Vec::from_iter(words.chars().filter(|&letter| letter != ' ').map(String::from));
    let mut runs = page.letters.windows(wanted.len());
    let letters = runs.find(|letters| letters.iter().map(|letter| &letter.text).eq(&wanted)).expect(words);
    letters.iter().map(|letter| letter.ink).reduce(|a, b| a.union(b)).unwrap()
}

#[test]
fn six_classics_on_letter_are_70_mm_and_centred_under_one_line() {
    for keys in ["", "theme = 'classic'\nlanguage = 'de'", "theme = 'playful'\nlanguage = 'fr'"] {
        // This is the inside margin of a KDP book of up to 500 pages.
        let page = "per_page = 6\nstyle.margin = { inside = '0.875in' }";
        let folder = built(&[keys, page, NO_FRONT, &section("classic", 6), "from_seed = 48112298"]);
        let (page, ids) = (&pages(&folder)[0], folder.column("book.csv", "id"));
        let borders = Vec::from_iter(puzzles(&folder).iter().map(|found| found.border));
        assert!((borders[0].x0 - 63.0 - (612.0 - 40.32 - borders[1].x1)).abs() < 0.1, "{borders:?}");
        for (border, id) in borders.iter().zip(ids) {
            assert!(9.0 * cell(*border) >= 70.0, "{border:?}");
            let above = Rect::new(border.x0, border.y0 - 24.0, border.x1, border.y0);
            let line = page.letters_in(above).map(|letter| letter.ink).reduce(|a, b| a.union(b)).unwrap();
            assert!(line.height() < 10.0 && line.y1 < border.y0 - 3.0 && line.x1 < border.x1 + 0.5, "{line:?}");
            let id = ink_of(page, &id);
            assert!(id.x0 > border.x1 + 2.0 && id.x1 < border.x1 + 12.0 && id.y0 > border.y0, "{id:?}");
        }
    }
}

#[test]
fn the_users_caption_and_a_time_line_stand_where_they_are_asked_for() {
    for position in ["above", "below", "beside"] {
        let caption = "caption = '#{number} *{level}* {variant}'";
        let style = format!("style = {{ {caption}, caption_position = '{position}', time_line = true }}");
        let folder = built(&["per_page = 2", &style, NO_FRONT, &section("classic", 2), "level_name = '{date}'"]);
        let (page, found) = (&pages(&folder)[0], &puzzles(&folder)[1]);
        let (ink, border) = (ink_of(page, "#2 *{date}* Classic Sudoku"), found.border);
        let places = [ink.y1 < border.y0, ink.y0 > border.y1, ink.x0 > border.x1];
        assert_eq!(places, ["above", "below", "beside"].map(|place| place == position));
        assert!(found.has("Time"));
    }
}

#[test]
fn a_caption_that_cannot_be_printed_is_refused_with_its_cause() {
    for (caption, cause) in [
        ("No. {nmber}", "line 1: unknown placeholder `nmber`; the nearest is `number`"),
        ("No. {number", "a brace without its partner"),
        (&"W".repeat(90), "they fit with a shorter `caption`"),
    ] {
        let folder = book_file(&[&format!("style.caption = '{caption}'"), &section("classic", 1)]);
        folder.run("book book.toml").exits(2).says(cause);
    }
}

#[test]
fn words_are_measured_so_wide_letters_take_a_second_line_and_narrow_ones_none() {
    let cell_with = |letter: &str| {
        let caption = format!("style.caption = '{{number}} {0} {0}'", letter.repeat(13));
        let folder = built(&["per_page = 6", &caption, NO_FRONT, &section("classic", 1)]);
        let border = puzzles(&folder)[0].border;
        assert!(ink_of(&pages(&folder)[0], &letter.repeat(26)).x1 < border.x1);
        9.0 * cell(border)
    };
    assert!(cell_with("i") >= 70.0 && cell_with("W") < 67.0);
}
