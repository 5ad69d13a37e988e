//! All that the page is told about one book.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::{Value, json};

use crate::book::{Blame, INCH};
use crate::diagnostic::{Diagnostic, Place, Severity};
use crate::project::Preview;

#[derive(Clone, Default)]
pub(super) struct Board {
    /// It rises with every change to the rest.
    pub seq: u64,
    pub file: FileFacts,
    /// The edition on view.
    pub edition: Option<String>,
    pub blame: Blame,
    pub work: Option<Work>,
    /// Why the book as it is now has no preview.
    pub fault: Option<Diagnostic>,
    /// The last good one.
    pub preview: Option<Preview>,
    /// What preflight last said of the interior. It stays until a newer one has been checked.
    pub checked: Vec<Diagnostic>,
    /// It counts the changes to the book.
    pub version: u64,
    /// The version that the preview shows.
    pub shown: u64,
    /// The first version that had the preview's puzzles.
    pub puzzles_since: u64,
}

#[derive(Clone, Default, Serialize)]
pub(super) struct FileFacts {
    pub path: PathBuf,
    pub revision: String,
    pub stated: Option<Value>,
    pub inherited: Value,
    pub undo: Option<String>,
    pub editions: Vec<String>,
}

#[derive(Clone, Serialize)]
pub(super) struct Work {
    pub task: &'static str,
    pub done: u64,
    pub total: Option<u64>,
}

impl Board {
    pub fn is_current(&self) -> bool {
        self.preview.is_some() && self.shown == self.version
    }

    pub fn to_json(&self) -> Value {
        let stated_title = || Some(self.file.stated.as_ref()?.get("title")?.as_str()?.to_owned());
        let title = self.preview.as_ref().map(|preview| preview.title.clone()).or_else(stated_title);
        let mut state = json!({
            "seq": self.seq,
            "title": title.unwrap_or_default(),
            "edition": self.edition,
            "work": self.work,
            "findings": self.findings(),
            "preview": self.preview.as_ref().map(|preview| self.facts(preview)),
        });
        if let (Value::Object(state), Ok(Value::Object(file))) = (&mut state, serde_json::to_value(&self.file)) {
            state.extend(file);
        }
        state
    }

    fn findings(&self) -> Vec<Value> {
        // What was found in the last good pages is beside the point while there is a fault.
        let preview = self.preview.as_ref().filter(|_| self.fault.is_none());
        let inside = preview.into_iter().flat_map(|preview| self.checked.iter().chain(&preview.puzzle_diagnostics));
        let inside = self.fault.iter().chain(inside).map(|diagnostic| (diagnostic, false));
        let outside = preview.into_iter().flat_map(|preview| &preview.cover_diagnostics).map(|it| (it, true));
        // Every document repeats the warnings about the book's fonts and templates.
        let mut seen = BTreeSet::new();
        let mut all =
            Vec::from_iter(inside.chain(outside).filter(|(it, _)| it.severity > Severity::Note && seen.insert(*it)));
        all.sort_by_key(|(diagnostic, _)| diagnostic.severity != Severity::Error);
        all.into_iter().map(|(diagnostic, is_on_cover)| self.finding(diagnostic, is_on_cover)).collect()
    }

    pub fn finding(&self, diagnostic: &Diagnostic, is_on_cover: bool) -> Value {
        let is_in_book_file = diagnostic.file.as_ref() == Some(&self.file.path);
        let (page, line) = match diagnostic.place {
            _ if is_on_cover => (json!("cover"), None),
            Some(Place::Page(page)) => (json!(page), None),
            Some(Place::Line(line)) if is_in_book_file => (Value::Null, Some(line)),
            Some(Place::Line(_)) | None => (Value::Null, None),
        };
        // The page shows a place in its own way, unless that is in another file.
        let is_elsewhere = diagnostic.file.is_some() && !is_in_book_file;
        let told = if is_elsewhere {
            diagnostic.clone()
        } else {
            Diagnostic { file: None, place: None, ..diagnostic.clone() }
        };
        json!({
            "severity": if diagnostic.severity == Severity::Error { "error" } else { "warning" },
            "message": told.to_string(),
            "page": page,
            "line": line,
            "key": self.blame.key(diagnostic),
        })
    }

    fn facts(&self, preview: &Preview) -> Value {
        let (book, document) = (&preview.book, &preview.interior.document);
        let (pages, rules) = (document.page_count(), book.printer.rules());
        let chapters = document.pagination().chapters.into_iter();
        let wrap = preview.wrap.as_ref().filter(|_| preview.cover.is_some() || !preview.is_cover_settled);
        json!({
            "version": self.shown,
            "is_current": self.is_current(),
            "is_checked": !preview.interior.is_draft() && preview.is_cover_settled,
            "pages": pages,
            "width": book.trim.width,
            "height": book.trim.height,
            "spreads": !rules.is_screen,
            "cover": wrap.map(|it| json!({ "width": it.width - 2.0 * it.bleed, "height": it.panel[1] })),
            "spine": preview.spine.map(|spine| spine / INCH),
            "cost": book.press().ok().and_then(|press| press.cost(pages)),
            "printer": rules.name,
            "trim": book.trim.to_string(),
            "puzzles": preview.interior.page_map.len(),
            "chapters": Vec::from_iter(chapters.map(|it| json!({ "title": it.title, "page": it.first_page }))),
        })
    }
}
