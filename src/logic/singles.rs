//! The singles in sight in a position, kept up to date as it changes.

use crate::model::{Cell, Digit, UnitKind};

/// A way in which a single shows itself, from the plainest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    OtherEnd,
    LastBlank,
    LastInCage,
    LastInSandwich,
    OnlyPlaceInBox,
    OnlyPlaceInLine,
    OnlyCandidate,
}

impl Sign {
    pub fn only_place_in(kind: UnitKind) -> Self {
        if is_straight(kind) { Self::OnlyPlaceInLine } else { Self::OnlyPlaceInBox }
    }
}

/// Whether a person scans it like a line, and not like a box.
pub(super) fn is_straight(kind: UnitKind) -> bool {
    match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Diagonal => true,
        UnitKind::Box | UnitKind::Region | UnitKind::Window => false,
    }
}

/// A digit that can be placed at once, and the plainest sign of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub cell: Cell,
    pub digit: Digit,
    pub sign: Sign,
}

/// Candidates only ever go, so a single stays in sight until its cell is filled.
#[derive(Clone, Debug)]
pub(super) struct Singles {
    list: Vec<Sighting>,
    /// By cell, the index of its sighting in the list.
    slots: Box<[u16]>,
}

const NO_SLOT: u16 = u16::MAX;

impl Singles {
    pub fn new(cells: usize) -> Self {
        Self { list: Vec::new(), slots: vec![NO_SLOT; cells].into() }
    }

    pub fn list(&self) -> &[Sighting] {
        &self.list
    }

    pub fn add(&mut self, cell: Cell, digit: Digit, sign: Sign) {
        let slot = &mut self.slots[cell.index()];
        if let Some(known) = self.list.get_mut(usize::from(*slot)) {
            known.sign = known.sign.min(sign);
        } else {
            *slot = self.list.len() as u16;
            self.list.push(Sighting { cell, digit, sign });
        }
    }

    /// Forgets a cell that has been filled, and so can never show a single again.
    pub fn forget(&mut self, cell: Cell) {
        let slot = self.slots[cell.index()];
        if slot != NO_SLOT {
            self.list.swap_remove(slot.into());
            if let Some(moved) = self.list.get(usize::from(slot)) {
                self.slots[moved.cell.index()] = slot;
            }
        }
    }

    /// Becomes a copy of `earlier`, which is of the same puzzle.
    pub fn rewind(&mut self, earlier: &Self) {
        self.list.clone_from(&earlier.list);
        self.slots.copy_from_slice(&earlier.slots);
    }
}
