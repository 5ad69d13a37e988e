//! A book that its user is looking at, and may edit whether or not it has been built as it now stands.

use anyhow::{Context, Result, ensure};

use super::edit::cannot_undo;
use super::history::{History, Revision, Rewrite, Version};
use super::sections::{self, Past};
use super::series::Series;
use super::stored::Stored;
use super::{Project, Request, unpaged};
use crate::book::{Book, BookFile, Edit, Overrides, Section};
use crate::diagnostic::{Fault, Reporter, Silent};
use crate::output::Claim;

/// The book file's text before an edit and after it, by which the history knows that edit.
pub(crate) struct Edited([String; 2]);

impl Project {
    /// Like [`Self::open`], but a section that goes back to what it was gets the puzzles that it had then.
    pub fn recalling(file: BookFile, edition: Option<&str>) -> Result<Self> {
        let main = Self::open(Request::of_file(file))?;
        let main = Self { recalls: !main.request.choose_again, ..main };
        let Some(name) = edition else { return Ok(main) };
        let edition = main.edition(name, &Overrides::default(), false)?;
        Ok(Self { main: Some(Box::new(main)), ..edition })
    }

    /// The settings of `file`, with the sections that it has if it states none. Its pages need not be possible.
    pub fn settings(file: BookFile) -> Result<Book> {
        let request = Request::of_file(file.clone());
        let stored = Stored::find(&request).or_else(|_| Stored::at(&file.manifest()))?;
        let series = Series::of(Some(&file), &stored)?;
        let mut book = Book::resolve(series.earlier_files().chain([&file]), &request.overrides)?;
        let lock = stored.lock().ok().flatten();
        let past = Past { record: &stored.record, lock: lock.as_ref(), file: Some(&file) };
        let mut settled = book.clone();
        // A volume that follows only lists of puzzles has no sections until it is given some.
        if sections::settle(&mut settled, &request, &series, Some(past)).is_ok() {
            book.sections = settled.sections;
            book.sections
                .iter_mut()
                .for_each(|it| it.from_seed = it.from_seed.filter(|&it| Some(it) != settled.from_seed));
        }
        Ok(book)
    }

    /// Whether its manifest has been written, as its next volume needs.
    pub fn is_locked(&self) -> bool {
        self.built.is_some()
    }

    /// Makes an edit to the puzzles that [`Self::puzzles`] gives. Nothing if that changes none of them.
    pub fn proofread(&self, edit: Edit, reporter: &dyn Reporter) -> Result<Option<Edited>> {
        let file = self.proofread_file()?;
        let mut sections = self.puzzles(reporter)?;
        let shown = Section::names(&sections);
        let list = self.list(&unpaged::manifest(&sections));
        let (edited, after) = self.edited(file, edit, &mut sections, reporter)?;
        let names = Section::names(&sections);
        if names == shown {
            return Ok(None);
        }
        let start = self.book.from_seed.map(|seed| seed.0);
        let unwritten = (self.built != Some(shown)).then_some(Version { book_file: None, start, list });
        let revision = |claim| {
            let rewrite = Rewrite { claim, before: file.clone(), after: after.clone() };
            Revision::Edit { rewrite, unwritten: unwritten.clone() }
        };
        edited.keep_list(&sections, &revision, reporter)?;
        Ok(Some(Edited([file.text.clone(), after])))
    }

    /// Takes back the book's last edit, which must be `edited`, although the book may have been built since.
    pub fn take_back(&self, edited: &Edited, reporter: &dyn Reporter) -> Result<()> {
        let file = self.proofread_file()?;
        let mut versions = History::beside(&self.stored.manifest).backwards().flatten().enumerate();
        let found = versions.find(|(_, (_, version))| version.book_file.is_some());
        let found = found.filter(|(_, (_, version))| version.book_file.as_ref() == Some(&edited.0));
        let (builds_since, (number, version)) = found.with_context(|| {
            cannot_undo(file, "the puzzles have been edited elsewhere since").remedy("undo that edit there first")
        })?;
        let displaced = (builds_since > 0).then(|| Version::of(&self.stored)).transpose()?;
        let (mut earlier, sections, after) = self.rewound(file, version)?;
        earlier.built.clone_from(&self.built);
        let revision = |claim| {
            let rewrite = Rewrite { claim, before: file.clone(), after: after.clone() };
            Revision::Undo { rewrite, number, displaced: displaced.clone() }
        };
        earlier.keep_list(&sections, &revision, reporter)
    }

    fn proofread_file(&self) -> Result<&BookFile> {
        ensure!(self.request.edition.is_none(), "every edition has the book's puzzles; edit the book itself");
        self.request.file.as_ref().context("only a book with a book file can be edited")
    }

    /// Writes the book with these puzzles. Pages are made only to replace earlier ones, and only if they pass preflight.
    fn keep_list(
        &self,
        sections: &[Section],
        revision: &dyn Fn(Claim) -> Revision,
        reporter: &dyn Reporter,
    ) -> Result<()> {
        let path = &self.proofread_file()?.path;
        let revision = || anyhow::Ok(revision(self.outputs(&Silent)?.book_file(path)?));
        let may_lack_pages = self.may_lack_pages()?;
        if !may_lack_pages || self.has_pages()? {
            match self.rebuild(sections, revision()?, reporter) {
                Err(error) if may_lack_pages && error.is::<Fault>() => {}
                outcome => return outcome.context("the book's files must change with its puzzles, so mend this first"),
            }
        }
        self.write_unpaged(sections, revision()?, reporter)
    }
}
