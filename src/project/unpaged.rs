//! Writing a book's list of puzzles without its pages, so that it can be proofread before it can be printed.

use anyhow::Result;

use super::Project;
use super::delivery::Delivery;
use super::history::{History, Revision};
use super::record::Purpose;
use crate::book::Section;
use crate::catalog::{Column, MANIFEST_COLUMNS, Manifest, Placement, csv_line, header_line};
use crate::diagnostic::Reporter;

/// The manifest of `sections`, with its columns of pages left empty.
pub(super) fn manifest(sections: &[Section]) -> Vec<u8> {
    let mut columns = MANIFEST_COLUMNS.to_vec();
    columns.extend(sections.iter().any(|section| !section.dates.is_empty()).then_some(Column::Date));
    let places = sections.iter().flat_map(|section| (0..section.records.len()).map(move |place| (section, place)));
    let rows = (1..).zip(places).flat_map(|(number, (section, place))| {
        let (choice, date) = (&section.choice, section.dates.get(place).copied());
        let placement = Placement { number, page: 0, answer_page: None, section: section.number, choice, date };
        let cell = |column: &Column| column.cell(&section.records[place], Some(&placement));
        csv_line(columns.iter().map(|column| cell(column).filter(|_| *column != Column::Page).unwrap_or_default()))
    });
    header_line(&columns).into_iter().chain(rows).collect()
}

impl Project {
    /// Whether the book or one of its editions has an interior on disk.
    pub(super) fn has_pages(&self) -> Result<bool> {
        Ok(self.stored.pdf().is_file() || self.stored_editions()?.iter().any(|edition| edition.has_pages()))
    }

    /// Only a whole build can move a book to another name, or agree with another book file on a shared manifest.
    pub(super) fn may_lack_pages(&self) -> Result<bool> {
        Ok(self.names.is_own(&self.stored.pdf()) && self.co_owner(&self.names.pdf)?.is_none())
    }

    /// Writes the manifest, the record and the book file together. Pages with the earlier puzzles are set aside.
    pub(super) fn write_unpaged(
        &self,
        sections: &[Section],
        revision: Revision,
        reporter: &dyn Reporter,
    ) -> Result<()> {
        let (outputs, stored, rows) = (self.outputs(reporter)?, &self.stored, manifest(sections));
        let editions = self.stored_editions()?;
        let claim = outputs.file(&stored.manifest)?;
        let mut delivery = Delivery::new(self, &outputs, stored.clone(), true)?;
        self.record_puzzles(&mut delivery.record, sections, &rows);
        delivery.record.interior.iter_mut().for_each(|last| last.generation += 1);
        delivery.note_puzzles(sections, reporter);
        let (history, undone) = (History::beside(&stored.manifest), revision.undone());
        let has_history = history.enter(self, sections, &revision, &mut delivery, &outputs)?;
        revision.add_to(&mut delivery)?;
        if !stored.may_yield_to(Manifest::from_bytes("the new manifest", &rows)?, has_history, Purpose::Book) {
            outputs.keep_copy(&stored.manifest, "had other puzzles or columns")?;
        }
        delivery.add(claim, rows);
        delivery.finish()?;

        history.tidy(undone);
        stored.set_aside_pages(&self.names, reporter)?;
        editions.iter().try_for_each(|edition| edition.settle(self, sections, reporter))
    }
}
