//! Each test has a book in a folder of its own, within one that stands for the rest of the disk.

mod dropping;
mod finishing;
mod proofreading;
mod setting;

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::book::{PuzzleName, Section};
use crate::diagnostic::Silent;

/// It has no pages but those of its puzzles, so that it is set quickly.
const SMALL: &str = "\
title = \"Small\"
from_seed = 500
economy = true

[pages]
title = false
copyright = false
contents = false
rules = false
lessons = false

[[section]]
variant = \"4x4\"
level = \"gentle\"
count = 4

[[section]]
variant = \"4x4\"
level = \"standard\"
count = 4
";

struct Desk {
    disk: TempDir,
    editor: Editor,
}

impl Desk {
    fn with(text: impl AsRef<[u8]>) -> Self {
        let disk = tempfile::tempdir().unwrap();
        let path = disk.path().join("mine/book.toml");
        fs::create_dir(disk.path().join("mine")).unwrap();
        fs::write(&path, text).unwrap();
        Self { editor: Editor::open(&path), disk }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.editor.folder().join(name)
    }

    fn text(&self) -> String {
        self.editor.text().unwrap().text
    }

    fn retype(&self, old: &str, new: &str) {
        assert!(self.text().contains(old), "{}", self.text());
        fs::write(self.editor.path(), self.text().replacen(old, new, 1)).unwrap();
    }

    fn send(&mut self, changes: Json) -> Result<String> {
        let revision = self.editor.text()?.revision;
        self.editor.change(&revision, serde_json::from_value(changes)?)
    }

    /// As the page would, which knows what is stated.
    fn try_set(&mut self, path: Json, value: Json) -> Result<String> {
        let steps: Vec<crate::outline::Step> = serde_json::from_value(path.clone())?;
        let was = BookFile::draft(&self.text()).and_then(|draft| draft.stated_at(&steps));
        self.send(json!([{"op": "set", "path": path, "value": value, "was": was}]))
    }

    fn set(&mut self, path: Json, value: impl Into<Json>) {
        self.try_set(path, value.into()).unwrap();
    }

    fn puzzles(&self) -> Vec<PuzzleName> {
        Section::names(&self.editor.project(None).unwrap().puzzles(&Silent).unwrap())
    }

    fn edit(&mut self, edit: Edit) {
        self.editor.edit(edit, &Silent).unwrap();
    }

    fn undo(&mut self) {
        self.editor.undo(&Silent).unwrap();
    }

    fn finish(&mut self) -> Vec<Finished> {
        self.editor.finish(&Silent).unwrap()
    }
}

fn replacing(number: usize) -> Edit {
    Edit::Reject { replace: vec![number], drop: Vec::new() }
}

fn dropping(number: usize) -> Edit {
    Edit::Reject { replace: Vec::new(), drop: vec![number] }
}
