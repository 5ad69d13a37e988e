//! The sums across and the sums down of an area both add up its digits. If just one cell is counted in only one of the
//! two totals, its digit is their difference.

use super::finders::cells_of;
use super::remainder::Remainder;
use crate::logic::{Board, ClueGrounds, Deduction, Grounds, Site, Technique};
use crate::model::Cell;

/// The most sums that a person adds up.
const MOST_RUNS: usize = 8;

/// A group of runs in which every blank but one lies in two of the runs.
#[derive(Clone)]
pub(crate) struct Area {
    pub cell: Cell,
    /// The runs that go the same way as the one that holds the cell, and then those that cross them.
    pub sides: [Vec<Remainder>; 2],
}

impl Area {
    /// The area of all the runs that can be reached from `first` through blanks other than `cell`, if it is small
    /// enough.
    fn behind(board: &Board, cell: Cell, first: Remainder) -> Option<Self> {
        let (mut runs, mut explored) = (vec![(0, first)], 0);
        while let Some((side, run)) = runs.get(explored).cloned() {
            for blank in run.blanks_but(cell) {
                let crossing = Remainder::through(board, blank).find(|other| other.cells != run.cells)?;
                if runs.iter().any(|(_, known)| known.cells == crossing.cells) {
                    continue;
                } else if crossing.blanks.contains(&cell) || runs.len() == MOST_RUNS {
                    return None;
                }
                runs.push((1 - side, crossing));
            }
            explored += 1;
        }
        runs.sort_by_key(|(_, run)| run.cells[0]);
        let mut sides = [Vec::new(), Vec::new()];
        runs.into_iter().for_each(|(side, run)| sides[side].push(run));
        Some(Self { cell, sides })
    }

    /// What the blanks of each side add up to.
    pub fn totals(&self) -> [u16; 2] {
        self.sides.each_ref().map(|runs| runs.iter().map(Remainder::rest).sum())
    }
}

impl Site for Area {
    /// The smallest come first.
    fn all(board: &Board) -> Vec<Self> {
        let behind = |cell| Remainder::through(board, cell).filter_map(move |run| Self::behind(board, cell, run));
        let blanks = board.figure().cells().filter(|&cell| board.digit(cell).is_none());
        let mut areas = Vec::from_iter(blanks.flat_map(behind));
        areas.sort_by_key(|Self { sides: [own, crossing], .. }| own.len() + crossing.len());
        areas
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        std::iter::empty()
    }

    fn grounds(&self, _: Technique, _: &Board) -> Option<Grounds> {
        Some(Grounds::Clue(ClueGrounds::at(&cells_of(&self.sides.concat())).with_details(self.clone())))
    }
}

pub(crate) fn difference(board: &Board, area: &Area) -> Option<Deduction> {
    let [with_cell, without] = area.totals().map(i32::from);
    Some(Deduction::placing([], area.cell, board.candidate_worth(area.cell, with_cell - without)?))
}
