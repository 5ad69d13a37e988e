//! Random book files, searched for what a designer would send back. `SWEEP=1..200` tries other seeds, or more.

use std::fmt::Write;
use std::ops::RangeInclusive;

use fastrand::Rng;
use image::{Rgb, RgbImage};
use kurbo::Rect;

use crate::pdf::{self, Letter, Page};
use crate::support::Folder;

const USUAL_SEEDS: RangeInclusive<u64> = 11..=20;

/// The refusals that the book file itself earns. Any other is the fault of our templates.
const FAIR_REFUSALS: [&str; 3] = ["do not fit this trim", "takes an even number from", "of a page, which needs"];

/// Each key with some of its values, and how often in a hundred books it is stated.
const BOOK_KEYS: [(&str, u8, &[&str]); 13] = [
    ("trim", 90, &["'5x8'", "'a5'", "'6x9'", "'7x10'", "'8x10'", "'8.25x6'", "'8.5x8.5'", "'a4'", "'letter'"]),
    ("printer", 50, &["'kdp'", "'ingram'", "'screen'"]),
    ("theme", 70, &["'classic'", "'playful'"]),
    ("language", 70, &["'de'", "'fr'", "'es'"]),
    ("audience", 30, &["'adults'", "'children'"]),
    ("title", 80, &["'Sudoku'", "'The Enormous Winter Collection of Uncommonly Difficult Puzzles'"]),
    ("author", 50, &["'Wilhelmina Featherstonehaugh-Cholmondeley'"]),
    ("large_print", 20, &["true"]),
    ("economy", 20, &["true"]),
    ("worksheets", 10, &["true"]),
    ("per_page", 25, &["1", "2", "4"]),
    ("play_url", 15, &["'https://example.org/play/'"]),
    ("ink", 10, &["'premium-colour'"]),
];
const STYLE_KEYS: [(&str, u8, &[&str]); 15] = [
    ("margin", 30, &["'0.5in'", "'0.9in'", "{ top = '1.2in', inside = '1in' }"]),
    ("caption", 30, &["'Puzzle {number}'", "'{variant} no. {number}, {level}'"]),
    ("caption_position", 30, &["'above'", "'below'", "'beside'"]),
    ("time_line", 25, &["true"]),
    ("id", 20, &["false"]),
    ("digit_size", 30, &["'60%'", "'130%'"]),
    ("digit_weight", 20, &["'regular'", "'black'"]),
    ("line_weight", 25, &["'50%'", "'300%'"]),
    ("text_font", 15, &["'Nunito'", "'Source Serif 4'"]),
    ("head", 30, &["''", "'{title}'", "'{author} | {title} | {chapter}'"]),
    ("foot", 25, &["'{title}'", "'{author} | {title}'"]),
    ("page_number", 35, &["'centre'", "'top'"]),
    ("frame", 15, &["'frame.png'"]),
    ("opener_picture", 20, &["'frame.png'"]),
    (
        "quotations",
        25,
        &["['Short.', 'It does not matter how slowly you go, so long as you do not stop. -- A proverb']"],
    ),
];
const VARIANTS: [&str; 14] = [
    "4x4",
    "6x6",
    "classic",
    "sandwich",
    "killer",
    "killer6x6",
    "jigsaw",
    "diagonal",
    "windoku",
    "thermo",
    "kropki",
    "oddeven6x6",
    "windmill",
    "16x16",
];

fn book_file(rng: &mut Rng) -> String {
    let mut text = String::new();
    for (header, keys) in [("", &BOOK_KEYS[..]), ("[style]\n", &STYLE_KEYS[..])] {
        text += header;
        for (key, percent, values) in keys {
            if rng.u8(..100) < *percent {
                writeln!(text, "{key} = {}", values[rng.usize(..values.len())]).unwrap();
            }
        }
    }
    // Without lessons, a book for a press would nearly always be too short.
    let has_lessons = text.contains("'kdp'") || text.contains("'ingram'") || rng.bool();
    writeln!(text, "[pages]\nlessons = {has_lessons}\nhints = {}", rng.bool()).unwrap();
    for variant in rng.clone().choose_multiple(VARIANTS, rng.usize(1..=3)) {
        writeln!(text, "[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\ncount = {}", rng.u8(2..8)).unwrap();
    }
    text
}

/// Two letters that print over each other. Neighbours in one word may, as a letter and its accent do.
fn overprinted(page: &Page) -> Option<String> {
    let mut letters = Vec::from_iter(page.letters.iter().enumerate());
    letters.sort_by(|a, b| a.1.ink.x0.total_cmp(&b.1.ink.x0));
    let covers = |a: &Letter, b: &Letter| a.ink.intersect(b.ink).area() > 0.25 * a.ink.area().min(b.ink.area());
    letters.iter().enumerate().find_map(|(at, &(order, letter))| {
        let mut near = letters[at + 1..].iter().take_while(|(_, other)| other.ink.x0 < letter.ink.x1);
        let (_, other) = near.find(|(its_order, other)| order.abs_diff(*its_order) > 2 && covers(letter, other))?;
        Some(format!("`{}` is over `{}` at {:.0?}", other.text, letter.text, letter.ink.center()))
    })
}

/// A letter, or another grid, that lies across the border of a square grid.
fn across_a_border(page: &Page) -> Option<String> {
    let is_grid = |outline: &&Rect| outline.width() > 60.0 && (outline.width() - outline.height()).abs() < 1.0;
    let grids = Vec::from_iter(page.outlines.iter().filter(is_grid).copied());
    let crosses = |ink: Rect, grid: &Rect| {
        ink.intersect(grid.inflate(-0.5, -0.5)).area() > 0.0 && ink.union(*grid).area() > grid.inflate(0.5, 0.5).area()
    };
    let letter = page.letters.iter().find(|letter| grids.iter().any(|grid| crosses(letter.ink, grid)));
    letter.map(|letter| format!("`{}` crosses a border at {:.0?}", letter.text, letter.ink.center()))
}

/// Whether the page has a number, as those of a chapter do, and besides its head and foot only a line or two.
fn is_nearly_empty(page: &Page, number: usize) -> bool {
    let mut lines: Vec<Rect> = Vec::new();
    for letter in &page.letters {
        match lines.iter_mut().find(|line| line.y0 < letter.ink.y1 && letter.ink.y0 < line.y1) {
            Some(line) => *line = line.union(letter.ink),
            None => lines.push(letter.ink),
        }
    }
    lines.sort_by(|a, b| a.y0.total_cmp(&b.y0));
    let has_number = |line: &Rect| page.text_in(*line).contains(&number.to_string());
    let is_numbered = lines.first().is_some_and(has_number) || lines.last().is_some_and(has_number);
    let has_title = page.letters.iter().any(|letter| letter.size > 22.0);
    is_numbered && !has_title && lines.len() <= 4 && page.outlines.iter().all(|outline| outline.height() < 40.0)
}

fn faults_of(book_file: &str) -> Option<Vec<String>> {
    let folder = Folder::new();
    let shade = |x, y| Rgb([if (8..152).contains(&x) && (8..232).contains(&y) { 255 } else { 90 }; 3]);
    RgbImage::from_fn(160, 240, shade).save(folder.path("frame.png")).unwrap();
    let outcome = folder.write("book.toml", book_file).run("book book.toml -q");
    if outcome.code != 0 {
        let mut causes = outcome.err.lines().filter(|line| !line.contains("preflight failed"));
        let unfair = causes.find(|cause| FAIR_REFUSALS.iter().all(|fair| !cause.contains(fair)));
        return unfair.map(|_| vec![outcome.err.clone()]);
    }
    let of_page = |(number, page): (usize, Page)| {
        let nearly_empty = is_nearly_empty(&page, number).then(|| "it has only a line or two".to_owned());
        let faults = [overprinted(&page), across_a_border(&page), nearly_empty];
        faults.into_iter().flatten().map(move |fault| format!("page {number}: {fault}"))
    };
    // A screen's first page is its cover, whose grid is turned.
    let pages = (1..).zip(pdf::read(folder.bytes("book.pdf"))).skip(usize::from(book_file.contains("'screen'")));
    Some(pages.flat_map(of_page).take(3).collect())
}

#[test]
fn random_books_have_no_overlap_no_stray_lines_and_no_refusal_of_our_making() {
    let seeds = std::env::var("SWEEP").map_or(USUAL_SEEDS, |range| {
        let (first, last) = range.split_once("..").unwrap();
        first.parse().unwrap()..=last.parse().unwrap()
    });
    let (mut built, mut report) = (0, String::new());
    for seed in seeds.clone() {
        let text = book_file(&mut Rng::with_seed(seed));
        let Some(faults) = faults_of(&text) else { continue };
        built += 1;
        if !faults.is_empty() {
            writeln!(report, "# seed {seed}: {}\n{text}", faults.join("\n# ")).unwrap();
        }
    }
    println!("{built} of {} were not fairly refused", seeds.clone().count());
    assert!(report.is_empty(), "{report}");
    assert!(3 * built >= seeds.count(), "only {built} books were built");
}
