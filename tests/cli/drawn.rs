//! A template that would leave out a puzzle's rule is refused, and named.

use gridpress::Variant;

use crate::pages::assert_printed_truly;
use crate::support::Folder;

const RELEASED: [Variant; 4] = [Variant::Sandwich, Variant::Classic, Variant::Windmill, Variant::Samurai];
const KILLERS: &str = "book.toml --variant killer --level gentle --seeds 1..3";

fn with_release_1(name: &str) -> Folder {
    let folder = Folder::new();
    let template = std::fs::read(format!("{}/tests/data/release-1/templates/{name}", env!("CARGO_MANIFEST_DIR")));
    folder.write("book.toml", "templates = 'own'").write(&format!("own/{name}"), template.unwrap());
    folder
}

#[test]
fn an_old_grid_refuses_every_later_variant_that_it_cannot_draw() {
    for variant in Variant::ALL.iter().filter(|variant| !RELEASED.contains(variant)) {
        let folder = with_release_1("grid.typ");
        let book = format!("book book.toml --variant {variant} --level gentle --seeds 1..3 --no-lessons --per-page 1");
        if [Variant::Twodoku, Variant::Sohei].contains(variant) {
            folder.run(&book).succeeds();
            assert_printed_truly(&folder, 3);
            continue;
        }
        folder.run(&book).exits(1).says("page 6 and 2 more: rule not drawn").says("grid.typ from");
        folder.run(&format!("show {variant}-gentle-1 --book book.toml -o one.svg")).exits(1).says("grid.typ from");
        assert_eq!(folder.list(""), ["book.toml", "own"]);
    }
}

#[test]
fn an_old_rules_page_is_refused_only_if_it_is_printed() {
    let (folder, book) = (with_release_1("rules.typ"), format!("book {KILLERS} --no-lessons"));
    folder.run(&book).exits(1).says("the rules: rule not drawn: the cages are missing").says("rules.typ from");
    folder.write("book.toml", "templates = 'own'\npages.rules = false").run(&book).succeeds();
}

#[test]
fn an_old_file_that_would_print_numbers_or_a_nine_by_nine_example_is_refused() {
    for (name, flags, missing) in [
        ("grid.typ", "classic --symbols letters", "symbols"),
        ("rules.typ", "classic --symbols letters", "symbols"),
        ("rules.typ", "6x6", "grids that are not 9×9"),
        ("rules.typ", "flower", "plans of the overlapping grids"),
    ] {
        let book = format!("book book.toml --level gentle --seeds 1..1 --no-lessons --variant {flags}");
        with_release_1(name).run(&book).exits(1).says(&format!("the {missing} are missing")).says(name);
    }
}

#[test]
fn a_cover_must_draw_the_rule_of_its_puzzle() {
    let folder = with_release_1("cover.typ");
    folder.run(&format!("cover {KILLERS} --no-lessons")).succeeds();
    folder.write("own/cover.typ", folder.text("own/cover.typ").replace("(data.puzzle.variant,", "(\"classic\","));
    folder
        .run(&format!("cover {KILLERS} --no-lessons"))
        .exits(1)
        .says("the cover: rule not drawn")
        .says("cover.typ from");
}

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
