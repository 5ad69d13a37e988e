//! How hard a chosen puzzle must be: as its level says, or as the user does.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::Reason;
use crate::logic::{self, Rating, Technique};
use crate::model::{Level, Variant};

/// Smaller sudokus seldom need more than singles, so their levels differ in rating alone.
const LEAST_SIZE_FOR_HARD_STEPS: usize = 9;

/// Either part replaces all that the level says about ratings and techniques.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Demand {
    /// The hardest technique on the path.
    pub needs: Option<Technique>,
    pub rating: Option<RatingRange>,
}

impl Demand {
    /// Refuses a technique that is the hardest in no puzzle of `variant`.
    pub(super) fn check(self, variant: Variant) -> Result<()> {
        if let Some(technique) = self.needs.filter(|technique| !technique.can_be_hardest_in(variant)) {
            let possible = Technique::ALL.iter().filter(|technique| technique.can_be_hardest_in(variant));
            let names = Vec::from_iter(possible.map(|technique| technique.name())).join(", ");
            bail!(
                "no {variant} puzzle needs `{technique}` as its hardest step; choose another variant, or one of {names}"
            );
        }
        Ok(())
    }

    /// Whether a puzzle of this variant and level is as hard as it should be.
    pub fn judge(self, variant: Variant, level: Level, Rating { effort, hardest }: Rating) -> Result<(), Reason> {
        if hardest == Technique::Trial && self.needs != Some(Technique::Trial) {
            return Err(Reason::NeedsTrial);
        }
        if self == Self::default() {
            within(effort, logic::band(variant, level))?;
            return suits_level(hardest, variant, level);
        }
        match self.needs {
            Some(needs) if hardest < needs => Err(Reason::NeedsLess(needs)),
            Some(needs) if hardest > needs => Err(Reason::NeedsMore(needs)),
            _ => self.rating.map_or(Ok(()), |range| within(effort, range.least..=range.most)),
        }
    }
}

/// The end of the manifest's `choice`, with a space before each part.
impl fmt::Display for Demand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.needs.iter().try_for_each(|technique| write!(f, " needs {technique}"))?;
        self.rating.iter().try_for_each(|range| write!(f, " rating {range}"))
    }
}

fn within(effort: u32, range: RangeInclusive<u32>) -> Result<(), Reason> {
    if effort < *range.start() {
        Err(Reason::TooEasy)
    } else if effort > *range.end() {
        Err(Reason::TooHard)
    } else {
        Ok(())
    }
}

fn suits_level(hardest: Technique, variant: Variant, level: Level) -> Result<(), Reason> {
    let has_hard_steps = !variant.is_sudoku() || variant.figure().size() >= LEAST_SIZE_FOR_HARD_STEPS;
    let wants_hard_step = level >= Level::Tough && has_hard_steps;
    if level == Level::Gentle && !hardest.suits_gentle() {
        Err(Reason::BeyondGentle)
    } else if wants_hard_step && hardest.suits_gentle() {
        Err(Reason::OnlyGentle)
    } else {
        Ok(())
    }
}

/// The ratings from `least` to `most`, both included. Users may leave out either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RatingRange {
    least: u32,
    most: u32,
}

impl FromStr for RatingRange {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let end = |part: &str, open: u32| if part.trim().is_empty() { Some(open) } else { part.trim().parse().ok() };
        let ends = text
            .split_once("..")
            .and_then(|(least, most)| end(least, 0).zip(end(most.strip_prefix('=').unwrap_or(most), u32::MAX)));
        let (least, most) = ends.with_context(|| {
            format!("`{text}` is not a range of ratings; write one such as 200..400, or 200.. for no upper end")
        })?;
        ensure!(least <= most, "the range {least}..{most} is reversed; write {most}..{least}");
        Ok(Self { least, most })
    }
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { least, most: u32::MAX } => write!(f, "{least}.."),
            Self { least, most } => write!(f, "{least}..{most}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Technique::*;

    #[test]
    fn a_demand_replaces_the_levels_tests_but_allows_no_guess() {
        let judge = |demand: Demand, effort, hardest| {
            demand.judge(Variant::Classic, Level::Expert, Rating { effort, hardest }).err()
        };
        assert_eq!(judge(Demand::default(), 9, Pointing), Some(Reason::TooEasy));
        assert_eq!(judge(Demand::default(), 9999, NakedSingle), Some(Reason::OnlyGentle));

        let needs = Demand { needs: Some(Claiming), rating: None };
        assert_eq!(
            [Pointing, Claiming, XWing].map(|hardest| judge(needs, 9, hardest)),
            [Some(Reason::NeedsLess(Claiming)), None, Some(Reason::NeedsMore(Claiming))]
        );
        let rating = Demand { needs: None, rating: "10..20".parse().ok() };
        assert_eq!(
            [9, 10, 20, 21].map(|effort| judge(rating, effort, NakedSingle)),
            [Some(Reason::TooEasy), None, None, Some(Reason::TooHard)]
        );
        assert_eq!(judge(rating, 15, Trial), Some(Reason::NeedsTrial));
        assert_eq!(judge(Demand { needs: Some(Claiming), ..rating }, 21, Claiming), Some(Reason::TooHard));
    }

    #[test]
    fn only_a_small_sudoku_can_be_tough_with_gentle_steps_alone() {
        let verdict = |variant| suits_level(NakedSingle, variant, Level::Tough).err();
        assert_eq!([Variant::Size4, Variant::Killer6].map(verdict), [None; 2]);
        for variant in [Variant::Calcudoku4, Variant::Futoshiki4, Variant::Kakuro6] {
            assert_eq!(verdict(variant), Some(Reason::OnlyGentle), "{variant}");
        }
    }

    #[test]
    fn ranges_are_read_as_people_write_them() {
        let read = |text: &str| text.parse::<RatingRange>().map_or_else(|error| error.to_string(), |it| it.to_string());
        assert_eq!([" 200 .. 400", "200..=400", "0200..400"].map(read), ["200..400"; 3]);
        assert!(read("400..200").ends_with("write 200..400"));
        for text in ["", "300", "200-400", "1.5..2", "-1..4", "1..99999999999"] {
            assert!(read(text).contains("is not a range of ratings"), "{text}");
        }
    }
}
