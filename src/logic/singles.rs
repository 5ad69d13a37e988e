//! The singles in sight in a position, kept up to date as it changes.

use super::Technique;
use super::alternatives::Alternatives;
use crate::model::{Cell, Digit, Unit, UnitKind};

/// Whether a person scans it like a line, and not like a box.
pub(super) fn is_straight(kind: UnitKind) -> bool {
    match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Diagonal => true,
        UnitKind::Box | UnitKind::Region | UnitKind::Window => false,
    }
}

/// The technique that finds a digit's only place in `unit`.
pub(super) fn hidden_single_in(unit: &Unit) -> Technique {
    if is_straight(unit.kind) { Technique::HiddenSingleLine } else { Technique::HiddenSingleBox }
}

/// A digit that can be placed at once, and the easiest technique that shows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Single {
    pub cell: Cell,
    pub digit: Digit,
    pub technique: Technique,
}

/// Candidates only ever go, so a single stays in sight until its cell is filled.
#[derive(Clone, Debug)]
pub(super) struct Singles {
    list: Vec<Single>,
    /// By cell, the index of its single in the list.
    slots: Box<[Option<u16>]>,
}

impl Singles {
    pub fn new(cells: usize) -> Self {
        Self { list: Vec::new(), slots: vec![None; cells].into() }
    }

    pub fn list(&self) -> &[Single] {
        &self.list
    }

    /// Takes note of some ways that have changed, which may have left a single.
    pub fn note(&mut self, ways: Alternatives) {
        self.extend(ways.single());
    }

    /// A single joins the list, or gives its cell's entry an easier technique.
    pub fn extend(&mut self, single: Option<Single>) {
        let Some(single) = single else { return };
        match &mut self.slots[single.cell.index()] {
            Some(slot) => {
                let known = &mut self.list[usize::from(*slot)];
                known.technique = known.technique.min(single.technique);
            }
            slot @ None => {
                *slot = Some(self.list.len() as u16);
                self.list.push(single);
            }
        }
    }

    /// Forgets a cell that has been filled, and so can never show a single again.
    pub fn forget(&mut self, cell: Cell) {
        let Some(slot) = self.slots[cell.index()].take() else { return };
        self.list.swap_remove(slot.into());
        if let Some(moved) = self.list.get(usize::from(slot)) {
            self.slots[moved.cell.index()] = Some(slot);
        }
    }

    /// Becomes a copy of `earlier`, which is of the same puzzle.
    pub fn rewind(&mut self, earlier: &Self) {
        self.list.clone_from(&earlier.list);
        self.slots.copy_from_slice(&earlier.slots);
    }
}
