use super::*;
use crate::project::{Extras, Request};

fn roles(finished: &Finished) -> Vec<&str> {
    assert!(finished.files.iter().all(|file| file.path.exists()));
    finished.files.iter().map(|file| file.role).collect()
}

#[test]
fn finishing_writes_what_the_commands_write() {
    let text = format!("{SMALL}\n[edition.tablet]\nprinter = 'screen'\n");
    let [mut desk, mut other] = [&text; 2].map(Desk::with);
    desk.edit(dropping(1));
    other.edit(dropping(1));
    let finished = desk.finish();
    assert!(!desk.file("book.1.csv").exists());
    assert_eq!(Vec::from_iter(finished.iter().map(roles)), [["interior", "cover", "listing"]; 2]);
    assert!(finished[0].steps[0].starts_with("Print `book.pdf`"));
    assert!(finished[1].steps[0].starts_with("Sell or send `book-tablet.pdf`"));

    let request = Request::of_file(BookFile::read(other.editor.path()).unwrap());
    Project::open(request.clone()).unwrap().build_with_editions(&Silent).unwrap();
    for request in request.for_each_edition().unwrap() {
        Project::cover(request.clone(), None, &Extras::default(), &Silent).unwrap();
        Project::listing(request, None, &Silent).unwrap();
    }
    for name in ["book.pdf", "book.csv", "cover.pdf", "listing/listing.txt", "book-tablet.pdf", "cover-tablet.pdf"] {
        assert!(fs::read(desk.file(name)).unwrap() == fs::read(other.file(name)).unwrap(), "{name}");
    }
}

#[test]
fn a_missing_spine_width_costs_only_the_cover() {
    let text = SMALL.replace("count = 4", "count = 9");
    let mut desk = Desk::with(format!("printer = 'ingram'\ntrim = '6x9'\nper_page = 1\n{text}"));
    let finished = desk.finish().remove(0);
    assert_eq!(roles(&finished), ["interior", "listing"]);
    assert!(finished.steps[0].contains("cover template"), "{:?}", finished.steps);
    assert!(finished.steps[3].ends_with("black and white on white paper, and no bleed."), "{:?}", finished.steps);
}
