//! The singles in sight in a position, kept up to date as it changes.

use super::Technique;
use super::alternatives::Alternatives;
use crate::model::{Cell, Digit, UnitKind};

/// Whether a person scans it like a line, and not like a box.
pub(super) fn is_straight(kind: UnitKind) -> bool {
    match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Diagonal => true,
        UnitKind::Box | UnitKind::Region | UnitKind::Window => false,
    }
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
    /// The list is followed by at least one spare entry.
    room: Box<[Single]>,
    len: usize,
    /// By cell, the index of its single in the list.
    slots: Box<[u16]>,
    pub visibility: Visibility,
}

const NO_SLOT: u16 = u16::MAX;

/// What the visibilities of the singles in sight add up to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Visibility {
    pub of_all: i32,
    pub by_digit: [i32; Digit::MOST],
}

impl Visibility {
    fn change(&mut self, digit: Digit, by: i32) {
        self.of_all += by;
        self.by_digit[digit.index()] += by;
    }
}

impl Singles {
    pub fn new(cells: usize) -> Self {
        let spare = Single { cell: Cell::new(0), digit: Digit::ONE, technique: Technique::NakedSingle };
        let (room, slots) = (vec![spare; cells + 1].into(), vec![NO_SLOT; cells].into());
        Self { room, len: 0, slots, visibility: Visibility::default() }
    }

    pub fn list(&self) -> &[Single] {
        &self.room[..self.len]
    }

    /// Takes in the singles that `change` notices, in that order.
    #[inline(always)]
    pub fn watch(&mut self, change: impl FnOnce(&mut SingleQueue)) {
        let mut noticed = SingleQueue { singles: self, queue: &mut [Alternatives::for_cell(Cell::new(0)); _], len: 0 };
        change(&mut noticed);
        noticed.singles.add(&noticed.queue[..noticed.len]);
    }

    /// Each single is written after the list, and then joins it or gives its cell's entry an easier technique.
    #[inline(always)]
    fn add(&mut self, singles: &[Alternatives]) {
        for single in singles.iter().map(|ways| ways.single()) {
            let slot = &mut self.slots[single.cell.index()];
            *slot = (*slot).min(self.len as u16);
            let is_new = usize::from(*slot) == self.len;
            self.room[self.len] = single;
            let technique = &mut self.room[usize::from(*slot)].technique;
            let before = technique.facts().visibility * i32::from(!is_new);
            *technique = single.technique.min(*technique);
            self.visibility.change(single.digit, technique.facts().visibility - before);
            self.len += usize::from(is_new);
        }
    }

    /// Empties a queue that has filled up, which is rare enough to be kept out of the way.
    #[cold]
    #[inline(never)]
    fn add_in_passing(&mut self, singles: &[Alternatives]) {
        self.add(singles);
    }

    /// Forgets a cell that has been filled, and so can never show a single again.
    #[inline(always)]
    pub fn forget(&mut self, cell: Cell) {
        let slot = self.slots[cell.index()];
        if let Some(&Single { digit, technique, .. }) = self.list().get(usize::from(slot)) {
            self.visibility.change(digit, -technique.facts().visibility);
            self.len -= 1;
            let moved = self.room[self.len];
            (self.room[usize::from(slot)], self.slots[moved.cell.index()]) = (moved, slot);
        }
    }

    /// Becomes a copy of `earlier`, which is of the same puzzle.
    pub fn rewind(&mut self, earlier: &Self) {
        (self.len, self.visibility) = (earlier.len, earlier.visibility);
        self.room[..self.len].copy_from_slice(earlier.list());
        self.slots.copy_from_slice(&earlier.slots);
    }
}

/// The singles that one change has left so far.
///
/// Whether a struck note leaves a single is all but random, and a branch that the processor cannot foresee costs more
/// than the strike. So every set of ways that changes is written to the queue, and stays there only if it is a single.
pub(super) struct SingleQueue<'a> {
    singles: &'a mut Singles,
    queue: &'a mut [Alternatives; 16],
    len: usize,
}

impl SingleQueue<'_> {
    #[inline(always)]
    pub fn note(&mut self, ways: Alternatives) {
        if self.len >= self.queue.len() {
            self.singles.add_in_passing(self.queue);
            self.len = 0;
        }
        self.queue[self.len] = ways;
        self.len += usize::from(ways.is_single());
    }

    #[inline(always)]
    pub fn extend(&mut self, single: Option<Single>) {
        if let Some(single) = single {
            self.note(single.into());
        }
    }
}
