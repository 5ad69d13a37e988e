//! The recipe's step limits.

use super::{LeftOut, Limits};
use crate::model::Figure;

/// Counts the search steps of one seed.
pub(super) struct Budget {
    per_removal: u64,
    per_seed: u64,
    this_removal: u64,
    this_seed: u64,
    longest_removal: u64,
}

impl Budget {
    pub fn new(per_removal: u64, per_seed: u64) -> Self {
        Self { per_removal, per_seed, this_removal: 0, this_seed: 0, longest_removal: 0 }
    }

    pub fn of(figure: &Figure, limits: Limits) -> Self {
        match limits {
            Limits::Recipe if figure.has_overlaps() => Self::new(2_000_000, 40_000_000),
            Limits::Recipe => Self::new(20_000, 400_000),
            Limits::None => Self::new(u64::MAX, u64::MAX),
        }
    }

    pub fn start_removal(&mut self) {
        self.this_removal = 0;
    }

    /// Pays for one node of a search.
    pub fn step(&mut self) -> Result<(), LeftOut> {
        if self.this_removal == self.per_removal || self.this_seed == self.per_seed {
            return Err(LeftOut::GaveUp);
        }
        self.this_removal += 1;
        self.this_seed += 1;
        self.longest_removal = self.longest_removal.max(self.this_removal);
        Ok(())
    }

    pub fn longest_removal(&self) -> u64 {
        self.longest_removal
    }
}
