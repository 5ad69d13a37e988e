//! A section from a file of the user's own puzzles.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{Gatherer, MOST_PUZZLES, check_size};
use crate::book::SectionFile;
use crate::catalog::{Reason, Record, Row, Shelf, in_order, prove};
use crate::diagnostic::{Diagnostic, Fault, Place};
use crate::files;
use crate::formats::{self, Entry, Item, NO_PUZZLE};
use crate::language::counted;
use crate::model::{Puzzle, Variant};

impl Gatherer<'_> {
    /// The file's `entries`, proved and rated, but for those that `shelf` refuses. A `locked` one keeps its rating.
    pub(super) fn brought(
        &self,
        path: &Path,
        entries: &[Entry],
        section: &SectionFile,
        locked: &HashMap<Puzzle, &Row>,
        shelf: &mut Shelf,
    ) -> Result<Vec<Record>> {
        let proved = in_order(entries, |entry| {
            let setter = entry.setter.clone().or(section.setter.clone());
            let mut record = Record::outside(prove(&entry.puzzle, self.step_limit)?, section.level, setter);
            if let Some(row) = locked.get(&entry.puzzle) {
                record.restore(row, section.level);
            }
            Ok::<_, String>(record)
        });
        let (mut records, mut faults) = (Vec::new(), Vec::new());
        for (entry, record) in entries.iter().zip(proved) {
            let tell =
                |diagnostic: Diagnostic| self.reporter.report(diagnostic.in_file(path).at(Place::Line(entry.line)));
            if let Some(rules) = &entry.rules {
                tell(Diagnostic::note(format!("check that the book's rules match the setter's: {rules:?}")));
            }
            let solution_fault =
                record.as_ref().ok().and_then(|record| entry.solution_fault(record.verified.solution()));
            entry.shading_note().into_iter().chain(solution_fault.as_deref()).map(Diagnostic::warning).for_each(tell);
            match record.map(|record| (shelf.take(&record), record)) {
                Ok((Ok(()), record)) => records.push(record),
                Ok((Err(Reason::Rejected), _)) => {}
                Ok((Err(reason), _)) => {
                    tell(Diagnostic::warning(format!("this puzzle is left out, since it is {reason}")))
                }
                Err(why) => faults.push(format!("{}: {why}", place(path, entry.line))),
            }
            self.reporter.tick();
        }
        ensure!(
            faults.is_empty(),
            Fault(format!("only unique puzzles can be printed; mend or remove these:\n{}", faults.join("\n")))
        );
        self.reporter.note(format_args!("took {} from {}", counted(records.len() as u64, "puzzle"), path.display()));
        Ok(records)
    }
}

fn place(path: &Path, line: usize) -> String {
    format!("{}, line {line}", path.display())
}

/// A file's puzzles, or else everything in it that cannot be read.
pub(super) fn read_entries(path: &Path, variant: Option<Variant>) -> Result<Vec<Entry>> {
    let (mut entries, mut errors) = (Vec::new(), Vec::new());
    let mut first_id = None;
    for item in formats::read(files::open_text(path)?, variant).take(MOST_PUZZLES + 1) {
        match item {
            Ok(Item::Puzzle(entry)) => match check_printable(&entry) {
                Ok(()) => entries.push(entry),
                Err(error) => errors.push(format!("{}: {error}", place(path, entry.line))),
            },
            Ok(Item::Id { line, id }) => first_id = first_id.or(Some((line, id))),
            Err(error) => errors.push(format!("{}: {error}", place(path, error.line))),
        }
    }
    if let Some((line, id)) = first_id {
        errors.push(format!(
            "{}: {id} is an id, and a book takes puzzles from a file only as written out; \
             `gridpress show {} --format code` writes their codes",
            place(path, line),
            path.display()
        ));
    }
    ensure!(errors.is_empty(), errors.join("\n"));
    ensure!(!entries.is_empty(), "{} {NO_PUZZLE}", path.display());
    check_size(entries.len() as u64)?;
    Ok(entries)
}

fn check_printable(entry: &Entry) -> Result<()> {
    ensure!(
        entry.puzzle.cells().contains(&None),
        "the grid is full, so it is a solution and no puzzle; remove it, or put it right after its puzzle"
    );
    Ok(entry.check_names()?)
}
