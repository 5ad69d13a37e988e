//! A template that would leave out a puzzle's rule is refused, and named.

use crate::support::Folder;

const KILLERS: &str = "book.toml --variant killer --level gentle --seeds 1..3";

#[test]
fn one_bare_puzzle_on_a_page_is_enough() {
    let folder = Folder::new();
    let puzzles = include_str!("../../templates/book/puzzles.typ");
    let skipping = puzzles.replace("place-grid(puzzle,", "if puzzle.number == 2 { return }\nplace-grid(puzzle,");
    folder.write("book.toml", "templates = 'own'").write("own/puzzles.typ", skipping);
    folder
        .run(&format!("book {KILLERS} --no-lessons"))
        .exits(1)
        .says("page 6: rule not drawn")
        .says("puzzles.typ from");
}
