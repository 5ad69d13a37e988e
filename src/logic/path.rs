//! The one path through a puzzle that the rating, the hints and the explanations all follow.

use super::stall::{self, Finding};
use super::techniques::single;
use super::{Board, Single, Step, Technique};
use crate::model::{Cell, Digit, Puzzle, Solution};
use crate::verify::Verified;

/// Every step from the givens to the solution, always by the easiest technique that leads on.
pub(crate) fn solve(puzzle: &Verified) -> Vec<Step> {
    solve_from(puzzle.puzzle(), puzzle.solution())
}

/// Every step from a position to the solution. The position's digits must all be those of `answer`.
pub(crate) fn solve_from(position: &Puzzle, answer: &Solution) -> Vec<Step> {
    let mut steps = Vec::new();
    walk_from(position, answer, |board, next| {
        let step = next.to_step(board);
        let sequel = single::carry_overs(board, &step);
        steps.push(step);
        steps.extend(sequel);
    });
    steps
}

/// The steps from a position to its next digit, which the last of them places. A full position has none.
/// The position's digits must all be those of `answer`.
pub(crate) fn to_next_digit(position: &Puzzle, answer: &Solution) -> Vec<Step> {
    let (mut board, mut steps) = (Board::new(position), Vec::new());
    let blanks = board.blanks();
    if !board.has_single() && blanks > 0 {
        leave_stall(&mut board, answer, &mut |board, next| steps.push(next.to_step(board)));
    }
    if board.blanks() == blanks {
        steps.extend(Single::easiest(&board, None).map(|single| single.to_step(&board)));
    }
    steps
}

/// How many cells the path from a position fills before it needs `technique`, or a harder one.
/// The position's digits must all be those of `answer`.
pub(crate) fn cells_before(technique: Technique, position: &Puzzle, answer: &Solution) -> u32 {
    let (mut board, mut last, mut left) = (Board::new(position), None, None);
    let blanks = board.blanks();
    while left.is_none() && board.blanks() > 0 {
        advance(&mut board, &mut last, answer, &mut |board, next| {
            left = left.or((next.technique() >= technique).then(|| board.blanks()));
        });
    }
    blanks - left.unwrap_or(0)
}

/// A step before its details are worked out. A placement includes its carry-over.
#[derive(Clone, Copy)]
pub(super) enum Move<'a> {
    Single(Single),
    Finding(&'a Finding),
    Trial(Cell, Digit),
}

impl Move<'_> {
    pub fn technique(self) -> Technique {
        match self {
            Self::Single(single) => single.technique,
            Self::Finding(finding) => finding.technique,
            Self::Trial(..) => Technique::Trial,
        }
    }

    fn to_step(self, board: &Board) -> Step {
        match self {
            Self::Single(single) => single.to_step(board),
            Self::Finding(finding) => finding.to_step(board),
            Self::Trial(cell, digit) => single::trial_step(board, cell, digit),
        }
    }
}

/// Shows `visit` each move of the path, with the position before it.
pub(super) fn walk<'p>(puzzle: &'p Verified, visit: impl FnMut(&Board<'p>, Move)) {
    walk_from(puzzle.puzzle(), puzzle.solution(), visit);
}

fn walk_from<'p>(position: &'p Puzzle, answer: &Solution, mut visit: impl FnMut(&Board<'p>, Move)) {
    let (mut board, mut last) = (Board::new(position), None);
    while board.blanks() > 0 {
        advance(&mut board, &mut last, answer, &mut visit);
    }
}

/// Places a single, which becomes the `last`, or else leaves the stall.
fn advance<'p>(
    board: &mut Board<'p>,
    last: &mut Option<Single>,
    answer: &Solution,
    visit: &mut impl FnMut(&Board<'p>, Move),
) {
    let Some(single) = Single::easiest(board, *last) else { return leave_stall(board, answer, visit) };
    visit(board, Move::Single(single));
    board.place(single.cell, single.digit);
    *last = Some(single);
}

fn leave_stall<'p>(board: &mut Board<'p>, answer: &Solution, visit: &mut impl FnMut(&Board<'p>, Move)) {
    let blanks = board.blanks();
    for finding in &stall::way_out(board) {
        visit(board, Move::Finding(finding));
        finding.deduction.apply(board);
    }
    if !board.has_single()
        && board.blanks() == blanks
        && let Some((cell, digit)) = single::trial(board, answer)
    {
        visit(board, Move::Trial(cell, digit));
        board.place(cell, digit);
    }
}
