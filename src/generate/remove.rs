//! The recipe's removal: which givens go.
//!
//! The recipe asks of one group after another whether the puzzle stays unique without it. Neighbouring questions
//! share nearly all their givens, so they are taken in runs and halved: what follows from the givens outside a run is
//! worked out once, and every group in the run whose digits follow too goes without a search.

use super::solver::Solver;
use super::{Budget, LeftOut, Stream};
use crate::model::{Cell, Figure, Symmetry};

/// Cells that are blanked together: a pair, or one cell twice.
#[derive(Clone, Copy)]
pub(super) struct Group([Cell; 2]);

impl Group {
    pub fn cells(&self) -> &[Cell] {
        let [first, second] = self.0;
        &self.0[..if first == second { 1 } else { 2 }]
    }
}

/// The groups, in the order in which they are tried.
pub(super) fn groups(figure: &Figure, symmetry: Symmetry, stream: &mut Stream) -> Vec<Group> {
    let cells = figure.cells();
    let mut groups: Vec<_> = match symmetry {
        Symmetry::None => cells.map(|cell| Group([cell, cell])).collect(),
        Symmetry::HalfTurn => {
            let pairs = cells.len().div_ceil(2);
            cells.clone().zip(cells.rev()).take(pairs).map(|(cell, opposite)| Group([cell, opposite])).collect()
        }
    };
    stream.shuffle(&mut groups);
    groups
}

/// The givens that are left, at most `target`, when `groups` have been tried in order.
pub(super) fn givens(
    solver: impl Solver,
    mut groups: &[Group],
    target: usize,
    budget: &mut Budget,
) -> Result<Vec<Cell>, LeftOut> {
    let mut removal = Removal { solver, budget, kept: Vec::with_capacity(target) };
    loop {
        let room = target.checked_sub(removal.kept.len()).ok_or(LeftOut::NotOffered)?;
        let (run, rest) = split_surplus(groups, room);
        if run.is_empty() {
            removal.kept.extend(cells(rest));
            return Ok(removal.kept);
        }
        let mut candidates = removal.solver.blank();
        removal.solver.give(&mut candidates, cells(rest).chain(&removal.kept));
        removal.decide(&mut candidates, run)?;
        groups = rest;
    }
}

/// Splits off the fewest first groups that leave at most `room` cells. The recipe is sure to try all of these.
fn split_surplus(groups: &[Group], room: usize) -> (&[Group], &[Group]) {
    let rooms = groups.iter().rev().scan(room, |room, group| {
        *room = room.checked_sub(group.cells().len())?;
        Some(())
    });
    groups.split_at(groups.len() - rooms.count())
}

fn cells(groups: &[Group]) -> impl Iterator<Item = &Cell> {
    groups.iter().flat_map(Group::cells)
}

struct Removal<'a, S> {
    solver: S,
    budget: &'a mut Budget,
    /// The cells of the groups that were tried and had to stay.
    kept: Vec<Cell>,
}

impl<S: Solver> Removal<'_, S> {
    /// Tries each group of `run` in order. `candidates` hold every given outside the run.
    fn decide(&mut self, candidates: &mut S::Candidates, run: &[Group]) -> Result<(), LeftOut> {
        self.solver.settle(candidates).expect("the filled figure solves its own givens");
        match self.trim_implied(candidates, run) {
            [] => Ok(()),
            [group] => {
                // The puzzle is unique with the group, so a second solution without it must differ there.
                if self.solver.has_rival(candidates, group.cells(), self.budget)? {
                    self.kept.extend(group.cells());
                }
                Ok(())
            }
            run => {
                let (early, late) = run.split_at(run.len() / 2);
                let kept_before = self.kept.len();
                let mut with_late = candidates.clone();
                self.solver.give(&mut with_late, cells(late));
                self.decide(&mut with_late, early)?;
                self.solver.give(candidates, &self.kept[kept_before..]);
                self.decide(candidates, late)
            }
        }
    }

    /// `run` without the groups at either end whose digits follow from `candidates`, and which therefore go.
    fn trim_implied<'r>(&self, candidates: &S::Candidates, run: &'r [Group]) -> &'r [Group] {
        let is_open = |group: &Group| {
            group.cells().iter().any(|&cell| self.solver.is_open(candidates, self.solver.address(cell)))
        };
        let run = &run[run.iter().position(is_open).unwrap_or(run.len())..];
        &run[..run.iter().rposition(is_open).map_or(0, |last| last + 1)]
    }
}
