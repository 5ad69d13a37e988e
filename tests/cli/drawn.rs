//! The templates draw every kind of mark, and a page that lacks a puzzle's marks is refused.

use gridpress::marks::{self, Ink, Layer, Mark, Pen, Point, Shape, Side};

use crate::figure::Look;
use crate::pdf;
use crate::support::Folder;

const THREE: &str = "book.toml --level gentle --seeds 1..3 --no-lessons --variant";

/// A book whose folder of templates has our `name`, with one piece of it replaced.
fn with_changed(name: &str, old: &str, new: &str) -> Folder {
    let ours = std::fs::read_to_string(format!("{}/templates/book/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    assert!(ours.contains(old), "{name} has no {old}");
    let folder = Folder::new();
    folder.write("book.toml", "templates = 'own'").write_template(&format!("own/{name}"), ours.replace(old, new));
    folder
}

#[test]
fn one_bare_puzzle_on_a_page_is_enough() {
    let folder =
        with_changed("puzzles.typ", "place-grid(puzzle,", "if puzzle.number == 2 { return }\nplace-grid(puzzle,");
    for variant in ["killer", "sandwich", "diagonal"] {
        folder.run(&format!("book {THREE} {variant}")).exits(1).says("page 6: marks not drawn").says("puzzles.typ");
        assert_eq!(folder.list(""), ["book.toml", "own"]);
    }
}

#[test]
fn one_missing_mark_is_enough_in_an_image() {
    let folder = with_changed("grid.typ", "{ puzzle.marks }", "{ puzzle.marks.slice(1) }");
    folder.run("show killer-gentle-1 --book book.toml -o one.svg").exits(1).says("lack 1 of").says("grid.typ");
}

#[test]
fn an_answer_may_go_without_cages_but_not_without_walls() {
    let folder = with_changed("answers.typ", "place-grid(puzzle,", "place-grid((..puzzle, marks: ()),");
    folder.run(&format!("book {THREE} jigsaw")).exits(1).says("marks not drawn").says("answers.typ");
    folder.run(&format!("book {THREE} killer")).succeeds();
}

#[test]
fn a_cover_must_draw_the_marks_of_its_puzzle() {
    let folder = with_changed("cover-setup.typ", ")(puzzle)", ")((..puzzle, marks: ()))");
    folder.run(&format!("cover {THREE} killer")).exits(1).says("marks not drawn").says("cover-setup.typ");
}

/// Marks of every shape, pen and ink, and labels on every side, whether or not a rule has them.
fn every_kind(model: &Mark) -> Vec<Mark> {
    let points = |all: &[(f64, f64)]| Vec::from_iter(all.iter().map(|&(x, y)| Point { x, y }));
    let line = |width, ink, all: &[_]| Shape::Path { points: points(all), pen: Pen::Round { width, ink } };
    let disc = |diameter, ink, x, y| Shape::Disc { centre: Point { x, y }, diameter, ink };
    let area = |ink, [x0, y0, x1, y1]: [f64; 4]| Shape::Area {
        corners: points(&[(x0, y0), (x1, y0), (x1, y1), (x0, y1)]),
        ink,
    };
    let under = [
        line(0.33, Ink::Grey, &[(0.5, 2.5), (1.5, 1.5), (3.5, 1.5)]),
        disc(0.8, Ink::Grey, 0.5, 2.5),
        area(Ink::Grey, [2.15, 4.15, 2.85, 4.85]),
    ];
    let over = [
        disc(0.3, Ink::White, 5.0, 0.5),
        disc(0.3, Ink::Black, 6.0, 0.5),
        disc(0.3, Ink::White, 4.5, 3.0),
        area(Ink::White, [6.92, 1.25, 7.08, 1.75]),
        line(0.05, Ink::Black, &[(7.9, 2.32), (8.1, 2.5), (7.9, 2.68)]),
    ];
    let labels = (1..).zip([Side::Top, Side::Right, Side::Bottom, Side::Left]);
    let labels = labels.map(|(index, side)| Shape::Label { side, index, text: (4 * index).to_string() });
    let mark = |layer, shape| {
        let mut mark = model.clone();
        (mark.layer, mark.shape) = (layer, shape);
        mark
    };
    let over = over.into_iter().chain(labels).map(|shape| mark(Layer::Over, shape));
    under.into_iter().map(|shape| mark(Layer::Under, shape)).chain(over).collect()
}

#[test]
fn every_kind_of_mark_reads_back_and_a_wrong_one_does_not() {
    let verified = gridpress::generate("diagonal-gentle-1".parse().unwrap()).unwrap();
    let (puzzle, mut marks) = (verified.puzzle(), marks::of(verified.puzzle()));
    marks.extend(every_kind(&marks[0]));
    let own_marks = "(puzzle.variant, (..metrics, band: 30, far_band: 30))((..puzzle, marks: json(\"marks.json\")),";
    let folder = with_changed("single.typ", "(puzzle.variant, metrics)(puzzle,", own_marks);
    folder.write("own/marks.json", serde_json::to_string(&marks).unwrap());
    folder.run("show diagonal-gentle-1 --book book.toml -o one.pdf").succeeds();

    let page = &pdf::read(folder.bytes("one.pdf"))[0];
    let (border, figure) = (page.outlines[0], puzzle.figure());
    Look::with_marks(puzzle, None, &marks).assert_on(page, border, figure);
    let read = Look::read(page, border, figure, &Look::with_marks(puzzle, None, &marks));
    for index in 0..marks.len() {
        let mut fewer = marks.clone();
        let gone = fewer.remove(index);
        assert_ne!(read, Look::with_marks(puzzle, None, &fewer), "{gone:?}");
    }
}
