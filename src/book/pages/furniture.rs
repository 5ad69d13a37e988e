//! What recurs from page to page, as `furniture.typ` gets it.

use serde_json::{Value, json};

use super::Contents;
use crate::book::{Printer, RunningLine};

impl Contents<'_> {
    pub(super) fn furniture(&self) -> Value {
        let (book, style) = (self.book, &self.book.style);
        // Large print has room for only one of them.
        let spine = if book.large_print { "" } else { "{title}" };
        let usual_head = RunningLine { spine: spine.into(), edge: "{chapter}".into(), ..RunningLine::default() };
        let links = [("contents", "contents.title", book.pages.contents), ("index", "contents.index", true)];
        let links = links.into_iter().filter(|&(.., exists)| exists && book.printer == Printer::Screen);
        json!({
            "head": style.head.as_ref().unwrap_or(&usual_head),
            "foot": style.foot.clone().unwrap_or_default(),
            "page_number": style.page_number,
            "names": {
                "series": book.series.as_deref().unwrap_or_default(),
                "author": book.author.as_deref().unwrap_or_default(),
            },
            "links": Vec::from_iter(links.map(|(label, phrase, _)| [label, self.fitted_words.get(phrase)])),
            "quotations": style.all_quotations(),
        })
    }
}
