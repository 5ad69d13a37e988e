//! Whom a book speaks to, and what it calls its levels.

use super::layout::has_small_grids;
use crate::book::{Audience, Book, Section};
use crate::model::Variant;

impl Book {
    /// Whether it speaks to children, if it has these variants.
    pub fn is_for_children(&self, variants: impl IntoIterator<Item = Variant>) -> bool {
        match self.audience {
            Some(audience) => audience == Audience::Children,
            None => !self.large_print && variants.into_iter().all(has_small_grids),
        }
    }
}

impl Section {
    /// What the book file calls the level of its puzzles, if it gives that a name of its own.
    pub(super) fn level_name<'a>(&self, book: &'a Book) -> Option<&'a str> {
        self.stated(book)?.level_name.as_deref()
    }
}
