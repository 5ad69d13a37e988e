//! Captions and QR codes stand where they leave the largest cells, and `[style]` hides them.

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
    assert!(cell(border) > 8.8 && cell(border) == cell(puzzles(&plain)[0].border), "{} mm", cell(border));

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
            ("rating", format!("Gentle {}", row["rating"]), "its rating"),
            ("answer_line", "Answer on page".to_owned(), "the page of its answer"),
        ] {
            assert_eq!([found.has(&caption), rules.shows(sentence)], [key != hidden; 2], "{key} with {style}");
        }
        assert!(found.has("1 Gentle") && rules.shows("exactly one solution"));
    }
}

#[test]
fn hidden_captions_give_their_room_to_the_cells() {
    let cell_with = |style| cell(puzzles(&built(&["per_page = 6", style, NO_FRONT, &section("classic", 1)]))[0].border);
    assert!(cell_with("style = { id = false, answer_line = false }") > cell_with("") + 0.4);
}

#[test]
fn a_long_name_beside_a_grid_is_printed_whole() {
    let name = "Anna-Lena Featherstonehaugh and the Tuesday Club";
    let folder =
        book_file(&["per_page = 2", NO_FRONT, &format!("[[section]]\npuzzles = 'own.txt'\nsetter = '{name}'")]);
    folder.write("own.txt", vector("classic-gentle-7").0).run("book book.toml").succeeds();
    let found = &puzzles(&folder)[0];
    assert!(found.has(name) && cell(found.border) > 12.0);
}

#[test]
fn an_id_that_breaks_after_a_hyphen_does_not_repeat_it_as_spanish_would() {
    let keys = "language = 'es'\nlarge_print = true\nper_page = 2";
    let folder = built(&[keys, NO_FRONT, &section("diagonal", 1), "from_seed = 999999900"]);
    let (id, text) = (&folder.column("book.csv", "id")[0], pages(&folder)[0].text());
    assert!(text.contains(id), "{text}");
}
