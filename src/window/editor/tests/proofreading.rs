use super::*;
use crate::project::Request;

/// The puzzles that the command line finds in the book.
fn locked(desk: &Desk) -> Vec<PuzzleName> {
    let project = Project::open(Request::of_file(BookFile::read(desk.editor.path()).unwrap())).unwrap();
    Section::names(&project.puzzles(&Silent).unwrap())
}

#[test]
fn a_book_that_is_too_short_to_print_is_proofread_and_each_edit_undone() {
    let text = format!("printer = 'kdp'\n{SMALL}");
    let mut desk = Desk::with(&text);
    let mut states = vec![desk.puzzles()];
    for edit in [replacing(2), Edit::Move { number: 4, to: 1 }, dropping(6)] {
        desk.edit(edit);
        states.push(desk.puzzles());
    }
    let (first, last) = (&states[0], &states[3]);
    assert_eq!([&last[0], &last[1], &last[3], &last[4], &last[5]], [3, 0, 2, 4, 6].map(|index| &first[index]));
    assert!(!first.contains(&last[2]) && last.len() == 7 && locked(&desk) == *last);
    assert_eq!(desk.editor.next_undo().unwrap(), "dropping puzzle 6");

    for state in states.iter().rev().skip(1) {
        desk.undo();
        assert_eq!(desk.puzzles(), *state);
    }
    assert_eq!(desk.text(), text);
}

#[test]
fn going_back_to_a_variant_a_level_or_a_count_loses_no_proofread_puzzle() {
    let trials = [
        ("variant", json!("6x6"), json!("4x4")),
        ("level", json!("standard"), json!("gentle")),
        ("count", json!(2), json!(4)),
    ];
    for (key, trial, old) in trials {
        let mut desk = Desk::with(SMALL);
        desk.edit(replacing(3));
        desk.edit(Edit::Move { number: 4, to: 1 });
        desk.edit(Edit::Move { number: 8, to: 5 });
        let mut proofread = desk.puzzles();

        desk.set(json!(["section", 0, key]), trial);
        let shown = desk.puzzles();
        desk.edit(dropping(shown.len()));
        assert_eq!(desk.puzzles(), shown[..shown.len() - 1], "{key}");
        desk.set(json!(["section", 0, key]), old);
        proofread.pop();
        assert_eq!(desk.puzzles(), proofread, "{key}");
    }
}

#[test]
fn the_days_of_a_calendar_are_recalled() {
    let mut desk = Desk::with(SMALL.replacen("count = 4", "first_date = 2027-01-01\nlast_date = 2027-01-04", 1));
    desk.edit(replacing(1));
    let proofread = desk.puzzles();
    desk.set(json!(["section", 0, "variant"]), "6x6");
    desk.edit(replacing(2));
    desk.set(json!(["section", 0, "variant"]), "4x4");
    assert_eq!(desk.puzzles(), proofread);
}

#[test]
fn undo_goes_back_past_a_finished_trial_and_keeps_what_was_typed_since() {
    let mut desk = Desk::with(format!("worksheets = true\n{SMALL}"));
    let first = desk.puzzles();
    desk.edit(Edit::Move { number: 4, to: 1 });
    desk.edit(dropping(2));
    let proofread = desk.puzzles();
    desk.set(json!(["section", 0, "variant"]), "6x6");
    desk.finish();
    let trial = fs::read(desk.file("book.pdf")).unwrap();
    desk.undo();
    assert_eq!(desk.puzzles(), proofread);

    desk.retype("lessons = false", "lessons = false # not yet");
    desk.undo();
    assert!(fs::read(desk.file("book.pdf")).unwrap() != trial && desk.text().contains("# not yet"));

    // The pages can no longer be made, and so those with other puzzles must not stay under their name.
    desk.retype("worksheets = true", "printer = 'kdp'");
    desk.undo();
    assert_eq!((desk.puzzles(), locked(&desk)), (first.clone(), first));
    assert!(!desk.file("book.pdf").exists() && desk.file("book-stale.pdf").exists());
}

#[test]
fn an_edit_from_elsewhere_is_not_undone_with_ours() {
    let mut desk = Desk::with(SMALL);
    desk.edit(replacing(1));
    Editor::open(desk.editor.path()).edit(Edit::Move { number: 8, to: 5 }, &Silent).unwrap();
    assert!(desk.editor.undo(&Silent).unwrap_err().to_string().contains("edited elsewhere"));
}

#[test]
fn the_next_volume_lies_beside_this_one_and_repeats_no_puzzle() {
    let mut desk = Desk::with(format!("logo = 'logo.png'\n{SMALL}"));
    assert!(desk.editor.next_volume().unwrap_err().to_string().contains("finish this book first"));
    desk.edit(replacing(1));
    let first = desk.puzzles();

    desk.editor = Editor::open(&desk.editor.next_volume().unwrap());
    assert!(desk.editor.path().ends_with("mine - volume 2/book.toml"));
    let inherited = desk.editor.inherited();
    assert_eq!([&inherited["title"], &inherited["logo"]], ["Small", "../mine/logo.png"]);
    let second = desk.puzzles();
    assert!(second.len() == 8 && second.iter().all(|puzzle| !first.contains(puzzle)));

    desk.edit(Edit::Move { number: 4, to: 1 });
    let second = desk.puzzles();
    desk.set(json!(["section", 1, "title"]), "Harder");
    assert_eq!(desk.puzzles(), second);
    assert!(desk.editor.next_volume().unwrap().ends_with("mine - volume 3/book.toml"));
}
