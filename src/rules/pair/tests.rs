use crate::marks::{self, Ink, Point, Shape};
use crate::model::{Id, Level, ParseCodeError, Puzzle, Variant};
use crate::offer::generate;
use crate::rules::pair::PairRule;
use crate::verify::{Verdict, decide};

/// A 9×9 puzzle from the starts of its givens, its edges side by side, and its edges one above the other.
pub(super) fn read(name: &str, givens: &str, across: &str, down: &str) -> Result<Puzzle, String> {
    format!("{name}~{givens:.<81}~{across:.<72}{down:.<72}").parse().map_err(|error: ParseCodeError| error.to_string())
}

#[test]
fn a_code_reads_back_and_puts_each_dot_on_its_edge() {
    let puzzle = read("kropki", "", "........w", ".b").unwrap();
    assert_eq!(puzzle.to_string(), format!("kropki~{:.<81}~{:.<72}{:.<72}", "", "........w", ".b"));
    let dot = |x, y, ink| Shape::Disc { centre: Point { x, y }, diameter: 0.3, ink };
    let shapes = Vec::from_iter(marks::of(&puzzle).into_iter().map(|mark| mark.shape));
    assert_eq!(shapes, [dot(1.0, 1.5, Ink::White), dot(1.5, 1.0, Ink::Black)]);
}

#[test]
fn a_bad_code_names_its_fault() {
    let fault = read("kropki", "", "..c", "").unwrap_err();
    assert!(fault.starts_with("edge 3 is `c`") && fault.contains("`w`, `b` or `.` for each of the 144"), "{fault}");
    assert!(read("kropki", "", &".".repeat(73), "").unwrap_err().contains("has 145 edges"));
    assert!(format!("kropki~{:.<81}", "").parse::<Puzzle>().unwrap_err().to_string().contains("has 0 edges"));
}

#[test]
fn a_one_and_a_two_take_either_dot_but_not_none() {
    let clash = |givens, across| read("kropki", givens, across, "").unwrap().clash();
    assert_eq!([clash("12", "w"), clash("12", "b"), clash("13", "")], [None, None, None]);
    assert!(clash("12", "").unwrap().ends_with("have no white dot between them, although all marks are shown"));
    assert!(clash("36", "").unwrap().contains("no black dot"));
    assert_eq!(
        clash("5", "b").unwrap(),
        "the 5 at row 1, column 1 and the cell at row 1, column 2 cannot have the black dot that stands between them"
    );
}

#[test]
fn a_dropped_mark_is_a_false_clue_exactly_where_all_marks_are_shown() {
    for variant in Variant::ALL.iter().copied() {
        let Some(rule) = PairRule::all_of(&Puzzle::blank(variant)).next() else { continue };
        let verified = generate(Id::new(variant, Level::Gentle, 1)).unwrap();
        let solved = Vec::from_iter(verified.solution().digits().iter().copied().map(Some));
        let fewer =
            verified.puzzle().clone().with_cells(solved).with_constraints(&verified.puzzle().constraints()[1..]);
        let is_kept = variant.rules()[0].definition().is_kept(&fewer, verified.solution());
        assert_eq!([is_kept, decide(&fewer, u64::MAX) != Verdict::None], [rule.missing_mark.is_none(); 2], "{variant}");
    }
}

#[test]
fn the_givens_alone_leave_several_solutions() {
    for &variant in Variant::ALL.iter().filter(|&&it| PairRule::all_of(&Puzzle::blank(it)).next().is_some()) {
        let verified = generate(Id::new(variant, Level::Gentle, 1)).unwrap();
        let plain = verified.puzzle().plain_grid(&variant.figure().grids()[0]);
        assert!(matches!(decide(&plain, u64::MAX), Verdict::Multiple(_)), "{variant}");
    }
}
