//! `variants`.

use gridpress::{Id, Level, Variant};

use crate::figure::Look;
use crate::pdf;
use crate::support::Folder;

#[test]
fn the_list_has_each_variant_with_its_own_levels() {
    let out = Folder::new().run("variants").succeeds().out;
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(lines.len(), 2 * Variant::ALL.len());
    for (&variant, entry) in Variant::ALL.iter().zip(lines.chunks(2)) {
        assert!(entry[0].starts_with(&format!("{variant} ")) && entry[1].contains("gentle, standard, tough, expert"));
        assert_eq!(entry[1].contains("levels: beginner, gentle"), variant.levels().any(|it| it == Level::Beginner));
        assert_eq!(entry[1].ends_with("master, sparse"), variant == Variant::Sandwich);
    }
}

#[test]
fn a_kakuro_of_another_size_is_read_but_not_made() {
    let folder = Folder::new();
    for command in [
        "show kakuro11x19-gentle-1",
        "export --variant kakuro11x19 --seeds 1..2",
        "export --variant kakuro11x19 --count 2",
        "book --variant kakuro11x19 --count 2",
    ] {
        folder.run(command).exits(2).says("makes no kakuro11x19 puzzles").says("kakuro12x12");
    }
    let code = "kakuro2x3~..x..x~9,12,4,17";
    assert!(folder.run(&format!("check {code} --variant kakuro2x3")).succeeds().out.contains("solution  1839"));
    folder.run(&format!("show {code} --format link")).exits(2).says("holds only sudoku");
}

#[test]
fn the_sampler_shows_a_true_puzzle_of_each() {
    let folder = Folder::new();
    folder.run("variants -o sampler.txt").exits(2).says("end its name in .pdf");
    folder.run("variants -o sampler.pdf").succeeds();
    let [page] = &pdf::read(folder.bytes("sampler.pdf"))[..] else { panic!("the sampler is one sheet") };
    let borders: Vec<_> = page.outlines.iter().filter(|outline| outline.width() > 150.0).collect();
    assert_eq!(borders.len(), Variant::ALL.len());
    for (&variant, &border) in Variant::ALL.iter().zip(borders) {
        let verified = gridpress::generate(Id::new(variant, Level::Standard, 1)).unwrap();
        Look::of(verified.puzzle(), None).assert_on(page, border, verified.puzzle().figure());
        assert!(page.shows(&variant.to_string()));
    }
}
