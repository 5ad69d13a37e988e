//! What a book keeps from its manifest: which locked puzzles go into which places of which section.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::lock::{self, LockedSection};
use super::places::Place;
use super::recorded::RecordedChoice;
use super::reporter::Reporter;
use crate::book::{Days, SectionFile, Source};
use crate::catalog::{Choice, Demand, Pick, Record, Row, Shelf};
use crate::language::counted;
use crate::model::{Id, Puzzle};

/// A manifest that is being shared out among a book's sections.
pub(super) struct Keeper<'a> {
    path: &'a Path,
    locked: Vec<LockedSection>,
    step_limit: u64,
    reporter: &'a Reporter<'a>,
}

/// The rows of puzzles that the user lists. The list is read again, but they keep their ratings.
#[derive(Default)]
pub(super) struct ListedRows<'a> {
    pub by_id: HashMap<Id, &'a Row>,
    pub by_puzzle: HashMap<Puzzle, &'a Row>,
}

/// How well a locked section answers to a section of the book file, the best first.
#[derive(Clone, Copy, PartialEq)]
enum Match {
    Unchanged,
    Moved,
    Resized,
}

impl<'a> Keeper<'a> {
    pub fn open(path: &'a Path, step_limit: u64, reporter: &'a Reporter<'a>) -> Result<Self> {
        Ok(Self { path, locked: lock::read(path).with_context(|| remedy(path))?, step_limit, reporter })
    }

    pub fn listed_rows(&self) -> ListedRows<'_> {
        let mut listed = ListedRows::default();
        for (id, row) in self.locked.iter().flat_map(|section| &section.rows) {
            match id {
                Some(id) => listed.by_id.extend([(*id, row)]),
                None => listed.by_puzzle.extend(row.puzzle().ok().flatten().map(|puzzle| (puzzle, row))),
            }
        }
        listed
    }

    /// For each source, its places, if the manifest has puzzles for it. An inherited count becomes the locked one.
    pub fn keep(
        &self,
        stated: &[SectionFile],
        sources: &mut [Source],
        shelf: &mut Shelf,
    ) -> Result<Vec<Option<Vec<Place>>>> {
        let partners = self.pair(sources);
        let keep = |((source, partner), stated): ((&mut Source, Option<&LockedSection>), &SectionFile)| {
            let places = match (source, partner) {
                (Source::Recipe(choice), Some(locked)) => {
                    self.keep_section(locked, choice, stated.is_inherited, shelf)?
                }
                (Source::Days(days), _) => self.keep_days(days, shelf)?,
                _ => Vec::new(),
            };
            Ok(Some(places).filter(|places| places.iter().any(|place| matches!(place, Place::Filled(_)))))
        };
        sources.iter_mut().zip(partners).zip(stated).map(keep).collect::<Result<_>>().with_context(|| remedy(self.path))
    }

    /// The locked section of each source. Good matches go first, so that one of two like sections can change its count.
    fn pair(&self, sources: &[Source]) -> Vec<Option<&LockedSection>> {
        let (mut partners, mut free) = (vec![None; sources.len()], Vec::from_iter(&self.locked));
        for wanted in [Match::Unchanged, Match::Moved, Match::Resized] {
            for ((number, source), partner) in (1..).zip(sources).zip(&mut partners) {
                if let (Source::Recipe(choice), None) = (source, &partner) {
                    let is_match = |locked: &&LockedSection| match wanted {
                        Match::Unchanged => locked.number == number && answers(locked, *choice, false),
                        Match::Moved => answers(locked, *choice, false),
                        Match::Resized => answers(locked, *choice, true),
                    };
                    *partner = free.iter().position(is_match).map(|index| free.remove(index));
                }
            }
        }
        partners
    }

    fn keep_section(
        &self,
        locked: &LockedSection,
        choice: &mut Choice,
        is_inherited: bool,
        shelf: &mut Shelf,
    ) -> Result<Vec<Place>> {
        let mut records = locked.remake(self.step_limit, self.reporter)?.records;
        let mut seen = HashSet::new();
        records.retain(|record| seen.insert(record.id()));
        let name = format!("{} {}", choice.variant, choice.level);

        let mut wanted = records.len();
        if let Pick::Count { count, .. } = &mut choice.pick {
            // Rows that were lost must not pass for a change of count.
            let recorded = locked.choices().find_map(|choice| choice.count()).unwrap_or(records.len());
            ensure!(
                [recorded, *count].contains(&records.len()),
                "it has {} of the {recorded} {name} puzzles",
                records.len()
            );
            if is_inherited {
                *count = records.len();
            }
            wanted = *count;
        }
        // A lower count loses the excluded puzzles first, and then the last ones.
        while records.len() > wanted {
            let excluded = records.iter().rposition(|record| shelf.refusal(record).is_some());
            records.remove(excluded.unwrap_or(records.len() - 1));
        }
        let mut places: Vec<_> = records.into_iter().map(|record| place_of(record, shelf)).collect();
        places.resize_with(wanted, || Place::Empty(choice.variant, choice.level));
        self.tell(&name, &places);
        Ok(places)
    }

    /// A day keeps its puzzle while its kind and the search stay the same, whichever section it was in.
    fn keep_days(&self, days: &Days, shelf: &mut Shelf) -> Result<Vec<Place>> {
        let wanted = RecordedChoice::new(&days.to_string());
        let overlaps = |choice: RecordedChoice| {
            choice.span().is_some_and(|span| span.overlaps(days.span)) && choice.has_terms_of(&wanted)
        };
        let mut by_date = HashMap::new();
        for locked in &self.locked {
            if locked.choices().any(overlaps) {
                let section = locked.remake(self.step_limit, self.reporter)?;
                by_date.extend(section.dates.into_iter().zip(section.records));
            } else if let (None, Ok(dates)) = (locked.span(), locked.typed_dates()) {
                // Losing the `choice` column must not unlock the days.
                by_date.extend(dates.into_iter().zip(locked.remake(self.step_limit, self.reporter)?.records));
            }
        }
        let places = days.schedule().map(|(date, (variant, level))| match by_date.remove(&date) {
            Some(record) if (record.variant(), record.level()) == (variant, level) => place_of(record, shelf),
            _ => Place::Empty(variant, level),
        });
        let places: Vec<_> = places.collect();
        self.tell(&format!("days {}", days.span), &places);
        Ok(places)
    }

    fn tell(&self, name: &str, places: &[Place]) {
        let kept = places.iter().filter(|place| matches!(place, Place::Filled(_))).count() as u64;
        if kept > 0 {
            (self.reporter.note)(format!("{name}: {} kept from {}", counted(kept, "puzzle"), self.path.display()));
        }
        let refused = places.iter().filter(|place| matches!(place, Place::Vacated(_))).count() as u64;
        if refused > 0 {
            let refused = counted(refused, "puzzle");
            (self.reporter.note)(format!(
                "warning: {name}: replacing {refused}, now excluded, rejected or listed in `ids`"
            ));
        }
    }
}

fn remedy(path: &Path) -> String {
    format!("cannot keep the puzzles of {} (--choose-again starts afresh)", path.display())
}

fn place_of(record: Record, shelf: &mut Shelf) -> Place {
    if shelf.take(&record).is_ok() { Place::Filled(record) } else { Place::Vacated(record) }
}

/// Whether these rows were picked by `choice`. Without a `choice` column, whether they could have been.
fn answers(locked: &LockedSection, choice: Choice, any_count: bool) -> bool {
    let ids = || locked.rows.iter().filter_map(|(id, _)| *id);
    if ids().next().is_none_or(|id| (id.variant, id.level) != (choice.variant, choice.level)) {
        return false;
    }
    if locked.choices().next().is_some() {
        // One cell that was typed over must not unlock the section.
        let wanted = RecordedChoice::new(&choice.pick.to_string());
        let is_resized =
            |recorded: &RecordedChoice| any_count && recorded.count().is_some() && recorded.has_terms_of(&wanted);
        return locked.choices().any(|recorded| recorded == wanted || is_resized(&recorded));
    }
    let Pick::Count { count, from_seed, demand } = choice.pick else { return false };
    // What a level asks differs between releases, so only the user's own demand is tested.
    let mut ratings = locked.rows.iter().filter_map(|(_, row)| row.rating());
    let could_meet =
        demand == Demand::default() || ratings.all(|it| demand.judge(choice.variant, choice.level, it).is_ok());
    (any_count || locked.rows.len() == count) && ids().all(|id| id.seed >= from_seed) && could_meet
}
