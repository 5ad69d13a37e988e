//! A book's interior: laid out with the gutter that its page count needs, checked, and mapped.

use anyhow::{Context, Result};

use super::preflight::{Demands, Part};
use super::{Document, Typesetter, preflight};
use crate::book::{Arrangement, Contents, DataFile, Press, PuzzlePages, Settings, Sheet};

/// A document that has passed preflight.
pub(crate) struct Interior {
    pub document: Document,
    /// The answers, where the book asks for them apart.
    pub key: Option<Document>,
    /// For each puzzle, read from the laid-out pages. With a `key`, the answer's page is one of that.
    pub page_map: Vec<PuzzlePages>,
}

impl Interior {
    pub fn typeset(typesetter: &Typesetter, contents: &Contents) -> Result<Self> {
        let (book, press) = (typesetter.book, typesetter.book.press()?);
        let sheet = |pages| Sheet::new(press, book.large_print, pages);
        let mut pages = contents.arrange(&sheet(0))?.grid_pages();
        // The gutter only ever widens, and has few steps, so this ends; nearly always after one pass.
        let (document, arrangement) = loop {
            let arrangement = contents.arrange(&sheet(pages))?;
            let settings = settings(typesetter, contents, press, sheet(pages));
            let document = typesetter.compile("book.typ", &settings, contents.data_files(&arrangement).into())?;
            if press.gutter(document.page_count()) <= press.gutter(pages) {
                break (document, arrangement);
            }
            pages = document.page_count();
        };

        let page_map = page_map(&document, contents, arrangement.has_answers());
        // First, since a template that is too old for a puzzle may also draw it off the page.
        if let Ok(page_map) = &page_map {
            let mut demands = puzzle_demands(contents, &arrangement, page_map);
            demand_answers(&mut demands, contents, &arrangement, page_map);
            demands.check(&document, &typesetter.templates)?;
        }
        let least_type = sheet(pages).sizes.least_type;
        preflight::check_interior(&document, press, least_type, |pages| arrangement.puzzles_for(pages))?;
        let mut page_map = page_map?;
        let has_key = book.separate_key && book.pages.answers;
        let key = has_key.then(|| typeset_key(typesetter, contents, &mut page_map)).transpose()?;
        Ok(Self { document, key, page_map })
    }
}

/// The answers by themselves. Their pages go into `page_map`.
fn typeset_key(typesetter: &Typesetter, contents: &Contents, page_map: &mut [PuzzlePages]) -> Result<Document> {
    let press = typesetter.book.key_press()?;
    let sheet = Sheet::new(press, typesetter.book.large_print, 0);
    let arrangement = contents.arrange_answers(&sheet)?;
    let mut data = Vec::from(contents.data_files(&arrangement));
    data.push(DataFile::json("puzzle-pages", &Vec::from_iter(page_map.iter().map(|pages| pages.puzzle))));
    let key = typesetter.compile("key.typ", &settings(typesetter, contents, press, sheet), data)?;
    for (number, pages) in (1..).zip(&mut *page_map) {
        pages.answer = Some(page_of(&key, "answer", number)?);
    }

    let mut demands = Demands::new(&contents.book.symbols);
    demands.add_key("separate_key", &["answers.typ", "key.typ"]);
    demand_answers(&mut demands, contents, &arrangement, page_map);
    demands.check(&key, &typesetter.templates)?;
    preflight::check_interior(&key, press, sheet.sizes.least_type, |pages| arrangement.puzzles_for(pages))
        .context("the separate key cannot be printed")?;
    Ok(key)
}

fn settings(typesetter: &Typesetter, contents: &Contents, press: Press, sheet: Sheet) -> Settings {
    let mut settings = typesetter.settings(sheet).suited_to(contents);
    settings.black_plate = true;
    settings.bound = press.rules.bound;
    settings.interactive = !press.rules.bound;
    settings.last_page_empty = press.rules.last_page_empty;
    settings
}

fn page_map(document: &Document, contents: &Contents, has_answers: bool) -> Result<Vec<PuzzlePages>> {
    let pages = |number| {
        let puzzle = page_of(document, "puzzle", number)?;
        Ok(PuzzlePages { puzzle, answer: has_answers.then(|| page_of(document, "answer", number)).transpose()? })
    };
    (1..=contents.records().count()).map(pages).collect()
}

fn page_of(document: &Document, kind: &str, number: usize) -> Result<usize> {
    document.page_of(&format!("{kind}-{number}")).with_context(|| {
        format!(
            "the templates must set the label <{kind}-{number}> once, as `slots` in page.typ does, so that the manifest can name its page"
        )
    })
}

// The templates that show a key, the one that reports it first.
const BOOK: &[&str] = &["book.typ"];
const RULES: &[&str] = &["rules.typ", "book.typ"];
const PUZZLES: &[&str] = &["puzzles.typ", "book.typ"];
const ANSWERS: &[&str] = &["answers.typ", "book.typ"];
const SLOTS: &[&str] = &["page.typ", "puzzles.typ", "answers.typ", "book.typ"];

/// All that the interior must show, but for its answers.
fn puzzle_demands<'a>(contents: &Contents<'a>, arrangement: &Arrangement, page_map: &[PuzzlePages]) -> Demands<'a> {
    let (book, style) = (contents.book, contents.book.style);
    let mut demands = Demands::new(&book.symbols);
    super::typesetter::demand_look(&mut demands, book);
    for variant in contents.variants() {
        if book.pages.rules {
            demands.add(Part::Rules, variant, None);
        }
        if book.pages.lessons {
            demands.add(Part::Lessons, variant, None);
        }
    }
    for (record, pages) in contents.records().zip(page_map) {
        demands.add(Part::Puzzle, record.variant(), Some(pages.puzzle));
    }

    for (key, is_used, showers) in [
        ("style.id", !style.id, &[PUZZLES][..]),
        ("style.id", !style.id && book.pages.rules, &[RULES]),
        ("style.rating", !style.rating, &[PUZZLES]),
        ("style.rating", !style.rating && book.pages.rules, &[RULES]),
        ("style.answer_line", !style.answer_line, &[PUZZLES]),
        ("economy", book.economy, &[BOOK]),
        ("first_date", contents.has_dates(), &[BOOK, PUZZLES]),
        ("worksheets", book.worksheets, &[BOOK, PUZZLES, SLOTS]),
    ] {
        showers.iter().filter(|_| is_used).for_each(|templates| demands.add_key(key, templates));
    }
    if arrangement.puzzles_need_new_templates() {
        demands.add_need("per_page", "fitted", PUZZLES);
    }
    demands
}

fn demand_answers(demands: &mut Demands, contents: &Contents, arrangement: &Arrangement, page_map: &[PuzzlePages]) {
    // A book with neither key is as right on pages of its own for each variant, only longer.
    for (key, is_used) in [("economy", contents.book.economy), ("first_date", contents.has_dates())] {
        if is_used && arrangement.has_answers() {
            demands.add_need(key, "fitted", ANSWERS);
        }
        if is_used && arrangement.shares_pages() {
            demands.add_need(key, "sharing", SLOTS);
        }
    }
    if arrangement.answers_need_new_templates() {
        demands.add_need("answers_per_page", "fitted", ANSWERS);
    }
    for (record, pages) in contents.records().zip(page_map).filter(|(_, pages)| pages.answer.is_some()) {
        demands.add(Part::Answer, record.variant(), pages.answer);
    }
}
