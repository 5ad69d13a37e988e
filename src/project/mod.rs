//! A book as one thing: from its file, saved or not, to its puzzles, its pages and the files on disk.
//!
//! ```text
//! let project = Project::open(request)?;
//! let sections = project.puzzles(reporter)?;
//! let typesetter = Typesetter::new(&project.book)?;
//! let pages = Pages::typeset(&typesetter, &sections, reporter)?;    // even if preflight finds a fault
//! ```
//!
//! [`Project::build`] does all of that, and writes the result with a [`record`] of what was built. The [`cover`], the
//! [`listing`], the [`feed`] and an [`edit`] follow that record. Each of a book's [`editions`] is a project too. Nothing
//! here knows of flags or of a terminal.

mod basis;
#[cfg(test)]
mod blame_tests;
mod build;
mod cover;
mod delivery;
mod edit;
mod editions;
mod feed;
mod finish;
mod follow;
mod history;
mod inputs;
mod listing;
mod names;
mod preview;
mod printed;
mod proofread;
mod record;
mod refresh;
mod run;
mod sections;
mod series;
mod start;
mod stored;
#[cfg(test)]
mod tests;
mod unpaged;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub(crate) use self::build::Extras;
pub(crate) use self::finish::Written;
use self::history::History;
pub(crate) use self::inputs::{Inputs, Stamps};
use self::names::Names;
pub(crate) use self::names::{may_be_output_of, owners_of};
pub(crate) use self::preview::{Preview, Previewer, Viewer};
pub(crate) use self::proofread::Edited;
use self::record::{Purpose, Recorded};
use self::series::Series;
pub(crate) use self::start::{BOOK_FILE, Start};
use self::stored::Stored;
use crate::book::{
    Background, Book, BookFile, Changes, Contents, Gatherer, KeyValue, Lock, Overrides, PuzzleName, Section,
    SectionFile, check_layouts,
};
use crate::catalog::OUTSIDE_STEP_LIMIT;
use crate::diagnostic::{Action, MendedBy, Reporter};
use crate::output::Outputs;
use crate::render::{Interior, TextFaces, TooLong, Typesetter};

/// What a client asks for.
#[derive(Clone)]
pub(crate) struct Request {
    /// Without one, the book is like that of an empty file, but chooses its puzzles afresh in every build.
    pub file: Option<BookFile>,
    /// The name of one of the file's editions, in place of the book itself.
    pub edition: Option<String>,
    pub overrides: Overrides,
    /// Another name for the interior than the book's own.
    pub output: Option<PathBuf>,
    /// The book has exactly the puzzles of this manifest, whatever its sections say.
    pub from_manifest: Option<PathBuf>,
    /// More manifests to keep out, from now on.
    pub exclude: Vec<PathBuf>,
    /// The book keeps none of the puzzles that it was built with.
    pub choose_again: bool,
    /// The book file may be half typed, so a built book keeps its puzzles, and any others go into a proof.
    pub is_trial: bool,
    /// The search steps allowed for a puzzle from elsewhere.
    pub step_limit: u64,
}

impl Request {
    /// The book as its file alone describes it.
    pub fn of_file(file: BookFile) -> Self {
        Self {
            file: Some(file),
            edition: None,
            overrides: Overrides::default(),
            output: None,
            from_manifest: None,
            exclude: Vec::new(),
            choose_again: false,
            is_trial: false,
            step_limit: OUTSIDE_STEP_LIMIT,
        }
    }
}

pub(crate) struct Project {
    pub book: Book,
    request: Request,
    names: Names,
    /// Where its puzzles were last written, which may be under another name than its own.
    stored: Stored,
    /// The puzzles that it has there.
    built: Option<Vec<PuzzleName>>,
    /// For an edition that a client has opened, the book whose puzzles it has.
    main: Option<Box<Project>>,
    series: Series,
    background: Background,
    /// The manifest whose puzzles it has exactly. Without one, its sections choose them.
    given_list: Option<Lock>,
    /// Its sections before any override of their look, from which its editions start.
    stated_sections: Vec<SectionFile>,
    /// Its sections are those of the volume before it, continued.
    inherits_sections: bool,
    /// The files that it reads, but for the manifests that hold its own puzzles.
    inputs: Vec<PathBuf>,
    /// A section that lacks puzzles first takes back those that it has had before.
    recalls: bool,
}

/// A book's interior, laid out. Its diagnostics say whether it can be printed.
pub(crate) struct Pages<'a> {
    typesetter: &'a Typesetter<'a>,
    pub contents: Contents<'a>,
    pub interior: Interior,
}

impl Project {
    /// The book as its file and the request's overrides describe it.
    pub fn open(request: Request) -> Result<Self> {
        if let Some(name) = &request.edition {
            return Self::open_edition(name, &request, false);
        }
        let stored = Stored::find(&request)?;
        let keeps_puzzles = request.file.is_some();
        Self::new(request, stored, keeps_puzzles)
    }

    /// The book as it was last built: that build's overrides hold, unless the request has its own.
    pub fn follow(mut request: Request) -> Result<Self> {
        if let Some(name) = &request.edition {
            return Self::open_edition(name, &request, true);
        }
        let stored = Stored::find(&request)?;
        let Some(built) = stored.record.interior.as_ref() else { return Self::new(request, stored, true) };
        let asks_for_puzzles = !request.overrides.selection.is_empty() || request.from_manifest.is_some();
        let has_given_list = built.has_given_list && !asks_for_puzzles && !request.choose_again;
        request.overrides = built.overrides.clone().followed_by(&request.overrides);
        let mut project = Self::new(request, stored, true)?;
        if let Some(lock) = project.background.lock.take_if(|_| has_given_list) {
            project.given_list = Some(lock);
        }
        Ok(project)
    }

    fn new(mut request: Request, stored: Stored, keeps_puzzles: bool) -> Result<Self> {
        let series = Series::of(request.file.as_ref(), &stored)?;
        let mut book = Book::resolve(series.earlier_files().chain(&request.file), &request.overrides)?;
        book.exclude.extend(request.exclude.iter().cloned());
        // A file is the user's even if an override drops its section.
        let mut inputs = Vec::from_iter(book.inputs().into_iter().map(Path::to_owned).chain(series.inputs()));
        inputs.extend(request.file.iter().map(|file| &file.path).chain(request.overrides.selection.file()).cloned());

        let lock = stored.lock();
        let built = lock.as_ref().ok().and_then(Option::as_ref).map(Lock::names);
        let has_new_number = stored.record.interior.as_ref().is_some_and(|it| it.basis.has_other_volume_than(&book));
        let is_copied = built.as_ref().is_some_and(|built| series.is_copied(built, has_new_number));
        request.choose_again |= is_copied;
        let keeps_puzzles = keeps_puzzles && !request.choose_again && request.from_manifest.is_none();
        let is_later_volume = has_new_number && book.volume.is_some_and(|volume| volume.0 > 1);
        if let Some((file, built)) =
            request.file.as_ref().zip(built.as_ref()).filter(|_| is_later_volume && keeps_puzzles)
        {
            series::check_is_no_copy(file, &book, built)?;
        }
        let lock = match lock {
            Err(_) if !keeps_puzzles => None,
            lock => lock.with_context(|| Lock::cannot_keep(&stored.manifest)).map_err(|it| stored.offer_copy(it))?,
        };
        // A book with no file keeps no puzzles, but one from before there were records keeps the seed that gave them.
        let keeps_start = keeps_puzzles || request.file.is_none() && !stored.has_record;
        let past = keeps_start.then_some(sections::Past {
            record: &stored.record,
            lock: lock.as_ref(),
            file: request.file.as_ref(),
        });
        let inherits_sections = sections::settle(&mut book, &request, &series, past)?;
        let stated_sections = book.sections.clone();
        request.overrides.refit_sections(&mut book);
        book.tidy()?;

        let names = Names::of(&request);
        let given_list = request.from_manifest.as_deref().map(Lock::read).transpose()?;
        if given_list.is_none() {
            check_layouts(&book, &TextFaces::of(&book)?)?;
            book.exclude.extend(stored::remembered_exclusions(&request, &names, &stored));
            book.exclude.extend(series.exclusions());
        }
        let mut background = series.background(built.as_deref().filter(|_| keeps_puzzles).unwrap_or_default())?;
        if request.file.is_some() && !is_copied {
            background.days = stored.record.days.clone();
            lock.iter().for_each(|lock| background.days.retire(lock, &book));
        }
        if request.choose_again {
            background.days.forget(&book);
        }
        background.lock = lock.filter(|_| keeps_puzzles);
        Ok(Self {
            book,
            request,
            names,
            stored,
            built,
            main: None,
            series,
            background,
            given_list,
            stated_sections,
            inherits_sections,
            inputs,
            recalls: false,
        })
    }

    /// The book's sections, each with its puzzles proved and rated.
    pub fn puzzles(&self, reporter: &dyn Reporter) -> Result<Vec<Section>> {
        if let Some(main) = &self.main {
            return main.puzzles(reporter);
        }
        let gatherer = Gatherer { step_limit: self.request.step_limit, reporter };
        match &self.given_list {
            Some(manifest) => {
                reporter.start("Making puzzles", Some(manifest.rows().count() as u64));
                gatherer.remake(&self.book, manifest, &self.background)
            }
            None => {
                let add = |sum: u64, section: &SectionFile| sum.checked_add(section.source().ok()?.estimate()?);
                reporter.start("Making puzzles", self.book.sections.iter().try_fold(0, add));
                let former = self.recalls.then(|| History::former_locks(&self.stored.manifest)).into_iter().flatten();
                gatherer.gather(&self.book, &self.background, former).map_err(|error| self.stored.offer_copy(error))
            }
        }
    }

    /// How `sections` differ from the puzzles that the book was built with, if it was built and they do.
    fn changes(&self, sections: &[Section]) -> Option<Changes> {
        Changes::since(self.built.as_deref()?, sections)
    }

    fn tell_of_changes(&self, sections: &[Section], reporter: &dyn Reporter) {
        let main = self.main();
        if let Some(changes) = main.changes(sections).filter(|_| self.request.file.is_some()) {
            reporter.note(format_args!("changes to {}: {changes}", main.stored.pdf().display()));
        }
    }

    /// Whether the request chooses puzzles in another way than the book file and the book's last build did.
    ///
    /// If it then gets other puzzles, it is only a look at what might be, and must leave the built book alone.
    fn chooses_otherwise(&self) -> bool {
        let (selection, last) = (&self.request.overrides.selection, self.stored.record.interior.as_ref());
        let is_as_before = last.is_some_and(|last| last.overrides.selection == *selection);
        let has_book = self.request.file.is_some() && self.built.is_some() && !last.is_some_and(Recorded::is_proof);
        has_book && (self.request.from_manifest.is_some() || !selection.is_empty() && !is_as_before)
    }

    /// A run's outputs, kept off all that the book reads.
    fn outputs<'a>(&self, reporter: &'a dyn Reporter) -> Result<Outputs<'a>> {
        let outputs = Outputs::new(|note| reporter.note(note));
        outputs.protect(&self.inputs)?;
        Ok(outputs)
    }

    /// The book file, for a remedy that names a step to run on it.
    fn file_path(&self) -> Option<PathBuf> {
        self.request.file.as_ref().map(|file| file.path.clone())
    }

    /// The remedy of running the step with this name, such as `cover`, for this book or edition.
    fn step(&self, step: &'static str) -> Action {
        match self.file_path().zip(self.request.edition.clone()) {
            Some((file, name)) => Action::RunEdition(step, file, name),
            None => Action::Run(step, self.file_path()),
        }
    }

    /// What the build under `pdf` is to the book.
    fn purpose(&self, pdf: &Path, is_proof: bool) -> Purpose {
        let has_other_puzzles = !self.request.overrides.selection.is_empty() || self.request.from_manifest.is_some();
        match self.names.is_own(pdf) {
            true => Purpose::Book,
            false if is_proof || has_other_puzzles => Purpose::Proof,
            false => Purpose::Copy,
        }
    }
}

impl<'a> Pages<'a> {
    pub fn typeset(typesetter: &'a Typesetter<'a>, sections: &'a [Section], reporter: &dyn Reporter) -> Result<Self> {
        reporter.start("Typesetting", None);
        // An edition has symbols of its own, for which the puzzles were not chosen.
        let records = sections.iter().flat_map(|section| &section.records);
        typesetter.book.symbols.check_all(records.map(|record| record.variant())).mended_by("symbols")?;
        let contents = Contents::new(typesetter.book, sections);
        Ok(Self { interior: Interior::typeset(typesetter, &contents, TooLong::Refused)?, typesetter, contents })
    }

    pub fn count(&self) -> usize {
        self.interior.document.page_count()
    }

    fn manifest(&self) -> Vec<u8> {
        self.contents.manifest(&self.interior.page_map)
    }
}
