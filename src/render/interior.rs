//! A book's interior: laid out with the gutter that its page count needs, checked, and mapped.

use anyhow::{Context, Result};

use super::{Document, Typesetter, preflight};
use crate::book::{Contents, Sheet};
use crate::catalog::{MANIFEST_COLUMNS, Placement, header_line};

/// A document that has passed preflight.
pub(crate) struct Interior {
    pub document: Document,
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
            let mut settings = typesetter.settings(sheet(pages));
            settings.black_plate = true;
            settings.bound = press.rules.bound;
            settings.interactive = !press.rules.bound;
            settings.last_page_empty = press.rules.last_page_empty;
            let document = typesetter.compile("book.typ", &settings, contents.data_files(&arrangement).into())?;
            if press.gutter(document.page_count()) <= press.gutter(pages) {
                preflight::check_interior(&document, press, sheet(pages).sizes.least_type, |pages| {
                    arrangement.puzzles_for(pages)
                })?;
                return Ok(Self { document });
            }
            pages = document.page_count();
        }
    }

    /// The manifest, with page numbers read from the laid-out pages.
    pub fn manifest(&self, contents: &Contents) -> Result<Vec<u8>> {
        let page = |kind: &str, number: usize| {
            self.document.page_of(&format!("{kind}-{number}")).with_context(|| {
                format!(
                    "the templates must set the label <{kind}-{number}> once, as `slots` in page.typ does, so that the manifest can name its page"
                )
            })
        };
        let mut manifest = header_line(MANIFEST_COLUMNS);
        let records =
            contents.sections.iter().flat_map(|section| section.records.iter().map(move |record| (section, record)));
        for (number, (section, record)) in (1..).zip(records) {
            let placement = Placement {
                number,
                page: page("puzzle", number)?,
                answer_page: contents.book.pages.answers.then(|| page("answer", number)).transpose()?,
                section: section.number,
                choice: &section.choice,
            };
            manifest.extend(record.csv_line(MANIFEST_COLUMNS, Some(&placement)));
        }
        Ok(manifest)
    }
}
