//! A manifest as the lock on a book's puzzles: its sections in order, how each was chosen, and their puzzles made again.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use time::Date;

use super::{Gatherer, Section, check_size};
use crate::book::{Calendar, Day, PuzzleName, SectionFile};
use crate::catalog::{Column, Manifest, Record, Row, audit, in_order};
use crate::diagnostic::{Action, Diagnostic, Fault};
use crate::model::{Id, Variant};

pub(crate) struct Lock {
    pub path: PathBuf,
    pub(super) sections: Vec<LockedSection>,
    /// The section of each row and its index there, in the book's order. Sections that share their dates take turns.
    order: Vec<(usize, usize)>,
}

/// The rows of one section.
pub(super) struct LockedSection {
    pub number: usize,
    pub rows: Vec<(Option<Id>, Row)>,
    /// The section of the book file that chose them, as far as that is known.
    pub stated: Option<SectionFile>,
    /// All of `stated` is known, from the record of the build. The `choice` column tells nothing of the pages.
    pub is_recorded: bool,
}

/// What tells the rows of one dated section from those of the others with which it may take turns.
#[derive(PartialEq, Eq, Hash)]
enum DatedSection {
    Number(usize),
    Choice(String),
}

impl DatedSection {
    fn of(row: &Row) -> Option<Self> {
        let choice = dated_choice(row);
        let is_dated = choice.is_some() || row.value(Column::Choice).is_none() && row.value(Column::Date).is_some();
        row.number(Column::Section).filter(|_| is_dated).map(Self::Number).or(choice.map(Self::Choice))
    }
}

/// The row's `choice` as gridpress wrote it, if that names days.
fn dated_choice(row: &Row) -> Option<String> {
    let section = SectionFile::of_choice(row.value(Column::Choice)?).filter(SectionFile::is_dated)?;
    Some(section.source().ok()?.to_string())
}

impl Lock {
    pub fn read(path: &Path) -> Result<Self> {
        Self::new(path, Manifest::open(path)?)
    }

    /// Without a `section` column, each run of one variant and level is a section.
    pub fn new(path: &Path, manifest: Manifest) -> Result<Self> {
        let mut rows = Vec::new();
        for row in manifest {
            let row = row?;
            rows.push((row.id()?, row));
            check_size(rows.len() as u64).with_context(|| path.display().to_string())?;
        }
        sort_by_number(&mut rows)?;

        let (mut sections, mut order) = (Vec::<LockedSection>::new(), Vec::new());
        let mut dated = HashMap::new();
        for (id, row) in rows {
            let (stated, mark) = (row.number(Column::Section), DatedSection::of(&row));
            let latest = order.last().map(|&(index, _): &(usize, _)| index);
            let known = mark.as_ref().and_then(|mark| dated.get(mark).copied());
            let index = known.or(latest.filter(|&index| sections[index].goes_on_with(id, &row))).unwrap_or_else(|| {
                let number = sections.len() + 1;
                sections.push(LockedSection { number, rows: Vec::new(), stated: None, is_recorded: false });
                number - 1
            });
            dated.extend(mark.map(|mark| (mark, index)));
            let section = &mut sections[index];
            order.push((index, section.rows.len()));
            section.number = stated.unwrap_or(section.number);
            section.rows.push((id, row));
        }
        for section in &mut sections {
            section.stated = section.chosen_by();
        }
        Ok(Self { path: path.to_owned(), sections, order })
    }

    /// What to say before the reason why the manifest at `path` cannot serve as a lock.
    pub fn cannot_keep(path: &Path) -> Diagnostic {
        Diagnostic::error(format!("cannot keep the puzzles of {}", path.display())).action(Action::ChooseAgain)
    }

    /// Completes each section's description from the record of a build, which had these `sections` and this manifest.
    ///
    /// The user may have changed the manifest since, so a section is known by any puzzle that it still has.
    pub fn describe(&mut self, built: &Self, sections: &[SectionFile]) {
        let built_ids = built.sections.iter().flat_map(|section| section.ids().map(|id| (id, section.number)));
        let numbers: HashMap<_, _> = built_ids.collect();
        for locked in &mut self.sections {
            let Some(recorded) = locked.ids().find_map(|id| sections.get(numbers.get(&id)?.checked_sub(1)?)) else {
                continue;
            };
            let agrees = |stated: &SectionFile| match (stated.source(), recorded.source()) {
                (Ok(ours), Ok(theirs)) => ours.has_terms_of(&theirs) && ours.estimate() == theirs.estimate(),
                _ => false,
            };
            if locked.stated.as_ref().is_none_or(agrees) {
                (locked.stated, locked.is_recorded) = (Some(recorded.clone()), true);
            }
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &(Option<Id>, Row)> {
        self.order.iter().map(|&(section, row)| &self.sections[section].rows[row])
    }

    /// Its puzzles, in the book's order. A damaged code is left out here, and refused where its puzzle is made again.
    pub fn names(&self) -> Vec<PuzzleName> {
        let name =
            |(id, row): &(Option<Id>, Row)| id.map(PuzzleName::Id).or_else(|| row.puzzle().ok()?.map(PuzzleName::Code));
        self.rows().filter_map(name).collect()
    }

    /// Each section's number, and the section of a book file that would choose it, if that is known.
    pub fn stated(&self) -> impl Iterator<Item = (usize, Option<&SectionFile>)> {
        // Of sections that take turns, the one with the first date comes first in the manifest.
        let mut stated = Vec::from_iter(self.sections.iter().map(|section| (section.number, section.stated.as_ref())));
        stated.sort_by_key(|&(number, _)| number);
        stated.into_iter()
    }

    /// Whether a section has fewer rows than it was built with.
    pub fn lacks_rows(&self) -> bool {
        let built_rows = |section: &LockedSection| section.count().or(section.calendar().map(|it| it.count() as usize));
        self.sections.iter().any(|section| built_rows(section).is_some_and(|built| section.rows.len() < built))
    }

    /// The days whose puzzles it knows, with those puzzles in the book's order.
    pub fn days(&self) -> BTreeMap<Date, Vec<PuzzleName>> {
        let dates = Vec::from_iter(self.sections.iter().map(|section| section.dates().unwrap_or_default()));
        let mut days = BTreeMap::<_, Vec<_>>::new();
        for (&(section, row), (id, _)) in self.order.iter().zip(self.rows()) {
            if let Some((&date, id)) = dates[section].get(row).zip(*id) {
                days.entry(date).or_default().push(PuzzleName::Id(id));
            }
        }
        days
    }
}

/// The puzzles of these rows, made and proved again, with the ratings that the rows have recorded.
pub(super) fn remake<'a>(rows: impl IntoIterator<Item = &'a Row>, gatherer: &Gatherer) -> Result<Vec<Record>> {
    let (mut records, mut faults) = (Vec::new(), Vec::new());
    for (row, audit) in in_order(rows, |row| (row, audit(row, gatherer.step_limit))) {
        let audit = audit?;
        faults.extend(audit.faults.iter().map(|fault| format!("{row}: {fault}")));
        records.extend(audit.record);
        gatherer.reporter.tick();
    }
    ensure!(
        faults.is_empty(),
        Fault(format!("the manifest disagrees with its puzzles; restore or remove these rows:\n{}", faults.join("\n")))
    );
    Ok(records)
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
            let choice = row.value(Column::Choice).and_then(SectionFile::of_choice);
            choice.is_some_and(|it| it.ids.is_some() || it.is_dated())
        };
        let (first_id, first) = &self.rows[0];
        let ours = self.rows.iter().find_map(|(_, row)| row.number::<usize>(Column::Section));
        let is_stated_same = ours.zip(row.number::<usize>(Column::Section)).map(|(ours, theirs)| ours == theirs);
        match is_stated_same {
            Some(false) => false,
            None if dated_choice(first).zip(dated_choice(row)).is_some_and(|(ours, theirs)| ours != theirs) => false,
            _ if kind(*first_id) == kind(id) => true,
            Some(true) => mixes_kinds(first) || mixes_kinds(row),
            None => mixes_kinds(first) && mixes_kinds(row),
        }
    }

    /// The variant of each row, but for a damaged one, which [`Self::remake`] reports.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.rows.iter().filter_map(|(id, row)| id.map(|id| id.variant).or_else(|| Some(row.puzzle().ok()??.variant())))
    }

    fn ids(&self) -> impl Iterator<Item = Id> {
        self.rows.iter().filter_map(|(id, _)| *id)
    }

    /// The first `choice` cell that can be read, so that one which was typed over does not unlock the section.
    fn choice(&self) -> Option<(&str, SectionFile)> {
        let mut cells = self.rows.iter().filter_map(|(_, row)| row.value(Column::Choice));
        cells.find_map(|cell| Some((cell, SectionFile::of_choice(cell)?)))
    }

    /// The section that the `choice` column and the ids describe.
    fn chosen_by(&self) -> Option<SectionFile> {
        let (_, mut section) = self.choice()?;
        if let Some(ids) = &mut section.ids {
            *ids = self.ids().map(Into::into).collect();
        } else if section.is_dated() {
            section.set_schedule(self.ids().map(|id| (id.variant, id.level)).collect());
        } else if let Some(id) = self.ids().next() {
            (section.variant, section.level) = (Some(id.variant), Some(id.level));
        }
        Some(section)
    }

    /// The count that it was built with.
    pub fn count(&self) -> Option<usize> {
        self.stated.as_ref()?.source().ok()?.count()
    }

    fn calendar(&self) -> Option<Calendar> {
        self.stated.as_ref()?.calendar().ok()?
    }

    /// The `date` of each row, or else the first row that has none in the form that gridpress writes.
    pub fn typed_dates(&self) -> Result<Vec<Date>, &Row> {
        let typed = |row: &Row| Some(row.value(Column::Date)?.parse::<Day>().ok()?.0);
        self.rows.iter().map(|(_, row)| typed(row).ok_or(row)).collect()
    }

    /// The day of each row, if the section has days.
    ///
    /// A spreadsheet rewrites dates in a form that can be read two ways, and then the days that `choice` names stand in.
    pub fn dates(&self) -> Result<Vec<Date>> {
        // In any other section, a column of that name is the user's own.
        let Some(calendar) = self.calendar() else { return Ok(Vec::new()) };
        let odd = match self.typed_dates() {
            Ok(dates) => return Ok(dates),
            Err(odd) => odd,
        };
        ensure!(
            calendar.count() == self.rows.len() as u64,
            "{odd}: the puzzle's day is unknown, since its section has {} rows for the {} puzzles of {calendar}; \
             restore the rows, or write each `date` as in 2027-01-31",
            self.rows.len(),
            calendar.count()
        );
        Ok(calendar.dates().collect())
    }

    /// The section exactly as it was.
    pub fn remake(&self, gatherer: &Gatherer) -> Result<Section> {
        let (choice, stated) = self.choice().unwrap_or_default();
        Ok(Section {
            number: self.number,
            choice: choice.to_owned(),
            needs: stated.needs,
            hardest: stated.hardest,
            records: remake(self.rows.iter().map(|(_, row)| row), gatherer)?,
            dates: self.dates()?,
            is_continuation: false,
        })
    }
}
