//! What is left of a run once some of its digits are placed. Every technique of kakuro reasons from that.

use arrayvec::ArrayVec;

use super::{LONGEST_RUN, combinations};
use crate::logic::{Board, ClueGrounds, Grounds, Places, Site, Technique};
use crate::model::{Cell, DigitSet};
use crate::rules::cage::Fit;

/// No sum has more combinations than 20 in four cells, which has this many.
const MOST_COMBINATIONS: usize = 12;
/// The most cells that a person treats as one, as in a triple.
pub(super) const LARGEST_SUBSET: usize = 3;

pub(super) type Cells = ArrayVec<Cell, LONGEST_RUN>;

#[derive(Clone, Debug)]
pub(crate) struct Remainder {
    /// All the cells of the run.
    pub cells: Cells,
    pub sum: u16,
    pub placed: DigitSet,
    pub blanks: Cells,
    /// The combinations that the blanks can hold, going by the placed digits alone.
    pub sets: ArrayVec<DigitSet, MOST_COMBINATIONS>,
}

impl Remainder {
    fn new(board: &Board, cells: &[Cell], sum: u16) -> Self {
        let placed = board.placed_in(cells);
        let sets = combinations(cells.len(), sum).iter().filter(|&&set| placed.is_subset(set));
        Self {
            cells: cells.iter().copied().collect(),
            sum,
            placed,
            blanks: cells.iter().copied().filter(|&cell| board.digit(cell).is_none()).collect(),
            sets: sets.map(|&set| set - placed).collect(),
        }
    }

    /// Those of the runs that hold `cell`, with the one across first.
    pub fn through(board: &Board, cell: Cell) -> impl Iterator<Item = Self> {
        board.groups_of(cell).filter_map(|run| Some(Self::new(board, run.cells, run.sum?)))
    }

    /// What the blanks add up to.
    pub fn rest(&self) -> u16 {
        self.sum - u16::from(self.placed.sum())
    }

    /// The digits that are in any of its combinations.
    pub fn digits(&self) -> DigitSet {
        union(self.sets.iter().copied())
    }

    pub fn blanks_but(&self, cell: Cell) -> Cells {
        self.blanks.iter().copied().filter(|&blank| blank != cell).collect()
    }

    pub fn fit<'a>(&'a self, board: &'a Board) -> Fit<'a> {
        Fit::new(board, &self.blanks, &self.sets)
    }

    /// Each `size` blanks that have only as many notes between them, and those notes.
    pub fn subsets(&self, board: &Board, size: usize) -> impl Iterator<Item = (Cells, DigitSet)> {
        let is_narrow = |&place: &usize| board.candidates(self.blanks[place]).len() <= size;
        let narrow: Places = (0..self.blanks.len()).filter(is_narrow).collect();
        narrow.subsets(size).filter_map(move |places| {
            let cells: Cells = places.of_cells(&self.blanks).collect();
            let digits = notes_of(board, &cells);
            (digits.len() == size).then_some((cells, digits))
        })
    }

    /// All that a glance at the notes shows about the combinations, with the plainest first.
    pub fn obstacles(&self, board: &Board) -> impl Iterator<Item = Obstacle> {
        let unnoted = (self.digits() - notes_of(board, &self.blanks)).into_iter().map(DigitSet::of);
        let lone = self.blanks.iter().map(|&cell| (Cells::from_iter([cell]), board.candidates(cell)));
        let confined = lone.chain((2..=LARGEST_SUBSET).flat_map(|size| self.subsets(board, size)));
        unnoted.map(Obstacle::Unnoted).chain(confined.map(|(cells, digits)| Obstacle::Confined(cells, digits)))
    }

    /// The combinations that none of `obstacles` rules out.
    pub fn sets_past(&self, obstacles: impl Iterator<Item = Obstacle>) -> ArrayVec<DigitSet, MOST_COMBINATIONS> {
        let mut sets = self.sets.clone();
        obstacles.for_each(|obstacle| sets.retain(|&mut set| !obstacle.rules_out(set)));
        sets
    }

    pub fn to_grounds(&self) -> Grounds {
        Grounds::Clue(ClueGrounds::at(&self.cells).with_details(self.clone()))
    }
}

impl Site for Remainder {
    /// A person looks first at the runs with few combinations and few blanks.
    fn all(board: &Board) -> Vec<Self> {
        let mut runs = Vec::from_iter(board.puzzle().runs().map(|run| Self::new(board, &run.cells, run.sum)));
        runs.retain(|run| !run.blanks.is_empty());
        runs.sort_by_key(|run| (run.blanks.len(), run.sets.len()));
        runs
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.blanks.iter().copied()
    }

    fn grounds(&self, _: Technique, _: &Board) -> Option<Grounds> {
        Some(self.to_grounds())
    }
}

/// Something in the notes that rules out combinations.
#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    /// No blank has any of these digits.
    Unnoted(DigitSet),
    /// Each of these blanks takes one of the digits.
    Confined(Cells, DigitSet),
}

impl Obstacle {
    pub fn rules_out(&self, set: DigitSet) -> bool {
        match self {
            Self::Unnoted(digits) => !(set & *digits).is_empty(),
            Self::Confined(cells, digits) => (set & *digits).len() < cells.len(),
        }
    }
}

/// The digits that are noted in any of `cells`.
pub(super) fn notes_of(board: &Board, cells: &[Cell]) -> DigitSet {
    union(cells.iter().map(|&cell| board.candidates(cell)))
}

pub(super) fn union(sets: impl IntoIterator<Item = DigitSet>) -> DigitSet {
    sets.into_iter().fold(DigitSet::EMPTY, |all, set| all | set)
}
