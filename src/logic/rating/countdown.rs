//! How far a single is from showing, packed into one word so that a play can count it down in one subtraction.

use super::PLAYS;
use crate::logic::Technique;

/// A cell that a run fills, by its place among the run's singles.
pub(super) type Blank = usize;

/// The ways that are left for something, such as a cell's digit. It ends, and shows a single, when only one is left.
///
/// From the lowest, its bits hold a lane, the single's blank, its technique, and the number of ways less two. So the
/// tick that ends it is the one that overflows.
#[derive(Clone, Copy, Default)]
pub(super) struct Countdown(u32);

const BLANK: u32 = PLAYS.ilog2();
const TECHNIQUE: u32 = 20;
const WAYS: u32 = 27;

/// The loss of one way.
#[derive(Clone, Copy)]
pub(super) struct Tick {
    /// An index into the run's countdowns.
    pub countdown: u32,
    amount: u32,
}

impl Countdown {
    /// Where only one way is left, the single already shows, and there is nothing to count down.
    pub fn new(ways: usize, technique: Technique, blank: Blank) -> Option<Self> {
        let spare_ways = ways.checked_sub(2)? as u32;
        Some(Self(spare_ways << WAYS | (technique as u32) << TECHNIQUE | (blank as u32) << BLANK))
    }

    /// Where any of several blanks may be the last, it holds their sum, from which each [takes itself](Tick::by).
    pub fn add(&mut self, blank: Blank) {
        self.0 += (blank as u32) << BLANK;
    }

    pub fn in_lane(self, lane: usize) -> Self {
        Self(self.0 | lane as u32)
    }

    /// Takes a tick, and says whether that has ended it.
    pub fn take(&mut self, tick: Tick) -> bool {
        let has_ended;
        (self.0, has_ended) = self.0.overflowing_sub(tick.amount);
        has_ended
    }

    pub fn lane(self) -> usize {
        self.0 as usize % PLAYS
    }

    pub fn blank(self) -> Blank {
        (self.0 as usize % (1 << TECHNIQUE)) >> BLANK
    }

    pub fn technique(self) -> Technique {
        Technique::ALL[self.technique_index()]
    }

    pub fn is_easier_than(self, technique: Technique) -> bool {
        self.technique_index() < technique as usize
    }

    fn technique_index(self) -> usize {
        (self.0 as usize % (1 << WAYS)) >> TECHNIQUE
    }
}

impl Tick {
    /// It takes nothing, so it can fill a gap.
    pub const IDLE: Self = Self { countdown: 0, amount: 0 };

    pub fn of(countdown: usize) -> Self {
        Self { countdown: countdown as u32, amount: 1 << WAYS }
    }

    /// The same tick, which also takes `blank` from the countdown's sum.
    pub fn by(self, blank: Blank) -> Self {
        if self.is_idle() { self } else { Self { amount: self.amount | (blank as u32) << BLANK, ..self } }
    }

    pub fn is_idle(self) -> bool {
        self.amount == 0
    }
}
