//! Calcudoku, futoshiki and kakuro, checked as a reader would: the clues on a page against the digits on it.

use gridpress::{Position, Verdict};
use kurbo::{PathEl, Point, Shape, Vec2};

use super::*;
use crate::figure::{Placed, sums_in};
use crate::pages::assert_printed_truly;

/// An answer as `show` draws it. Nothing here looks at its puzzle's marks or constraints.
struct Answer {
    page: Page,
    placed: Placed,
    squares: Vec<Position>,
}

impl Answer {
    fn of(puzzle: &str) -> Self {
        let folder = Folder::new();
        let parsed = code_of(puzzle).parse::<Puzzle>().unwrap();
        folder.run(&format!("show {puzzle} --solution -o one.pdf")).succeeds();
        let (page, figure) = (pdf::read(folder.bytes("one.pdf")).remove(0), parsed.figure());
        let row = |row| (0..figure.width() as u8).map(move |column| Position { row, column });
        let squares = (0..figure.height() as u8).flat_map(row).collect();
        Self { placed: Placed::new(page.outlines[0], figure), page, squares }
    }

    fn digit_at(&self, middle: Point) -> Option<u64> {
        self.page.text_in(Rect::from_center_size(middle, (0.2 * self.placed.cell, 0.2 * self.placed.cell))).parse().ok()
    }

    /// The middle of the square at `at`, and of each after it in one `direction`.
    fn middles(&self, at: Position, direction: Vec2) -> impl Iterator<Item = Point> {
        (0..).map(move |steps| self.placed.area(at).center() + f64::from(steps) * self.placed.cell * direction)
    }

    /// The digits that can be reached from the square at `at` without crossing a heavy line, from the least.
    fn cage(&self, at: Position) -> Vec<u64> {
        let is_wall = |point| self.page.strokes.iter().any(|it| it.width > 1.5 && it.ink.contains(point));
        let (mut reached, mut done) = (vec![self.placed.area(at).center()], 0);
        while let Some(&from) = reached.get(done) {
            for step in [(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)].map(|it| self.placed.cell * Vec2::from(it)) {
                if !is_wall(from + step / 2.0) && reached.iter().all(|other| other.distance(from + step) > 1.0) {
                    reached.push(from + step);
                }
            }
            done += 1;
        }
        let mut digits = Vec::from_iter(reached.into_iter().map(|middle| self.digit_at(middle).unwrap()));
        digits.sort_unstable();
        digits
    }
}

/// The code of an id, or the same code.
fn code_of(puzzle: &str) -> String {
    puzzle.parse().map_or(puzzle.to_owned(), |id| gridpress::generate(id).unwrap().puzzle().to_string())
}

/// A kakuro of any size: the 6×6 of this `seed`, with blocks above it and before it.
fn kakuro(seed: usize, rows: usize, columns: usize) -> String {
    let code = code_of(&format!("kakuro6x6-gentle-{seed}"));
    let [_, cells, sums] = Vec::from_iter(code.split('~'))[..] else { panic!("{code}") };
    let lines = String::from_iter((0..6).map(|row| format!("{:x>columns$}", &cells[6 * row..][..6])));
    format!("kakuro{rows}x{columns}~{lines:x>area$}~{sums}", area = rows * columns)
}

/// A 9×9 calcudoku with one blank. Each row is a cage of `length` cells and one of the rest, which are multiplied.
fn calcudoku(length: usize) -> String {
    let digit = |row: usize, column: usize| (17 + row - column) % 9 + 1;
    let places = || (0..9).flat_map(|row| (0..9).map(move |column| (row, column)));
    let cells = String::from_iter(places().skip(1).map(|(row, column)| digit(row, column).to_string()));
    let cages = places().map(|(row, column)| char::from(b'a' + 2 * row as u8 + u8::from(column >= length)));
    let product = |row, columns: std::ops::Range<usize>| columns.map(|column| digit(row, column)).product::<usize>();
    let targets =
        Vec::from_iter((0..9).map(|row| format!("{}m,{}m", product(row, 0..length), product(row, length..9))));
    format!("calcudoku9x9~.{cells}~{}~{}", String::from_iter(cages), targets.join(","))
}

fn book_of(settings: &str, codes: &[String]) -> Folder {
    let folder = book_file(&[settings, NO_FRONT, "[[section]]\npuzzles = 'own.txt'"]);
    folder.write("own.txt", codes.join("\n"));
    folder
}

#[test]
fn each_printed_target_is_made_by_the_digits_within_its_walls() {
    let mut operators = String::new();
    for puzzle in ["calcudoku6x6-gentle-1", "calcudoku6x6-tough-1"] {
        let (answer, mut caged) = (Answer::of(puzzle), 0);
        for &at in &answer.squares {
            let area = answer.placed.area(at);
            let label = answer.page.text_in(area.with_size((area.width(), 0.3 * area.height())));
            let (number, operator) = label.split_at(label.bytes().take_while(u8::is_ascii_digit).count());
            let Ok(target) = number.parse::<u64>() else { continue };
            let digits = answer.cage(at);
            let is_made = match (operator, &digits[..]) {
                ("", &[digit]) => digit == target,
                ("+", _) => digits.iter().sum::<u64>() == target,
                ("×", _) => digits.iter().product::<u64>() == target,
                ("−", &[lesser, greater]) => lesser + target == greater,
                ("÷", &[lesser, greater]) => lesser * target == greater,
                _ => false,
            };
            assert!(is_made, "{puzzle} has {label} for {digits:?}");
            caged += digits.len();
            operators += operator;
        }
        assert_eq!(caged, 36);
    }
    assert!("+−×÷".chars().all(|operator| operators.contains(operator)), "{operators}");
}

#[test]
fn each_printed_sign_stands_in_a_gap_and_points_at_the_lesser_digit() {
    let id = "futoshiki7x7-standard-1";
    let (answer, mut count) = (Answer::of(id), 0);
    let (signs, squares): (Vec<_>, Vec<_>) = answer.page.strokes.iter().partition(|stroke| stroke.is_round);
    assert!(signs.iter().all(|sign| squares.iter().all(|side| !side.ink.overlaps(sign.ink))));
    let round = answer.page.paths.iter().filter(|painted| matches!(painted.pen, Some((_, kurbo::Cap::Round))));
    for painted in round {
        for sign in Vec::from_iter(painted.path.elements().iter().filter_map(PathEl::end_point)).chunks(3) {
            let (tip, mouth) = (sign[1], sign[0].midpoint(sign[2]));
            let step = (tip - mouth).normalize() * answer.placed.cell / 2.0;
            let [lesser, greater] = [step, -step].map(|step| answer.digit_at(tip.midpoint(mouth) + step).unwrap());
            assert!(lesser < greater, "a sign points from {greater} to {lesser}");
            count += 1;
        }
    }
    assert_eq!(count, code_of(id).rsplit('~').next().unwrap().matches(['l', 'g']).count());
    let outlines = answer.page.paths.iter().flat_map(|painted| painted.path.elements());
    assert_eq!(outlines.filter(|&&part| part == PathEl::ClosePath).count(), 49 + 1, "the squares and the paper");
}

#[test]
fn each_printed_sum_is_that_of_the_digits_after_it_or_under_it() {
    for puzzle in ["kakuro9x9-gentle-1".to_owned(), kakuro(1, 7, 13), kakuro(2, 14, 6)] {
        let (answer, mut flaws) = (Answer::of(&puzzle), Vec::new());
        for &at in &answer.squares {
            let area = answer.placed.area(at);
            let is_grey = |it: &&pdf::Painted| it.pen.is_none() && it.darkness >= 0.1;
            let is_block = answer.page.paths.iter().filter(is_grey).any(|it| it.path.contains(area.center()));
            assert_eq!(is_block, answer.digit_at(area.center()).is_none(), "{puzzle} at {at}");
            let sums = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)].map(|direction| {
                let run = answer.middles(at, direction).skip(1).map_while(|middle| answer.digit_at(middle));
                run.reduce(|a, b| a + b).map_or(String::new(), |sum| sum.to_string())
            });
            assert!(!is_block || sums_in(&answer.page, area, &mut flaws) == sums, "{puzzle} at {at}: {sums:?}");
        }
        assert_eq!(flaws, [""; 0]);
    }
}

#[test]
fn each_kind_reads_back_from_its_pages_and_from_a_key_of_any_size() {
    let section = |variant| format!("[[section]]\nids = ['{variant}-standard-1']\n");
    let sections = ["calcudoku6x6", "futoshiki5x5", "kakuro6x6"].map(section).concat();
    for settings in
        ["answers_per_page = 4\ntheme = 'classic'", "answers_per_page = 30\ntheme = 'playful'", "large_print = true"]
    {
        assert_printed_truly(&built(&[settings, NO_FRONT, &sections]), 3);
    }
}

#[test]
fn a_long_target_keeps_within_its_cell_or_is_refused_by_its_number() {
    for (settings, length) in [("trim = '6x9'", 6), ("trim = 'a4'\nlarge_print = true", 5)] {
        let folder = book_of(settings, &[calcudoku(length)]);
        folder.run("book book.toml").succeeds();
        Found::on(&pages(&folder)[0], &calcudoku(length).parse().unwrap(), None, 7.0, "");
    }
    let folder = book_of("trim = 'a4'\nlarge_print = true", &[calcudoku(5), calcudoku(7)]);
    folder.run("book book.toml").exits(2).says("calcudoku9x9 puzzles do not fit").says("(see puzzle 2)");
}

#[test]
fn kakuros_of_many_sizes_fill_their_pages_and_read_back() {
    let sizes = [(9, 11), (13, 23), (9, 9), (17, 14), (8, 12), (11, 19), (7, 7), (20, 7), (19, 30)];
    let codes = Vec::from_iter((1..).zip(sizes).map(|(seed, (rows, columns))| kakuro(seed, rows, columns)));
    let folder = book_of("trim = 'letter'", &codes);
    folder.run("book book.toml").succeeds();
    let (pages, puzzle_pages) = (pages(&folder), numbers(&folder, "page"));
    assert_eq!(puzzle_pages[..6], [1, 1, 2, 3, 4, 4]);
    // The third is alone on its page, since the fourth needs one to itself.
    assert!(puzzles(&folder)[2].border.width() > 0.75 * pages[1].size.0);
    for (code, page) in codes.iter().zip(numbers(&folder, "answer_page")) {
        let Verdict::Unique(verified) = gridpress::decide(&code.parse().unwrap(), u64::MAX) else { panic!("{code}") };
        Found::on(&pages[page - 1], verified.puzzle(), Some(verified.solution()), 7.0, "");
    }
}

#[test]
fn a_kakuro_of_any_size_has_a_cover_and_a_walk() {
    let folder = book_of("trim = '7x10'", &[kakuro(1, 8, 18)]);
    let outcome = folder.run("cover book.toml -o cover.pdf").succeeds();
    assert!(!outcome.err.contains("no room"), "{}", outcome.err);
    folder.run("explain own.txt -o walk.pdf").succeeds();
    assert!(pdf::read(folder.bytes("walk.pdf"))[0].shows("Kakuro"));
}

#[test]
fn futoshikis_stand_much_further_apart_than_their_squares() {
    let found = puzzles(&built(&["per_page = 4", NO_FRONT, &section("futoshiki5x5", 2)]));
    let (first, second) = (found[0].border, found[1].border);
    let between_squares = first.width() / 14.0;
    assert!(first.y0 == second.y0 && second.x0 - first.x1 > 2.0 * between_squares, "{first:?} {second:?}");
}

#[test]
fn a_kakuro_that_is_too_wide_for_the_trim_is_refused_by_its_size_and_number() {
    let folder = book_of("trim = '6x9'", &[kakuro(1, 9, 11), kakuro(2, 13, 26)]);
    let outcome = folder.run("book book.toml").exits(2);
    outcome.says("kakuro13x26 puzzles do not fit").says("(see puzzle 2)").says("the usual trims that fit are 8x10");
}
