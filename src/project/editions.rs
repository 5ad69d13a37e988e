//! A book's editions, each a project with its own files and record, whose puzzles are the book's.
//!
//! Only the book's manifest locks puzzles. Whatever run changes it also writes every edition that has been built, so
//! no edition ever lies there with other puzzles than the book.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::basis::Basis;
use super::names::{Names, Product, companion, manifest_of, owners_of, pdfs_of};
use super::record;
use super::refresh::set_aside;
use super::series::Series;
use super::stored::Stored;
use super::{Project, Request};
use crate::book::{Background, Book, Overrides, Section, check_layouts};
use crate::diagnostic::{Action, Diagnostic, Reporter};
use crate::files;
use crate::render::TextFaces;

/// What earlier runs have left of one edition.
pub(super) struct StoredEdition {
    pub name: String,
    stored: Stored,
}

impl Request {
    /// This request for the book itself, and then for each of its editions.
    pub fn for_each_edition(&self) -> Result<Vec<Self>> {
        self.check_suits_editions()?;
        ensure!(
            !self.overrides.keys.contains_key("cover"),
            "one width cannot be right for the spine of every edition; give each its own `spine_width`"
        );
        let names = self.file.iter().map(|file| file.edition_names()).collect::<Result<Vec<_>>>()?;
        let editions = [None].into_iter().chain(names.into_iter().flatten().map(Some));
        Ok(editions.map(|edition| Self { edition, ..self.clone() }).collect())
    }

    pub(super) fn check_suits_editions(&self) -> Result<()> {
        ensure!(self.file.is_some(), "only a book file has editions; name one, such as book.toml");
        let has_list = self.from_manifest.is_some() || !self.overrides.selection.is_empty();
        ensure!(
            !has_list && self.exclude.is_empty() && !self.choose_again,
            Diagnostic::error("every edition has the book's puzzles, so they cannot be chosen for an edition")
                .remedy("choose them for the book itself, and its editions follow")
        );
        Ok(())
    }
}

impl Project {
    /// The edition `name`, of the book as that was last built. If it `follows` its own last build, that one's
    /// overrides hold under the request's.
    pub(super) fn open_edition(name: &str, request: &Request, follows: bool) -> Result<Self> {
        request.check_suits_editions()?;
        let plain = Request { edition: None, overrides: Overrides::default(), output: None, ..request.clone() };
        let main = Self::follow(plain)?;
        let mut edition = main.edition(name, &request.overrides, follows)?;
        edition.request.output.clone_from(&request.output);
        edition.main = Some(Box::new(main));
        Ok(edition)
    }

    /// An edition of this book, to be given the book's puzzles.
    pub(super) fn edition(&self, name: &str, overrides: &Overrides, follows: bool) -> Result<Self> {
        // An unknown name must not become a path.
        let volumes = Vec::from_iter(self.series.earlier_files().chain(&self.request.file));
        self.book.editions.check_has(name, &volumes)?;
        let stored = self.stored_edition(name)?;
        let last = stored.record.interior.as_ref().filter(|_| follows && self.has_built(name, &stored));
        let overrides = last.map(|last| last.overrides.clone()).unwrap_or_default().followed_by(overrides);
        let settle = || -> Result<Book> {
            let mut book = Book::resolve_edition(&volumes, name, self.stated_sections.clone(), &overrides)?;
            overrides.refit_sections(&mut book);
            book.tidy()?;
            check_layouts(&book, &TextFaces::of(&book)?)?;
            Ok(book)
        };
        let book = settle().with_context(|| in_edition(name))?;
        let edition = Some(name.to_owned());
        Ok(Self {
            book,
            request: Request { edition, overrides, exclude: Vec::new(), from_manifest: None, ..self.request.clone() },
            names: self.names.of_edition(name),
            built: stored.names_as_built(),
            stored,
            main: None,
            series: Series::default(),
            background: Background::default(),
            given_list: None,
            stated_sections: Vec::new(),
            inherits_sections: false,
            inputs: self.inputs.clone(),
            recalls: false,
        })
    }

    /// The book whose manifest locks the puzzles, which is this one unless it is an edition.
    pub(super) fn main(&self) -> &Self {
        self.main.as_deref().unwrap_or(self)
    }

    /// Whether the book, under its own name, has been built with the puzzles of `sections`.
    pub(super) fn has_locked(&self, sections: &[Section]) -> bool {
        let has_all = self.changes(sections).is_none() && self.stored.names_as_built() == self.built;
        self.is_built_under_own_name() && has_all
    }

    /// The edition under its own name or, until it has taken that, beside the book's earlier name.
    fn stored_edition(&self, name: &str) -> Result<Stored> {
        let beside = |pdf: &Path| Stored::at(&manifest_of(&companion(pdf, name)));
        let own = beside(&self.names.pdf)?;
        if own.is_built() {
            return Ok(own);
        }
        Ok(Some(beside(&self.stored.pdf())?).filter(|earlier| self.has_built(name, earlier)).unwrap_or(own))
    }

    /// Whether `stored` is what this book file has made of its edition `name`.
    fn has_built(&self, name: &str, stored: &Stored) -> bool {
        match stored.has_record {
            true => stored.record.edition.as_deref() == Some(name) && self.other_maker(stored).is_none(),
            false => self.book.editions.has(name) && stored.is_built() && owners_of(&stored.manifest).is_empty(),
        }
    }

    /// The book file on the record of `stored`, if that is still there and is not ours.
    fn other_maker<'a>(&self, stored: &'a Stored) -> Option<&'a PathBuf> {
        let is_ours = |maker: &Path| self.request.file.as_ref().is_some_and(|file| files::is_same(&file.path, maker));
        stored.record.book_file.as_ref().filter(|maker| maker.exists() && !is_ours(maker))
    }

    /// The editions that have been built, also those that the book file no longer has.
    pub(super) fn stored_editions(&self) -> Result<Vec<StoredEdition>> {
        let recorded = |pdf: &PathBuf| {
            let (start, end) = (format!("{}-", pdf.file_stem().unwrap_or_default().display()), record::SUFFIX);
            files::with_extension(files::folder_of(pdf), "json").into_iter().filter_map(move |path| {
                let rest = path.file_name()?.to_str()?.strip_prefix(&start)?;
                Some(rest.strip_suffix(end)?.strip_suffix('.')?.to_owned())
            })
        };
        let mut names = BTreeSet::from_iter(self.book.editions.names().map(str::to_owned));
        names.extend([self.names.pdf.clone(), self.stored.pdf()].iter().flat_map(recorded));
        let mut editions = Vec::new();
        for name in names.into_iter().filter(|_| self.request.file.is_some()) {
            match self.stored_edition(&name) {
                Ok(stored) if self.has_built(&name, &stored) => editions.push(StoredEdition { name, stored }),
                // The damaged record of what is not an edition may be that of a neighbouring book.
                Err(error) if self.book.editions.has(&name) => return Err(error),
                Ok(_) | Err(_) => {}
            }
        }
        Ok(editions)
    }

    /// Refuses `path` for an output of this project if it is the own name of a file of the book or another edition.
    pub(super) fn check_is_no_relative(&self, path: &Path) -> Result<()> {
        let book = Names::of(&self.request);
        let editions = self.book.editions.names().map(|name| book.of_edition(name));
        for names in editions.chain([book.clone()]).filter(|names| names.edition != self.names.edition) {
            let mut own =
                pdfs_of(&names.pdf).into_iter().chain(Product::ALL.iter().map(|&product| names.product(product)));
            let owner = names.edition.as_ref().map_or("the book itself".into(), |name| format!("the edition `{name}`"));
            ensure!(
                !own.any(|own| files::is_same_place(&own, path)),
                Diagnostic::error(format!("{} belongs to {owner}", path.display())).action(Action::Rename)
            );
        }
        Ok(())
    }

    /// Refuses to write an interior over `destination`, if either is an edition's and the other is another book's.
    pub(super) fn check_may_replace(&self, destination: &Stored) -> Result<()> {
        let (pdf, edition) = (destination.pdf(), self.request.edition.as_deref());
        self.check_is_no_relative(&pdf)?;
        if !edition.is_some_and(|name| self.has_built(name, destination)) {
            destination.check_is_no_edition()?;
        }
        let Some(name) = edition else { return Ok(()) };
        for path in [pdf, self.names.product(Product::Cover)] {
            let maker = self.other_maker(destination).map(|maker| files::plain_name(maker));
            if let Some(owner) = owners_of(&manifest_of(&path)).into_iter().chain(maker).next() {
                let (path, owner) = (path.display(), owner.display());
                let cause = format!("{path} belongs to {owner}, so the edition `{name}` cannot have that name");
                bail!(Diagnostic::error(cause).remedy("rename the edition, or that book file"));
            }
        }
        Ok(())
    }
}

/// What to say before a message that is about one edition.
pub(super) fn in_edition(name: &str) -> String {
    format!("in the edition `{name}`")
}

impl Stored {
    /// Sees that no file of these `names` passes for current, now that the book has other puzzles.
    pub(super) fn set_aside_pages(&self, names: &Names, reporter: &dyn Reporter) -> Result<()> {
        let products = [Product::Cover, Product::Listing].map(|product| names.product(product));
        for path in pdfs_of(&self.pdf()).into_iter().chain(products).filter(|path| path.exists()) {
            let cause = format!("{} is stale, since the book's puzzles have changed", path.display());
            match self.record.vouches_for(&path) {
                true => reporter.warn(format_args!("{cause}, so it is now {}", set_aside(&path)?.display())),
                false => reporter.report(Diagnostic::warning(cause).remedy("delete it")),
            }
        }
        Ok(())
    }
}

impl StoredEdition {
    pub fn has_pages(&self) -> bool {
        self.stored.pdf().is_file()
    }

    fn has_puzzles(&self, sections: &[Section]) -> bool {
        self.stored.names_as_built() == Some(Section::names(sections))
    }

    /// Whether it must be written together with the book `main`, to take these puzzles or the book's new name.
    pub fn must_follow(&self, main: &Project, sections: &[Section]) -> bool {
        let is_current = self.has_puzzles(sections) && main.names.of_edition(&self.name).is_own(&self.stored.pdf());
        main.book.editions.has(&self.name) && self.has_pages() && !is_current
    }

    /// What to say before the reason why it could not follow.
    pub fn cannot_follow(&self) -> String {
        let (name, pdf) = (&self.name, self.stored.pdf());
        let remedy = format!("mend it, or delete {} to go on without it", pdf.display());
        format!("nothing was changed, since the edition `{name}` could not be built too ({remedy})")
    }

    /// Once the book `main` has been written without it, sees that nothing of it passes for current unless it is.
    pub fn settle(&self, main: &Project, sections: &[Section], reporter: &dyn Reporter) -> Result<()> {
        if self.has_puzzles(sections) {
            self.warn_of_settings(main, sections, reporter);
            return Ok(());
        }
        self.stored.set_aside_pages(&main.names.of_edition(&self.name), reporter)?;
        if self.stored.is_as_written() {
            // Its record has a copy.
            fs::remove_file(&self.stored.manifest).ok();
        }
        Ok(())
    }

    /// A change of design is often one of many tries, so it is not worth the time to build every edition unasked.
    fn warn_of_settings(&self, main: &Project, sections: &[Section], reporter: &dyn Reporter) {
        let Some(last) = self.stored.record.interior.as_ref().filter(|_| self.stored.pdf().is_file()) else { return };
        let Ok(edition) = main.edition(&self.name, &Overrides::default(), true) else { return };
        if let Some(difference) = last.basis.difference(&Basis::of(&edition.book, sections)) {
            let cause = format!("{} is stale, since it was built with {difference}", self.stored.pdf().display());
            reporter.report(Diagnostic::warning(cause).action(edition.step("book")));
        }
    }
}
