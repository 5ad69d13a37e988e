//! Counting the seeds that were passed over, by reason.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use crate::generate::LeftOut;
use crate::logic::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub(crate) enum Reason {
    #[error(transparent)]
    LeftOut(#[from] LeftOut),
    #[error("in an excluded manifest, another volume or an earlier day")]
    Excluded,
    #[error("rejected")]
    Rejected,
    #[error("already in the book")]
    Repeat,
    #[error("too like another puzzle")]
    Twin,
    #[error("needing a trial")]
    NeedsTrial,
    #[error("too easy")]
    TooEasy,
    #[error("too hard")]
    TooHard,
    #[error("needing more than the gentle steps")]
    BeyondGentle,
    #[error("needing only the gentle steps")]
    OnlyGentle,
    #[error("needing only locked digits")]
    OnlyLockedDigits,
    #[error("needing less than {0}")]
    NeedsLess(Technique),
    #[error("needing more than {0}")]
    NeedsMore(Technique),
    #[error("with a unit given whole")]
    WholeUnit,
    #[error("with a cage given whole")]
    WholeCage,
    #[error("with too few cages that have one combination")]
    FewFootholds,
    #[error("with a region that is a whole row or column")]
    StraightRegion,
    #[error("solvable without the variant's own rule")]
    RuleUnneeded,
}

impl Reason {
    /// What it displays as is a value in the file of `export --skipped`, and must stay. A message can be plainer.
    fn in_plain_words(self) -> String {
        match self {
            Self::LeftOut(LeftOut::NotOffered) => "with no puzzle at this level".to_owned(),
            Self::NeedsTrial => "needing a guess".to_owned(),
            Self::WholeUnit => "with a row, column or box already full".to_owned(),
            Self::WholeCage => "with a cage already full".to_owned(),
            _ => self.to_string(),
        }
    }

    /// Passes over a puzzle whose `effort` lies outside `range`.
    pub(super) fn unless_within(effort: u32, range: RangeInclusive<u32>) -> Result<(), Self> {
        if effort < *range.start() {
            Err(Self::TooEasy)
        } else if effort > *range.end() {
            Err(Self::TooHard)
        } else {
            Ok(())
        }
    }
}

/// It displays as "3 with no puzzle at this level, 1 too hard".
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

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> =
            self.0.iter().map(|(reason, count)| format!("{count} {}", reason.in_plain_words())).collect();
        f.write_str(&parts.join(", "))
    }
}
