//! A book's manifest: its records, with the pages on which they came to lie.

use super::Contents;
use crate::catalog::{Column, MANIFEST_COLUMNS, Placement, header_line};

/// Where one puzzle is printed, in pages from 1.
#[derive(Clone, Copy)]
pub(crate) struct PuzzlePages {
    pub puzzle: usize,
    pub answer: Option<usize>,
}

impl Contents<'_> {
    /// `page_map` has an entry for each record.
    pub fn manifest(&self, page_map: &[PuzzlePages]) -> Vec<u8> {
        let mut columns = MANIFEST_COLUMNS.to_vec();
        if self.sections.iter().any(|section| !section.dates.is_empty()) {
            columns.push(Column::Date);
        }
        let mut manifest = header_line(&columns);
        let places =
            self.sections.iter().flat_map(|section| (0..section.records.len()).map(move |place| (section, place)));
        for ((number, pages), (section, place)) in (1..).zip(page_map).zip(places) {
            let placement = Placement {
                number,
                page: pages.puzzle,
                answer_page: pages.answer,
                section: section.number,
                choice: &section.choice,
                date: section.dates.get(place).copied(),
            };
            manifest.extend(section.records[place].csv_line(&columns, Some(&placement)));
        }
        manifest
    }
}
