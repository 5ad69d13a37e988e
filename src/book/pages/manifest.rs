//! A book's manifest: its records, with the pages on which they came to lie.

use super::Contents;
use crate::catalog::{MANIFEST_COLUMNS, Placement, header_line};

/// Where one puzzle is printed, in pages from 1.
#[derive(Clone, Copy)]
pub(crate) struct PuzzlePages {
    pub puzzle: usize,
    pub answer: Option<usize>,
}

impl Contents<'_> {
    /// `page_map` has an entry for each record.
    pub fn manifest(&self, page_map: &[PuzzlePages]) -> Vec<u8> {
        let mut manifest = header_line(MANIFEST_COLUMNS);
        let records =
            self.sections.iter().flat_map(|section| section.records.iter().map(move |record| (section, record)));
        for ((number, pages), (section, record)) in (1..).zip(page_map).zip(records) {
            let placement = Placement {
                number,
                page: pages.puzzle,
                answer_page: pages.answer,
                section: section.number,
                choice: &section.choice,
            };
            manifest.extend(record.csv_line(MANIFEST_COLUMNS, Some(&placement)));
        }
        manifest
    }
}
