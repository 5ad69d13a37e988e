//! The shape of a book: which sections form a part, and what stands before each.
//!
//! A book of several variants has a part for each, which begins at that variant's first section, with its rules and
//! lessons. A variant that first comes in a mixed or dated section has no part, and is taught at the front.

use std::path::PathBuf;

use serde::Serialize;

use super::contents::kinds;
use super::{Contents, prose};
use crate::book::{Book, PictureSource, Section};
use crate::model::Variant;
use crate::text::with_apostrophes;

/// What stands before the puzzles of one section.
#[derive(Serialize)]
pub(super) struct Lead {
    /// The number of the section's first puzzle.
    first: usize,
    /// The part that begins here.
    part: Option<Part>,
    /// It belongs to a part, whose opener serves it too.
    is_in_part: bool,
    #[serde(flatten)]
    opener: Opener,
}

#[derive(Serialize)]
struct Part {
    number: usize,
    title: String,
    variant: Variant,
    /// The number of its last puzzle.
    last: usize,
    sections: usize,
    #[serde(flatten)]
    opener: Opener,
}

/// The user's own words and picture.
#[derive(Default, Serialize)]
struct Opener {
    text: Option<String>,
    /// The path at which templates find it.
    picture: Option<String>,
}

impl Contents<'_> {
    pub(super) fn leads(&self) -> Vec<Lead> {
        let (book, mut met) = (self.book, Vec::new());
        let (mut leads, mut first, mut parts) = (Vec::new(), 1, 0);
        for run in self.sections.chunk_by(|a, b| self.sole_variant(a) == self.sole_variant(b)) {
            let variant =
                self.sole_variant(&run[0]).filter(|variant| !met.contains(variant) && self.wants_part(*variant));
            let records = run.iter().flat_map(|section| &section.records);
            let mut part = variant.map(|variant| {
                parts += 1;
                let stated = book.parts.iter().find(|part| part.variant == Some(variant));
                let title = stated.and_then(|part| part.title.as_deref()).unwrap_or(book.phrases().variant(variant));
                let opener = stated.map(|part| Opener::new(book, &part.text, &part.picture)).unwrap_or_default();
                let last = first + records.count() - 1;
                Part { number: parts, title: with_apostrophes(title), variant, last, sections: run.len(), opener }
            });
            met.extend(run.iter().flat_map(|section| kinds(self.sections, section)));
            for turns in Section::printed_together(run) {
                let mut stated = Section::all_stated(turns, book).into_iter();
                let stated = stated.find(|it| it.text.is_some() || it.picture.is_some());
                let opener = stated.map(|it| Opener::new(book, &it.text, &it.picture));
                leads.push(Lead {
                    first,
                    part: part.take(),
                    is_in_part: variant.is_some(),
                    opener: opener.unwrap_or_default(),
                });
                first += turns.iter().map(|turn| turn.records.len()).sum::<usize>();
            }
        }
        leads
    }

    /// The book's kinds in the order of their lessons: those that are taught at the front, and then those with a part.
    pub(super) fn kinds_as_taught(&self) -> Vec<Variant> {
        let (with_parts, mut kinds) = (self.kinds_with_parts(), self.variants.clone());
        kinds.sort_by_key(|kind| with_parts.contains(kind));
        kinds
    }

    fn kinds_with_parts(&self) -> Vec<Variant> {
        self.leads().into_iter().filter_map(|lead| Some(lead.part?.variant)).collect()
    }

    pub fn part_titles(&self) -> impl Iterator<Item = String> {
        self.leads().into_iter().filter_map(|lead| Some(lead.part?.title))
    }

    /// The variants whose `[[part]]` is not printed, since they have no section of their own.
    pub fn unused_parts(&self) -> Vec<Variant> {
        let used = self.kinds_with_parts();
        self.book.parts.iter().filter_map(|part| part.variant).filter(|variant| !used.contains(variant)).collect()
    }

    fn wants_part(&self, variant: Variant) -> bool {
        let is_stated = self.book.parts.iter().any(|part| part.variant == Some(variant));
        is_stated || self.variants.len() > 1 && !self.book.worksheets
    }

    /// The one variant of a section that has no dates.
    fn sole_variant(&self, section: &Section) -> Option<Variant> {
        self.sole_kind(section).filter(|_| section.dates.is_empty())
    }
}

impl Opener {
    fn new(book: &Book, text: &Option<String>, picture: &Option<PathBuf>) -> Self {
        let path = |file| Some(picture_path(opener_files(book).position(|other| other == file)?));
        Self { text: text.as_deref().map(prose::with_line_breaks), picture: picture.as_ref().and_then(path) }
    }
}

/// Where templates find the picture of the openers that have none of their own.
pub(super) fn usual_picture(book: &Book) -> Option<String> {
    Opener::new(book, &None, &book.style.opener_picture).picture
}

/// Each by the path at which templates find it.
pub(super) fn opener_pictures(book: &Book) -> impl Iterator<Item = (String, PictureSource)> {
    opener_files(book).enumerate().map(|(index, file)| (picture_path(index), PictureSource::File(file.clone())))
}

fn opener_files(book: &Book) -> impl Iterator<Item = &PathBuf> {
    let own = book.parts.iter().map(|part| &part.picture).chain(book.sections.iter().map(|section| &section.picture));
    own.chain([&book.style.opener_picture]).flatten()
}

fn picture_path(index: usize) -> String {
    format!("data/opener-{index}")
}
