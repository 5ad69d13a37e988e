//! What gridpress has to tell its user, as values that a terminal or a window can each show in its own way.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    /// It says what happened.
    Note,
    /// The work goes on, but the user may not want its result.
    Warning,
    /// The work cannot be finished.
    Error,
}

/// Where in a file, or in the laid-out pages, the cause lies. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Line(usize),
    Page(usize),
}

impl Place {
    /// The line of `text` that holds the byte at `offset`.
    pub fn of(offset: usize, text: &str) -> Self {
        Self::Line(text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1)
    }
}

/// A remedy that the client offers in its own terms, such as a flag or a button.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Action {
    /// Choose the puzzles afresh, and keep none.
    ChooseAgain,
    /// Write the output under another name.
    Rename,
    /// Run the step with this name, such as `book` or `listing`, on this book file.
    Run(&'static str, Option<PathBuf>),
    /// Run the step with this name on this book file, for its edition of this name.
    RunEdition(&'static str, PathBuf, String),
}

/// It displays as "book.toml, line 3: cause; remedy". The client adds the words for its action.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    pub file: Option<PathBuf>,
    pub place: Option<Place>,
    pub cause: String,
    pub remedy: Option<String>,
    pub action: Option<Action>,
    /// The setting that mends it, as a dotted path such as `style.margin` or `section.2.count`. Lists count from 0.
    pub key: Option<String>,
}

impl Diagnostic {
    fn new(severity: Severity, cause: impl Display) -> Self {
        Self { severity, file: None, place: None, cause: cause.to_string(), remedy: None, action: None, key: None }
    }

    pub fn note(cause: impl Display) -> Self {
        Self::new(Severity::Note, cause)
    }

    pub fn warning(cause: impl Display) -> Self {
        Self::new(Severity::Warning, cause)
    }

    pub fn error(cause: impl Display) -> Self {
        Self::new(Severity::Error, cause)
    }

    /// Any error, with its whole chain of causes in words. If a diagnostic is among them, the rest is as that has it.
    pub fn of(error: &anyhow::Error) -> Self {
        let Some(inner) = error.downcast_ref::<Self>() else { return Self::error(format!("{error:#}")) };
        let displayed = inner.to_string();
        let causes = error.chain().map(ToString::to_string);
        let causes = causes.map(|cause| if cause == displayed { inner.cause.clone() } else { cause });
        Self { cause: Vec::from_iter(causes).join(": "), ..inner.clone() }
    }

    pub fn in_file(self, file: &Path) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn remedy(self, remedy: impl Display) -> Self {
        Self { remedy: Some(remedy.to_string()), ..self }
    }

    pub fn action(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn key(self, key: impl Display) -> Self {
        Self { key: Some(key.to_string()), ..self }
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.place.map(|place| match place {
            Place::Line(line) => format!("line {line}"),
            Place::Page(page) => format!("page {page}"),
        });
        let whereabouts = Vec::from_iter(self.file.iter().map(|file| file.display().to_string()).chain(place));
        if !whereabouts.is_empty() {
            write!(f, "{}: ", whereabouts.join(", "))?;
        }
        f.write_str(&self.cause)?;
        self.remedy.iter().try_for_each(|remedy| write!(f, "; {remedy}"))
    }
}

impl std::error::Error for Diagnostic {}

/// Names the setting that mends an error, and leaves its words as they are.
pub(crate) trait MendedBy {
    fn mended_by(self, key: impl Display) -> Self;
}

impl<T> MendedBy for anyhow::Result<T> {
    fn mended_by(self, key: impl Display) -> Self {
        self.map_err(|mut error| match error.downcast_mut::<Diagnostic>() {
            Some(diagnostic) => {
                diagnostic.key = Some(key.to_string());
                error
            }
            None => Diagnostic::of(&error).key(key).into(),
        })
    }
}

/// A check ran and found something wrong. The command line exits with 1 for this, and with 2 for other errors.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Fault(pub String);

/// Whoever shows the user how long work is going.
pub(crate) trait Reporter: Sync {
    /// A task begins. It will tick `total` times, if that is known.
    fn start(&self, task: &'static str, total: Option<u64>);

    fn tick(&self);

    fn report(&self, diagnostic: Diagnostic);
}

impl dyn Reporter + '_ {
    pub fn note(&self, cause: impl Display) {
        self.report(Diagnostic::note(cause));
    }

    pub fn warn(&self, cause: impl Display) {
        self.report(Diagnostic::warning(cause));
    }
}

/// For work that is done only to compare its result.
pub(crate) struct Silent;

impl Reporter for Silent {
    fn start(&self, _: &'static str, _: Option<u64>) {}

    fn tick(&self) {}

    fn report(&self, _: Diagnostic) {}
}

/// Keeps what is reported, and passes only the progress on.
pub(crate) struct Collector<'a> {
    progress: &'a dyn Reporter,
    diagnostics: Mutex<Vec<Diagnostic>>,
}

impl<'a> Collector<'a> {
    pub fn new(progress: &'a dyn Reporter) -> Self {
        Self { progress, diagnostics: Mutex::default() }
    }

    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        self.diagnostics.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reporter for Collector<'_> {
    fn start(&self, task: &'static str, total: Option<u64>) {
        self.progress.start(task, total);
    }

    fn tick(&self) {
        self.progress.tick();
    }

    fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.lock().unwrap_or_else(PoisonError::into_inner).push(diagnostic);
    }
}
