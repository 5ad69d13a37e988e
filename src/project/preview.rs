//! A book as it would print, kept up with its changes. Nothing is written.
//!
//! Each step is done again only if what it rests on has changed. A large book is first laid out as a draft, which has
//! every page in its place but draws only the grids on screen, and then whole, for preflight.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::Project;
use super::basis::Basis;
use crate::book::{Book, Contents, Cover, Length, Lock, PuzzleName, Section};
use crate::cancellation::Cancellation;
use crate::diagnostic::{Collector, Diagnostic, MendedBy, Reporter};
use crate::render::{Document, Interior, TooLong, Typesetter};

/// A book of up to so many puzzles is laid out whole at once.
const FEW_PUZZLES: usize = 40;
/// A draft draws so many pages on either side of the one on screen.
const NEARBY_PAGES: usize = 2;

#[derive(Clone)]
pub(crate) struct Preview {
    pub book: Arc<Book>,
    pub title: String,
    pub sections: Arc<[Section]>,
    /// What each puzzle's level is called.
    pub level_names: Arc<[String]>,
    pub interior: Arc<Interior>,
    /// The cover's measurements, unless it cannot have any.
    pub wrap: Option<Cover>,
    /// The width of its spine, unless the cover has only our estimate.
    pub spine: Option<f64>,
    /// The cover, once it has been laid out.
    pub cover: Option<Arc<Document>>,
    /// Nothing more is to come of the cover.
    pub is_cover_settled: bool,
    /// About the puzzles and the cover. The interior has its own.
    pub puzzle_diagnostics: Vec<Diagnostic>,
    pub cover_diagnostics: Vec<Diagnostic>,
}

/// Whoever looks at a preview.
pub(crate) trait Viewer: Reporter {
    /// The page on screen.
    fn page(&self) -> usize;

    /// The same book comes several times, each more complete.
    fn show(&self, preview: &Preview);

    /// Returns once it has had time to draw what it was shown.
    fn settle(&self);
}

/// What is kept from one change to the next.
#[derive(Default)]
pub(crate) struct Previewer {
    puzzles: Option<(Choice, Arc<[Section]>, Vec<Diagnostic>)>,
    interior: Option<(Basis, Arc<Interior>)>,
}

/// All that decides which puzzles a book has.
#[derive(PartialEq)]
struct Choice {
    keys: String,
    locked: Vec<Vec<PuzzleName>>,
    kept_out: Vec<PuzzleName>,
    file: Option<PathBuf>,
}

impl Preview {
    /// The same, with every page whole.
    pub fn completed(mut self, cancellation: &Cancellation) -> Result<Self> {
        let typesetter = Typesetter::new(&self.book)?.until(cancellation.clone());
        self.interior =
            Arc::new(Interior::typeset(&typesetter, &Contents::new(&self.book, &self.sections), TooLong::Shown)?);
        Ok(self)
    }
}

impl Previewer {
    pub fn update(&mut self, project: &Project, viewer: &impl Viewer, cancellation: &Cancellation) -> Result<()> {
        let book = &project.book;
        let (sections, puzzle_diagnostics) = self.puzzles(project.main(), viewer)?;
        book.symbols
            .check_all(sections.iter().flat_map(|section| &section.records).map(|it| it.variant()))
            .mended_by("symbols")?;

        viewer.start("Setting the pages", None);
        let typesetter = Typesetter::new(book)?.until(cancellation.clone());
        let (contents, basis) = (Contents::new(book, &sections), Basis::of(book, &sections));
        let interior = match &self.interior {
            Some((known, interior)) if *known == basis => Arc::clone(interior),
            _ => Arc::new(lay_out(&typesetter, &contents, viewer.page())?),
        };
        self.interior = Some((basis.clone(), Arc::clone(&interior)));

        let pages = interior.document.page_count();
        let (wrap, cover_diagnostics) = project.wrap_to_preview(pages);
        let mut preview = Preview {
            book: Arc::new(book.clone()),
            title: contents.title().to_owned(),
            sections: Arc::clone(&sections),
            level_names: contents.level_names().collect(),
            interior,
            is_cover_settled: wrap.is_none(),
            spine: wrap.as_ref().filter(|it| it.has_back && cover_diagnostics.is_empty()).map(|it| it.spine),
            wrap,
            cover: None,
            puzzle_diagnostics,
            cover_diagnostics,
        };
        viewer.show(&preview);

        if let Some(wrap) = &preview.wrap {
            match typesetter.cover(&contents, wrap, pages) {
                Ok(cover) => {
                    preview.cover_diagnostics.extend(cover.diagnostics.iter().cloned());
                    preview.cover = Some(Arc::new(cover));
                }
                Err(error) => preview.cover_diagnostics.push(Diagnostic::of(&error)),
            }
            preview.is_cover_settled = true;
            viewer.show(&preview);
        }
        if preview.interior.is_draft() {
            viewer.start("Checking every page", None);
            viewer.settle();
            preview.interior = Arc::new(Interior::typeset(&typesetter, &contents, TooLong::Shown)?);
            self.interior = Some((basis, Arc::clone(&preview.interior)));
            viewer.show(&preview);
        }
        Ok(())
    }

    fn puzzles(&mut self, project: &Project, reporter: &dyn Reporter) -> Result<(Arc<[Section]>, Vec<Diagnostic>)> {
        let background = &project.background;
        let locks = background.lock.iter().chain(&project.given_list).chain(&background.earlier_volumes);
        let choice = Choice {
            keys: Basis::of_choice(&project.book),
            locked: locks.map(Lock::names).collect(),
            kept_out: background.in_series.iter().chain(background.days.puzzles()).cloned().collect(),
            file: project.file_path(),
        };
        if let Some((_, sections, diagnostics)) = self.puzzles.as_ref().filter(|(known, ..)| *known == choice) {
            return Ok((Arc::clone(sections), diagnostics.clone()));
        }
        let collector = Collector::new(reporter);
        let sections: Arc<[Section]> = project.puzzles(&collector)?.into();
        let diagnostics = collector.into_diagnostics();
        self.puzzles = Some((choice, Arc::clone(&sections), diagnostics.clone()));
        Ok((sections, diagnostics))
    }
}

/// The interior with at least the spread of this `page` whole.
fn lay_out(typesetter: &Typesetter, contents: &Contents, page: usize) -> Result<Interior> {
    if contents.records().count() <= FEW_PUZZLES {
        return Interior::typeset(typesetter, contents, TooLong::Shown);
    }
    Interior::draft(typesetter, contents, |pages, _| page.min(pages).saturating_sub(NEARBY_PAGES)..=page + NEARBY_PAGES)
}

impl Project {
    /// The cover's measurements, and what is wrong with them. A spine that is missing or wrong gives way to our
    /// estimate, so that the rest of the design can still be seen.
    fn wrap_to_preview(&self, pages: usize) -> (Option<Cover>, Vec<Diagnostic>) {
        match self.cover_for(pages) {
            Ok(cover) => (Some(cover), Vec::new()),
            Err(error) => {
                let estimate = self.book.press().ok().map(|press| Length(press.estimated_spine(pages)));
                (Cover::of(&self.book, pages, estimate).ok(), vec![Diagnostic::of(&error)])
            }
        }
    }
}
