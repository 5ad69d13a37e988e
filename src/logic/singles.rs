//! The singles in sight in a position, kept up to date as it changes.

use super::choice::Choice;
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
    pub const ALL: [Self; 7] = [
        Self::OtherEnd,
        Self::LastBlank,
        Self::LastInCage,
        Self::LastInSandwich,
        Self::OnlyPlaceInBox,
        Self::OnlyPlaceInLine,
        Self::OnlyCandidate,
    ];

    pub fn only_place_in(kind: UnitKind) -> Self {
        if is_straight(kind) { Self::OnlyPlaceInLine } else { Self::OnlyPlaceInBox }
    }

    /// How readily a person sees it.
    pub fn visibility(self) -> i32 {
        match self {
            Self::LastBlank | Self::LastInCage | Self::OnlyPlaceInBox => 20,
            Self::OnlyPlaceInLine | Self::OtherEnd | Self::LastInSandwich => 15,
            Self::OnlyCandidate => 1,
        }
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
    /// The list, and after it a spare entry at least.
    room: Box<[Sighting]>,
    len: usize,
    /// By cell, the index of its sighting in the list.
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
        let spare = Sighting { cell: Cell::new(0), digit: Digit::ONE, sign: Sign::OnlyCandidate };
        let (room, slots) = (vec![spare; cells + 1].into(), vec![NO_SLOT; cells].into());
        Self { room, len: 0, slots, visibility: Visibility::default() }
    }

    pub fn list(&self) -> &[Sighting] {
        &self.room[..self.len]
    }

    /// Takes in the singles that `change` notices, in that order.
    #[inline(always)]
    pub fn watch(&mut self, change: impl FnOnce(&mut News)) {
        let mut news = News { singles: self, queue: &mut [Choice::for_cell(Cell::new(0)); _], len: 0 };
        change(&mut news);
        news.singles.add(&news.queue[..news.len]);
    }

    /// Each single is written after the list, and then joins it or makes the sign of its cell's entry plainer.
    #[inline(always)]
    fn add(&mut self, singles: &[Choice]) {
        for single in singles.iter().map(|choice| choice.sighting()) {
            let slot = &mut self.slots[single.cell.index()];
            *slot = (*slot).min(self.len as u16);
            let is_new = usize::from(*slot) == self.len;
            self.room[self.len] = single;
            let sign = &mut self.room[usize::from(*slot)].sign;
            let before = sign.visibility() * i32::from(!is_new);
            *sign = single.sign.min(*sign);
            self.visibility.change(single.digit, sign.visibility() - before);
            self.len += usize::from(is_new);
        }
    }

    /// For a queue that has filled up, which is rare enough to be kept out of the way.
    #[cold]
    #[inline(never)]
    fn add_in_passing(&mut self, singles: &[Choice]) {
        self.add(singles);
    }

    /// Forgets a cell that has been filled, and so can never show a single again.
    #[inline(always)]
    pub fn forget(&mut self, cell: Cell) {
        let slot = self.slots[cell.index()];
        if let Some(&Sighting { digit, sign, .. }) = self.list().get(usize::from(slot)) {
            self.visibility.change(digit, -sign.visibility());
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
/// than the strike. So every choice that changes is written to the queue, and stays there only if it is a single.
pub(super) struct News<'a> {
    singles: &'a mut Singles,
    queue: &'a mut [Choice; 16],
    len: usize,
}

impl News<'_> {
    #[inline(always)]
    pub fn note(&mut self, choice: Choice) {
        if self.len >= self.queue.len() {
            self.singles.add_in_passing(self.queue);
            self.len = 0;
        }
        self.queue[self.len] = choice;
        self.len += usize::from(choice.is_single());
    }

    #[inline(always)]
    pub fn extend(&mut self, single: Option<Sighting>) {
        if let Some(single) = single {
            self.note(single.into());
        }
    }
}
