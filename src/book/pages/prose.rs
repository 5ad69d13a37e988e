//! The introduction and the closing pages, as templates get them, and the pictures that a book's pages show.
//!
//! A chapter from Markdown has an empty text beside its tree, so that a template that knows only text gets as far as
//! being named for it.

use serde_json::{Value, json};

use super::parts;
use crate::book::{Book, Markdown, PictureSource};

/// With no extension, Typst goes by the content, which a renamed file cannot belie.
pub(super) const LOGO: &str = "data/logo";

pub(super) fn introduction(book: &Book) -> Option<&str> {
    book.introduction.as_deref().or(book.introduction_file.as_ref().and(Some("")))
}

pub(super) fn introduction_markdown(book: &Book) -> Option<Value> {
    Some(tree(book.introduction_file.as_ref()?, 0, book.phrases().get("introduction.title")))
}

pub(super) fn closing(book: &Book) -> Vec<Value> {
    let chapters = (1..).zip(&book.closing).map(|(chapter, closing)| {
        json!({
            "title": closing.title,
            "text": with_line_breaks(closing.text.as_deref().unwrap_or_default()),
            "markdown": closing.file.as_ref().map(|markdown| tree(markdown, chapter, &closing.title)),
        })
    });
    chapters.collect()
}

/// Templates join the lines of a paragraph, but not those that Unicode's line separator parts.
pub(super) fn with_line_breaks(text: &str) -> String {
    paragraphs(text, "\u{2028}").join("\n\n")
}

/// An empty line starts a paragraph, and the lines of each are joined by `separator`.
pub(super) fn paragraphs(text: &str, separator: &str) -> Vec<String> {
    let lines = Vec::from_iter(text.lines().map(str::trim));
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(|lines| lines.join(separator)).collect()
}

/// Each by the path at which templates find it.
pub(crate) fn page_pictures(book: &Book) -> impl Iterator<Item = (String, PictureSource)> {
    let logo = book.logo.clone().map(|file| (LOGO.to_owned(), PictureSource::File(file)));
    let chapters = [&book.introduction_file].into_iter().chain(book.closing.iter().map(|closing| &closing.file));
    let written = chapters.enumerate().filter_map(|(chapter, markdown)| Some(pictures(markdown.as_ref()?, chapter)));
    logo.into_iter().chain(written.flatten()).chain(parts::opener_pictures(book))
}

/// The introduction is chapter 0, and the closing pages count from 1.
fn pictures(markdown: &Markdown, chapter: usize) -> impl Iterator<Item = (String, PictureSource)> {
    let pictures = markdown.pictures().iter().cloned().enumerate();
    pictures.map(move |(index, picture)| (format!("data/picture-{chapter}-{index}"), picture))
}

fn tree(markdown: &Markdown, chapter: usize, title: &str) -> Value {
    let paths = Vec::from_iter(pictures(markdown, chapter).map(|(path, _)| path));
    let key = if chapter == 0 { "introduction_file" } else { "file" };
    json!({ "key": key, "blocks": markdown.blocks_under(title), "pictures": paths })
}
