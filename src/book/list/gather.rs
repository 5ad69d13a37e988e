//! Filling a book's sections, so that no puzzle comes twice.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::places::{Filler, Place};
use super::{DayLog, Lock, Section, brought, check_size, warn_of_trials};
use crate::book::{Book, PuzzleName, SectionFile, Source};
use crate::catalog::{Choice, Likeness, Manifest, Pick, Reason, Record, Row, Shelf, in_order};
use crate::diagnostic::{Action, Diagnostic, MendedBy, Reporter};
use crate::language::counted;
use crate::model::{Id, Puzzle};
use crate::offer::generate;

pub(crate) struct Gatherer<'a> {
    /// For proving a puzzle from elsewhere.
    pub step_limit: u64,
    pub reporter: &'a dyn Reporter,
}

/// The lock's rows, for puzzles that the user lists. The list is read again, but they keep their ratings.
#[derive(Default)]
struct ListedRows<'a> {
    by_id: HashMap<Id, &'a Row>,
    by_puzzle: HashMap<Puzzle, &'a Row>,
}

impl<'a> ListedRows<'a> {
    fn of(lock: &'a Lock) -> Self {
        let mut listed = Self::default();
        for (id, row) in lock.rows() {
            match id {
                Some(id) => listed.by_id.extend([(*id, row)]),
                None => listed.by_puzzle.extend(row.puzzle().ok().flatten().map(|puzzle| (puzzle, row))),
            }
        }
        listed
    }
}

impl Gatherer<'_> {
    /// The book's sections. They keep every puzzle from before that they still ask for, in its place.
    ///
    /// What they then lack comes from the book's `former` lists before it comes from seeds.
    pub fn gather(
        &self,
        book: &Book,
        background: &Background,
        former: impl Iterator<Item = Lock>,
    ) -> Result<Vec<Section>> {
        let sources = book.sections.iter().map(SectionFile::source).collect::<Result<Vec<_>>>()?;
        let read = |(source, section): (&Source, &SectionFile)| match source {
            Source::File(path) => brought::read_entries(path, section.variant),
            Source::Recipe(_) | Source::Days(_) | Source::Ids(_) => Ok(Vec::new()),
        };
        let entries = sources.iter().zip(&book.sections).map(read).collect::<Result<Vec<_>>>()?;
        let brought = entries.iter().flatten().map(|entry| entry.puzzle.variant());
        book.symbols.check_all(sources.iter().flat_map(Source::variants).chain(brought)).mended_by("symbols")?;
        let mut shelf = background.shelf(book)?;
        let largest = (0..sources.len()).max_by_key(|&index| sources[index].estimate()).unwrap_or(0);
        check_sources(&sources, &shelf).mended_by(book.size_key(largest))?;

        // Of two sections that want one puzzle, a list has it before the lock, and the lock before a file or a range.
        let rows = background.lock.as_ref().map(ListedRows::of).unwrap_or_default();
        let mut listed = Vec::new();
        for (number, source) in (1..).zip(&sources) {
            let ids = if let Source::Ids(ids) = source { &ids[..] } else { &[] };
            listed.push(
                self.listed(ids, &rows, &mut shelf)
                    .with_context(|| format!("section {number}"))
                    .mended_by(book.size_key(number - 1))?,
            );
        }
        let mut kept = self.keep(book, &sources, background, &mut shelf)?;
        background.exclude_days(&mut shelf);
        self.recall(book, &sources, former, &mut kept, &mut shelf);
        let mut drafts = Vec::new();
        for (index, (source, listed)) in sources.iter().zip(listed).enumerate() {
            let filled = |records: Vec<Record>| records.into_iter().map(Place::Filled).collect();
            drafts.push(match (source, kept[index].take()) {
                (_, Some(places)) => {
                    self.warn_of_missing_seeds(source, &shelf);
                    places
                }
                (Source::Ids(_), None) => filled(listed),
                (Source::File(path), None) => {
                    filled(self.brought(path, &entries[index], &book.sections[index], &rows.by_puzzle, &mut shelf)?)
                }
                (&Source::Recipe(choice @ Choice { pick: Pick::Seeds(_), .. }), None) => {
                    filled(Filler { source, shelf: &mut shelf, reporter: self.reporter }.choose(choice)?)
                }
                (&Source::Recipe(Choice { variant, level, pick: Pick::Count { count, .. } }), None) => {
                    (0..count).map(|_| Place::Empty(variant, level)).collect()
                }
                (Source::Days(days), None) => {
                    days.schedule().map(|(_, (variant, level))| Place::Empty(variant, level)).collect()
                }
            });
            check_size(drafts.iter().map(|places: &Vec<_>| places.len() as u64).sum())?;
        }

        // Searches go last, since only they can make way for another section's puzzles.
        let mut sections = Vec::new();
        for ((number, source), places) in (1..).zip(&sources).zip(drafts).filter(|(_, places)| !places.is_empty()) {
            sections.push(Section {
                number,
                choice: source.to_string(),
                needs: source.search().and_then(|(_, demand)| demand.needs),
                hardest: source.search().and_then(|(_, demand)| demand.hardest),
                records: Filler { source, shelf: &mut shelf, reporter: self.reporter }
                    .fill(places)
                    .mended_by(book.size_key(number - 1))?,
                dates: if let Source::Days(days) = source { days.calendar.dates().collect() } else { Vec::new() },
                is_continuation: false,
            });
        }
        ensure!(
            !sections.is_empty(),
            "the book has no puzzles, since its seeds give none at their level or all are excluded; \
             give a wider range of `seeds`, or a `count`"
        );
        let sections = Section::in_turns(sections);
        self.warn_of_puzzles(&sections, &shelf);
        Ok(sections)
    }

    /// The sections of a manifest, exactly as they were.
    pub fn remake(&self, book: &Book, manifest: &Lock, background: &Background) -> Result<Vec<Section>> {
        book.symbols.check_all(manifest.sections.iter().flat_map(|section| section.variants()))?;
        let sections = manifest.sections.iter().map(|section| section.remake(self)).collect::<Result<Vec<_>>>()?;
        let sections = Section::in_turns(sections);
        let mut shelf = background.shelf(book)?;
        let records = (1..).zip(sections.iter().flat_map(|section| &section.records));
        for (number, record) in records {
            let place = format_args!("{}: puzzle {number}", manifest.path.display());
            match shelf.take(record) {
                Err(Reason::Excluded) => bail!("{place} is in an excluded manifest; remove its row, or the exclusion"),
                Err(reason) => self.reporter.warn(format_args!("{place} is {reason}, and is printed again")),
                Ok(()) => {}
            }
        }
        self.warn_of_puzzles(&sections, &shelf);
        Ok(sections)
    }

    fn listed(&self, ids: &[Id], locked: &ListedRows, shelf: &mut Shelf) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        for (id, made) in in_order(ids, |&id| (id, generate(id).map(|verified| Record::of_id(id, verified)))) {
            let mut record = made.map_err(|why| anyhow!("{id} gives no puzzle ({why}); take it out of `ids`"))?;
            shelf.take(&record).map_err(|reason| anyhow!("{id} is {reason}; take it out of `ids`"))?;
            if let Some(row) = locked.by_id.get(&id) {
                record.restore(row, None);
            }
            records.push(record);
            self.reporter.tick();
        }
        Ok(records)
    }

    /// A kept range may lack seeds whose exclusion has been lifted.
    fn warn_of_missing_seeds(&self, source: &Source, shelf: &Shelf) {
        let &Source::Recipe(Choice { variant, level, pick: Pick::Seeds(seeds) }) = source else { return };
        let missing = shelf.count_available(seeds.ids(variant, level)) as u64;
        if missing > 0 {
            let missing = counted(missing, "puzzle");
            let cause =
                format!("{variant} {level} keeps its earlier puzzles, and so lacks {missing} of the seeds {seeds}");
            self.reporter.report(Diagnostic::warning(cause).remedy("leave it so").action(Action::ChooseAgain));
        }
    }

    /// These warnings are about the finished list, so every build gives them, however its puzzles came there.
    fn warn_of_puzzles(&self, sections: &[Section], shelf: &Shelf) {
        let name = |number, record: &Record| record.id().map_or(format!("puzzle {number}"), |id| id.to_string());
        let records = (1..).zip(sections.iter().flat_map(|section| &section.records));
        warn_of_trials(records.map(|(number, record)| (name(number, record), record)), self.reporter);
        self.warn_of_other_techniques(sections);
        self.warn_of_disguises(sections, shelf);
    }

    /// A row that was put into a manifest by hand may not need the technique that its section practises, or may
    /// need a harder one than it allows.
    fn warn_of_other_techniques(&self, sections: &[Section]) {
        let records = sections.iter().flat_map(|section| section.records.iter().map(move |record| (section, record)));
        for (number, (section, record)) in (1..).zip(records) {
            let hardest = record.rating.hardest;
            if let Some(needs) = section.needs.filter(|&needs| needs != hardest) {
                self.reporter.warn(format_args!(
                    "the hardest step of puzzle {number} is {hardest}, but its section asks for {needs}"
                ));
            } else if let Some(most) = section.hardest.filter(|&most| most < hardest) {
                self.reporter.warn(format_args!(
                    "the hardest step of puzzle {number} is {hardest}, but its section stops at {most}"
                ));
            }
        }
    }

    /// Only people disguise a puzzle, so a book that is all from seeds is not searched.
    fn warn_of_disguises(&self, sections: &[Section], shelf: &Shelf) {
        let records = || sections.iter().flat_map(|section| &section.records);
        if records().all(|record| record.id().is_some()) {
            return;
        }
        let excluded = shelf.excluded_puzzles().map(|puzzle| (Likeness::of(puzzle), (None, puzzle, false)));
        let mut first_seen: HashMap<_, _> = excluded.collect();
        for (number, record) in (1..).zip(records()) {
            let puzzle = record.puzzle();
            let is_from_seed = record.id().is_some();
            let (first, original, was_from_seed) =
                *first_seen.entry(Likeness::of(puzzle)).or_insert((Some(number), puzzle, is_from_seed));
            // A search has said so itself if it had to take twins.
            if original != puzzle && !(is_from_seed && was_from_seed) {
                let first = first.map_or("an excluded puzzle".to_owned(), |first| format!("puzzle {first}"));
                self.reporter.warn(format_args!(
                    "puzzle {number} is a copy of {first}, turned, mirrored or with its digits swapped: {puzzle}"
                ));
            }
        }
    }
}

/// Refuses, before any puzzle is made, a book that is too large.
fn check_sources(sources: &[Source], shelf: &Shelf) -> Result<()> {
    let least = |source: &Source| match source {
        Source::Recipe(choice @ Choice { pick: Pick::Seeds(_), .. }) => {
            choice.estimate().saturating_sub(shelf.exclusions())
        }
        _ => source.estimate().unwrap_or(0),
    };
    check_size(sources.iter().map(least).fold(0, u64::saturating_add))
}

/// What a book's past and its series say about its puzzles.
#[derive(Default)]
pub(crate) struct Background {
    /// The puzzles as they were last built, which the book keeps.
    pub lock: Option<Lock>,
    pub days: DayLog,
    /// The manifests of the volumes before it.
    pub earlier_volumes: Vec<Lock>,
    /// Whatever else the other volumes of its series have had.
    pub in_series: Vec<PuzzleName>,
}

impl Background {
    /// A shelf that refuses the book's excluded manifests, the puzzles of its series, and its rejects.
    pub(super) fn shelf(&self, book: &Book) -> Result<Shelf> {
        let mut shelf = Shelf::default();
        for path in &book.exclude {
            for row in Manifest::open(path).context("cannot exclude")? {
                let row = row?;
                shelf.exclude(row.id()?, row.puzzle()?);
            }
        }
        for (id, row) in self.earlier_volumes.iter().flat_map(Lock::rows) {
            shelf.exclude(*id, row.puzzle()?);
        }
        self.in_series.iter().for_each(|name| exclude(name, &mut shelf));
        for name in &book.rejected {
            match name {
                PuzzleName::Id(id) => generate(*id).into_iter().for_each(|made| shelf.reject(made.puzzle().clone())),
                PuzzleName::Code(puzzle) => shelf.reject(puzzle.clone()),
            }
        }
        Ok(shelf)
    }

    /// Keeps the puzzle of every day on record from any other day. The book must first have taken those that it keeps.
    pub(super) fn exclude_days(&self, shelf: &mut Shelf) {
        self.days.puzzles().for_each(|name| exclude(name, shelf));
    }
}

fn exclude(name: &PuzzleName, shelf: &mut Shelf) {
    match *name {
        PuzzleName::Id(id) => shelf.exclude(Some(id), None),
        PuzzleName::Code(ref puzzle) => shelf.exclude(None, Some(puzzle.clone())),
    }
}
