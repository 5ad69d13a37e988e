//! Changing a built book's puzzles, and taking a change back.

use anyhow::{Context, Result, bail, ensure};

use super::history::{History, Revision, Rewrite, Version};
use super::{Pages, Project, Request};
use crate::book::{BookFile, Changes, Edit, Section};
use crate::diagnostic::{Action, Diagnostic, Reporter, Silent};
use crate::render::Typesetter;

impl Project {
    /// Makes the edit, and writes the book file and the book together.
    pub fn edit(&self, edit: Edit, reporter: &dyn Reporter) -> Result<()> {
        let file = self.edited_file()?;
        let outputs = self.outputs(reporter)?;
        let claim = outputs.book_file(&file.path)?;
        let mut sections = self.puzzles(&Silent)?;
        if let Some(changes) = self.changes(&sections) {
            let pdf = self.stored.pdf();
            bail!(self.needs_building(&format!("asks for other puzzles than {} has ({changes})", pdf.display())));
        }
        if self.stored.record.interior.is_none() && self.stored.pdf().is_file() {
            let typesetter = Typesetter::new(&self.book)?;
            self.check_fits_unrecorded(&Pages::typeset(&typesetter, &sections, reporter)?)?;
        }

        let (edited, after) = self.edited(file, edit, &mut sections, reporter)?;
        let rewrite = Rewrite { claim, before: file.clone(), after };
        edited.rebuild(&sections, Revision::Edit { rewrite, unwritten: None }, reporter)
    }

    /// Changes `sections`, and gives the project that agrees with them, and the text of its file. Nothing is written.
    pub(super) fn edited(
        &self,
        file: &BookFile,
        edit: Edit,
        sections: &mut [Section],
        reporter: &dyn Reporter,
    ) -> Result<(Self, String)> {
        let amendments = edit.apply(&self.book, &self.background, sections, reporter);
        let amended =
            file.amended(&self.book, amendments.with_context(|| format!("cannot edit {}", file.path.display()))?)?;
        self.tell_of_changes(sections, reporter);
        let text = amended.text.clone();
        Ok((Self::new(Request { file: Some(amended), ..self.request.clone() }, self.stored.clone(), true)?, text))
    }

    /// Brings back the puzzles that the book had before their last change, and takes that change out of its file.
    pub fn undo(&self, reporter: &dyn Reporter) -> Result<()> {
        let file = self.edited_file()?;
        let claim = self.outputs(reporter)?.book_file(&file.path)?;
        let latest = History::beside(&self.stored.manifest).backwards().next().transpose()?;
        let (number, version) = latest.with_context(|| cannot_undo(file, "the book has no earlier list of puzzles"))?;
        let (mut earlier, sections, after) = self.rewound(file, version)?;
        if let Some(changes) = earlier.changes(&sections) {
            let cause = format!("its sections or exclusions no longer allow the earlier puzzles ({changes})");
            bail!(cannot_undo(file, &cause).remedy("put them back as they were first"));
        }
        if let Some(changes) = Changes::since(self.built.as_deref().unwrap_or_default(), &sections) {
            reporter.note(format_args!("the last change is undone: {changes}"));
        }
        earlier.built.clone_from(&self.built);
        let rewrite = Rewrite { claim, before: file.clone(), after };
        earlier.rebuild(&sections, Revision::Undo { rewrite, number, displaced: None }, reporter)
    }

    /// The project that has `version` for its lock, with its puzzles and the text of its file. Nothing is written.
    pub(super) fn rewound(&self, file: &BookFile, version: Version) -> Result<(Self, Vec<Section>, String)> {
        // What the user has changed in the file since the edit must stay.
        let text = match &version.book_file {
            Some([before, after]) => diffy::merge(after, &file.text, before).map_err(|_| {
                cannot_undo(file, "the lines that the last edit wrote, or those next to them, have changed since")
                    .remedy("take your own change to them back first")
            })?,
            None => file.text.clone(),
        };

        let mut stored = self.stored.clone();
        (stored.record.start, stored.record.list, stored.is_rewound) = (version.start, Some(version.list), true);
        let request = Request { file: Some(BookFile::parse(&file.path, text.clone())?), ..self.request.clone() };
        let mut earlier = Self { recalls: self.recalls, ..Self::new(request, stored, true)? };
        // A later volume may have taken a puzzle since this one gave it up, and a sent day gets its old puzzle too.
        earlier.background.in_series = self.background.in_series.clone();
        let days = earlier.background.days.clone();
        earlier.background.days.forget(&earlier.book);
        let sections = earlier.puzzles(&Silent)?;
        earlier.background.days = days;
        Ok((earlier, sections, text))
    }

    /// The book file, if the built book has the puzzles that it chooses.
    fn edited_file(&self) -> Result<&BookFile> {
        ensure!(self.request.edition.is_none(), "every edition has the book's puzzles; edit the book itself");
        let file = self.request.file.as_ref().context("only a book with a book file can be edited")?;
        ensure!(self.built.is_some(), self.needs_building("has not been built, so its puzzles have no numbers yet"));
        let is_chosen_by_file = self.request.overrides.selection.is_empty() && self.given_list.is_none();
        ensure!(is_chosen_by_file, self.needs_building("did not choose the puzzles of the last build by itself"));
        Ok(file)
    }

    fn needs_building(&self, fault: &str) -> Diagnostic {
        let file = self.file_path();
        Diagnostic::error(format!("{} {fault}", file.clone().unwrap_or_default().display()))
            .action(Action::Run("book", file))
    }
}

pub(super) fn cannot_undo(file: &BookFile, cause: &str) -> Diagnostic {
    Diagnostic::error(format!("cannot undo: {cause}")).in_file(&file.path)
}
