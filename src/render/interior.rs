//! A book's interior: laid out with the gutter that its page count needs, checked, and mapped.

use anyhow::{Context, Result};

use super::preflight::{Demands, Part};
use super::{Document, Typesetter, preflight};
use crate::book::{Contents, PuzzlePages, Sheet};

/// A document that has passed preflight.
pub(crate) struct Interior {
    pub document: Document,
    /// The answers, where the book asks for them apart.
    pub key: Option<Document>,
    /// For each puzzle, read from the laid-out pages.
    pub page_map: Vec<PuzzlePages>,
}

impl Interior {
    pub fn typeset(typesetter: &Typesetter, contents: &Contents) -> Result<Self> {
        let book = typesetter.book;
        let press = book.press()?;
        let sheet = |pages| Sheet::new(press, book.large_print, pages);
        let mut pages = contents.arrange(&sheet(0))?.grid_pages();
        // The gutter only ever widens, and has few steps, so this ends; nearly always after one pass.
        loop {
            let arrangement = contents.arrange(&sheet(pages))?;
            let mut settings = typesetter.settings(sheet(pages)).suited_to(contents);
            settings.black_plate = true;
            settings.bound = press.rules.bound;
            settings.interactive = !press.rules.bound;
            settings.last_page_empty = press.rules.last_page_empty;
            let document = typesetter.compile("book.typ", &settings, contents.data_files(&arrangement).into())?;
            if press.gutter(document.page_count()) <= press.gutter(pages) {
                let page_map = page_map(&document, contents);
                // First, since a template that is too old for a puzzle may also draw it off the page.
                if let Ok(page_map) = &page_map {
                    demands(contents, page_map).check(&document, &typesetter.templates)?;
                }
                preflight::check_interior(&document, press, sheet(pages).sizes.least_type, |pages| {
                    arrangement.puzzles_for(pages)
                })?;
                return Ok(Self { document, key: None, page_map: page_map? });
            }
            pages = document.page_count();
        }
    }
}

fn page_map(document: &Document, contents: &Contents) -> Result<Vec<PuzzlePages>> {
    let page = |kind: &str, number: usize| {
        document.page_of(&format!("{kind}-{number}")).with_context(|| {
            format!(
                "the templates must set the label <{kind}-{number}> once, as `slots` in page.typ does, so that the manifest can name its page"
            )
        })
    };
    let pages = |number| {
        let puzzle = page("puzzle", number)?;
        Ok(PuzzlePages { puzzle, answer: contents.book.pages.answers.then(|| page("answer", number)).transpose()? })
    };
    (1..=contents.records().count()).map(pages).collect()
}

fn demands<'a>(contents: &Contents<'a>, page_map: &[PuzzlePages]) -> Demands<'a> {
    let (mut demands, switches) = (Demands::new(&contents.book.symbols), &contents.book.pages);
    super::typesetter::demand_look(&mut demands, contents.book);
    for variant in contents.variants() {
        if switches.rules {
            demands.add(Part::Rules, variant, None);
        }
        if switches.lessons {
            demands.add(Part::Lessons, variant, None);
        }
    }
    for (record, pages) in contents.records().zip(page_map) {
        demands.add(Part::Puzzle, record.variant(), Some(pages.puzzle));
        if pages.answer.is_some() {
            demands.add(Part::Answer, record.variant(), pages.answer);
        }
    }
    demands
}
