//! What is printed: each puzzle and its true answer, read back from the page that the manifest names.

use gridpress::marks::Side;
use gridpress::{Figure, Puzzle, Solution, Variant, Verdict};
use kurbo::Rect;

use crate::figure::{Look, Placed, grids_at};
use crate::pdf::{self, Page};
use crate::support::{Folder, SMALL_BOOK, pixels};

/// In the least type size. In smaller cells, an answer has no labels in their corners.
const LEAST_CAGED_CELL: f64 = 1.0 / 0.31;
/// In the same. In smaller cells, an answer has no sums in its blocks.
const LEAST_BLOCK: f64 = 1.0 / 0.42;
/// In the same. In smaller cells, an answer may have aids in place of the clues outside it.
const SURELY_CLUED_CELL: f64 = 1.75;

/// The one figure on a page that shows a puzzle or its answer, and the text around it.
pub struct Found {
    pub border: Rect,
    above: String,
    beside: String,
    below: String,
}

impl Found {
    #[track_caller]
    pub fn on(page: &Page, puzzle: &Puzzle, solution: Option<&Solution>, least_type: f64, symbols: &str) -> Self {
        let (figure, mut flaws) = (puzzle.figure(), Vec::new());
        let full = Look::of(puzzle, solution).in_symbols(symbols);
        let bare = solution.map(|solution| Look::bare(puzzle, solution).in_symbols(symbols));
        let least_cell = match (full.has_corner_labels(), full.has_sums_in_blocks()) {
            (true, _) => LEAST_CAGED_CELL,
            (_, true) => LEAST_BLOCK,
            _ => SURELY_CLUED_CELL,
        };
        let shows_it = |&border: &Rect| {
            let may_be_bare = Placed::new(border, figure).cell < least_cell * least_type;
            let mut looks = [&full].into_iter().chain(bare.as_ref().filter(|_| may_be_bare));
            let shown = looks.find(|&wanted| {
                let look = Look::read(page, border, figure, wanted);
                flaws.extend(look.flaws.first().cloned());
                look == *wanted
            });
            shown.map(|look| (border, look.has_clues(Side::Top)))
        };
        let found: Vec<_> =
            page.outlines.iter().filter(|outline| outline.width() > 40.0).filter_map(shows_it).collect();
        let [(border, has_clues)] = found[..] else {
            panic!("{puzzle} is on its page {} times; the figures there have these flaws: {flaws:?}", found.len())
        };

        let strip = |top: f64, bottom: f64| page.text_in(Rect::new(border.x0 - 1.0, top, border.x1 + 1.0, bottom));
        let top = border.y0 - if has_clues { 0.1 * border.width() } else { 0.0 };
        let mut bottom = border.y1;
        if solution.is_none() && figure.cells().any(|cell| grids_at(figure, cell) > 2) {
            bottom = assert_plans_under(page, border, figure);
        }
        // A puzzle's title may take two lines, and a large figure may have the numbers of its columns under that.
        let head = if solution.is_some() { 24.0 } else { 24.0 + 3.5 * least_type };
        let beside = Rect::new(border.x1, border.y0 - 2.0, border.x1 + border.width(), border.y1 + 2.0);
        Self {
            border,
            above: strip(top - head, top),
            beside: page.text_in(beside),
            below: strip(bottom, bottom + 66.0),
        }
    }

    /// Whether these words stand above, beside or below it, in any case and with any spaces.
    pub fn has(&self, words: &str) -> bool {
        let words = words.to_lowercase().replace(' ', "");
        [&self.above, &self.beside, &self.below].iter().any(|text| text.to_lowercase().contains(&words))
    }

    #[track_caller]
    fn assert_has(&self, words: &str) {
        assert!(self.has(words), "no {words:?} in {:?}", [&self.above, &self.beside, &self.below]);
    }
}

/// Each grid has a plan that outlines it within the whole figure. Gives the bottom of the plans.
#[track_caller]
fn assert_plans_under(page: &Page, border: Rect, figure: &Figure) -> f64 {
    let strip = Rect::new(border.x0, border.y1, border.x1, border.y1 + 0.17 * border.height());
    let outlines: Vec<_> = page.outlines.iter().filter(|outline| strip.contains(outline.center())).collect();
    let in_cells = |plan: &[&Rect]| {
        let (whole, grid) = (plan[0], plan[1]);
        [grid.y0 - whole.y0, grid.x0 - whole.x0, grid.width()]
            .map(|length| (length / whole.width() * figure.side() as f64).round() as u8)
    };
    let wanted = figure.grids().iter().map(|grid| [grid.origin.row, grid.origin.column, figure.size() as u8]);
    assert_eq!(Vec::from_iter(outlines.chunks(2).map(in_cells)), Vec::from_iter(wanted));
    outlines[0].y1
}

pub fn assert_printed_truly(folder: &Folder, puzzles: usize) {
    assert_printed_in(folder, puzzles, "");
}

/// `symbols` has a character for each digit, or is empty for numbers. The book is in English, with every caption.
fn assert_printed_in(folder: &Folder, puzzles: usize, symbols: &str) {
    let pages = pdf::read(folder.bytes("book.pdf"));
    let key = folder.path("book-key.pdf").exists().then(|| pdf::read(folder.bytes("book-key.pdf")));
    let rows = folder.rows("book.csv");
    assert_eq!(rows.len(), puzzles);
    let is_large_print = pages.iter().flat_map(|page| &page.letters).all(|letter| letter.size > 15.99);
    let least_type = if is_large_print { 16.0 } else { 7.0 };
    for row in rows {
        let (number, code) = (&row["number"], &row["puzzle"]);
        let puzzle: Puzzle = code.parse().unwrap();
        let Verdict::Unique(verified) = gridpress::decide(&puzzle, u64::MAX) else { panic!("{code} is not unique") };
        let index = |column: &str| row[column].parse::<usize>().unwrap() - 1;
        let (page, answer_page) = (&pages[index("page")], &key.as_ref().unwrap_or(&pages)[index("answer_page")]);

        let found = Found::on(page, &puzzle, None, least_type, symbols);
        let answer = Found::on(answer_page, &puzzle, Some(verified.solution()), least_type, symbols);
        let level = &row["level"];
        let whereabouts = if let Some(date) = row.get("date").filter(|date| !date.is_empty()).map(|it| date_of(it)) {
            found.assert_has(&format!("{number} {} {} {} {}", date.weekday(), date.day(), date.month(), date.year()));
            found.assert_has(level);
            format!("{}{:.3}", date.day(), date.month().to_string())
        } else {
            found.assert_has(&format!("{number}{level}"));
            format!("page{}", row["page"])
        };
        assert!(answer.above.replace('→', "page").ends_with(&format!("{number}{whereabouts}")), "{}", answer.above);
        if key.is_some() {
            assert!(found.has(&row["id"]) && !page.shows("Answer"));
        } else {
            found.assert_has(&row["id"]);
            let refers = |words| found.has(&format!("{words} {}", row["answer_page"]));
            assert!(refers("Answer on page") || refers("→"), "puzzle {number} names no answer");
        }
        for (page, column) in [(page, "page"), (answer_page, "answer_page")] {
            let (width, height) = page.size;
            assert_eq!(page.text_in(Rect::new(0.0, height - 55.0, width, height)), row[column]);
        }
    }
}

fn date_of(iso: &str) -> time::Date {
    let [year, month, day] = [&iso[..4], &iso[5..7], &iso[8..]].map(|part| part.parse::<u16>().unwrap());
    time::Date::from_calendar_date(year.into(), (month as u8).try_into().unwrap(), day as u8).unwrap()
}

/// A book of the gentle puzzles among the first two seeds of each variant.
fn mixed_book(variants: &[Variant], settings: &str) -> Folder {
    let section = |variant| format!("\n[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\nseeds = '1..2'");
    let folder = Folder::new();
    folder.write("book.toml", settings.to_owned() + &variants.iter().map(section).collect::<String>());
    folder
}

#[test]
fn every_variant_reads_back_from_a_mixed_book() {
    for (settings, flags) in [("", ""), ("theme = 'playful'", "--trim a4 --large-print --printer ingram")] {
        // In large print, the sums of the largest kakuro need more than any usual trim.
        let fits = |&variant: &Variant| flags.is_empty() || variant != Variant::Kakuro15;
        let variants = Vec::from_iter(Variant::ALL.iter().copied().filter(fits));
        let folder = mixed_book(&variants, settings);
        folder.run(&format!("book book.toml --no-lessons {flags}")).succeeds();
        assert_printed_truly(&folder, 2 * variants.len());
    }
}

#[test]
fn symbols_read_back_centred_from_puzzles_answers_and_rules() {
    for (set, symbols, variants) in [
        ("letters", "ABCDEFGHIJKLMNOP", &[Variant::Size16, Variant::Classic, Variant::Windmill][..]),
        ("hex", "0123456789ABCDEF", &[Variant::Size12]),
        ("shapes", "○□△♡◇+", &[Variant::Size4, Variant::Jigsaw6]),
        ("Wig#@jump", "Wig#@jump", &[Variant::Diagonal]),
    ] {
        let folder = mixed_book(variants, &format!("symbols = '{set}'"));
        folder.run("book book.toml --no-lessons").succeeds();
        assert_printed_in(&folder, 2 * variants.len(), symbols);
        let first_three = symbols.chars().take(3).map(|symbol| format!("{symbol},")).collect::<String>();
        let rules = &pdf::read(folder.bytes("book.pdf"))[3];
        assert!(rules.shows(first_three.trim_end_matches(',')) && !rules.shows("digits 1 to"), "{}", rules.text());
    }
}

#[test]
fn a_book_of_small_grids_has_big_cells_and_no_word_of_ratings() {
    let text = |variants: &[Variant]| {
        let folder = mixed_book(variants, "trim = '6x9'");
        folder.run("book book.toml --no-lessons").succeeds();
        assert_printed_truly(&folder, 2 * variants.len());
        let pages = pdf::read(folder.bytes("book.pdf"));
        let first: usize = folder.column("book.csv", "page")[0].parse().unwrap();
        assert!(pages[first - 1].outlines.iter().any(|border| border.width() / 4.0 > 17.0 / 25.4 * 72.0));
        pages.iter().map(Page::text).collect::<String>()
    };
    let (children, mixed) = (text(&[Variant::Size4, Variant::Size6]), text(&[Variant::Size4, Variant::Classic]));
    for words in ["dots", "identifies"] {
        assert!(mixed.contains(words) && !children.contains(words), "{words}");
    }
    assert!(children.contains("emptysquares") && !mixed.contains("emptysquares"));
}

#[test]
fn the_rules_explain_a_missing_clue_where_the_level_has_them() {
    for (level, is_explained) in [("sparse", true), ("gentle", false)] {
        let folder = Folder::new();
        folder.run(&format!("book --level {level} --seeds 1..4 --no-lessons")).succeeds();
        assert_printed_truly(&folder, folder.rows("book.csv").len());
        assert_eq!(pdf::read(folder.bytes("book.pdf"))[3].shows("no clue tells you nothing"), is_explained);
    }
}

#[test]
fn a_refusal_names_trims_that_do_fit() {
    let (folder, book) = (Folder::new(), "book --variant sohei --level gentle --seeds 1..1 --no-lessons --trim");
    let refusal = folder.run(&format!("{book} 5x8")).exits(2).err;
    let smallest = refusal.split_once("that fit are ").unwrap().1.split(',').next().unwrap();
    folder.run(&format!("{book} {smallest}")).succeeds();
}

#[test]
fn sums_stay_clear_of_dashes_and_digits_in_the_smallest_cells() {
    for flags in [
        "--per-page 4 --answers-per-page 4",
        "--trim 6x9 --per-page 2 --answers-per-page 2",
        "--large-print --answers-per-page 1",
    ] {
        let folder = Folder::new();
        folder.run(&format!("book --variant killer --level expert --seeds 1..3 --no-lessons {flags}")).succeeds();
        assert_printed_truly(&folder, 3);
        assert!(pdf::read(folder.bytes("book.pdf")).last().unwrap().strokes.iter().any(|stroke| stroke.is_dashed));
    }
}

#[test]
fn rings_pinches_and_cages_with_no_sum_read_back_from_an_image() {
    let cages = ["aaaccc.dd", "abac.c.d.", "aaacc...."].concat();
    let solution = "379426815654718293281359476815274639426193758937865142562947381143582967798631524";
    let sum = |label| -> u32 {
        cages.match_indices(label).map(|(cell, _)| u32::from(solution.as_bytes()[cell] - b'0')).sum()
    };
    let code = format!("killer~{solution}~{cages:.<81}~{},{},-,{}", sum('a'), sum('c'), sum('b'));
    let folder = Folder::new();
    folder.write("own.txt", &code).run("show own.txt -o own.pdf").succeeds();
    let (puzzle, page) = (code.parse::<Puzzle>().unwrap(), &pdf::read(folder.bytes("own.pdf"))[0]);
    Look::of(&puzzle, None).assert_on(page, page.outlines[0], puzzle.figure());
}

#[test]
fn part_filled_pages_print_their_puzzles_and_true_answers() {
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
    folder.run("show killer-gentle-1 --book book.toml -o one.pdf").succeeds();
    let (killer, page) = (
        gridpress::generate("killer-gentle-1".parse().unwrap()).unwrap(),
        pdf::read(folder.bytes("one.pdf")).remove(0),
    );
    Look::of(killer.puzzle(), None).assert_on(&page, page.outlines[0], killer.puzzle().figure());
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
    for word in ["/Outlines", "/Link"] {
        assert!(has("home.pdf", word) && !has("book.pdf", word), "{word}");
    }
    // Only PDF/X, which IngramSpark takes, must have a title among its properties.
    folder.run("book --count 8 --no-lessons --printer kdp --title Unlisted -o kdp.pdf").succeeds();
    assert_eq!(["home.pdf", "book.pdf", "kdp.pdf"].map(|file| has(file, "Unlisted")), [true, true, false]);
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
    let [(short, narrow), (long, wide)] = [30, 132].map(inside_margin);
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
    assert!(pages.iter().flat_map(|page| &page.strokes).all(|stroke| stroke.width > 1.0));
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
