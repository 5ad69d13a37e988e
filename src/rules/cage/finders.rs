//! What a person deduces from one cage, by the sets of digits that make its sum.
//!
//! | technique | `units` | `digits` | `witnesses` |
//! |---|---|---|---|
//! | a cage's last cell | none | the digit | the cage's filled cells |
//! | a digit that a cage needs | none | those needed | their places in the cage |
//! | other cage steps | none | those in any of the sets | the cage |
//! | single innie or outie | the area | the digit | none |
//! | hidden cage, difference | the area | those that some way uses | the innies, then the outies |

use std::rc::Rc;

use super::{Cage, CageRule, Fit};
use crate::logic::{
    Board, ClueGrounds, Deduction, DistinctGroup, Grounds, Places, Reasoning, Single, Site, Step, Technique,
};
use crate::model::{Cell, Digit, DigitSet, Puzzle};

/// The points for working out the sets of a long cage. People know those of up to three digits by heart.
const LONG_CAGE_PRICE: u32 = 60;

impl Reasoning for CageRule {
    fn places_to_look(&self, puzzle: &Puzzle) -> usize {
        puzzle.cages().count()
    }

    fn reading_price(&self, puzzle: &Puzzle) -> u32 {
        LONG_CAGE_PRICE * puzzle.cages().filter(|cage| cage.cells.len() > 3).count() as u32
    }

    fn distinct_groups<'p>(&self, puzzle: &'p Puzzle) -> Vec<DistinctGroup<'p>> {
        let group =
            |Cage { cells, sum }: &'p Cage| DistinctGroup { cells, sum: *sum, last_cell: Technique::CageLastCell };
        puzzle.cages().map(group).collect()
    }

    fn single_steps(&self, board: &Board, single: Single) -> Vec<Step> {
        let cages = board.worked_out(KnownCage::of_puzzle);
        let cage = cages.iter().find(|cage| cage.cells.contains(&single.cell)).expect("a last cell lies in a cage");
        let (placed, digit) = (board.placed_in(&cage.cells).sum(), single.digit.get());
        let grounds = (cage.seen_by(single.technique, board))
            .with("placed", placed.to_string())
            .with("arithmetic", format!("{} − {placed} = {digit}", placed + digit));
        let grounds = if cage.cells.len() == 1 { grounds.with_phrase("cage.only-cell") } else { grounds };
        let witnesses = cage.cells().filter(|&cell| cell != single.cell).collect();
        let grid = board.figure().grids_of(single.cell).next().expect("every cell lies in a grid");
        vec![Step { witnesses, grounds: Grounds::Clue(grounds), ..single.bare_step(grid) }]
    }
}

/// A cage, with what a person can work out about it before placing a digit.
#[derive(Clone)]
pub(crate) struct KnownCage {
    cells: Rc<[Cell]>,
    sum: Option<u16>,
    /// Every set of digits that could fill it, in the order of a printed table.
    sets: Rc<[DigitSet]>,
}

impl KnownCage {
    fn of_puzzle(puzzle: &Puzzle) -> Vec<Self> {
        let digits = puzzle.figure().digits();
        let known = |Cage { cells, sum }: &Cage| {
            let sets = match *sum {
                Some(sum) => Cage::sets(digits, cells.len(), sum),
                None => digits.subsets().filter(|set| set.len() == cells.len()).collect(),
            };
            Self { cells: cells[..].into(), sum: *sum, sets: sets.into() }
        };
        puzzle.cages().map(known).collect()
    }

    fn fit<'a>(&'a self, board: &'a Board) -> Fit<'a> {
        Fit::new(board, &self.cells, &self.sets)
    }

    /// What `technique` sees in the cage.
    fn seen_by(&self, technique: Technique, board: &Board) -> ClueGrounds {
        let sets = if technique < Technique::CageNotes {
            sets_by_digits(board, self).collect()
        } else {
            self.fit(board).sets().collect()
        };
        ClueGrounds::at(&self.cells).with_details(CageWays { cells: self.cells.to_vec(), sum: self.sum, sets })
    }
}

impl Site for KnownCage {
    fn all(board: &Board) -> Vec<Self> {
        let has_blank = |cage: &&Self| cage.cells().any(|cell| board.digit(cell).is_none());
        board.worked_out(Self::of_puzzle).iter().filter(has_blank).cloned().collect()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    fn grounds(&self, technique: Technique, board: &Board) -> Option<Grounds> {
        Some(Grounds::Clue(self.seen_by(technique, board)))
    }
}

/// The ways in which a cage can still be filled, as far as the step's technique looks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CageWays {
    pub cells: Vec<Cell>,
    pub sum: Option<u16>,
    /// Each set includes the digits that are already placed.
    pub sets: Vec<DigitSet>,
}

impl Grounds {
    pub fn cage(&self) -> Option<&CageWays> {
        self.details()
    }
}

pub(crate) fn one_set(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    if sets_by_digits(board, cage).count() == 1 { any_sets(board, cage) } else { None }
}

/// Strikes the digits that are in no set, going by the sum and the cage's placed digits alone.
pub(crate) fn any_sets(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let digits = sets_by_digits(board, cage).fold(DigitSet::EMPTY, |digits, set| digits | set);
    let excluded = cage.cells.iter().map(|&cell| (cell, board.figure().digits() - digits));
    Deduction::new(board, [], digits, cage.cells.iter().copied(), excluded)
}

/// Strikes the notes that no way of filling the cage uses.
pub(crate) fn by_notes(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let usable = cage.fit(board).usable;
    let digits = usable.iter().fold(DigitSet::EMPTY, |digits, &usable| digits | usable);
    let excluded = cage.cells.iter().zip(usable).map(|(&cell, usable)| (cell, board.figure().digits() - usable));
    Deduction::new(board, [], digits, cage.cells.iter().copied(), excluded)
}

/// A digit that is in every set leaves each cell that sees all its places in the cage.
pub(crate) fn needs(board: &Board, cage: &KnownCage) -> Option<Deduction> {
    let figure = board.figure();
    let needed = cage.fit(board).sets().fold(figure.digits() - board.placed_in(&cage.cells), |all, set| all & set);
    let places = |digit: Digit| -> Places {
        (0..cage.cells.len()).filter(|&place| board.candidates(cage.cells[place]).contains(digit)).collect()
    };
    needed.into_iter().find_map(|digit| {
        let cells = places(digit).of_cells(&cage.cells);
        // Digits with the same places are one thought.
        let digits: DigitSet = needed.into_iter().filter(|&other| places(other) == places(digit)).collect();
        let noted = figure.cells().filter(|&cell| !(board.candidates(cell) & digits).is_empty());
        let peers = noted.filter(|&cell| cells.clone().all(|place| board.sees(cell, place)));
        Deduction::new(board, [], digits, cells.clone(), peers.map(|cell| (cell, digits)))
    })
}

fn sets_by_digits(board: &Board, cage: &KnownCage) -> impl Iterator<Item = DigitSet> {
    let placed = board.placed_in(&cage.cells);
    cage.sets.iter().copied().filter(move |&set| placed.is_subset(set))
}
