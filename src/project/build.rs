//! Writing a book: its interior, its manifest and its record, and whatever was made from the interior before.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::basis::Basis;
use super::delivery::{Delivery, Pdf};
use super::editions::in_edition;
use super::history::{History, Revision};
use super::names::{companion, manifest_of, owners_of, pdfs_of};
use super::printed::Printed;
use super::record::{BuildRecord, List, Purpose, Recorded};
use super::refresh::Refresh;
use super::run::Run;
use super::sections::warn_of_common_start;
use super::stored::{self, Stored};
use super::{Pages, Project};
use crate::book::{KeyValue, Section, Trim};
use crate::catalog::Manifest;
use crate::diagnostic::{Action, Diagnostic, Reporter};
use crate::files;
use crate::language::counted;
use crate::output::{Claim, Folder, FolderKind, Outputs};
use crate::render::{self, PageRange, Typesetter};

const MOST_FOLDED_SHEETS: usize = 16;
pub(super) const KEY: &str = "key";
pub(super) const BOOKLET: &str = "booklet";
/// The PDFs that can lie beside an interior, each with what it is called and the key that asks for it.
pub(super) const COMPANIONS: [(&str, &str, &str); 2] =
    [(KEY, "answer key", "separate_key"), (BOOKLET, "booklet", "booklet")];

/// The folders that a run may also write.
#[derive(Default)]
pub(crate) struct Extras {
    /// For the Typst sources, their data and their fonts.
    pub typst: Option<PathBuf>,
    /// For the pages as PNG.
    pub preview: Option<PathBuf>,
    /// The pages that the preview has. With none, it has all.
    pub preview_pages: Vec<PageRange>,
}

/// The places that a build has claimed, so that it fails at once if one could not be written.
pub(super) struct Build<'a> {
    pub project: &'a Project,
    outputs: &'a Outputs<'a>,
    reporter: &'a dyn Reporter,
    pub purpose: Purpose,
    pdf: Pdf,
    manifest: Claim,
    key: Option<Pdf>,
    booklet: Option<(Pdf, Trim)>,
    delivery: Delivery<'a>,
    sources: Option<Folder<'a>>,
    preview: Option<Folder<'a>>,
    preview_pages: Vec<PageRange>,
    /// Another book file that has the same manifest, with puzzles in it.
    co_owner: Option<PathBuf>,
}

/// An interior that has passed every check.
pub(super) struct Checked<'a> {
    pages: Pages<'a>,
    printed: Printed,
    manifest: Vec<u8>,
}

/// What is left to do and to say once a build's files are in place.
pub(super) struct Aftermath<'a> {
    project: &'a Project,
    /// It is there if the book was built under its own name.
    history: Option<History>,
    /// The number of the version that was brought back.
    undone: Option<u64>,
    notes: Vec<Diagnostic>,
    refresh: Refresh,
}

impl Project {
    /// Writes the book. If the request would give a built book other puzzles than its file does, it writes a proof.
    pub fn build(&self, extras: &Extras, reporter: &dyn Reporter) -> Result<()> {
        self.build_beside(&[], extras, reporter)
    }

    /// Writes the book and each of its editions, all with the request's overrides.
    pub fn build_with_editions(&self, reporter: &dyn Reporter) -> Result<()> {
        self.request.check_suits_editions()?;
        let editions = self.book.editions.names().map(|name| self.edition(name, &self.request.overrides, false));
        self.build_beside(&editions.collect::<Result<Vec<_>>>()?, &Extras::default(), reporter)
    }

    fn build_beside(&self, editions: &[Self], extras: &Extras, reporter: &dyn Reporter) -> Result<()> {
        let may_be_proof = self.request.is_trial && self.main().built.is_some() || self.chooses_otherwise();
        let chosen = may_be_proof.then(|| self.puzzles(reporter)).transpose()?;
        let is_proof = chosen.as_ref().is_some_and(|sections| self.main().changes(sections).is_some());
        let pdf = self.pdf_name(is_proof, reporter)?;
        let outputs = self.outputs(reporter)?;
        let mut run = Run::new(self, &outputs, reporter);
        run.add(Build::claim(self, &pdf, is_proof, extras, &outputs, reporter)?)?;
        editions.iter().filter(|_| !is_proof).try_for_each(|edition| run.add_own(edition))?;
        let sections = chosen.map_or_else(|| self.puzzles(reporter), Ok)?;
        if !is_proof {
            self.tell_of_changes(&sections, reporter);
            self.main().series.warn_of_repeats(&Section::names(&sections), reporter);
        }
        if self.main().given_list.is_none() {
            warn_of_common_start(&self.book, reporter)?;
        }
        run.write(&sections, Revision::Build)
    }

    /// Writes the book under its own name, with puzzles that have been chosen already.
    pub(super) fn rebuild(&self, sections: &[Section], revision: Revision, reporter: &dyn Reporter) -> Result<()> {
        let outputs = self.outputs(reporter)?;
        let mut run = Run::new(self, &outputs, reporter);
        run.add_own(self)?;
        run.write(sections, revision)
    }

    fn pdf_name(&self, is_proof: bool, reporter: &dyn Reporter) -> Result<PathBuf> {
        let asked = self.request.output.as_ref().unwrap_or(&self.names.pdf);
        let holds_book = self.names.is_own(asked) || files::is_same_place(&manifest_of(asked), &self.stored.manifest);
        if !(is_proof && holds_book) {
            return Ok(asked.clone());
        }
        let cause = format!("these are other puzzles than {} was built with", self.main().stored.pdf().display());
        let warning =
            Diagnostic::warning(format!("{cause}, so they go into a separate proof, and the book stays as it is"));
        if self.request.is_trial {
            reporter.report(warning.remedy("take the change back").action(self.main().step("book")));
        } else {
            let remedy = "to change the book itself, change its sections in the book file";
            ensure!(self.request.output.is_none(), Diagnostic::error(cause).remedy(remedy).action(Action::Rename));
            reporter.report(warning.remedy(remedy));
        }
        Ok(companion(asked, "proof"))
    }

    /// Refuses to take over another book file's manifest. Returns one that shares it with ours, and has puzzles in it.
    pub(super) fn co_owner(&self, pdf: &Path) -> Result<Option<PathBuf>> {
        let (manifest, request) = (manifest_of(pdf), &self.request);
        let is_ours = |owner: &PathBuf| request.file.as_ref().is_some_and(|file| files::is_same(&file.path, owner));
        let is_made_again = request.from_manifest.as_ref().is_some_and(|source| files::is_same(source, &manifest));
        let other = owners_of(&manifest).into_iter().find(|owner| !is_ours(owner));
        let Some(owner) = other.filter(|_| !is_made_again) else { return Ok(None) };
        ensure!(request.file.is_some() && self.names.is_own(pdf), belongs_to(&manifest, &owner, "book"));
        Ok(manifest.exists().then_some(owner))
    }
}

/// The refusal to run `step` on the manifest of a book file that the request does not name.
pub(super) fn belongs_to(manifest: &Path, owner: &Path, step: &'static str) -> Diagnostic {
    Diagnostic::error(format!("{} is the manifest of {}", manifest.display(), owner.display()))
        .remedy("if this is another book, give it another name")
        .action(Action::Run(step, Some(owner.to_owned())))
}

impl<'a> Build<'a> {
    pub fn claim(
        project: &'a Project,
        pdf: &Path,
        is_proof: bool,
        extras: &Extras,
        outputs: &'a Outputs<'a>,
        reporter: &'a dyn Reporter,
    ) -> Result<Self> {
        let (book, manifest) = (&project.book, manifest_of(pdf));
        if let Some(input) = project.inputs.iter().find(|input| files::is_same(input, &manifest)) {
            let cause = format!("this book reads {}, which its own manifest would replace", input.display());
            bail!(Diagnostic::error(cause).action(Action::Rename));
        }
        let beside = |role| Pdf::claim(&companion(pdf, role), outputs);
        let paper = book.booklet.then(|| book.trim.booklet_paper()).transpose()?;
        let folder = |path: &Option<PathBuf>, kind| path.as_ref().map(|path| outputs.folder(path, kind)).transpose();
        let is_stored_here = files::is_same_place(&manifest, &project.stored.manifest);
        let destination = if is_stored_here { project.stored.clone() } else { Stored::at(&manifest)? };
        project.check_may_replace(&destination)?;
        Ok(Self {
            pdf: Pdf::claim(pdf, outputs)?,
            manifest: outputs.file(&manifest)?,
            key: book.separate_key.then(|| beside(KEY)).transpose()?,
            booklet: paper.map(|paper| beside(BOOKLET).map(|pdf| (pdf, paper))).transpose()?,
            co_owner: project.co_owner(pdf)?,
            delivery: Delivery::new(project, outputs, destination, true)?,
            sources: folder(&extras.typst, FolderKind::Sources)?,
            preview: folder(&extras.preview, FolderKind::Pages)?,
            preview_pages: extras.preview_pages.clone(),
            purpose: project.purpose(pdf, is_proof),
            project,
            outputs,
            reporter,
        })
    }

    /// Does all that the book's settings can make fail, and touches no file.
    pub fn typeset<'t>(&self, typesetter: &'t Typesetter<'t>, sections: &'t [Section]) -> Result<Checked<'t>> {
        let pages = Pages::typeset(typesetter, sections, self.reporter)?;
        let printed = Printed::of(&pages)?;
        for mut warning in pages.warnings() {
            if let Some(name) = &self.project.request.edition {
                warning.cause = format!("{}: {}", in_edition(name), warning.cause);
            }
            self.reporter.report(warning);
        }
        let (manifest, manifest_path) = (pages.manifest(), &self.delivery.destination.manifest);
        if let Some(owner) = &self.co_owner {
            ensure!(
                Manifest::open(manifest_path)?.has_puzzles_of(Manifest::from_bytes("the new manifest", &manifest)?),
                "{} is also the manifest of {}, whose puzzles would change; give each book file its own `output`",
                manifest_path.display(),
                owner.display()
            );
        }
        Ok(Checked { pages, printed, manifest })
    }

    /// Gathers the build's files, and those made from them, into its delivery. `main` is the book that has the lock.
    pub fn stage(self, checked: Checked, main: &Project, revision: Revision) -> Result<(Delivery<'a>, Aftermath<'a>)> {
        let Self { project, outputs, reporter, purpose, mut delivery, .. } = self;
        let Checked { pages, printed, manifest: rows } = checked;
        let (typesetter, document, sections) = (pages.typesetter, &pages.interior.document, pages.contents.sections);
        let manifest_path = delivery.destination.manifest.clone();
        let mut notes = vec![pages.summary(&self.pdf.path, &manifest_path)?];
        if purpose == Purpose::Book
            && project.background.lock.is_some()
            && project.stored.is_restored()
            && !project.stored.is_rewound
        {
            let cause = format!(
                "{} was missing or cut short, so the puzzles were taken from its copy in {}",
                project.stored.manifest.display(),
                project.stored.record_path().display()
            );
            reporter.warn(cause);
        }
        let mut left_over = Vec::new();
        if let Some((pdf, (key, bytes))) = self.key.zip(pages.interior.key.as_ref().zip(printed.key.clone())) {
            let count = counted(key.page_count() as u64, "page");
            notes.push(Diagnostic::note(format!("wrote {} (the answers, {count})", pdf.path.display())));
            delivery.add_pdf(pdf, bytes);
        } else {
            left_over.push(KEY);
        }
        if let Some((pdf, paper)) = self.booklet {
            notes.extend(how_to_fold(&pdf.path, document.booklet_sheets(), paper));
            delivery.add_pdf(pdf, document.booklet(paper).pdf()?);
        } else {
            left_over.push(BOOKLET);
        }
        let mut source_files = typesetter.sources(document);
        outputs.protect(project.book.template_files(&source_files))?;
        if let Some(folder) = self.preview {
            render::write_preview(document, &self.preview_pages, &folder, reporter)?;
            folder.finish()?;
        }
        if let Some(folder) = self.sources {
            // Typst itself sets the book in one piece, for which it needs every puzzle.
            let (name, puzzles) = pages.contents.puzzles_file(None).into_entry();
            source_files.retain(|(other, _)| *other != name);
            source_files.push((name, puzzles));
            folder.write(&source_files)?;
            let (path, command) = (folder.path().display(), "typst compile --ignore-system-fonts --font-path fonts");
            reporter.note(format_args!("wrote the sources to {path}; in {path}, run: {command} book.typ"));
            folder.finish()?;
        }

        let is_edition = project.request.edition.is_some();
        let has_lock = purpose == Purpose::Book || purpose == Purpose::Copy && !project.is_built_under_own_name();
        let basis = Basis::of(&project.book, sections);
        project.record_build(&mut delivery, purpose, &pages, &basis, &rows);
        if has_lock && !is_edition {
            delivery.note_puzzles(sections, reporter);
        }
        notes.extend(project.remember_exclusions(&mut delivery, purpose, outputs)?);
        let history = History::beside(&manifest_path);
        let has_history = match purpose {
            Purpose::Book if is_edition => project.built == main.built,
            Purpose::Book => history.enter(project, sections, &revision, &mut delivery, outputs)?,
            Purpose::Copy | Purpose::Proof => false,
        };
        let undone = revision.undone();
        revision.add_to(&mut delivery)?;
        if !delivery.destination.may_yield_to(Manifest::from_bytes("the new manifest", &rows)?, has_history, purpose) {
            outputs.keep_copy(&manifest_path, "had other puzzles or columns")?;
        }
        if purpose == Purpose::Book {
            notes.extend(project.change_of_page_count(pages.count(), &basis, sections));
            notes.extend(project.rename_products(&mut delivery));
        }
        let mut refresh = project.refresh(&pages, &printed, &basis, &mut delivery, outputs);
        left_over.into_iter().for_each(|role| refresh.note_left_over(&self.pdf.path, role, &delivery));
        delivery.add(self.manifest, rows);
        delivery.add_pdf(self.pdf, printed.pdf);
        let history = (purpose == Purpose::Book).then_some(history);
        Ok((delivery, Aftermath { project, history, undone, notes, refresh }))
    }
}

impl Aftermath<'_> {
    pub fn finish(mut self, reporter: &dyn Reporter) -> Result<()> {
        if let Some(history) = &self.history {
            history.tidy(self.undone);
            self.notes.extend(self.project.clear_earlier_name(history));
        }
        self.notes.into_iter().for_each(|note| reporter.report(note));
        self.refresh.finish(reporter)
    }
}

impl Project {
    pub(super) fn is_built_under_own_name(&self) -> bool {
        self.stored.is_built() && self.names.is_own(&self.stored.pdf())
    }

    fn record_build(&self, delivery: &mut Delivery, purpose: Purpose, pages: &Pages, basis: &Basis, rows: &[u8]) {
        let (stored, sections, record) = (&self.stored.record, pages.contents.sections, &mut delivery.record);
        self.record_puzzles(record, sections, rows);
        if purpose == Purpose::Book {
            // The book may have been built under another name until now.
            record.files.extend(stored.files.clone());
            record.products.extend(stored.products.clone().into_iter().filter(|(path, _)| path.exists()));
            record.spine = stored.spine.or(record.spine);
        }
        let mut overrides = self.request.overrides.clone();
        overrides.keys.remove("cover");
        overrides.selection.section.puzzles = None;
        let has_given_list = self.has_given_list();
        let generation =
            stored.interior.as_ref().map_or(0, |last| last.generation) + u64::from(self.changes(sections).is_some());
        let (pagination, basis) = (pages.interior.document.pagination(), basis.clone());
        record.interior = Some(Recorded { purpose, generation, overrides, has_given_list, pagination, basis });
    }

    fn has_given_list(&self) -> bool {
        self.request.overrides.selection.section.puzzles.is_some() || self.given_list.is_some()
    }

    /// Records that the book has the puzzles of `sections`, whose manifest has these `rows`.
    pub(super) fn record_puzzles(&self, record: &mut BuildRecord, sections: &[Section], rows: &[u8]) {
        record.edition.clone_from(&self.request.edition);
        if let Some(file) = &self.request.file {
            (record.book_file, record.title) = (Some(files::place_of(&file.path)), file.own.title.clone());
            record.days = self.background.days.clone();
            record.days.note_built(sections);
        }
        record.list = Some(self.list(rows));
    }

    pub(super) fn list(&self, rows: &[u8]) -> List {
        let mut stated = if self.has_given_list() { Vec::new() } else { self.book.sections.clone() };
        let file = self.file_path().unwrap_or_default();
        stated.for_each_path(&mut |path| *path = files::way_to(path, files::folder_of(&file)).into());
        List { sections: stated, is_inherited: self.inherits_sections, manifest: List::lines_of(rows) }
    }

    /// Writes what the request excludes into the book's own file of exclusions, so that later builds keep it out too.
    fn remember_exclusions(
        &self,
        delivery: &mut Delivery,
        purpose: Purpose,
        outputs: &Outputs,
    ) -> Result<Option<Diagnostic>> {
        let path = stored::exclusions_beside(&delivery.destination.manifest);
        let mut manifests = stored::remembered_exclusions(&self.request, &self.names, &self.stored);
        manifests.extend(self.request.exclude.iter().cloned());
        let is_kept = self.request.file.is_some() && (purpose != Purpose::Proof || self.request.output.is_some());
        if !is_kept || manifests.iter().all(|manifest| files::is_same(manifest, &path)) {
            return Ok(None);
        }
        delivery.add(outputs.file(&path)?, stored::joined_exclusions(&manifests)?);
        let note = format!("later builds keep the excluded puzzles out too, while {} is there", path.display());
        Ok(Some(Diagnostic::note(note)))
    }

    /// Removes what the book left under the name that it had before, where that is just as it was written.
    ///
    /// Otherwise a book file that later takes that name would find these puzzles there, and take them for its own.
    fn clear_earlier_name(&self, history: &History) -> Option<Diagnostic> {
        let (stored, pdf) = (&self.stored, self.stored.pdf());
        let was_own = stored.record.interior.as_ref()?.purpose == Purpose::Book;
        // An edition may have taken that name in this very run.
        let is_taken = || !owners_of(&stored.manifest).is_empty() || stored.check_unchanged().is_err();
        if !was_own || self.names.is_own(&pdf) || is_taken() {
            return None;
        }
        let manifest = stored.is_as_written().then(|| stored.manifest.clone());
        let ours = pdfs_of(&pdf).into_iter().filter(|pdf| stored.record.vouches_for(pdf)).chain(manifest);
        // The book is whole under its new name, so a file that cannot be removed does no more harm than before.
        ours.chain([stored.record_path(), stored::exclusions_beside(&stored.manifest)])
            .for_each(|path| drop(fs::remove_file(path)));
        history.take_over(&History::beside(&stored.manifest));
        Some(Diagnostic::note(format!("{} and its manifest have taken the book's new name", pdf.display())))
    }
}

impl Stored {
    /// Whether the manifest can be replaced by `new` with nothing lost. A proof that we wrote holds nothing to lose.
    pub(super) fn may_yield_to(&self, new: Manifest, has_history: bool, purpose: Purpose) -> bool {
        let was_proof = self.record.interior.as_ref().is_some_and(Recorded::is_proof);
        if !self.manifest.is_file() || purpose == Purpose::Proof && was_proof && self.is_as_written() {
            return true;
        }
        Manifest::open(&self.manifest)
            .is_ok_and(|old| new.has_columns_of(&old) && (has_history || old.has_rows_of(new)))
    }
}

impl Pages<'_> {
    fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = self.interior.document.diagnostics.clone();
        let unlinked = Vec::from_iter(self.contents.without_qr_code().iter().map(ToString::to_string));
        if !unlinked.is_empty() {
            let numbers = unlinked.join(", ");
            let cause = format!("these puzzles have no QR code, since their links are too long: {numbers}");
            warnings.push(Diagnostic::warning(cause).key("play_url"));
        }
        warnings
    }

    fn summary(&self, pdf: &Path, manifest: &Path) -> Result<Diagnostic> {
        let book = self.contents.book;
        let puzzles = counted(self.contents.records().count() as u64, "puzzle");
        let (pages, printer) = (counted(self.count() as u64, "page"), &book.press()?.rules.name);
        let about = format!("{puzzles}, {pages}, {}, for {printer}", book.trim);
        Ok(Diagnostic::note(format!(
            "wrote {} ({about}) and {} (the list of its puzzles)",
            pdf.display(),
            manifest.display()
        )))
    }
}

fn how_to_fold(path: &Path, sheets: usize, paper: Trim) -> impl Iterator<Item = Diagnostic> + use<> {
    let note =
        Diagnostic::note(format!("wrote {} ({} of {paper} paper)", path.display(), counted(sheets as u64, "sheet")))
            .remedy("print it at actual size on both sides, flipped on the short edge, and fold the stack");
    let warning = Diagnostic::warning(format!("a booklet of more than {MOST_FOLDED_SHEETS} sheets folds badly"))
        .remedy("ask for fewer puzzles, or put more on each page");
    [note].into_iter().chain((sheets > MOST_FOLDED_SHEETS).then_some(warning))
}
