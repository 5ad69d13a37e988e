//! Filling a book's sections, so that no puzzle comes twice.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::lock::Kept;
use super::reporter::{Reporter, some_of};
use super::section::{Section, check_size};
use super::{brought, lock};
use crate::book::{BookFile, SectionFile, Source};
use crate::catalog::{Choice, Likeness, Manifest, Pick, Reason, Record, Shelf, Tally};
use crate::language::counted;

pub(crate) struct Gatherer<'a> {
    /// For proving a puzzle from elsewhere.
    pub step_limit: u64,
    pub reporter: Reporter<'a>,
}

impl Gatherer<'_> {
    /// The book's sections, keeping those of the manifest at `lock` whose choice has not changed.
    pub fn gather(&self, book: &BookFile, lock: Option<&Path>) -> Result<Vec<Section>> {
        let sources = book.sections.iter().map(SectionFile::source).collect::<Result<Vec<_>>>()?;
        let read = |(source, section): (&Source, &SectionFile)| match source {
            Source::Recipe(_) => Ok(Vec::new()),
            Source::File(path) => brought::read_entries(path, section.variant),
        };
        let entries = sources.iter().zip(&book.sections).map(read).collect::<Result<Vec<_>>>()?;
        let made = sources.iter().filter_map(|source| match source {
            Source::Recipe(choice) => Some(choice.variant),
            Source::File(_) => None,
        });
        book.symbols.check_all(made.chain(entries.iter().flatten().map(|entry| entry.puzzle.variant())))?;
        let mut shelf = shelf_of_exclusions(book)?;
        let least = |source: &Source| match *source {
            Source::Recipe(choice @ Choice { pick: Pick::Seeds(_), .. }) => {
                choice.estimate().saturating_sub(shelf.exclusions())
            }
            Source::Recipe(choice) => choice.estimate(),
            Source::File(_) => 0,
        };
        check_size(sources.iter().map(least).fold(0, u64::saturating_add))?;

        let Kept { sections: mut kept, brought: locked } = match lock {
            Some(path) => lock::keep_unchanged(path, &sources, &mut shelf, self.step_limit, &self.reporter)?,
            None => Kept { sections: vec![None; sources.len()], brought: HashMap::new() },
        };
        // Counts go last, since only they can make way for another section's puzzles.
        let is_count =
            |index: &usize| matches!(sources[*index], Source::Recipe(Choice { pick: Pick::Count { .. }, .. }));
        let (counts, fixed): (Vec<_>, Vec<_>) =
            (0..sources.len()).filter(|&index| kept[index].is_none()).partition(is_count);
        for index in fixed.into_iter().chain(counts) {
            kept[index] = Some(match &sources[index] {
                Source::Recipe(choice) => self.choose(*choice, &mut shelf)?,
                Source::File(path) => {
                    let (entries, section) = (&entries[index], &book.sections[index]);
                    brought::records(path, entries, section, &locked, &mut shelf, self.step_limit, &self.reporter)?
                }
            });
            check_size(kept.iter().flatten().map(|records| records.len() as u64).sum())?;
        }

        let sections = (1..).zip(sources).zip(kept.into_iter().flatten()).map(|((number, source), records)| {
            let (choice, needs) = match source {
                Source::Recipe(Choice { pick, .. }) => (pick.to_string(), pick.demand().needs),
                Source::File(_) => ("file".to_owned(), None),
            };
            Section { number, choice, needs, records, dates: Vec::new() }
        });
        let sections: Vec<_> = sections.filter(|section| !section.records.is_empty()).collect();
        ensure!(
            !sections.is_empty(),
            "the book has no puzzles: no seed is offered, or all are excluded; give a wider range, or use --count"
        );
        self.warn_of_strays(&sections);
        self.warn_of_disguises(&sections, &shelf);
        Ok(sections)
    }

    /// The sections of a manifest, exactly as they were.
    pub fn remake(&self, book: &BookFile, manifest: &Path) -> Result<Vec<Section>> {
        let remake = |section: &lock::LockedSection| section.remake(self.step_limit, &self.reporter);
        let locked = lock::read(manifest)?;
        book.symbols.check_all(locked.iter().flat_map(lock::LockedSection::variants))?;
        let sections = locked.iter().map(remake).collect::<Result<Vec<_>>>()?;
        let mut shelf = shelf_of_exclusions(book)?;
        let records = (1..).zip(sections.iter().flat_map(|section| &section.records));
        for (number, record) in records.clone() {
            let place = format_args!("{}: puzzle {number}", manifest.display());
            match shelf.take(record) {
                Err(Reason::Excluded) => bail!("{place} is in an excluded manifest; remove its row, or the exclusion"),
                Err(reason) => (self.reporter.note)(format!("warning: {place} is {reason}, and is printed again")),
                Ok(()) => {}
            }
        }
        self.reporter.warn_of_trials(records.map(|(number, record)| (format!("puzzle {number}"), record)));
        self.warn_of_strays(&sections);
        self.warn_of_disguises(&sections, &shelf);
        Ok(sections)
    }

    fn choose(&self, choice: Choice, shelf: &mut Shelf) -> Result<Vec<Record>> {
        let (mut records, mut passed_over, mut tally) = (Vec::new(), Vec::new(), Tally::default());
        for (id, outcome) in shelf.walk(choice) {
            match outcome {
                Ok(record) => {
                    records.push(record);
                    (self.reporter.tick)();
                }
                Err(reason) => {
                    passed_over.push(id.seed);
                    tally.add(reason);
                }
            }
        }
        choice.check_filled(records.len(), &tally)?;

        let mut note = format!("{} {}: {}", choice.variant, choice.level, counted(records.len() as u64, "puzzle"));
        if tally.total() > 0 {
            note += &format!("; {} passed over ({tally})", counted(tally.total(), "seed"));
        }
        match choice.pick {
            Pick::Count { .. } => records.sort_by_key(|record| record.rating.effort),
            Pick::Seeds(_) if passed_over.is_empty() => {}
            Pick::Seeds(_) => note += &format!(": {}", some_of(passed_over.iter().map(u64::to_string))),
        }
        (self.reporter.note)(note);
        self.reporter.warn_of_trials(records.iter().filter_map(|record| Some((record.id()?.to_string(), record))));
        Ok(records)
    }

    /// A row that was put into a manifest by hand may not need the technique that its section practises.
    fn warn_of_strays(&self, sections: &[Section]) {
        let records = sections.iter().flat_map(|section| section.records.iter().map(|record| (section.needs, record)));
        for (number, (needs, record)) in (1..).zip(records) {
            let hardest = record.rating.hardest;
            if let Some(needs) = needs.filter(|&needs| needs != hardest) {
                (self.reporter.note)(format!("warning: puzzle {number} needs {hardest}, and its section {needs}"));
            }
        }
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
                (self.reporter.note)(format!(
                    "warning: puzzle {number} is {first} turned, mirrored or relabelled: {puzzle}"
                ));
            }
        }
    }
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
