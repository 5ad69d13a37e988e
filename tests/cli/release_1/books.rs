//! Book files and manifests give the same puzzles under the same numbers.

use super::folder_of_books;
use crate::support::Folder;

/// Pages may move, and a puzzle from elsewhere is rated afresh, which may also change its level.
const LASTING_COLUMNS: [&str; 9] =
    ["number", "id", "variant", "seed", "givens", "puzzle", "section", "choice", "setter"];

fn puzzles(folder: &Folder, manifest: &str) -> [Vec<String>; 9] {
    LASTING_COLUMNS.map(|column| folder.column(manifest, column))
}

#[track_caller]
fn keeps_its_puzzles(book_file: &str, manifest: &str) {
    let folder = folder_of_books();
    let released = puzzles(&folder, manifest);
    folder.run(&format!("verify {manifest}")).succeeds();

    folder.run(&format!("book --from-manifest {manifest} --no-lessons -o again.pdf")).succeeds();
    assert_eq!(puzzles(&folder, "again.csv"), released);

    folder.run(&format!("book {book_file} --no-lessons")).succeeds();
    assert!(folder.path(manifest).with_extension("pdf").is_file());
    assert_eq!(puzzles(&folder, manifest), released);
}

#[test]
fn mixed_variants() {
    keeps_its_puzzles("mixed.toml", "mixed.csv");
}

#[test]
fn outside_puzzles() {
    keeps_its_puzzles("outside.toml", "guests-book.csv");
}

#[test]
fn seed_ranges() {
    keeps_its_puzzles("range.toml", "range.csv");
}
