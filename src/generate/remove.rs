//! Recipe steps 4 and 5: which givens go.

use super::LeftOut;
use super::search::{Budget, Entry, Rules, is_solvable};
use super::stream::Stream;
use crate::model::{Cell, Id};

#[derive(Clone, Copy)]
pub(super) struct Group([Cell; 2]);

impl Group {
    fn cells(&self) -> &[Cell] {
        &self.0[..1 + usize::from(self.0[0] != self.0[1])]
    }
}

pub(super) fn groups(id: Id, stream: &mut Stream) -> Vec<Group> {
    let count = id.variant.figure().cell_count();
    let mut groups: Vec<_> = if id.variant.has_clues() {
        (0..count).map(|cell| Group([Cell::new(cell); 2])).collect()
    } else {
        (0..count.div_ceil(2)).map(|cell| Group([cell, count - 1 - cell].map(Cell::new))).collect()
    };
    stream.shuffle(&mut groups);
    groups
}

struct Removal<'a, R> {
    rules: R,
    entries: &'a [Entry],
    budget: &'a mut Budget,
    kept: Vec<Cell>,
}

pub(super) fn givens<R: Rules>(
    rules: R,
    entries: &[Entry],
    mut groups: &[Group],
    target: usize,
    budget: &mut Budget,
) -> Result<Vec<Cell>, LeftOut> {
    let mut removal = Removal { rules, entries, budget, kept: Vec::with_capacity(target + 2) };
    let blank = removal.rules.blank();
    loop {
        let mut count = removal.kept.len();
        let safe = groups
            .iter()
            .rev()
            .take_while(|group| {
                count += group.cells().len();
                count <= target
            })
            .count();
        if removal.kept.len() > target {
            // Not yet certain for the caller, but the groups left can only add givens.
            return Err(LeftOut::NotOffered);
        }
        let (batch, rest) = groups.split_at(groups.len() - safe);
        if batch.is_empty() {
            removal.kept.extend(rest.iter().flat_map(Group::cells));
            return Ok(removal.kept);
        }
        let mut state = blank.clone();
        removal.give(&mut state, rest);
        removal.give_kept(&mut state, 0);
        removal.decide(&mut state, batch)?;
        groups = rest;
    }
}

impl<R: Rules> Removal<'_, R> {
    fn place(&self, state: &mut R::State, cell: Cell) {
        let Entry { grid, spot, digit } = self.entries[cell.index()];
        let board = R::board(state, grid);
        if board.open.contains(spot) {
            board.place(spot, digit);
        }
    }

    fn give(&self, state: &mut R::State, groups: &[Group]) {
        groups.iter().flat_map(Group::cells).for_each(|&cell| self.place(state, cell));
    }

    fn give_kept(&self, state: &mut R::State, from: usize) {
        self.kept[from..].iter().for_each(|&cell| self.place(state, cell));
    }

    fn is_open(&self, state: &mut R::State, cell: Cell) -> bool {
        let Entry { grid, spot, .. } = self.entries[cell.index()];
        R::board(state, grid).open.contains(spot)
    }

    fn decide(&mut self, state: &mut R::State, groups: &[Group]) -> Result<(), LeftOut> {
        self.rules.settle(state).expect("the filled figure solves its own givens");
        let mut is_open = |group: &Group| group.cells().iter().any(|&cell| self.is_open(state, cell));
        let Some(last) = groups.iter().rposition(&mut is_open) else { return Ok(()) };
        let first = groups.iter().position(is_open).unwrap_or(last);
        let groups = &groups[first..=last];
        if let [group] = groups {
            if self.has_rival(state, group)? {
                self.kept.extend(group.cells());
            }
            return Ok(());
        }
        let (early, late) = groups.split_at(groups.len() / 2);
        let known = self.kept.len();
        let mut with_late = state.clone();
        self.give(&mut with_late, late);
        self.decide(&mut with_late, early)?;
        self.give_kept(state, known);
        self.decide(state, late)
    }

    fn has_rival(&mut self, state: &mut R::State, group: &Group) -> Result<bool, LeftOut> {
        self.budget.start_search();
        for &cell in group.cells() {
            if self.is_open(state, cell) {
                let Entry { grid, spot, digit } = self.entries[cell.index()];
                let mut rival = state.clone();
                R::board(&mut rival, grid).exclude(spot, digit);
                if is_solvable(&mut self.rules, &mut rival, self.budget)? {
                    return Ok(true);
                }
                self.place(state, cell);
            }
        }
        Ok(false)
    }
}
