//! A manifest as the record of a book: its sections, in order, and made again.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use time::Date;

use super::recorded::RecordedChoice;
use super::reporter::Reporter;
use super::section::{Section, check_size};
use crate::book::{Day, Span};
use crate::catalog::{Column, Manifest, Row, audit, in_order};
use crate::fault::Fault;
use crate::model::{Id, Variant};

/// The rows of one section.
pub(super) struct LockedSection {
    pub number: usize,
    pub rows: Vec<(Option<Id>, Row)>,
}

/// A manifest's sections. Without a `section` column, each run of one variant and level is one.
pub(super) fn read(path: &Path) -> Result<Vec<LockedSection>> {
    let mut rows = Vec::new();
    for row in Manifest::open(path)? {
        let row = row?;
        rows.push((row.id()?, row));
        check_size(rows.len() as u64).with_context(|| path.display().to_string())?;
    }
    sort_by_number(&mut rows)?;

    let mut sections: Vec<LockedSection> = Vec::new();
    for (id, row) in rows {
        let stated = row.number(Column::Section);
        match sections.last_mut() {
            Some(section) if section.goes_on_with(id, &row) => {
                section.number = stated.unwrap_or(section.number);
                section.rows.push((id, row));
            }
            _ => sections.push(LockedSection { number: stated.unwrap_or(sections.len() + 1), rows: vec![(id, row)] }),
        }
    }
    Ok(sections)
}

/// Puts the rows in the book's order, since a spreadsheet may have sorted them, or fails if that order is in doubt.
fn sort_by_number(rows: &mut [(Option<Id>, Row)]) -> Result<()> {
    let number = |row: &Row| row.number::<usize>(Column::Number);
    let is_in_place = |(place, (_, row)): (usize, &(_, Row))| number(row).is_none_or(|number| number == place);
    if (1..).zip(&*rows).all(is_in_place) {
        return Ok(());
    }
    rows.sort_by_key(|(_, row)| number(row));
    if let Some((_, row)) = rows.iter().find(|(_, row)| number(row).is_none()) {
        bail!("{row}: `number` is blank or not a number, so the puzzle's place in the book is unknown; fill it in");
    }
    for ((id, row), (next_id, next)) in rows.iter().zip(&rows[1..]) {
        let is_same_puzzle = id == next_id && row.value(Column::Puzzle) == next.value(Column::Puzzle);
        ensure!(
            number(row) != number(next) || is_same_puzzle,
            "{next}: `number` is the same as in {row}, so the book's order is unknown; give each puzzle its own"
        );
    }
    Ok(())
}

impl LockedSection {
    /// Whether a row with this id belongs here. A cell that was emptied does not split a section.
    fn goes_on_with(&self, id: Option<Id>, row: &Row) -> bool {
        let kind = |id: Option<Id>| id.map(|id| (id.variant, id.level));
        let mixes_kinds = |row: &Row| {
            let choice = row.value(Column::Choice).map(RecordedChoice::new);
            choice.is_some_and(|it| it.lists_ids() || it.span().is_some())
        };
        let (first_id, first) = &self.rows[0];
        let ours = self.rows.iter().find_map(|(_, row)| row.number::<usize>(Column::Section));
        let is_stated_same = ours.zip(row.number::<usize>(Column::Section)).map(|(ours, theirs)| ours == theirs);
        match is_stated_same {
            Some(false) => false,
            _ if kind(*first_id) == kind(id) => true,
            Some(true) => mixes_kinds(first) || mixes_kinds(row),
            None => mixes_kinds(first) && mixes_kinds(row),
        }
    }

    /// The variant of each row, but for a damaged one, which [`Self::remake`] reports.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.rows.iter().filter_map(|(id, row)| id.map(|id| id.variant).or_else(|| Some(row.puzzle().ok()??.variant())))
    }

    fn choice_cells(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(|(_, row)| row.value(Column::Choice))
    }

    pub fn choices(&self) -> impl Iterator<Item = RecordedChoice> {
        self.choice_cells().map(RecordedChoice::new)
    }

    /// The days that the section's `choice` names, if it names any.
    pub fn span(&self) -> Option<Span> {
        self.choices().find_map(|choice| choice.span())
    }

    /// The `date` of each row, or else the first row that has none in the form that gridpress writes.
    pub fn typed_dates(&self) -> Result<Vec<Date>, &Row> {
        let typed = |row: &Row| Some(row.value(Column::Date)?.parse::<Day>().ok()?.0);
        self.rows.iter().map(|(_, row)| typed(row).ok_or(row)).collect()
    }

    /// The day of each row, if the section has days.
    ///
    /// A spreadsheet rewrites dates in a form that can be read two ways, and then the days that `choice` names stand in.
    fn dates(&self) -> Result<Vec<Date>> {
        // In any other section, a column of that name is the user's own.
        let Some(span) = self.span() else { return Ok(Vec::new()) };
        let odd = match self.typed_dates() {
            Ok(dates) => return Ok(dates),
            Err(odd) => odd,
        };
        ensure!(
            span.count() == self.rows.len() as u64,
            "{odd}: the puzzle's day is unknown, since its section has {} rows for the {} days of {span}; \
             restore the rows, or write each `date` as in 2027-01-31",
            self.rows.len(),
            span.count()
        );
        Ok(span.dates().collect())
    }

    pub fn remake(&self, step_limit: u64, reporter: &Reporter) -> Result<Section> {
        let (mut records, mut faults) = (Vec::new(), Vec::new());
        for (row, audit) in in_order(&self.rows, |(_, row)| (row, audit(row, step_limit))) {
            let audit = audit?;
            faults.extend(audit.faults.iter().map(|fault| format!("{row}: {fault}")));
            records.extend(audit.record);
            (reporter.tick)();
        }
        ensure!(
            faults.is_empty(),
            Fault(format!(
                "the manifest disagrees with its puzzles; restore or remove these rows:\n{}",
                faults.join("\n")
            ))
        );
        // A cell that was typed over must not hide the technique.
        let needs = self.choices().find_map(|choice| choice.needs());
        let choice = self.choice_cells().find(|cell| RecordedChoice::new(cell).needs() == needs).unwrap_or_default();
        Ok(Section { number: self.number, choice: choice.to_owned(), needs, records, dates: self.dates()? })
    }
}
