//! Changing a book file's text, and keeping its comments and its layout.

mod draft;
mod json;
mod reading;

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value as Json;
use toml_edit::Value;

use self::draft::Draft;
use super::{Book, BookFile, KeyValue, Keys, PuzzleName, SectionFile, edition};
use crate::files;
use crate::model::Id;
use crate::outline::{Step, joined};

const SECTION: &str = "section";

/// What an edit of the list of puzzles means for the book file. Sections go by their index.
pub(crate) enum Amendment {
    Reject(PuzzleName),
    Count { section: usize, count: usize },
    Ids { section: usize, ids: Vec<Id> },
    CoverPuzzle { edition: Option<String>, number: usize },
}

impl BookFile {
    /// This file with these changes, not yet saved. `book` has the sections that the changes speak of.
    pub fn amended(&self, book: &Book, amendments: Vec<Amendment>) -> Result<Self> {
        let cannot = || format!("cannot change {}", self.path.display());
        let mut draft = Self::draft(&self.text).with_context(cannot)?;
        draft.inherit(book, files::folder_of(&self.path));
        for amendment in amendments {
            amendment.apply(&mut draft).with_context(cannot)?;
        }
        Self::parse(&self.path, draft.text())
    }
}

impl Amendment {
    /// Nothing if the draft lacks what the amendment changes.
    fn apply(self, draft: &mut Draft) -> Option<()> {
        match self {
            Self::Reject(name) => draft.insert(&["rejected".into()], None, &name.to_string().into()),
            Self::Count { section, count } => {
                draft.set(&[SECTION.into(), section.into(), "count".into()], &count.into())
            }
            Self::Ids { section, ids } => {
                let (path, stated) = ([SECTION.into(), section.into(), "ids".into()], draft.stated());
                let typed = json::at(&stated, &path)?.as_array()?.iter();
                let typed = Vec::from_iter(typed.filter_map(|it| Some((it.as_str()?.parse::<Id>().ok()?, it))));
                // An id keeps its comment only if it keeps its spelling.
                let spelt = |id: &Id| match typed.iter().find(|(it, _)| it == id) {
                    Some(&(_, typed)) => typed.clone(),
                    None => id.to_string().into(),
                };
                draft.set(&path, &ids.iter().map(spelt).collect())
            }
            Self::CoverPuzzle { edition, number } => {
                let keys = edition.map(|name| vec![edition::KEY.into(), Step::Name(name)]).unwrap_or_default();
                draft.set(&joined(&joined(&keys, "cover"), "puzzle"), &number.into())
            }
        }
    }
}

impl Book {
    /// Its keys as a book file in `folder` would state them. A section's seed that is the book's own is left to the book.
    pub fn as_stated_in(&self, folder: &Path) -> Json {
        let mut book = self.clone();
        book.for_each_path(&mut |path| *path = files::way_to(path, folder).into());
        for SectionFile { from_seed, .. } in &mut book.sections {
            from_seed.take_if(|seed| Some(*seed) == self.from_seed);
        }
        json::of_table(&book.to_table(), Self::keys())
    }
}

/// In quotes, if it is past TOML's own integers.
pub(super) fn whole(number: u64) -> Value {
    i64::try_from(number).map_or_else(|_| number.to_string().into(), Value::from)
}
