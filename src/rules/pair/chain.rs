//! The least and the most that a chain of signs allows each of its cells, whichever way it turns.
//!
//! | technique | `units` | `digits` | `witnesses` |
//! |---|---|---|---|
//! | range | none | those that the chain's blanks may hold | the filled cells at its ends |

use std::iter;

use super::greater_than::LESS;
use super::{Edge, PairRule};
use crate::logic::{Board, ClueGrounds, Deduction, Grounds, Site, Technique};
use crate::model::{Cell, Digit, DigitSet, Puzzle};

/// The puzzle's signs, each with its lesser cell first.
pub(super) struct Signs(pub Vec<Edge>);

impl Signs {
    pub fn of(puzzle: &Puzzle) -> Self {
        let pairs = PairRule::all_of(puzzle).flat_map(|rule| rule.pairs(puzzle));
        Self(pairs.filter(|(pair, _)| pair.sign == LESS.name).map(|(pair, _)| pair.cells).collect())
    }
}

/// How far the signs keep a cell away from the lowest digit, or from the highest.
#[derive(Clone, Copy)]
struct Margin {
    /// The number of digits at that end which the cell cannot hold.
    width: usize,
    /// The neighbour that pushes it furthest.
    cause: Option<Cell>,
}

/// Each cell's margin from one end of the digits. Each of `steps` leads away from that end, and `placed` has the margin
/// of each filled cell. No margin grows past `size`, so this ends even if the signs go round in a ring.
fn margins(steps: impl Iterator<Item = Edge> + Clone, placed: &[Option<usize>], size: usize) -> Vec<Margin> {
    let mut margins = Vec::from_iter(placed.iter().map(|width| Margin { width: width.unwrap_or(0), cause: None }));
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for [from, to] in steps.clone().filter(|[_, to]| placed[to.index()].is_none()) {
            let width = size.min(margins[from.index()].width + 1);
            if width > margins[to.index()].width {
                margins[to.index()] = Margin { width, cause: Some(from) };
                has_changed = true;
            }
        }
    }
    margins
}

/// By cell, its margin from the lowest digit, and then that from the highest.
fn both_margins(Signs(signs): &Signs, digits: &[Option<Digit>], size: usize) -> [Vec<Margin>; 2] {
    let below = Vec::from_iter(digits.iter().map(|digit| digit.map(Digit::index)));
    let above = Vec::from_iter(below.iter().map(|width| width.map(|width| size - 1 - width)));
    let falling = signs.iter().map(|&[lesser, greater]| [greater, lesser]);
    [margins(signs.iter().copied(), &below, size), margins(falling, &above, size)]
}

/// Why the signs plainly cannot all be kept, if they leave some cell no digit.
pub(super) fn clash(puzzle: &Puzzle) -> Option<String> {
    let figure = puzzle.figure();
    let [below, above] = both_margins(&Signs::of(puzzle), puzzle.cells(), figure.size());
    let cell = figure.cells().find(|cell| below[cell.index()].width + above[cell.index()].width >= figure.size())?;
    Some(format!(
        "the chain of signs through {} goes round in a ring, or has more cells than there are digits for",
        figure.position(cell)
    ))
}

/// Blanks that signs lead through, from the least to the greatest.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Chain {
    pub(super) blanks: Vec<Cell>,
    /// The filled cells just below it and just above it.
    bounds: [Option<Cell>; 2],
}

impl Site for Chain {
    /// The tightest chain through each blank, with the longest first. A single sign is left to other techniques.
    fn all(board: &Board) -> Vec<Self> {
        let margins = both_margins(board.worked_out(Signs::of), board.digits(), board.figure().size());
        let mut chains = Vec::new();
        for cell in board.figure().cells().filter(|cell| margins.iter().any(|it| it[cell.index()].cause.is_some())) {
            let [mut below, mut above] = margins.each_ref().map(|margins| {
                let cause = |cell: &Cell| margins[cell.index()].cause;
                Vec::from_iter(iter::successors(cause(&cell), cause))
            });
            let signs = below.len() + above.len();
            let bounds = [&mut below, &mut above].map(|side| side.pop_if(|end| board.digit(*end).is_some()));
            let chain = Self { blanks: below.into_iter().rev().chain([cell]).chain(above).collect(), bounds };
            if signs > 1 && !chains.contains(&chain) {
                chains.push(chain);
            }
        }
        chains.sort_by_key(|chain| std::cmp::Reverse(chain.blanks.len()));
        chains
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.blanks.iter().copied()
    }

    fn grounds(&self, _: Technique, _: &Board) -> Option<Grounds> {
        let [low, high] = self.bounds;
        let cells = Vec::from_iter(low.into_iter().chain(self.cells()).chain(high));
        Some(Grounds::Clue(ClueGrounds::at(&cells).with_details(self.clone())))
    }
}

impl Chain {
    /// For each blank, the digits that leave room for the other blanks between the bounds.
    pub(super) fn ranges(&self, board: &Board) -> impl Iterator<Item = DigitSet> {
        let [low, high] = self.bounds.map(|cell| Some(board.digit(cell?)?.index() + 1));
        let (low, high, count) = (low.unwrap_or(0), high.unwrap_or(board.figure().size() + 1), self.blanks.len());
        (0..count).map(move |place| DigitSet::up_to(high - (count - place)) - DigitSet::up_to(low + place))
    }
}

/// Strikes the digits that leave no room for the rest of a chain, going by the placed digits alone.
pub(crate) fn range(board: &Board, chain: &Chain) -> Option<Deduction> {
    let digits = chain.ranges(board).fold(DigitSet::EMPTY, |all, range| all | range);
    let excluded = chain.cells().zip(chain.ranges(board)).map(|(cell, range)| (cell, board.figure().digits() - range));
    Some(Deduction::new(board, [], digits, chain.bounds.into_iter().flatten(), excluded)?.or_placing(board))
}
