//! The files of one run, which change together with the record that lists them.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Project;
use super::names::Product;
use super::record::{BuildRecord, Made};
use super::stored::Stored;
use crate::book::{PuzzleName, Section};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::files;
use crate::output::{Claim, Outputs};

pub(super) struct Delivery<'a> {
    project: &'a Project,
    outputs: &'a Outputs<'a>,
    /// The manifest and the record that are replaced.
    pub destination: Stored,
    /// Without it, the run leaves no record.
    record_claim: Option<Claim>,
    /// The record as it will be.
    pub record: BuildRecord,
    files: Vec<(Claim, Vec<u8>)>,
    pdfs: Vec<(Pdf, Vec<u8>)>,
    /// The records besides the destination's that must still be as they were read.
    consulted: Vec<&'a Stored>,
}

/// A PDF that the run has claimed.
pub(super) struct Pdf {
    pub path: PathBuf,
    claim: Claim,
}

impl Pdf {
    pub fn claim(path: &Path, outputs: &Outputs) -> Result<Self> {
        Ok(Self { path: path.to_owned(), claim: outputs.pdf(path)? })
    }
}

impl<'a> Delivery<'a> {
    /// A run that does not `need` a record goes without one where none can be written, as beside a book file on a
    /// read-only disk.
    pub fn new(project: &'a Project, outputs: &'a Outputs<'a>, destination: Stored, need: bool) -> Result<Self> {
        let record_claim = match outputs.file(&destination.record_path()) {
            Err(_) if !need => None,
            claim => Some(claim?),
        };
        let mut record = destination.record.clone();
        record.products.retain(|path, _| path.exists());
        if record.interior.is_none() {
            record.edition.clone_from(&project.request.edition);
        }
        if let Some(file) = &project.request.file {
            if record.book_file.as_ref().is_none_or(|owner| files::is_same(owner, &file.path)) {
                (record.book_file, record.title) = (Some(files::place_of(&file.path)), file.own.title.clone());
            }
            if project.series.earlier.is_empty() {
                record.sequels.clone_from(&project.series.sequels);
            }
        }
        let (files, pdfs) = (Vec::new(), Vec::new());
        let consulted = vec![&project.stored, &project.main().stored];
        Ok(Self { project, outputs, destination, record_claim, record, files, pdfs, consulted })
    }

    pub fn add(&mut self, claim: Claim, bytes: Vec<u8>) {
        self.files.push((claim, bytes));
    }

    /// The largest should be added last.
    pub fn add_pdf(&mut self, pdf: Pdf, bytes: Vec<u8>) {
        self.pdfs.push((pdf, bytes));
    }

    pub fn note_made(&mut self, product: Product, path: &Path, from: String) {
        self.record.products.insert(files::place_of(path), Made { product, from });
    }

    /// Notes that the book has now used these puzzles, and enters them in the first volume of its series.
    pub fn note_puzzles(&mut self, sections: &[Section], reporter: &dyn Reporter) {
        let project = self.project;
        let searches = project.book.sections.iter().any(|section| section.searches());
        self.record.start = project.book.from_seed.map(|seed| seed.0).filter(|_| searches);

        let built = self.record.list.as_ref().and_then(|list| list.lock(&self.destination.manifest).ok());
        let mut names = built.map_or_else(|| Section::names(sections), |lock| lock.names());
        let rejected = project.request.file.iter().flat_map(|file| &file.own.rejected);
        names.extend(self.record.days.puzzles().chain(rejected).cloned());
        self.enter_in_series(names, reporter);
    }

    fn enter_in_series(&mut self, names: Vec<PuzzleName>, reporter: &dyn Reporter) {
        let Some((first, sequels)) = self.project.series.entry(names) else { return };
        let path = first.stored.record_path();
        match self.outputs.file(&path) {
            Ok(claim) => {
                let mut record = first.stored.record.clone();
                (record.book_file, record.title) =
                    (Some(files::place_of(&first.file.path)), first.file.own.title.clone());
                record.sequels = sequels;
                self.add(claim, record.to_bytes(&path));
                self.consulted.push(&first.stored);
            }
            Err(error) => reporter.report(
                Diagnostic::warning(format!(
                    "this volume's puzzles could not be noted beside the first volume, \
                     so another volume may repeat them: {error:#}"
                ))
                .remedy("to prevent that, keep the volumes' folders side by side"),
            ),
        }
    }

    /// Replaces all of the files or none. A file of the user's that stands in a PDF's place is first set aside.
    pub fn finish(self) -> Result<()> {
        Self::finish_together(vec![self])
    }

    /// Like [`Self::finish`], for the files of a book and of its editions.
    pub fn finish_together(deliveries: Vec<Self>) -> Result<()> {
        let files = deliveries.into_iter().map(Self::into_files).collect::<Result<Vec<_>>>()?;
        Claim::write_together(files.into_iter().flatten().collect())
    }

    fn into_files(mut self) -> Result<Vec<(Claim, Vec<u8>)>> {
        if self.record_claim.is_some() {
            self.consulted.into_iter().chain([&self.destination]).try_for_each(Stored::check_unchanged)?;
        }
        for (Pdf { path, .. }, bytes) in &self.pdfs {
            let digest = files::digest(bytes);
            let is_foreign =
                files::digest_of(path).is_some_and(|found| found != digest) && !self.record.vouches_for(path);
            if is_foreign {
                self.outputs.keep_copy(path, "may have changes of your own")?;
            }
            self.record.files.insert(files::place_of(path), digest);
        }
        let record = self.record_claim.map(|claim| (claim, self.record.to_bytes(&self.destination.record_path())));
        let pdfs = self.pdfs.into_iter().map(|(pdf, bytes)| (pdf.claim, bytes));
        Ok(self.files.into_iter().chain(record).chain(pdfs).collect())
    }
}
