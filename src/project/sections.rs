//! Settling a book's sections and the seed at which they start, so that a built book does not change unasked.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use super::Request;
use super::record::BuildRecord;
use super::series::Series;
use crate::book::{Book, BookFile, Lock, SectionFile, Source, Whole, continued};
use crate::catalog::Pick;
use crate::diagnostic::{Diagnostic, Reporter};
use crate::files;

/// Clear of the seeds that everyone uses, and short enough to print in an id.
pub(crate) const OWN_SEEDS: Range<u64> = 1_000_000..999_000_000;

/// What is known of a volume's last build.
#[derive(Clone, Copy)]
pub(super) struct Past<'a> {
    pub record: &'a BuildRecord,
    pub lock: Option<&'a Lock>,
    pub file: Option<&'a BookFile>,
}

/// Gives `book` all of its sections, each with its first seed. It returns whether they come from the volume before.
pub(super) fn settle(book: &mut Book, request: &Request, series: &Series, past: Option<Past>) -> Result<bool> {
    let inherits = book.sections.is_empty() && !series.earlier.is_empty();
    if let Some(file) = request.file.as_ref().filter(|_| inherits) {
        let before = sections_of_last(series);
        book.sections = inherited(&continued(&before, &series.ids()), past);
        ensure!(
            before.is_empty() || !book.sections.is_empty(),
            Diagnostic::error("the volume before it lists its puzzles, and they cannot be used again")
                .in_file(&file.path)
                .remedy("give this one a [[section]]")
        );
    }
    let stated = request.file.as_ref().and_then(|file| file.own.from_seed).map(|seed| seed.0);
    let has_bound_edition = book.editions.iter().any(|(_, edition)| edition.printer.rules().bound);
    let start = match stated.or_else(|| past?.start(book)).or(book.from_seed.map(|seed| seed.0)) {
        Some(start) => start,
        None if book.press()?.rules.bound || has_bound_edition => start_from_names(book),
        None => Pick::FIRST_SEED,
    };
    request.overrides.apply_to_sections(book);
    book.from_seed = Some(Whole(start));
    for section in book.sections.iter_mut().filter(|section| section.searches()) {
        section.from_seed.get_or_insert(Whole(start));
    }
    Ok(inherits && request.overrides.selection.is_empty())
}

/// The sections of the last of the earlier volumes.
fn sections_of_last(series: &Series) -> Vec<SectionFile> {
    series.earlier.iter().fold(Vec::new(), |before, volume| match &volume.file.own.sections[..] {
        [] => {
            let lock = volume.stored.lock().ok().flatten();
            inherited(
                &continued(&before, &[]),
                Some(Past { record: &volume.stored.record, lock: lock.as_ref(), file: Some(&volume.file) }),
            )
        }
        own => own.to_vec(),
    })
}

/// The sections of a volume that states none. Once it is built, only their look still follows the `continued` ones.
fn inherited(continued: &[SectionFile], past: Option<Past>) -> Vec<SectionFile> {
    let Some(built) = past.and_then(|past| past.inherited_sections(continued)) else { return continued.to_vec() };
    let restyled = |(index, section): &(usize, SectionFile)| {
        // A title that another section had is not new: the earlier volume's sections have changed places.
        let has_moved = |now: &SectionFile| {
            now.title.is_some() && now.title != section.title && built.iter().any(|(_, other)| other.title == now.title)
        };
        match continued.get(*index).filter(|now| is_same_kind(now, section) && !has_moved(now)) {
            Some(now) => section.with_look_of(now),
            None => section.clone(),
        }
    };
    built.iter().map(restyled).collect()
}

fn is_same_kind(one: &SectionFile, other: &SectionFile) -> bool {
    match (one.source(), other.source()) {
        (Ok(Source::Recipe(one)), Ok(Source::Recipe(other))) => {
            (one.variant, one.level) == (other.variant, other.level)
        }
        _ => one.is_dated() && other.is_dated(),
    }
}

impl Past<'_> {
    /// Where the path of a recorded section leads.
    fn path_of(self, recorded: Option<&Path>) -> Option<PathBuf> {
        Some(files::folder_of(&self.file?.path).join(recorded?))
    }

    /// The sections that it was built with, if those were inherited, each with its index. A seed that was the book's
    /// is left to the book again, so that the volume's own `from_seed` can still change it.
    fn inherited_sections(self, continued: &[SectionFile]) -> Option<Vec<(usize, SectionFile)>> {
        if let Some(list) = self.record.list.as_ref().filter(|list| !list.sections.is_empty()) {
            let unseeded = |section: &SectionFile| SectionFile {
                from_seed: section.from_seed.filter(|seed| Some(seed.0) != self.record.start),
                // No book file names this picture any more, so its removal must not stop the build.
                picture: self.path_of(section.picture.as_deref()).filter(|path| path.exists()),
                ..section.clone()
            };
            return list.is_inherited.then(|| list.sections.iter().map(unseeded).enumerate().collect());
        }
        // With no record, the manifest tells all but which seeds were a section's own, and a cycle longer than its days.
        let from_manifest = |(number, stated): (usize, Option<&SectionFile>)| {
            let (index, mut section) = (number.checked_sub(1)?, stated.filter(|stated| !stated.is_listed())?.clone());
            section.from_seed.take_if(|seed| continued.iter().all(|now| now.from_seed != Some(*seed)));
            if let Some(SectionFile { variant, level, cycle, .. }) = continued.get(index).cloned() {
                let with_cycle = SectionFile { variant, level, cycle, ..section.clone() };
                if section.is_dated() && schedule(&with_cycle) == schedule(&section) {
                    section = with_cycle;
                }
            }
            Some((index, section))
        };
        self.lock?.stated().map(from_manifest).collect()
    }

    /// The seed at which the book was built. With no record, it is one in the manifest that no section states.
    fn start(self, book: &Book) -> Option<u64> {
        if self.record.start.is_some() {
            return self.record.start;
        }
        let seeds = Vec::from_iter(self.lock?.stated().filter_map(|(_, stated)| stated?.from_seed));
        let usual = book.from_seed.unwrap_or(Whole(Pick::FIRST_SEED));
        let is_unstated = |seed: &&Whole<u64>| book.sections.iter().all(|section| section.from_seed != Some(**seed));
        seeds.iter().find(|&&seed| seed == usual).or(seeds.iter().find(is_unstated)).map(|seed| seed.0)
    }
}

fn schedule(section: &SectionFile) -> Option<Vec<impl PartialEq + use<>>> {
    if let Ok(Source::Days(days)) = section.source() { Some(days.schedule().collect::<Vec<_>>()) } else { None }
}

/// A start that differs between books, and is the same for one book on every machine.
fn start_from_names(book: &Book) -> u64 {
    let [title, author] = [&book.title, &book.author].map(|name| name.as_deref().unwrap_or_default().trim());
    let digest = Sha256::digest(format!("{title}\0{author}"));
    let number = u64::from_be_bytes(*digest.first_chunk().expect("a digest has 32 bytes"));
    OWN_SEEDS.start + number % (OWN_SEEDS.end - OWN_SEEDS.start)
}

/// Warns if a book for a printer starts where other people's books start too.
pub(super) fn warn_of_common_start(book: &Book, reporter: &dyn Reporter) -> Result<()> {
    let nameless = start_from_names(&Book::default());
    let mut starts = book.sections.iter().filter_map(|section| Some(section.source().ok()?.search()?.0));
    let Some(start) = starts.find(|&start| start <= Pick::FIRST_SEED || start == nameless) else { return Ok(()) };
    if book.press()?.rules.bound {
        let why = if start == nameless {
            "it was first built with no title and no author"
        } else {
            "its search for puzzles starts at number 1, as theirs do"
        };
        let cause = format!("other people's books may have the same puzzles and cover as this one, since {why}");
        let remedy =
            "unless it is already published, set `from_seed` to a large number of your own, which gives other puzzles";
        reporter.report(Diagnostic::warning(cause).remedy(remedy).key("from_seed"));
    }
    Ok(())
}
