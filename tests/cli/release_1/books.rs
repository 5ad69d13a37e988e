//! Book files and manifests give the same puzzles under the same numbers, with the same ratings and dots.

use serde_json::Value;

use super::folder_of_books;
use crate::support::Folder;

/// Only the pages may move.
const LASTING_COLUMNS: [&str; 12] = [
    "number",
    "id",
    "variant",
    "level",
    "seed",
    "givens",
    "puzzle",
    "section",
    "choice",
    "setter",
    "rating",
    "technique",
];

fn puzzles(folder: &Folder, manifest: &str) -> [Vec<String>; 12] {
    LASTING_COLUMNS.map(|column| folder.column(manifest, column))
}

/// `dots` are those that release 1 printed.
#[track_caller]
fn keeps_its_puzzles(book_file: &str, manifest: &str, dots: &[u64]) {
    let folder = folder_of_books();
    let released = puzzles(&folder, manifest);
    folder.run(&format!("verify {manifest}")).succeeds();

    // The last build reads the manifest that the one before it wrote.
    let from_manifest = format!("--from-manifest {manifest} -o again.pdf");
    for (source, written) in [(from_manifest.as_str(), "again.csv"), (book_file, manifest), (book_file, manifest)] {
        folder.run(&format!("book {source} --no-lessons --typst sources")).succeeds();
        assert!(folder.path(written).with_extension("pdf").is_file());
        assert_eq!(puzzles(&folder, written), released);
        let printed: Vec<Value> = serde_json::from_slice(&folder.bytes("sources/data/puzzles.json")).unwrap();
        assert_eq!(Vec::from_iter(printed.iter().map(|puzzle| puzzle["difficulty"].as_u64().unwrap())), dots);
    }
}

#[test]
fn mixed_variants() {
    keeps_its_puzzles("mixed.toml", "mixed.csv", &[3, 3, 2, 2, 1, 1]);
}

#[test]
fn outside_puzzles() {
    keeps_its_puzzles("outside.toml", "guests-book.csv", &[4, 2, 1, 1, 1, 2]);
}

#[test]
fn seed_ranges() {
    keeps_its_puzzles("range.toml", "range.csv", &[4, 3, 1, 1]);
}
