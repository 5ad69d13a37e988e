//! The introduction and the closing pages, as templates get them.

use serde_json::{Value, json};

use crate::book::BookFile;

pub(super) fn introduction(book: &BookFile) -> Option<Value> {
    book.introduction.as_ref().map(|text| json!(text))
}

pub(super) fn closing(book: &BookFile) -> Vec<Value> {
    book.closing.iter().map(|closing| json!({ "title": closing.title, "text": closing.text })).collect()
}
