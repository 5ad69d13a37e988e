//! The "How to solve" chapters.

use crate::catalog::Record;
use crate::language::Phrases;
use crate::model::Variant;

#[derive(serde::Serialize)]
pub(super) struct Chapter {
    title: String,
}

pub(super) fn chapters(_variants: &[Variant], _in_book: &[&Record], _words: &Phrases) -> Vec<Chapter> {
    Vec::new()
}
