//! All that the window does to a book's files. The book file stays the truth, so it is read afresh for everything.

mod advice;
mod change;
mod dropped;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value as Json, json};

pub(crate) use self::advice::Finished;
pub(crate) use self::change::{Change, Conflict};
use super::library;
use crate::book::{Book, BookFile, Edit};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::files;
use crate::output::Outputs;
use crate::project::{Edited, Project, Start};

/// As many as the history of a book's puzzles holds.
const MOST_UNDOS: usize = 100;

pub(crate) struct Editor {
    path: PathBuf,
    /// What it has done, from the oldest on, each with the words that follow "Undo".
    done: Vec<(String, Done)>,
}

enum Done {
    Settings { before: String, after: String },
    Puzzles(Edited),
}

/// The book file as it is on disk.
pub(crate) struct Saved {
    pub text: String,
    /// It names the text.
    pub revision: String,
}

impl Saved {
    fn of(text: String) -> Self {
        Self { revision: files::digest(text.as_bytes()), text }
    }

    /// Its own keys, each under its usual spelling. Nothing while it is not TOML.
    pub fn stated(&self) -> Option<Json> {
        Some(BookFile::draft(&self.text)?.stated())
    }
}

impl Editor {
    pub fn open(path: &Path) -> Self {
        Self { path: files::place_of(path), done: Vec::new() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn folder(&self) -> &Path {
        files::folder_of(&self.path)
    }

    pub fn text(&self) -> Result<Saved> {
        Ok(Saved::of(files::decode(&files::read_limited(&self.path, BookFile::LIMIT_MIB)?)))
    }

    /// What holds where the file says nothing.
    pub fn inherited(&self) -> Json {
        let stated = self.text().ok().and_then(|saved| saved.stated()).unwrap_or_default();
        self.inherited_by(&stated).as_stated_in(self.folder())
    }

    /// The book of a file that says only which volume it follows, and where its puzzles are kept.
    fn inherited_by(&self, stated: &Json) -> Book {
        let own =
            ["after", "output"].into_iter().filter_map(|name| Some((name.to_owned(), stated[name].as_str()?.into())));
        let file = BookFile::parse(&self.path, toml::Table::from_iter(own).to_string());
        let has_sections = stated["section"].get(0).is_some();
        let book = file.and_then(|file| match has_sections {
            true => Book::resolve(file.earlier_volumes()?.iter().chain([&file]), &Default::default()),
            false => Project::settings(file),
        });
        // Whatever keeps it from being read also keeps the book from being shown, and is told there.
        book.unwrap_or_default()
    }

    /// The book as [`Self::finish`] would build it now.
    pub fn project(&self, edition: Option<&str>) -> Result<Project> {
        Project::recalling(BookFile::read(&self.path)?, edition)
    }

    /// Saves all of the changes or none, and returns the new revision.
    pub fn change(&mut self, revision: &str, changes: Vec<Change>) -> Result<String> {
        let before = self.text()?;
        ensure!(before.revision == revision, Conflict);
        let inherited = self.inherited_by(&before.stated().unwrap_or(json!({})));
        let after = change::apply(&changes, &self.path, &before.text, &inherited)?;
        if after != before.text {
            self.save(&before.text, &after)?;
            self.note(change::in_words(&changes), Done::Settings { before: before.text, after: after.clone() });
        }
        Ok(Saved::of(after).revision)
    }

    fn save(&self, before: &str, after: &str) -> Result<()> {
        let claim = Outputs::new(drop).book_file(&self.path)?;
        let saved = files::read_limited(&self.path, BookFile::LIMIT_MIB)?;
        ensure!(files::decode(&saved) == before, Conflict);
        let bytes = files::encode_like(&saved, after);
        ensure!(
            bytes.len() as u64 <= BookFile::LIMIT_MIB << 20,
            Diagnostic::error(format!("the book file would be over its limit of {} MiB", BookFile::LIMIT_MIB))
                .remedy("put long texts into Markdown files")
        );
        claim.write(&bytes)
    }

    /// Copies a file into the book's folder, and returns the path by which a key names it.
    pub fn add_file(&self, name: &str, bytes: &[u8]) -> Result<String> {
        dropped::add(&self.path, name, bytes)
    }

    /// The numbers are those of the puzzles that [`Self::project`] has.
    pub fn edit(&mut self, edit: Edit, reporter: &dyn Reporter) -> Result<()> {
        let words = match &edit {
            Edit::Reject { replace, drop } => match (&replace[..], &drop[..]) {
                ([number], []) => format!("replacing puzzle {number}"),
                ([], [number]) => format!("dropping puzzle {number}"),
                _ => "the change of puzzles".to_owned(),
            },
            Edit::Substitute { number, .. } => format!("replacing puzzle {number}"),
            Edit::Move { number, to } => format!("moving puzzle {number} to {to}"),
        };
        if let Some(edited) = self.project(None)?.proofread(edit, reporter)? {
            self.note(words, Done::Puzzles(edited));
        }
        Ok(())
    }

    fn note(&mut self, words: String, done: Done) {
        self.done.drain(..self.done.len().saturating_sub(MOST_UNDOS - 1));
        self.done.push((words, done));
    }

    /// What [`Self::undo`] would take back, such as "dropping puzzle 7".
    pub fn next_undo(&self) -> Option<String> {
        self.done.last().map(|(words, _)| words.clone())
    }

    /// Whatever has been changed elsewhere in the file since stays.
    pub fn undo(&mut self, reporter: &dyn Reporter) -> Result<()> {
        match self.done.last().context("there is nothing to undo")? {
            (_, Done::Puzzles(edited)) => self.project(None)?.take_back(edited, reporter)?,
            (words, Done::Settings { before, after }) => {
                let now = self.text()?.text;
                let is_sound = |text: &String| BookFile::draft(text).is_some();
                let merged = diffy::merge(after, &now, before).ok().filter(is_sound).with_context(|| {
                    Diagnostic::error(format!("cannot undo {words}, since those lines have been changed elsewhere"))
                        .in_file(&self.path)
                        .remedy("take that change back first, or set the earlier value again")
                })?;
                self.save(&now, &merged)?;
            }
        }
        self.done.pop();
        Ok(())
    }

    /// Writes the book and each edition, and says what to do with their files.
    pub fn finish(&mut self, reporter: &dyn Reporter) -> Result<Vec<Finished>> {
        let written = self.project(None)?.finish(reporter)?;
        Ok(written.into_iter().map(|written| Finished::of(written, reporter)).collect())
    }

    /// Makes the next volume in a folder beside this one's, and returns its book file.
    pub fn next_volume(&self) -> Result<PathBuf> {
        let project = self.project(None)?;
        ensure!(
            project.is_locked(),
            Diagnostic::error("the next volume must know this one's puzzles, to repeat none of them")
                .remedy("finish this book first")
        );
        let number = project.book.next_volume()?.0;
        let own = self.folder().file_name().unwrap_or_default().to_string_lossy();
        let is_numbered = |stem: &&str| !stem.ends_with(|symbol: char| symbol.is_alphanumeric());
        let name = match own.strip_suffix(&(number - 1).to_string()).filter(is_numbered) {
            Some(stem) => format!("{stem}{number}"),
            None => format!("{own} - volume {number}"),
        };
        let start = Start::after(&self.path)?;
        library::start_book(files::folder_of(self.folder()), &name, |folder| start.text(folder, None))
    }
}
