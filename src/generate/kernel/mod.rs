//! The generator's tuned solver, for plain 9×9 grids and sandwich clues.
//!
//! It keeps one [`board`] for each grid, joined by an [`atlas`] or bound by [`sandwich`] clues.

mod atlas;
mod board;
mod cells;
mod homes;
mod layouts;
mod sandwich;

use std::array;

use self::atlas::{Address, Atlas};
use self::board::Board;
use self::cells::Cells;
use self::sandwich::Clues;
use super::solver::{Contradiction, Solver};
use crate::generate::Stream;
use crate::model::{Cell, Digit, Fill, Grid, Puzzle, Shape, Solution, Spec, Variant};
use crate::rules::{Rule, Sandwich};

/// The number of grids of a variant whose figure and rules the kernel knows, if it also fills that figure.
pub(super) fn grids(variant: Variant) -> Option<usize> {
    let Spec { shape, rules, fill, .. } = variant.spec();
    let knows_rules = rules.iter().all(|&rule| rule == Rule::Sandwich);
    (*fill == Fill::Preferences && *shape == Shape::grids(shape.grids) && knows_rules).then_some(shape.grids.len())
}

/// The number of grids is a constant so that the candidates of a figure are a plain array, cheap to copy.
pub(super) struct Kernel<'a, const GRIDS: usize> {
    atlas: &'static Atlas,
    clues: Option<Clues>,
    filled: &'a Solution,
    /// The filled figure again, as a solved board for each grid.
    solved: [Board; GRIDS],
    /// For each grid, the number of the last contradiction that arose in it.
    last_failure: [u64; GRIDS],
    failures: u64,
}

impl<'a, const GRIDS: usize> Kernel<'a, GRIDS> {
    /// A solver for the figure and constraints of `puzzle`.
    pub fn new(puzzle: &Puzzle, filled: &'a Solution) -> Self {
        let grids = puzzle.figure().grids();
        Self {
            atlas: Atlas::of(puzzle.variant()),
            clues: (!puzzle.constraints().is_empty()).then(|| Clues::new(&Sandwich::clues(puzzle))),
            filled,
            solved: array::from_fn(|grid| Board::solved(filled.digits_in(&grids[grid].cells))),
            last_failure: [0; GRIDS],
            failures: 0,
        }
    }

    /// The open cells of a grid that cannot simply take their digit from the filled figure.
    ///
    /// Where that digit is still a candidate, it clashes neither with a solved cell nor with the rest of the filled
    /// figure. But it may yet break a clue.
    fn doubtful(&self, boards: &[Board; GRIDS], grid: usize) -> Cells {
        let board = &boards[grid];
        if self.clues.is_some() { *board.open() } else { *board.open() - board.overlap(&self.solved[grid]) }
    }
}

impl<const GRIDS: usize> Solver for Kernel<'_, GRIDS> {
    type Candidates = [Board; GRIDS];
    type Address = Address;

    fn blank(&self) -> [Board; GRIDS] {
        [Board::BLANK; GRIDS]
    }

    fn address(&self, cell: Cell) -> Address {
        self.atlas.address(cell)
    }

    fn filled(&self, cell: Cell) -> Digit {
        self.filled.digit(cell)
    }

    fn is_open(&self, boards: &[Board; GRIDS], Address { grid, spot }: Address) -> bool {
        boards[grid].open().contains(spot)
    }

    fn place(&self, boards: &mut [Board; GRIDS], Address { grid, spot }: Address, digit: Digit) {
        boards[grid].place(spot, digit);
    }

    fn exclude(&self, boards: &mut [Board; GRIDS], Address { grid, spot }: Address, digit: Digit) {
        boards[grid].exclude(spot, digit);
    }

    /// Only grids that have changed are looked at.
    fn settle(&mut self, boards: &mut [Board; GRIDS]) -> Result<(), Contradiction> {
        while let Some(grid) = boards.iter().rposition(|board| !board.is_settled()) {
            let outcome = match &self.clues {
                Some(clues) => clues.settle(&mut boards[grid]),
                None => boards[grid].settle(),
            };
            if outcome.is_err() {
                self.failures += 1;
                self.last_failure[grid] = self.failures;
                return outcome;
            }
            self.atlas.pass_on(boards, grid);
        }
        Ok(())
    }

    /// It stays in the grid that failed last, since guesses elsewhere would only meet the same dead end again. It
    /// prefers the filled figure's digit, since most rivals differ from that in a few cells only.
    fn guess(&self, boards: &[Board; GRIDS]) -> Option<(Address, Digit)> {
        let (grid, doubtful) = (0..GRIDS)
            .map(|grid| (grid, self.doubtful(boards, grid)))
            .filter(|(_, doubtful)| !doubtful.is_empty())
            .max_by_key(|&(grid, _)| self.last_failure[grid])?;
        let tightest = boards[grid].tightest();
        let spot = (tightest & doubtful).first().or(tightest.first())?;
        let candidates = boards[grid].candidates(spot);
        let familiar = candidates & self.solved[grid].candidates(spot);
        Some((Address { grid, spot }, familiar.lowest().or(candidates.lowest())?))
    }
}

/// The digits in the order in which a cell tries them.
type Preference = [Digit; 9];

/// Fills a figure by preferences: each cell in turn gets its most preferred digit that still leaves a completion.
///
/// Each grid can be filled with no thought for those after it. An arm shares boxes with the middle alone, and they
/// lie in one band or stack, so the middle itself, with its bands and stacks reordered, would complete the arm.
pub(super) fn fill(variant: Variant, stream: &mut Stream) -> Solution {
    let (figure, atlas) = (variant.figure(), Atlas::of(variant));
    let mut preferences: Vec<Preference> = vec![array::from_fn(Digit::from_index); figure.cell_count()];
    for preference in &mut preferences {
        stream.shuffle(preference);
    }

    let mut boards = vec![Board::BLANK; figure.grids().len()];
    for (index, grid) in figure.grids().iter().enumerate() {
        boards[index] = complete(boards[index].clone(), grid, &preferences).expect("every grid can be completed");
        atlas.pass_on(&mut boards, index);
    }

    let digits = figure.cells().map(|cell| atlas.address(cell));
    let digits = digits.map(|at| boards[at.grid].candidates(at.spot).only().expect("every cell is filled"));
    Solution::new(digits.collect::<Vec<_>>())
}

/// The first completion of `board`, in the order of cells and their preferences.
fn complete(mut board: Board, grid: &Grid, preferences: &[Preference]) -> Option<Board> {
    board.settle().ok()?;
    let Some(spot) = board.open().first() else { return Some(board) };
    let candidates = board.candidates(spot);
    let preference = preferences[grid.cells[spot.offset()].index()];
    preference.into_iter().filter(|&digit| candidates.contains(digit)).find_map(|digit| {
        let mut trial = board.clone();
        trial.place(spot, digit);
        complete(trial, grid, preferences)
    })
}
