//! What a person deduces from one cage.
//!
//! | step | `units` | `digits` | `witnesses` |
//! |---|---|---|---|
//! | a cage's last cell | none | the digit | the cage's filled cells |
//! | one that strikes notes outside the cage | none | those that the cage needs | their places in the cage |
//! | one that strikes notes inside it | none | those that are left | its blanks |
//! | one that fills a blank | none | the digit | its other blanks |

use super::area::AreaTotals;
use super::argument::{Argument, Reach};
use super::sieve::{Cause, Sieve, narrow_subsets};
use super::sum::{Cells, Sum};
use super::{Cage, CageRule};
use crate::logic::{Board, ClueGrounds, Deduction, DistinctGroup, Grounds, Reasoning, Single, Site, Step, Technique};
use crate::model::{Cell, Puzzle};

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
        let cage = board.groups_of(single.cell).next().expect("a last cell lies in a cage");
        let (placed, digit) = (board.placed_in(cage.cells).sum(), single.digit.get());
        let grounds = ClueGrounds::at(cage.cells)
            .with("placed", placed.to_string())
            .with("arithmetic", format!("{} − {placed} = {digit}", placed + digit));
        let grounds = if cage.cells.len() == 1 { grounds.with_phrase("cage.only-cell") } else { grounds };
        let witnesses = cage.cells.iter().copied().filter(|&cell| cell != single.cell).collect();
        let grid = board.figure().grids_of(single.cell).next().expect("every cell lies in a grid");
        vec![Step { witnesses, grounds: Grounds::Clue(grounds), ..single.bare_step(grid) }]
    }
}

/// What a killer step argues, and about which blanks.
#[derive(Clone, Debug)]
pub(crate) struct Reason {
    pub sum: Sum,
    pub argument: Argument,
    /// The area from which the sum comes, or `None` if the sum is what is left of a cage.
    pub area: Option<AreaTotals>,
}

impl Reason {
    /// The cells that its words pick out.
    pub fn named_cells(&self) -> Vec<Cell> {
        let own = match self.argument {
            _ if self.area.is_some() => self.sum.cells.to_vec(),
            Argument::Needs { places, .. } => places.of_cells(&self.sum.cells).collect(),
            Argument::Subset { ref cells, .. } => cells.to_vec(),
            Argument::Partners { known, .. } => vec![self.sum.cells[known]],
            _ => Vec::new(),
        };
        own.into_iter().chain(self.argument.causes().iter().flat_map(Cause::cells).copied()).collect()
    }

    /// The blanks whose notes show that a unit has a digit only in the sum.
    pub fn owing_cells(&self, board: &Board) -> impl Iterator<Item = Cell> {
        let owed = self.argument.causes().iter().filter(|cause| matches!(cause, Cause::Owed(..)));
        let cells = owed.filter_map(Cause::unit).flat_map(|unit| &board.figure()[unit].cells);
        cells.copied().filter(|&cell| board.digit(cell).is_none())
    }
}

impl Grounds {
    /// The reason of a killer step. Every such step has one, except for a cage's last cell.
    pub fn killer_reason(&self) -> Option<&Reason> {
        self.details()
    }
}

/// A cage with two or more blanks.
pub(crate) struct OpenCage {
    cells: Cells,
    /// If the cage has no sum, this has only its cells.
    blanks: Sum,
}

impl Site for OpenCage {
    /// A person looks first at the cages with few blanks and few combinations.
    fn all(board: &Board) -> Vec<Self> {
        let digits = board.figure().digits();
        let open = |Cage { cells, sum }: &Cage| {
            let blanks: Cells = cells.iter().copied().filter(|&cell| board.digit(cell).is_none()).collect();
            (blanks.len() > 1).then(|| {
                // A cage that holds every digit has a known sum, even if none is printed.
                let sum = sum.or((cells.len() == digits.len()).then(|| Cage::sum_of(digits)));
                let placed = board.placed_in(cells);
                let rest = sum.map_or(0, |sum| sum - Cage::sum_of(placed));
                Self { cells: cells.iter().copied().collect(), blanks: Sum::of_different(board, blanks, rest, placed) }
            })
        };
        let mut cages = Vec::from_iter(board.puzzle().cages().filter_map(open));
        cages.sort_by_key(|cage| (cage.blanks.cells.len(), cage.blanks.combinations.len()));
        cages
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.blanks.cells.iter().copied()
    }
}

impl OpenCage {
    /// The cage's blanks with their sum. It is `None` if the cage has no sum, or has a single combination that no step
    /// has discovered yet.
    fn sum(&self, board: &Board) -> Option<&Sum> {
        Some(&self.blanks).filter(|sum| sum.total > 0 && Argument::only_combination(board, sum).is_none())
    }

    fn sifted(&self, board: &Board, argue: fn(&Board, &Sum, &Sieve) -> Option<Argument>) -> Option<Argument> {
        let sum = self.sum(board)?;
        argue(board, sum, &Sieve::new(board, &sum.cells, &sum.combinations))
    }

    /// Finds two or three blanks that have only as many notes between them, if another blank of the cage has some of
    /// those notes.
    fn subset(&self, board: &Board) -> Option<Argument> {
        let blanks = &self.blanks.cells;
        let mut subsets = (2..blanks.len().min(4)).flat_map(|size| narrow_subsets(board, blanks, size, size));
        let (cells, digits) =
            subsets.find(|(cells, digits)| self.blanks.places_of(board, *digits).len() > cells.len())?;
        Some(Argument::Subset { cells, digits })
    }

    fn deduce(&self, board: &Board, argument: Argument) -> Option<Deduction> {
        let deduction = argument.deduce(board, &self.blanks, [])?;
        let reason = Reason { sum: self.blanks.clone(), argument, area: None };
        Some(deduction.on(Grounds::Clue(ClueGrounds::at(&self.cells).with_details(reason))))
    }
}

pub(crate) fn one_set(board: &Board, cage: &OpenCage) -> Option<Deduction> {
    cage.deduce(board, Argument::only_combination(board, &cage.blanks)?)
}

/// Strikes the digits that are in none of several sets, going by the sum and the cage's placed digits alone.
pub(crate) fn any_sets(board: &Board, cage: &OpenCage) -> Option<Deduction> {
    cage.deduce(board, Argument::by_total(board, cage.sum(board)?)?)
}

/// A digit that is in every set that the notes allow, and has one place in the cage.
pub(crate) fn only_place(board: &Board, cage: &OpenCage) -> Option<Deduction> {
    cage.deduce(board, cage.sifted(board, Argument::only_place)?)
}

/// Strikes the notes that a glance at the other cells of the cage rules out.
pub(crate) fn by_notes(board: &Board, cage: &OpenCage) -> Option<Deduction> {
    if cage.blanks.total == 0 {
        return cage.deduce(board, cage.subset(board)?);
    }
    let sum = cage.sum(board)?;
    if sum.cells.len() == 2 {
        return cage.deduce(board, Argument::partners(board, sum)?);
    }
    let arguments = cage.subset(board).into_iter().chain(Argument::limits(board, sum));
    cage.deduce(board, Argument::strongest(board, sum, arguments.chain(cage.sifted(board, Argument::by_sifting)))?)
}

/// A digit that is in every set leaves each cell that sees all its places in the cage.
pub(crate) fn needs(board: &Board, cage: &OpenCage) -> Option<Deduction> {
    cage.deduce(board, cage.sifted(board, Argument::needs)?)
}

/// Writes out the few ways to fill the cage, or supposes one of its notes.
pub(crate) fn cases(board: &Board, cage: &OpenCage) -> Option<Deduction> {
    cage.deduce(board, Reach::Cases.argue(board, cage.sum(board).filter(|sum| sum.cells.len() > 2)?)?)
}

/// A unit has a digit only in the cage, which rules out the sets without it.
pub(crate) fn holds(board: &Board, cage: &OpenCage) -> Option<Deduction> {
    cage.deduce(board, Reach::OwedDigits.argue(board, cage.sum(board)?)?)
}

/// Rules out the sets that would leave nothing for another cell or cage of a unit.
pub(crate) fn clash(board: &Board, cage: &OpenCage) -> Option<Deduction> {
    cage.deduce(board, Reach::Rivals.argue(board, cage.sum(board)?)?)
}
