//! What follows from the way that regions and windows lie across the rows and columns: leftovers and hidden windows.

use std::cmp::Reverse;

use super::locked::peers_of_places;
use crate::logic::{Board, Deduction, Grounds, Site, Technique};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Unit, UnitId, UnitKind};

/// The most leftovers on each side that a person keeps in mind.
const MOST_LEFTOVERS: usize = 5;

/// Some neighbouring lines, set against as many regions. Both hold each digit equally often, so the cells that only
/// the lines have hold the same digits as those that only the regions have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leftovers {
    pub lines: Vec<UnitId>,
    pub regions: Vec<UnitId>,
    /// In the lines, but in none of the regions.
    pub innies: Vec<Cell>,
    /// In the regions, but in none of the lines.
    pub outies: Vec<Cell>,
}

/// Cells that the windows leave over, which hold every digit once as a window does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HiddenWindow {
    /// Where some rows cross as many columns, in reading order.
    pub cells: Vec<Cell>,
}

impl Leftovers {
    /// The smallest come first.
    fn of_puzzle(puzzle: &Puzzle) -> Vec<Self> {
        let figure = puzzle.figure();
        let regions = figure.units_of_kind(0, UnitKind::Region);
        // One line against one region is pointing or claiming.
        let runs = |lines| (2..=regions.len() / 2).flat_map(move |length| <[Unit]>::windows(lines, length));
        let mut all: Vec<_> =
            figure.lines(0).chunks(figure.size()).flat_map(runs).map(|lines| Self::new(lines, regions)).collect();
        all.retain(|leftovers| (1..=MOST_LEFTOVERS).contains(&leftovers.innies.len()));
        all.sort_by_key(|leftovers| (leftovers.innies.len(), leftovers.lines.len()));
        all
    }

    /// Sets the lines against the regions that have most cells in the lines.
    fn new(lines: &[Unit], regions: &[Unit]) -> Self {
        let in_lines: Vec<_> = lines.iter().flat_map(|line| line.cells.iter().copied()).collect();
        let mut regions = Vec::from_iter(regions);
        regions.sort_by_cached_key(|region| Reverse(region.cells.iter().filter(|c| in_lines.contains(c)).count()));
        let in_regions: Vec<_> = regions[..lines.len()].iter().flat_map(|unit| unit.cells.iter().copied()).collect();
        let only = |these: &[Cell], others: &[Cell]| {
            let mut cells: Vec<_> = these.iter().copied().filter(|cell| !others.contains(cell)).collect();
            cells.sort();
            cells
        };
        Self {
            lines: lines.iter().map(|line| line.id).collect(),
            regions: regions[..lines.len()].iter().map(|region| region.id).collect(),
            innies: only(&in_lines, &in_regions),
            outies: only(&in_regions, &in_lines),
        }
    }
}

impl HiddenWindow {
    /// The rows of two windows hold each digit three times, and the windows take two of those. The same goes for
    /// columns, and the cells in neither take what is left of the grid.
    fn of_puzzle(puzzle: &Puzzle) -> Vec<Self> {
        let figure = puzzle.figure();
        let windows = figure.units_of_kind(0, UnitKind::Window);
        if windows.is_empty() {
            return Vec::new();
        }
        // The first window that the cell's row meets, and the first that its column meets.
        let bands = |&cell: &Cell| {
            let meets = |line: &Unit| windows.iter().position(|unit| unit.cells.iter().any(|c| line.cells.contains(c)));
            Vec::from_iter(figure.units_of(cell).filter(|unit| unit.kind.is_line()).map(meets))
        };
        let mut outside: Vec<_> = figure.cells().map(|cell| (bands(&cell), cell)).collect();
        outside.retain(|(bands, _)| bands.contains(&None));
        outside.sort();
        let groups = outside.chunk_by(|a, b| a.0 == b.0).rev();
        groups.map(|group| Self { cells: group.iter().map(|&(_, cell)| cell).collect() }).collect()
    }
}

impl Site for Leftovers {
    fn all(board: &Board) -> Vec<Self> {
        board.worked_out(Self::of_puzzle).clone()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.innies.iter().chain(&self.outies).copied()
    }

    fn grounds(&self, _: Technique, _: &Board) -> Option<Grounds> {
        Some(Grounds::Leftovers(self.clone()))
    }
}

impl Site for HiddenWindow {
    fn all(board: &Board) -> Vec<Self> {
        board.worked_out(Self::of_puzzle).clone()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    fn grounds(&self, _: Technique, _: &Board) -> Option<Grounds> {
        Some(Grounds::HiddenWindow(self.clone()))
    }
}

/// The law of leftovers: the innies of some lines and regions hold the same digits as their outies.
pub(crate) fn leftovers(board: &Board, Leftovers { lines, innies, outies, .. }: &Leftovers) -> Option<Deduction> {
    let lines = lines.iter().map(|&line| &board.figure()[line]);
    let place = |known: &[Cell], other: &[Cell]| {
        (board.placed_in(known) - board.placed_in(other)).into_iter().find_map(|digit| {
            let mut places = other.iter().filter(|&&cell| board.candidates(cell).contains(digit));
            let (Some(&cell), None) = (places.next(), places.next()) else { return None };
            let witness = known.iter().copied().find(|&cell| board.digit(cell) == Some(digit));
            Some(Deduction::placing(lines.clone(), cell, digit).witnessed_by(witness))
        })
    };
    let strike = |known: &[Cell], other: &[Cell]| {
        let possible = known.iter().fold(board.placed_in(known), |digits, &cell| digits | board.candidates(cell));
        let noted = other.iter().fold(DigitSet::EMPTY, |digits, &cell| digits | board.candidates(cell));
        let lacking = noted - possible;
        let excluded = other.iter().map(|&cell| (cell, lacking));
        Deduction::new(board, lines.clone(), lacking, known.iter().copied(), excluded)
    };
    place(innies, outies)
        .or_else(|| place(outies, innies))
        .or_else(|| strike(innies, outies))
        .or_else(|| strike(outies, innies))
}

/// Uses a hidden window as a person uses a unit.
pub(crate) fn hidden_window(board: &Board, HiddenWindow { cells }: &HiddenWindow) -> Option<Deduction> {
    let places = |digit: Digit| cells.iter().copied().filter(move |&cell| board.candidates(cell).contains(digit));
    let missing = board.figure().digits() - board.placed_in(cells);
    let only_place = |digit| {
        let mut places = places(digit);
        let (Some(cell), None) = (places.next(), places.next()) else { return None };
        Some(Deduction::placing([], cell, digit))
    };
    let repeats = |&holder| {
        let digits = DigitSet::of(board.digit(holder)?);
        Deduction::new(board, [], digits, [holder], cells.iter().map(|&cell| (cell, digits)))
    };
    let locked = |digit| peers_of_places(board, None, digit, places(digit));
    (missing.into_iter().find_map(only_place))
        .or_else(|| cells.iter().find_map(repeats))
        .or_else(|| missing.into_iter().find_map(locked))
}
