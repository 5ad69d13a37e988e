//! A dated book's puzzles as images, one a day.

use anyhow::Result;

use super::{Document, Typesetter};
use crate::book::{Contents, Entry, Sheet};

/// A day's puzzle with its heading and rule, or with `solved` its answer.
pub(crate) fn typeset_day(
    typesetter: &Typesetter,
    contents: &Contents,
    entry: Entry,
    solved: bool,
) -> Result<Document> {
    let book = typesetter.book;
    let settings = typesetter.settings(Sheet::new(book.press()?, book.large_print, 0)).suited_to(contents);
    let document = typesetter.compile("day.typ", &settings, vec![entry.data(solved)])?;
    typesetter.checked(document, entry.mark_count())
}
