//! What each document must show of its book. A template that passes over some of it is refused by name.

use anyhow::Result;

use super::preflight::{Demands, Part};
use crate::book::{Arrangement, Book, Contents, Cover, PuzzlePages, Theme};
use crate::model::Variant;

// The templates that show a key, the one that reports it first.
const BOOK: &[&str] = &["book.typ"];
const TITLE: &[&str] = &["title.typ", "book.typ"];
const OPENER: &[&str] = &["opener.typ", "book.typ"];
const MARKDOWN: &[&str] = &["markdown.typ", "book.typ"];
const RULES: &[&str] = &["rules.typ", "book.typ"];
const PAGE: &[&str] = &["page.typ", "book.typ"];
const GRID: &[&str] = &["grid.typ", "puzzles.typ"];
const PUZZLES: &[&str] = &["puzzles.typ", "book.typ"];
const ANSWERS: &[&str] = &["answers.typ", "book.typ"];
const SLOTS: &[&str] = &["page.typ", "puzzles.typ", "answers.typ", "book.typ"];
const KEY: &[&str] = &["answers.typ", "key.typ"];
const COVER: &[&str] = &["cover.typ"];
const BARCODE: &[&str] = &["barcode.typ", "cover.typ"];

pub(super) fn of_interior<'a>(
    contents: &Contents<'a>,
    arrangement: &Arrangement,
    page_map: &[PuzzlePages],
) -> Demands<'a> {
    let (book, pages, style) = (contents.book, &contents.book.pages, contents.book.style);
    let mut demands = of_answers(contents, arrangement, page_map);
    contents.variants().into_iter().filter(|_| pages.rules).for_each(|variant| demands.add(Part::Rules, variant, None));
    contents.illustrated_variants().into_iter().for_each(|variant| demands.add(Part::Lessons, variant, None));
    for (record, pages) in contents.records().zip(page_map) {
        demands.add(Part::Puzzle, record.variant(), Some(pages.puzzle));
    }

    for (key, is_used, showers) in [
        ("theme", is_themed(book), &[PAGE, GRID][..]),
        ("theme", is_themed(book) && contents.has_openers(arrangement), &[OPENER]),
        ("theme", is_themed(book) && pages.title, &[TITLE]),
        ("introduction_file", pages.introduction && book.introduction_file.is_some(), &[MARKDOWN]),
        ("file", pages.closing && book.closing.iter().any(|closing| closing.file.is_some()), &[MARKDOWN]),
        ("style.id", !style.id, &[PUZZLES]),
        ("style.id", !style.id && pages.rules, &[RULES]),
        ("style.rating", !style.rating, &[PUZZLES]),
        ("style.rating", !style.rating && pages.rules, &[RULES]),
        ("style.answer_line", !style.answer_line, &[PUZZLES]),
        ("economy", book.economy, &[BOOK]),
        ("first_date", contents.has_dates(), &[BOOK, PUZZLES]),
        ("worksheets", book.worksheets, &[BOOK, PUZZLES, SLOTS]),
    ] {
        showers.iter().filter(|_| is_used).for_each(|templates| demands.add_key(key, templates));
    }
    imprint_keys(book).filter(|_| pages.title).for_each(|key| demands.add_key(key, TITLE));
    demands
}

/// For the answers as a document of their own.
pub(super) fn of_key<'a>(contents: &Contents<'a>, arrangement: &Arrangement, page_map: &[PuzzlePages]) -> Demands<'a> {
    let mut demands = of_answers(contents, arrangement, page_map);
    demands.add_key("separate_key", KEY);
    demands
}

pub(super) fn of_cover<'a>(contents: &Contents<'a>, cover: &Cover) -> Result<Demands<'a>> {
    let (book, mut demands) = (contents.book, Demands::new(&contents.book.symbols));
    if Cover::has_puzzle(book) {
        demands.add(Part::Cover, Cover::record(contents)?.variant(), None);
    }
    let look = is_themed(book).then_some("theme").into_iter().chain(book.cover.art.as_ref().and(Some("art")));
    look.chain(imprint_keys(book)).for_each(|key| demands.add_key(key, COVER));
    cover.shown_keys().into_iter().for_each(|key| demands.add_key(key, BARCODE));
    Ok(demands)
}

/// For a document that is one grid.
pub(super) fn of_image(book: &Book, part: Part, variant: Variant) -> Demands<'_> {
    let mut demands = Demands::new(&book.symbols);
    demands.add(part, variant, None);
    if is_themed(book) {
        demands.add_key("theme", part.drawn_by().1);
    }
    demands
}

fn of_answers<'a>(contents: &Contents<'a>, arrangement: &Arrangement, page_map: &[PuzzlePages]) -> Demands<'a> {
    let mut demands = Demands::new(&contents.book.symbols);
    // A book with neither key is as right on pages of its own for each variant, only longer.
    for (key, is_used) in [("economy", contents.book.economy), ("first_date", contents.has_dates())] {
        if is_used && arrangement.has_answers() {
            demands.add_need(key, "fitted", ANSWERS);
        }
        if is_used && arrangement.shares_pages() {
            demands.add_need(key, "sharing", SLOTS);
        }
    }
    for (record, pages) in contents.records().zip(page_map).filter(|(_, pages)| pages.answer.is_some()) {
        demands.add(Part::Answer, record.variant(), pages.answer);
    }
    demands
}

/// Templates that know of no theme draw the modern one.
fn is_themed(book: &Book) -> bool {
    book.theme != Theme::Modern
}

/// Those in use of the keys that both the title page and the cover show.
fn imprint_keys(book: &Book) -> impl Iterator<Item = &'static str> {
    let keys = [("series", book.series.is_some()), ("volume", book.volume.is_some()), ("logo", book.logo.is_some())];
    keys.into_iter().filter_map(|(key, is_used)| is_used.then_some(key))
}
