//! Blanks whose sum is known: those of a cage, or the innies and outies of an area.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::Cage;
use crate::logic::{Board, Places, digit_worth};
use crate::model::{Cell, Digit, DigitSet, Puzzle};

/// No figure with cages has more digits, so no cage has more cells.
pub(super) const MOST_CELLS: usize = 9;
/// No sum has more combinations than 20 in four cells, which has this many.
const MOST_COMBINATIONS: usize = 12;

pub(super) type Cells = ArrayVec<Cell, MOST_CELLS>;
pub(super) type Combinations = ArrayVec<DigitSet, MOST_COMBINATIONS>;
/// A digit for each of some cells.
pub(super) type Filling = ArrayVec<Digit, MOST_CELLS>;

/// The sets of `length` different digits up to 9 that make `sum`, in the order of a printed table.
pub(crate) fn combinations(length: usize, sum: u16) -> &'static [DigitSet] {
    static TABLE: LazyLock<Vec<Vec<Vec<DigitSet>>>> = LazyLock::new(|| {
        let digits = DigitSet::up_to(MOST_CELLS);
        let by_sum = |length| (0..=Cage::sum_of(digits)).map(|sum| Cage::sets(digits, length, sum)).collect();
        (0..=MOST_CELLS).map(by_sum).collect()
    });
    TABLE.get(length).and_then(|by_sum| by_sum.get(usize::from(sum))).map_or(&[], Vec::as_slice)
}

#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub cells: Cells,
    /// The cells whose digits are taken away. Only a difference between innies and outies has any.
    pub subtracted: Places,
    pub total: u16,
    /// The sets that the cells can hold, going by the total. There are none if two cells may hold the same digit.
    pub combinations: Combinations,
    /// For each cell, by its place, the other cells of the sum that it sees.
    peers: [Places; MOST_CELLS],
}

impl Sum {
    /// Cells that all see each other, and hold none of the digits `barred`.
    pub fn of_different(board: &Board, cells: Cells, total: u16, barred: DigitSet) -> Self {
        let allowed = board.figure().digits() - barred;
        let combinations = combinations(cells.len(), total).iter().copied().filter(|set| set.is_subset(allowed));
        let peers = std::array::from_fn(|place| Places::all(cells.len()) - Places::of(place));
        Self { combinations: combinations.collect(), cells, subtracted: Places::NONE, total, peers }
    }

    /// A sum of cells that may lie anywhere. Unlike the cells of a cage, two of them may hold the same digit unless
    /// they see each other.
    pub fn of_any(board: &Board, cells: Cells, subtracted: Places, total: u16) -> Self {
        let (sight, mut peers) = (Sight::of(board), [Places::NONE; MOST_CELLS]);
        for (place, &cell) in cells.iter().enumerate() {
            peers[place] = (0..cells.len()).filter(|&other| sight.view_from(cell)[cells[other].index()]).collect();
        }
        if subtracted.is_empty() && peers[..cells.len()].iter().all(|peers| peers.len() + 1 == cells.len()) {
            return Self::of_different(board, cells, total, DigitSet::EMPTY);
        }
        Self { cells, subtracted, total, combinations: Combinations::new(), peers }
    }

    pub fn places(&self) -> Places {
        Places::all(self.cells.len())
    }

    pub fn cells_but(&self, place: usize) -> Cells {
        (self.places() - Places::of(place)).of_cells(&self.cells).collect()
    }

    /// The places of the cells that have any of `digits` as a note.
    pub fn places_of(&self, board: &Board, digits: DigitSet) -> Places {
        self.places().iter().filter(|&place| !(board.candidates(self.cells[place]) & digits).is_empty()).collect()
    }

    /// The cells that have any of `digits` as a note, and see all these places.
    pub fn onlookers(&self, board: &Board, places: Places, digits: DigitSet) -> impl Iterator<Item = Cell> {
        let views: ArrayVec<_, MOST_CELLS> =
            places.of_cells(&self.cells).map(|cell| Sight::of(board).view_from(cell)).collect();
        let seeing = board.figure().cells().filter(move |cell| views.iter().all(|view| view[cell.index()]));
        seeing.filter(move |&cell| !(board.candidates(cell) & digits).is_empty())
    }

    pub fn must_differ(&self, place: usize, other: usize) -> bool {
        self.peers[place].contains(other)
    }

    /// What the other of two cells must hold if the one at `place` holds `digit`, unless no digit would do.
    pub fn partner(&self, place: usize, digit: Digit) -> Option<Digit> {
        let rest = i32::from(self.total) - self.sign(place) * i32::from(digit.get());
        digit_worth(self.sign(1 - place) * rest).filter(|&other| other != digit || !self.must_differ(0, 1))
    }

    pub fn sign(&self, place: usize) -> i32 {
        if self.subtracted.contains(place) { -1 } else { 1 }
    }

    /// The cells that count with the same sign as the one at `place`, which is among them.
    pub fn side_of(&self, place: usize) -> Places {
        if self.subtracted.contains(place) { self.subtracted } else { self.places() - self.subtracted }
    }

    /// The lowest note of each of some cells, or the highest. Where cells that all see each other would take the same
    /// digit, the later one moves on to the next digit that any of them has as a note.
    pub fn extremes(&self, board: &Board, mut places: Places, is_least: bool) -> Option<Filling> {
        let first = |digits: DigitSet| if is_least { digits.lowest() } else { digits.highest() };
        let mut extremes = Filling::new();
        while !places.is_empty() {
            let mut rivals = Places::NONE;
            for place in places.iter() {
                if (rivals - self.peers[place]).is_empty() {
                    rivals |= Places::of(place);
                }
            }
            let mut free = notes_of(board, rivals.of_cells(&self.cells));
            for cell in rivals.of_cells(&self.cells) {
                let own = first(board.candidates(cell))?.index();
                let digit =
                    first(if is_least { free - DigitSet::up_to(own) } else { free & DigitSet::up_to(own + 1) })?;
                free -= DigitSet::of(digit);
                extremes.push(digit);
            }
            places -= rivals;
        }
        extremes.sort();
        Some(extremes)
    }

    /// Every way to make the total from the notes, unless there are more than `most`.
    pub fn ways(&self, board: &Board, most: usize) -> Option<Vec<Filling>> {
        // For each place, the least and the most that the cells from there on can add.
        let mut reach = [(0, 0); MOST_CELLS + 1];
        for (place, &cell) in self.cells.iter().enumerate().rev() {
            let notes = board.candidates(cell);
            let [a, b] = [notes.lowest()?, notes.highest()?].map(|digit| self.sign(place) * i32::from(digit.get()));
            reach[place] = (reach[place + 1].0 + a.min(b), reach[place + 1].1 + a.max(b));
        }
        let mut ways = Vec::new();
        let mut collect = |way: &Filling| {
            ways.push(way.clone());
            if ways.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.finish(board, &reach, &mut Filling::new(), self.total.into(), &mut collect).continue_value()?;
        Some(ways)
    }

    /// Shows `visit` each way in which the cells after those `begun` make `rest`.
    fn finish(
        &self,
        board: &Board,
        reach: &[(i32, i32)],
        begun: &mut Filling,
        rest: i32,
        visit: &mut impl FnMut(&Filling) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let place = begun.len();
        if !(reach[place].0..=reach[place].1).contains(&rest) {
            return ControlFlow::Continue(());
        }
        let Some(&cell) = self.cells.get(place) else { return visit(begun) };
        let taken = self.peers[place].iter().filter_map(|peer| begun.get(peer).copied()).collect();
        for digit in board.candidates(cell) - taken {
            begun.push(digit);
            self.finish(board, reach, begun, rest - self.sign(place) * i32::from(digit.get()), visit)?;
            begun.pop();
        }
        ControlFlow::Continue(())
    }
}

/// A table of which cells see each other. Asking the board each time would take a tenth of the time of a rating.
struct Sight {
    cell_count: usize,
    sees: Vec<bool>,
}

impl Sight {
    fn of<'b>(board: &'b Board) -> &'b Self {
        board.worked_out(|puzzle: &Puzzle| {
            let cell_count = puzzle.figure().cell_count();
            let mut sees = vec![false; cell_count * cell_count];
            let units = puzzle.figure().units().map(|unit| &unit.cells[..]);
            for group in units.chain(puzzle.cages().map(|cage| &cage.cells[..])) {
                for cell in group {
                    group.iter().for_each(|other| sees[cell.index() * cell_count + other.index()] = cell != other);
                }
            }
            Self { cell_count, sees }
        })
    }

    /// By cell, whether `cell` sees it.
    fn view_from(&self, cell: Cell) -> &[bool] {
        &self.sees[cell.index() * self.cell_count..][..self.cell_count]
    }
}

/// The digits that are noted in any of `cells`.
pub(super) fn notes_of(board: &Board, cells: impl IntoIterator<Item = Cell>) -> DigitSet {
    union(cells.into_iter().map(|cell| board.candidates(cell)))
}

pub(super) fn union(sets: impl IntoIterator<Item = DigitSet>) -> DigitSet {
    sets.into_iter().fold(DigitSet::EMPTY, |all, set| all | set)
}
