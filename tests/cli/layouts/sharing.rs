//! Puzzles of different variants share pages.

use super::*;

#[test]
fn mixed_ids_fill_their_pages_and_each_names_its_variant() {
    let variants = ["classic", "sandwich", "6x6", "diagonal", "4x4", "windoku", "classic", "6x6", "sandwich"];
    let ids = Vec::from_iter((1..).zip(variants).map(|(seed, variant)| format!("{variant}-gentle-{seed}")));
    let folder = built(&["per_page = 3", NO_FRONT, &format!("[[section]]\nids = {ids:?}")]);
    assert_eq!(numbers(&folder, "page"), [1, 1, 1, 2, 2, 2, 3, 3, 3]);
    let found = puzzles(&folder);
    for (found, name) in found.iter().zip(["1 Classic Sudoku", "2 Sandwich Sudoku", "3 Sudoku 6×6", "4 Diagonal"]) {
        assert!(found.has(name), "{name}");
    }
    for page in found.chunks(3) {
        let apart = |a: usize, b: usize| !page[a].border.inflate(10.0, 10.0).overlaps(page[b].border);
        assert!(apart(0, 1) && apart(0, 2) && apart(1, 2));
    }
}
