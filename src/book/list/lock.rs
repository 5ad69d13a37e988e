//! A manifest as the record of a book: its sections made again, and kept while their choice stands.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::reporter::Reporter;
use super::section::{Section, check_size};
use crate::book::Source;
use crate::catalog::{Choice, Column, Demand, Manifest, Pick, Record, Row, Shelf, audit, in_order};
use crate::fault::Fault;
use crate::language::counted;
use crate::model::{Id, Puzzle, Variant};

/// The rows of one section.
pub(super) struct LockedSection {
    number: usize,
    rows: Vec<(Option<Id>, Row)>,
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
            Some(section) if section.goes_on_with(id, stated) => {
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
    /// Whether a row with this id and `section` belongs here. A cell that was emptied does not split a section.
    fn goes_on_with(&self, id: Option<Id>, section: Option<usize>) -> bool {
        let kind = |id: Option<Id>| id.map(|id| (id.variant, id.level));
        let ours = self.rows.iter().find_map(|(_, row)| row.number::<usize>(Column::Section));
        kind(self.rows[0].0) == kind(id) && ours.zip(section).is_none_or(|(ours, theirs)| ours == theirs)
    }

    /// The variant of each row, but for a damaged one, which [`Self::remake`] reports.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.rows.iter().filter_map(|(id, row)| id.map(|id| id.variant).or_else(|| Some(row.puzzle().ok()??.variant())))
    }

    fn choice(&self) -> Option<&str> {
        self.choices().next()
    }

    fn choices(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(|(_, row)| row.value(Column::Choice))
    }

    /// Whether these rows were picked by `choice`. Without a `choice` column, whether they could have been.
    fn answers(&self, choice: Choice) -> bool {
        let ids = || self.rows.iter().filter_map(|(id, _)| *id);
        // What a level asks differs between releases, so only the user's own demand is tested.
        let could_meet = |demand: Demand| {
            let mut ratings = self.rows.iter().filter_map(|(_, row)| row.rating());
            demand == Demand::default()
                || ratings.all(|rating| demand.judge(choice.variant, choice.level, rating).is_ok())
        };
        let could_be = match choice.pick {
            Pick::Count { count, from_seed, demand } => {
                self.rows.len() == count && ids().all(|id| id.seed >= from_seed) && could_meet(demand)
            }
            Pick::Seeds(_) => false,
        };
        // One cell that was typed over, or spaced otherwise, must not unlock the section.
        let wanted = choice.pick.to_string();
        let is_wanted = |cell: &str| cell.to_lowercase().split_whitespace().eq(wanted.split_whitespace());
        let is_recorded = self.choices().any(is_wanted);
        ids().next().is_some_and(|id| (id.variant, id.level) == (choice.variant, choice.level))
            && if self.choice().is_some() { is_recorded } else { could_be }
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
        let choice =
            self.choices().find(|cell| Demand::technique_in(cell).is_some()).or(self.choice()).unwrap_or_default();
        Ok(Section {
            number: self.number,
            choice: choice.to_owned(),
            needs: Demand::technique_in(choice),
            records,
            dates: Vec::new(),
        })
    }
}

/// What a book takes from its manifest.
pub(super) struct Kept {
    /// For each source, the puzzles that the manifest holds for it, wherever its section stood.
    pub sections: Vec<Option<Vec<Record>>>,
    /// The rows of puzzles from elsewhere. Their files are read again, but they keep their ratings.
    pub brought: HashMap<Puzzle, Row>,
}

pub(super) fn keep_unchanged(
    path: &Path,
    sources: &[Source],
    shelf: &mut Shelf,
    step_limit: u64,
    reporter: &Reporter,
) -> Result<Kept> {
    let remedy = || format!("cannot keep the puzzles of {} (--choose-again starts afresh)", path.display());
    let mut locked = read(path).with_context(remedy)?;
    let mut keep = |source: &Source| {
        let Source::Recipe(choice) = *source else { return Ok(None) };
        let Some(index) = locked.iter().position(|section| section.answers(choice)) else { return Ok(None) };
        let records = locked.remove(index).remake(step_limit, reporter).with_context(remedy)?.records;
        let name = format!("{} {}", choice.variant, choice.level);
        if records.iter().any(|record| shelf.excludes(record)) {
            (reporter.note)(format!(
                "warning: {name} is chosen again, since {} has puzzles that are excluded",
                path.display()
            ));
            return Ok(None);
        }
        let records: Vec<_> = records.into_iter().filter(|record| shelf.take(record).is_ok()).collect();
        match choice.pick {
            Pick::Count { count, .. } => {
                ensure!(records.len() == count, "{}: it has {} of the {count} {name} puzzles", remedy(), records.len());
            }
            Pick::Seeds(seeds) => {
                let kept: HashSet<_> = records.iter().filter_map(Record::id).collect();
                let others = seeds.ids(choice.variant, choice.level).filter(|id| !kept.contains(id));
                let missing = shelf.count_available(others) as u64;
                if missing > 0 {
                    let missing = counted(missing, "offered seed");
                    (reporter.note)(format!(
                        "warning: {name} lacks {missing} of {seeds}; --choose-again takes them all"
                    ));
                }
            }
        }
        (reporter.note)(format!("{name}: {} kept from {}", counted(records.len() as u64, "puzzle"), path.display()));
        Ok(Some(records))
    };
    let sections = sources.iter().map(&mut keep).collect::<Result<_>>()?;
    let without_id = locked.into_iter().flat_map(|section| section.rows).filter(|(id, _)| id.is_none());
    let brought = without_id.filter_map(|(_, row)| Some((row.puzzle().ok()??, row))).collect();
    Ok(Kept { sections, brought })
}
