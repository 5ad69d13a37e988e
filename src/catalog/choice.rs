//! Which puzzles a section or an export asks for, and ranges of seeds as users write them.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};

use super::{Demand, Tally};
use crate::model::{Id, Level, Variant, parse_seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub variant: Variant,
    pub level: Level,
    pub pick: Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// The first `count` puzzles from `from_seed` on that are worth printing and that meet the demand.
    Count { count: usize, from_seed: u64, demand: Demand },
    /// Every offered seed of a range.
    Seeds(SeedRange),
}

impl Pick {
    pub const FIRST_SEED: u64 = 1;

    pub fn demand(self) -> Demand {
        match self {
            Self::Count { demand, .. } => demand,
            Self::Seeds(_) => Demand::default(),
        }
    }
}

/// This text is the manifest's `choice` column, so it may never change.
impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count { count, from_seed, demand } => write!(f, "{count} from seed {from_seed}{demand}"),
            Self::Seeds(seeds) => write!(f, "seeds {seeds}"),
        }
    }
}

impl Choice {
    /// Fails if no seed could give such a puzzle.
    pub fn new(variant: Variant, level: Level, pick: Pick) -> Result<Self> {
        variant.goal(level)?;
        ensure!(!matches!(pick, Pick::Count { count: 0, .. }), "the count is 0; write 1 or more");
        pick.demand().check(variant, level)?;
        Ok(Self { variant, level, pick })
    }

    /// A low estimate of how many puzzles this gives, for refusing a huge book before making it.
    pub fn estimate(&self) -> u64 {
        let percent_offered = self.variant.goal(self.level).map_or(0, |goal| goal.percent_offered);
        match self.pick {
            Pick::Count { count, .. } => count as u64,
            Pick::Seeds(seeds) => seeds.count().saturating_mul(percent_offered).div_ceil(100),
        }
    }

    /// How many unsuitable seeds in a row make a count give up.
    pub(super) fn patience(&self) -> usize {
        self.variant.spec().patience / self.variant.goal(self.level).map_or(1, |goal| goal.slowness)
    }

    /// Fails if a search found fewer puzzles than its count. `tally` has the seeds that it passed over, for the
    /// message.
    pub fn check_filled(&self, found: usize, tally: &Tally) -> Result<()> {
        let Self { variant, level, pick: Pick::Count { count, from_seed, demand } } = *self else { return Ok(()) };
        if found == count {
            return Ok(());
        }
        let shortfall = format!("only {found} of {count} {variant} {level} puzzles could be found");
        if found as u64 + tally.total() == SeedRange::starting_at(from_seed).count() {
            bail!("{shortfall}, since the seeds from {from_seed} run out; start from a lower seed");
        }
        let fewer = if found > 0 { format!("ask for {found} or fewer, ") } else { String::new() };
        let other = match demand {
            Demand { rating: Some(_), .. } => "widen the range of ratings",
            Demand { needs: Some(_), .. } => "ask for another technique",
            Demand { hardest: Some(_), .. } => "raise `hardest`",
            Demand { .. } => "give a range of `seeds`, which takes puzzles of any rating",
        };
        bail!(
            "{shortfall}, since {} puzzles in a row did not suit (in all, {tally}); \
             {fewer}choose another level, or {other}",
            self.patience()
        )
    }
}

/// The seeds from `first` to `last`, both included. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeedRange {
    first: u64,
    last: u64,
}

impl SeedRange {
    pub fn starting_at(first: u64) -> Self {
        Self { first, last: u64::MAX }
    }

    /// How many seeds there are. For the range of all 2⁶⁴ seeds, the result is one too few.
    pub fn count(self) -> u64 {
        (self.last - self.first).saturating_add(1)
    }

    pub fn first(self) -> u64 {
        self.first
    }

    pub fn last(self) -> u64 {
        self.last
    }

    /// The same range moved up by `seeds`, or `None` if it would run past the largest seed.
    pub fn shifted(self, seeds: u64) -> Option<Self> {
        Some(Self { first: self.first.checked_add(seeds)?, last: self.last.checked_add(seeds)? })
    }

    pub fn ids(self, variant: Variant, level: Level) -> impl Iterator<Item = Id> {
        (self.first..=self.last).map(move |seed| Id { variant, level, seed })
    }
}

impl FromStr for SeedRange {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let seed = |part| parse_seed(part).map_err(|error| anyhow::anyhow!("{error}, and a range as in 1..100"));
        let (first, last) = (seed(first)?, seed(last.strip_prefix('=').unwrap_or(last))?);
        ensure!(first <= last, "the range {first}..{last} is reversed; write {last}..{first}");
        Ok(Self { first, last })
    }
}

impl fmt::Display for SeedRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Technique;

    #[test]
    fn the_texts_of_the_choice_column_are_fixed() {
        let text = |needs, rating: Option<&str>| {
            let demand = Demand { needs, hardest: None, rating: rating.map(|range| range.parse().unwrap()) };
            Pick::Count { count: 20, from_seed: 1, demand }.to_string()
        };
        assert_eq!(text(None, None), "20 from seed 1");
        assert_eq!(text(Some(Technique::XWing), None), "20 from seed 1 needs x-wing");
        assert_eq!(text(None, Some("200..")), "20 from seed 1 rating 200..");
        assert_eq!(text(Some(Technique::Pointing), Some("..90")), "20 from seed 1 needs pointing rating 0..90");
        let demand = Demand { hardest: Some(Technique::NakedPair), ..Demand::default() };
        assert_eq!(Pick::Count { count: 20, from_seed: 1, demand }.to_string(), "20 from seed 1 hardest naked-pair");
    }

    #[test]
    fn both_ends_are_included() {
        let count = |text: &str| text.parse::<SeedRange>().unwrap().count();
        assert_eq!([count("3..5"), count("3..=5"), count("7")], [3, 3, 1]);
        assert_eq!(count("1..18446744073709551615"), u64::MAX);
    }

    #[test]
    fn a_reversed_range_is_shown_the_right_way_round() {
        assert!("9..2".parse::<SeedRange>().unwrap_err().to_string().ends_with("write 2..9"));
    }
}
