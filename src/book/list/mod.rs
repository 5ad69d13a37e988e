//! Gathering each section's puzzles: from the lock, from seeds, or from the user's files.

mod lock;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{BookFile, SectionFile, Source};
use crate::catalog::{Choice, Likeness, Manifest, Pick, Reason, Record, Shelf, Tally, in_order, prove};
use crate::fault::Fault;
use crate::files;
use crate::formats::{self, Entry, Item, NO_PUZZLE};
use crate::language::counted;
use crate::logic::Technique;

const MOST_PUZZLES: usize = 5000;
/// The most seeds or puzzles that one note names.
const MOST_NAMED: usize = 20;

/// A section's puzzles, in order. There is at least one.
pub(crate) struct Section {
    /// Its place among the book file's sections, from 1.
    pub number: usize,
    /// How the puzzles were picked, as the manifest records it.
    pub choice: String,
    pub records: Vec<Record>,
}

pub(crate) struct Gatherer<'a> {
    pub step_limit: u64,
    /// Called for each puzzle that is ready.
    pub tick: &'a dyn Fn(),
    /// Tells the user what happened.
    pub note: &'a dyn Fn(String),
}

pub(super) fn check_size(puzzles: u64) -> Result<()> {
    ensure!(
        puzzles <= MOST_PUZZLES as u64,
        "the book would hold {puzzles} puzzles or more, and the limit is 5,000; split it into volumes, or use `gridpress export`"
    );
    Ok(())
}

impl Gatherer<'_> {
    /// The book's sections, keeping those of the manifest at `lock` whose choice has not changed.
    pub fn gather(&self, book: &BookFile, lock: Option<&Path>) -> Result<Vec<Section>> {
        let sources = book.sections.iter().map(SectionFile::source).collect::<Result<Vec<_>>>()?;
        let mut shelf = shelf_of_exclusions(book)?;
        let least = |source: &Source| match *source {
            Source::Recipe(choice @ Choice { pick: Pick::Seeds(_), .. }) => {
                choice.estimate().saturating_sub(shelf.exclusions())
            }
            Source::Recipe(choice) => choice.estimate(),
            Source::File(_) => 0,
        };
        check_size(sources.iter().map(least).fold(0, u64::saturating_add))?;

        let mut kept = match lock {
            Some(path) => lock::keep_unchanged(self, path, &sources, &mut shelf)?,
            None => vec![None; sources.len()],
        };
        // Counts go last, since only they can make way for another section's puzzles.
        let is_count =
            |index: &usize| matches!(sources[*index], Source::Recipe(Choice { pick: Pick::Count { .. }, .. }));
        let (counts, fixed): (Vec<_>, Vec<_>) =
            (0..sources.len()).filter(|&index| kept[index].is_none()).partition(is_count);
        for index in fixed.into_iter().chain(counts) {
            kept[index] = Some(match &sources[index] {
                Source::Recipe(choice) => self.choose(*choice, &mut shelf)?,
                Source::File(path) => self.read_puzzles(path, &book.sections[index], &mut shelf)?,
            });
            check_size(kept.iter().flatten().map(|records| records.len() as u64).sum())?;
        }

        let sections = (1..).zip(sources).zip(kept.into_iter().flatten()).map(|((number, source), records)| {
            let choice = if let Source::Recipe(choice) = source { choice.pick.to_string() } else { "file".to_owned() };
            Section { number, choice, records }
        });
        let sections: Vec<_> = sections.filter(|section| !section.records.is_empty()).collect();
        ensure!(
            !sections.is_empty(),
            "the book has no puzzles: no seed is offered, or all are excluded; give a wider range, or use --count"
        );
        self.warn_of_disguises(&sections, &shelf);
        Ok(sections)
    }

    /// The sections of a manifest, exactly as they were.
    pub fn remake(&self, book: &BookFile, manifest: &Path) -> Result<Vec<Section>> {
        let sections = lock::read(manifest)?.iter().map(|held| held.remake(self)).collect::<Result<Vec<_>>>()?;
        let mut shelf = shelf_of_exclusions(book)?;
        let records = (1..).zip(sections.iter().flat_map(|section| &section.records));
        for (number, record) in records.clone() {
            let place = format_args!("{}: puzzle {number}", manifest.display());
            match shelf.take(record) {
                Err(Reason::Excluded) => bail!("{place} is in an excluded manifest; remove its row, or the exclusion"),
                Err(reason) => (self.note)(format!("warning: {place} is {reason}, and is printed again")),
                Ok(()) => {}
            }
        }
        self.warn_of_trials(records.map(|(number, record)| (format!("puzzle {number}"), record)));
        self.warn_of_disguises(&sections, &shelf);
        Ok(sections)
    }

    fn choose(&self, choice: Choice, shelf: &mut Shelf) -> Result<Vec<Record>> {
        let Choice { variant, level, pick } = choice;
        let chosen = shelf.choose(choice, self.tick);
        let found = chosen.records.len();
        if let Pick::Count { count, from_seed } = pick {
            ensure!(
                found == count,
                "the seeds from {from_seed} run out after {found} of {count} {variant} {level} puzzles; start from a lower seed"
            );
        }

        let tally: Tally = chosen.passed_over.iter().map(|&(_, reason)| reason).collect();
        let mut note = format!("{variant} {level}: {}", counted(found as u64, "puzzle"));
        if tally.total() > 0 {
            note += &format!("; {} passed over ({tally})", counted(tally.total(), "seed"));
            if matches!(pick, Pick::Seeds(_)) {
                note += &format!(": {}", some_of(chosen.passed_over.iter().map(|(seed, _)| seed.to_string())));
            }
        }
        (self.note)(note);
        self.warn_of_trials(chosen.records.iter().filter_map(|record| Some((record.id()?.to_string(), record))));
        Ok(chosen.records)
    }

    fn read_puzzles(&self, path: &Path, section: &SectionFile, shelf: &mut Shelf) -> Result<Vec<Record>> {
        let entries = read_entries(path)?;
        let step_limit = self.step_limit;
        let proved = in_order(&entries, |entry| {
            let setter = entry.setter.clone().or(section.setter.clone());
            prove(&entry.puzzle, step_limit).map(|verified| Record::outside(verified, section.level, setter))
        });
        let (mut records, mut faults) = (Vec::new(), Vec::new());
        for (entry, record) in entries.iter().zip(proved) {
            let place = place(path, entry.line);
            if let Some(variant) = section.variant.filter(|&variant| variant != entry.puzzle.variant()) {
                bail!(
                    "{place}: this is a {} puzzle, not {variant}; remove --variant, or the section's `variant`",
                    entry.puzzle.variant()
                );
            }
            if let Some(rules) = &entry.rules {
                (self.note)(format!("{place}: check that the book's rules match the setter's: {rules:?}"));
            }
            let solution_fault =
                record.as_ref().ok().and_then(|record| entry.solution_fault(record.verified.solution()));
            for warning in entry.shading_note().into_iter().chain(solution_fault.as_deref()) {
                (self.note)(format!("warning: {place}: {warning}"));
            }
            match record.map(|record| (shelf.take(&record), record)) {
                Ok((Ok(()), record)) => records.push((place, record)),
                Ok((Err(reason), _)) => (self.note)(format!("warning: {place}: left out: {reason}")),
                Err(why) => faults.push(format!("{place}: {why}")),
            }
            (self.tick)();
        }
        ensure!(
            faults.is_empty(),
            Fault(format!("only unique puzzles can be printed; mend or remove these:\n{}", faults.join("\n")))
        );
        (self.note)(format!("{}: {}", path.display(), counted(records.len() as u64, "puzzle")));
        self.warn_of_trials(records.iter().map(|(place, record)| (format!("[{place}]"), record)));
        Ok(records.into_iter().map(|(_, record)| record).collect())
    }

    /// Only people disguise a puzzle, so a book that is all from seeds is not searched.
    fn warn_of_disguises(&self, sections: &[Section], shelf: &Shelf) {
        let records = || sections.iter().flat_map(|section| &section.records);
        if records().all(|record| record.id().is_some()) {
            return;
        }
        let excluded = shelf.excluded_puzzles().map(|puzzle| (Likeness::of(puzzle), (None, puzzle)));
        let mut first_seen: HashMap<_, _> = excluded.collect();
        for (number, record) in (1..).zip(records()) {
            let puzzle = record.puzzle();
            let (first, original) = *first_seen.entry(Likeness::of(puzzle)).or_insert((Some(number), puzzle));
            if original != puzzle {
                let first = first.map_or("an excluded puzzle".to_owned(), |first| format!("puzzle {first}"));
                (self.note)(format!("warning: puzzle {number} is {first} turned, mirrored or relabelled: {puzzle}"));
            }
        }
    }

    fn warn_of_trials<'a>(&self, named: impl Iterator<Item = (String, &'a Record)>) {
        let names: Vec<_> =
            named.filter(|(_, record)| record.rating.hardest == Technique::Trial).map(|(name, _)| name).collect();
        if !names.is_empty() {
            (self.note)(format!("warning: these need a trial, which is a guess: {}", some_of(names.into_iter())));
        }
    }
}

fn place(path: &Path, line: usize) -> String {
    format!("{}, line {line}", path.display())
}

/// A file's puzzles, or else everything in it that cannot be read.
fn read_entries(path: &Path) -> Result<Vec<Entry>> {
    let (mut entries, mut errors) = (Vec::new(), Vec::new());
    let mut first_id = None;
    for item in formats::read(files::open_text(path)?).take(MOST_PUZZLES + 1) {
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

fn shelf_of_exclusions(book: &BookFile) -> Result<Shelf> {
    let mut shelf = Shelf::default();
    for path in &book.exclude {
        for row in Manifest::open(path).context("cannot exclude")? {
            shelf.exclude(&row?)?;
        }
    }
    Ok(shelf)
}

fn some_of(names: impl ExactSizeIterator<Item = String>) -> String {
    let more = names.len().saturating_sub(MOST_NAMED);
    let list = names.take(MOST_NAMED).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{list} and {more} more") } else { list }
}
