//! A book file with the flags applied, and getting its puzzles.

use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use crate::book::{BookFile, Changes, Gatherer, Section, SectionFile, join_exclusions, remembered_exclusions};
use crate::catalog::Pick;
use crate::output::{Claim, Outputs};

pub(super) struct Plan {
    pub book: BookFile,
    pub pdf: PathBuf,
    pub manifest: PathBuf,
    pub file: Option<PathBuf>,
    pub from_manifest: Option<PathBuf>,
    /// The files that the book file and the flags name, but for the manifests that give the puzzles.
    pub inputs: Vec<PathBuf>,
    /// The manifests that `--exclude` names now, and the book's record of those that it named before.
    pub flagged_exclusions: Vec<PathBuf>,
    pub choose_again: bool,
    pub step_limit: u64,
}

/// A book's puzzles, and the files besides its manifest that record them.
pub(super) struct Gathered {
    pub sections: Vec<Section>,
    pub files: Vec<(Claim, Vec<u8>)>,
}

impl Plan {
    /// Like [`Self::gather`], for a run that writes the manifest, and so must remember what was excluded.
    pub fn gather_to_build(&self, outputs: &Outputs, console: &Console) -> Result<Gathered> {
        let (record, mut files) = (remembered_exclusions(&self.manifest), Vec::new());
        if self.file.is_some() && self.flagged_exclusions.iter().any(|path| *path != record) {
            files.push((outputs.file(&record)?, join_exclusions(&self.flagged_exclusions)?));
        }
        let sections = self.gather(console)?;
        self.warn_of_common_seeds(console)?;
        if !files.is_empty() {
            console.note(format_args!(
                "later builds keep the excluded puzzles out too, while {} is there",
                record.display()
            ));
        }
        Ok(Gathered { sections, files })
    }

    /// The book's sections. It tells the user how they differ from those that were built.
    pub fn gather(&self, console: &Console) -> Result<Vec<Section>> {
        let sections = self.list(console)?;
        self.tell_of_changes(&sections, console);
        Ok(sections)
    }

    pub fn list(&self, console: &Console) -> Result<Vec<Section>> {
        let add_estimate = |sum: u64, section: &SectionFile| sum.checked_add(section.source().ok()?.estimate()?);
        let total = self.book.sections.iter().try_fold(0, add_estimate).filter(|_| self.from_manifest.is_none());
        console.start("Making puzzles", total);
        console.reporting(|reporter| {
            let gatherer = Gatherer { step_limit: self.step_limit, reporter };
            match &self.from_manifest {
                Some(manifest) => gatherer.remake(&self.book, manifest),
                None => gatherer.gather(&self.book, self.lock().filter(|_| !self.choose_again).as_deref()),
            }
        })
    }

    pub fn tell_of_changes(&self, sections: &[Section], console: &Console) {
        // Only `--choose-again` and `--from-manifest` get here with a lock that cannot be read.
        if let Some(lock) = self.lock()
            && let Ok(Some(changes)) = Changes::since(&lock, sections)
        {
            console.note(format_args!("puzzles changed since {}: {changes}", lock.display()));
        }
    }

    /// The book file's own manifest, or, for one that was only ever built under another name, the manifest of that name.
    fn lock(&self) -> Option<PathBuf> {
        [self.book.manifest()?, self.manifest.clone()].into_iter().find(|lock| lock.exists())
    }

    fn warn_of_common_seeds(&self, console: &Console) -> Result<()> {
        let mut searches = self.book.sections.iter().filter_map(|section| section.source().ok()?.search());
        let starts_at_first = self.from_manifest.is_none() && searches.any(|(seed, _)| seed <= Pick::FIRST_SEED);
        if starts_at_first && self.book.press()?.rules.bound {
            console.warn(
                "this book starts at seed 1, so other people's books may have the same puzzles and cover; \
                 unless it is already published, give it a large `from_seed` (or --from-seed) of your own",
            );
        }
        Ok(())
    }
}
