//! Counting search steps against the recipe's limits.

use super::LeftOut;
use crate::model::StepLimits;

/// Counts the search steps of one seed.
pub(super) struct Budget {
    limits: StepLimits,
    this_search: u64,
    this_seed: u64,
    longest_search: u64,
}

impl Budget {
    pub fn new(limits: StepLimits) -> Self {
        Self { limits, this_search: 0, this_seed: 0, longest_search: 0 }
    }

    pub fn start_search(&mut self) {
        self.this_search = 0;
    }

    /// Pays for one node of a search.
    pub fn step(&mut self) -> Result<(), LeftOut> {
        if self.this_search == self.limits.search || self.this_seed == self.limits.seed {
            return Err(LeftOut::GaveUp);
        }
        self.this_search += 1;
        self.this_seed += 1;
        self.longest_search = self.longest_search.max(self.this_search);
        Ok(())
    }

    pub fn longest_search(&self) -> u64 {
        self.longest_search
    }
}
