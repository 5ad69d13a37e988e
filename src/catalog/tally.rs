//! Counting the seeds that were passed over, by reason.

use std::collections::BTreeMap;
use std::fmt;

use crate::generate::LeftOut;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub(crate) enum Reason {
    #[error(transparent)]
    LeftOut(#[from] LeftOut),
    #[error("in an excluded manifest")]
    Excluded,
    #[error("already in the book")]
    Repeat,
    #[error("needing a trial")]
    NeedsTrial,
    #[error("too easy")]
    TooEasy,
    #[error("too hard")]
    TooHard,
    #[error("needing more than the gentle steps")]
    BeyondGentle,
    #[error("solvable grid by grid")]
    LooseGrids,
}

/// It displays as "3 not offered, 1 too hard".
#[derive(Debug, Default)]
pub(crate) struct Tally(BTreeMap<Reason, u64>);

impl Tally {
    pub fn add(&mut self, reason: Reason) {
        *self.0.entry(reason).or_default() += 1;
    }

    pub fn total(&self) -> u64 {
        self.0.values().sum()
    }
}

impl FromIterator<Reason> for Tally {
    fn from_iter<I: IntoIterator<Item = Reason>>(reasons: I) -> Self {
        let mut tally = Self::default();
        reasons.into_iter().for_each(|reason| tally.add(reason));
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> = self.0.iter().map(|(reason, count)| format!("{count} {reason}")).collect();
        f.write_str(&parts.join(", "))
    }
}
