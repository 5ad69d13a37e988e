//! One change to a built book's list, which leaves every other puzzle as it is.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::places::{Filler, Place};
use super::{Background, Section, warn_of_trials};
use crate::book::{Amendment, Book, PuzzleName, Source};
use crate::catalog::{Choice, Pick, Reason, Record, Shelf};
use crate::diagnostic::Reporter;
use crate::model::Id;
use crate::offer::generate;
use crate::text::with_article;

/// Numbers are those of the book as it was built.
pub(crate) enum Edit {
    Reject { replace: Vec<usize>, drop: Vec<usize> },
    Substitute { number: usize, id: Id },
    Move { number: usize, to: usize },
}

/// A puzzle's section, and its place there, both from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    section: usize,
    place: usize,
}

struct Editor<'a> {
    sections: &'a mut [Section],
    /// One for each of `sections`.
    sources: Vec<Source>,
    shelf: Shelf,
    amendments: Vec<Amendment>,
}

impl Edit {
    /// Changes the book's `sections`, and returns what must change in its file for the next build to agree.
    pub fn apply(
        self,
        book: &Book,
        background: &Background,
        sections: &mut [Section],
        reporter: &dyn Reporter,
    ) -> Result<Vec<Amendment>> {
        let sources =
            sections.iter().map(|section| book.sections[section.number - 1].source()).collect::<Result<_>>()?;
        let mut editor = Editor { sections, sources, shelf: background.shelf(book)?, amendments: Vec::new() };
        for record in editor.sections.iter().flat_map(|section| &section.records) {
            editor.shelf.take(record)?;
        }
        background.exclude_days(&mut editor.shelf);
        let before: Vec<Vec<_>> = editor.sections.iter().map(names).collect();
        match self {
            Self::Reject { replace, drop } => editor.reject(&replace, &drop, reporter)?,
            Self::Substitute { number, id } => editor.substitute(number, id, reporter)?,
            Self::Move { number, to } => editor.shift(number, to)?,
        }
        editor.note_lists(&before);

        // Each cover keeps its puzzle, whatever number that has now.
        let after: Vec<_> = editor.sections.iter().flat_map(names).collect();
        let editions = book.editions.iter().map(|(name, keys)| (Some(name.to_owned()), keys));
        for (edition, keys) in editions.chain([(None, book)]) {
            let Some(old) = keys.cover.puzzle.map(|number| number.0) else { continue };
            let on_cover = old.checked_sub(1).and_then(|index| before.iter().flatten().nth(index));
            let new =
                after.iter().position(|name| Some(name) == on_cover).map_or(old.min(after.len()), |index| index + 1);
            editor.amendments.extend((new != old).then_some(Amendment::CoverPuzzle { edition, number: new }));
        }
        Ok(editor.amendments)
    }
}

fn names(section: &Section) -> Vec<PuzzleName> {
    section.records.iter().map(PuzzleName::of).collect()
}

impl Editor<'_> {
    fn spots(&self) -> impl Iterator<Item = Spot> {
        let places = |(section, it): (usize, &Section)| (0..it.records.len()).map(move |place| Spot { section, place });
        self.sections.iter().enumerate().flat_map(places)
    }

    fn find(&self, number: usize) -> Result<Spot> {
        number.checked_sub(1).and_then(|index| self.spots().nth(index)).with_context(|| {
            format!("the book has no puzzle {number}; give a number from 1 to {}", self.spots().count())
        })
    }

    fn record(&self, spot: Spot) -> &Record {
        &self.sections[spot.section].records[spot.place]
    }

    fn reject(&mut self, replace: &[usize], drop: &[usize], reporter: &dyn Reporter) -> Result<()> {
        let mut numbers = [replace, drop].concat();
        numbers.sort();
        if let Some(pair) = numbers.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!("puzzle {} is named twice; name it once", pair[0]);
        }
        for &number in &numbers {
            self.amendments.push(Amendment::Reject(PuzzleName::of(self.record(self.find(number)?))));
        }
        let replaced = replace.iter().map(|&number| self.find_replaceable(number)).collect::<Result<Vec<_>>>()?;
        let dropped = drop.iter().map(|&number| self.find_undated(number, "dropped")).collect::<Result<Vec<_>>>()?;

        for (section, (Section { records, number, .. }, source)) in
            self.sections.iter_mut().zip(&self.sources).enumerate()
        {
            let place_of = |(place, record)| match (Spot { section, place }) {
                spot if dropped.contains(&spot) => None,
                spot if replaced.contains(&spot) => Some(Place::Vacated(record)),
                _ => Some(Place::Filled(record)),
            };
            let places: Vec<_> = records.drain(..).enumerate().filter_map(place_of).collect();
            ensure!(!places.is_empty(), emptied(*number));
            *records = Filler { source, shelf: &mut self.shelf, reporter }.fill(places)?;
        }
        Ok(())
    }

    fn substitute(&mut self, number: usize, id: Id, reporter: &dyn Reporter) -> Result<()> {
        let spot = self.find_replaceable(number)?;
        let record =
            Record::of_id(id, generate(id).map_err(|why| anyhow!("{id} gives no puzzle ({why}); give another id"))?);
        self.check_suits(&record, spot, "; give an id of that kind, or list the section's puzzles under `ids`")?;
        match self.shelf.take(&record) {
            Ok(()) => {}
            Err(Reason::Repeat) => {
                let twin = self.spots().take_while(|&spot| self.record(spot).puzzle() != record.puzzle()).count() + 1;
                bail!("{id} is already in the book, as puzzle {twin}; give another id, or move that puzzle")
            }
            Err(Reason::Rejected) => {
                bail!("{id} was rejected; give another id, or take it off `rejected` in the book file")
            }
            Err(reason) => bail!("{id} is {reason}; give another id"),
        }
        warn_of_trials([(id.to_string(), &record)].into_iter(), reporter);
        self.amendments.push(Amendment::Reject(PuzzleName::of(self.record(spot))));
        self.sections[spot.section].records[spot.place] = record;
        Ok(())
    }

    /// The puzzle joins the section of the one that has the number `to`.
    fn shift(&mut self, number: usize, to: usize) -> Result<()> {
        let (from, target) = (self.find_undated(number, "moved")?, self.find_undated(to, "moved")?);
        self.find_replaceable(number).and(self.find_replaceable(to))?;
        let mut place = target.place;
        if from.section != target.section {
            let source = &self.sections[from.section];
            let first = number - from.place;
            let remedy = format!("; puzzle {number} can move among {first} to {}", first + source.records.len() - 1);
            self.check_suits(self.record(from), target, &remedy)?;
            ensure!(source.records.len() > 1, emptied(source.number));
            // The puzzles between close the gap, so the one at `to` has moved up.
            place += usize::from(from < target);
        }
        let record = self.sections[from.section].records.remove(from.place);
        self.sections[target.section].records.insert(place, record);
        Ok(())
    }

    fn find_replaceable(&self, number: usize) -> Result<Spot> {
        let spot = self.find(number)?;
        if let Source::File(path) = &self.sources[spot.section] {
            bail!("puzzle {number} comes from {}, so here it can only be dropped; change that file", path.display());
        }
        Ok(spot)
    }

    fn find_undated(&self, number: usize, verb: &str) -> Result<Spot> {
        let spot = self.find(number)?;
        if let Some(date) = self.sections[spot.section].dates.get(spot.place) {
            bail!("puzzle {number} is that of {date}, and no day can be {verb}; replace it instead");
        }
        Ok(spot)
    }

    /// Only a list of ids takes any puzzle. Other sections are headed by their kind.
    fn check_suits(&self, record: &Record, spot: Spot, remedy: &str) -> Result<()> {
        let kind = |record: &Record| with_article(format_args!("{} {}", record.variant(), record.level()));
        let (given, wanted) = (kind(record), kind(self.record(spot)));
        let takes_any = matches!(self.sources[spot.section], Source::Ids(_));
        ensure!(takes_any || given == wanted, "that place is for {wanted} puzzle, and not {given} one{remedy}");
        Ok(())
    }

    /// Notes the new count or ids of each section that differs from `before`.
    fn note_lists(&mut self, before: &[Vec<PuzzleName>]) {
        for ((section, source), before) in self.sections.iter_mut().zip(&mut self.sources).zip(before) {
            let index = section.number - 1;
            match source {
                Source::Recipe(Choice { pick: Pick::Count { count, .. }, .. }) if *count != section.records.len() => {
                    *count = section.records.len();
                    self.amendments.push(Amendment::Count { section: index, count: *count });
                    section.choice = source.to_string();
                }
                Source::Ids(_) if names(section) != *before => {
                    let ids = section.records.iter().filter_map(Record::id).collect();
                    self.amendments.push(Amendment::Ids { section: index, ids });
                }
                Source::Recipe(_) | Source::Days(_) | Source::Ids(_) | Source::File(_) => {}
            }
        }
    }
}

fn emptied(section: usize) -> String {
    format!("section {section} would have no puzzle left; remove its [[section]] from the book file")
}
