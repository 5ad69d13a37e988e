//! A project needs no saved file and no terminal.

use std::path::Path;

use super::*;
use crate::diagnostic::{Place, Severity, Silent};

fn unsaved(folder: &Path, text: &str) -> Result<Project> {
    Project::open(Request::of_file(BookFile::parse(&folder.join("book.toml"), text.to_owned())?))
}

#[test]
fn the_pages_of_an_unsaved_book_come_back_with_their_faults() {
    let folder = tempfile::tempdir().unwrap();
    let text = "title = '数独'\n[pages]\nlessons = false\n[[section]]\nvariant = '4x4'\ncount = 2";
    let project = unsaved(folder.path(), text).unwrap();
    let (sections, typesetter) = (project.puzzles(&Silent).unwrap(), Typesetter::new(&project.book).unwrap());
    let pages = Pages::typeset(&typesetter, &sections, &Silent).unwrap();

    let fault = &pages.interior.document.diagnostics[0];
    assert_eq!((fault.severity, fault.place), (Severity::Error, Some(Place::Line(1))));
    assert!(fault.cause.contains('数') && fault.remedy.as_ref().unwrap().contains("`fonts`"), "{fault}");
    assert!(pages.count() > 3 && pages.interior.page_map.len() == 2);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_slip_in_the_text_has_its_line_and_its_remedy_apart() {
    let error = unsaved(Path::new("shelf"), "title = 'A'\nblurb = 'B'").err().unwrap();
    let slip = error.downcast_ref::<crate::diagnostic::Diagnostic>().unwrap();
    assert_eq!((slip.file.as_deref(), slip.place), (Some(Path::new("shelf/book.toml")), Some(Place::Line(2))));
    assert_eq!(slip.remedy.as_deref(), Some("move it under [cover]"));
}
