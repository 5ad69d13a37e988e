//! How hard a chosen puzzle must be. Its level decides that, unless the user asks for something else.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::{Reason, standard};
use crate::logic::{Rating, Technique};
use crate::model::{Level, Puzzle, Variant};

/// What the user asks of a puzzle's rating and steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Demand {
    /// The hardest technique on the solving path must be this one.
    pub needs: Option<Technique>,
    /// No technique on the path is harder than this one, which the puzzle need not use.
    pub hardest: Option<Technique>,
    pub rating: Option<RatingRange>,
}

impl Demand {
    /// Whether the level's own standard still applies. `needs` and `rating` each replace it, while `hardest` only
    /// narrows it.
    fn keeps_standard(self) -> bool {
        self.needs.is_none() && self.rating.is_none()
    }

    /// Refuses what no puzzle of this variant and level can meet.
    pub(super) fn check(self, variant: Variant, level: Level) -> Result<()> {
        if let Some(technique) = self.needs.filter(|technique| !technique.can_be_hardest_in(variant)) {
            let possible = Technique::ALL.iter().filter(|technique| technique.can_be_hardest_in(variant));
            let names = Vec::from_iter(possible.map(|technique| technique.name())).join(", ");
            bail!(
                "no {variant} puzzle needs `{technique}` as its hardest step; choose another variant, or one of {names}"
            );
        }
        let Some(hardest) = self.hardest else { return Ok(()) };
        if let Some(needs) = self.needs.filter(|&needs| needs > hardest) {
            bail!("`needs` asks for `{needs}`, which is harder than the `hardest`, `{hardest}`; remove one of the two");
        }
        let Some(least) = self.least_hardest_step(variant, level).filter(|&least| least > hardest) else {
            return Ok(());
        };
        let is_within_reach = |&other: &Level| {
            other < level && self.least_hardest_step(variant, other).is_some_and(|least| least <= hardest)
        };
        let easier = variant.levels().filter(is_within_reach).last();
        let other_way =
            easier.map_or("choose another variant".to_owned(), |easier| format!("choose the level {easier}"));
        bail!(
            "every {variant} {level} puzzle that can be chosen needs a harder step than `{hardest}`; \
             {other_way}, or raise `hardest` to `{least}` or beyond"
        )
    }

    /// The easiest technique that can be the hardest step of a puzzle chosen at this level.
    fn least_hardest_step(self, variant: Variant, level: Level) -> Option<Technique> {
        // A chosen puzzle cannot be solved without its rule. If it has no givens, it does not even have a single until
        // a step of that rule has been taken.
        let has_givens = variant.goal(level).is_ok_and(|goal| goal.givens > 0);
        let is_single_of_rule = |technique: &Technique| {
            technique.rule().is_some() && *technique < Technique::NakedSingle && technique.can_be_hardest_in(variant)
        };
        let singles_may_do = has_givens && Technique::ALL.iter().any(is_single_of_rule);
        let first_step = standard::first_step_of_rule(variant).filter(|_| !singles_may_do);
        Technique::ALL.iter().copied().find(|&technique| {
            let suits_level = || standard::judge_hardest_step(technique, variant, level).is_ok();
            technique.can_be_hardest_in(variant)
                && first_step.is_none_or(|first| first <= technique)
                && (!self.keeps_standard() || suits_level())
        })
    }

    /// Whether a puzzle of this level is as hard as it should be.
    pub(super) fn judge(self, puzzle: &Puzzle, level: Level, rating: Rating) -> Result<(), Reason> {
        self.judge_rating(rating)?;
        if self.keeps_standard() { standard::judge(puzzle, level, rating) } else { Ok(()) }
    }

    /// Whether a rating is what the user asks for, whatever a level would ask besides.
    pub fn judge_rating(self, Rating { effort, hardest }: Rating) -> Result<(), Reason> {
        if hardest == Technique::Trial && self.needs != Some(Technique::Trial) {
            return Err(Reason::NeedsTrial);
        }
        match (self.needs, self.needs.or(self.hardest)) {
            (Some(least), _) if hardest < least => Err(Reason::NeedsLess(least)),
            (_, Some(most)) if hardest > most => Err(Reason::NeedsMore(most)),
            _ => self.rating.map_or(Ok(()), |range| Reason::unless_within(effort, range.least..=range.most)),
        }
    }
}

/// This text ends the manifest's `choice` column, so each part has a space before it.
impl fmt::Display for Demand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.needs.iter().try_for_each(|technique| write!(f, " needs {technique}"))?;
        self.hardest.iter().try_for_each(|technique| write!(f, " hardest {technique}"))?;
        self.rating.iter().try_for_each(|range| write!(f, " rating {range}"))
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

    fn judge(demand: Demand, effort: u32, hardest: Technique) -> Option<Reason> {
        demand.judge(&Puzzle::blank(Variant::Classic), Level::Expert, Rating { effort, hardest }).err()
    }

    #[test]
    fn a_demand_replaces_the_levels_tests_but_allows_no_guess() {
        assert_eq!(judge(Demand::default(), 9, Pointing), Some(Reason::TooEasy));
        assert_eq!(judge(Demand::default(), 9999, NakedSingle), Some(Reason::OnlyGentle));

        let needs = Demand { needs: Some(Claiming), ..Demand::default() };
        assert_eq!(
            [Pointing, Claiming, XWing].map(|hardest| judge(needs, 9, hardest)),
            [Some(Reason::NeedsLess(Claiming)), None, Some(Reason::NeedsMore(Claiming))]
        );
        let rating = Demand { rating: "10..20".parse().ok(), ..Demand::default() };
        assert_eq!(
            [9, 10, 20, 21].map(|effort| judge(rating, effort, NakedSingle)),
            [Some(Reason::TooEasy), None, None, Some(Reason::TooHard)]
        );
        assert_eq!(judge(rating, 15, Trial), Some(Reason::NeedsTrial));
        assert_eq!(judge(Demand { needs: Some(Claiming), ..rating }, 21, Claiming), Some(Reason::TooHard));
    }

    #[test]
    fn the_hardest_technique_narrows_the_level() {
        let demand = Demand { hardest: Some(NakedPair), ..Demand::default() };
        assert_eq!(
            [Claiming, NakedPair, HiddenPair].map(|hardest| judge(demand, 9999, hardest)),
            [Some(Reason::OnlyLockedDigits), None, Some(Reason::NeedsMore(NakedPair))]
        );
        assert_eq!(judge(demand, 9, NakedPair), Some(Reason::TooEasy));
        let rated = Demand { rating: "..20".parse().ok(), ..demand };
        assert_eq!([Claiming, XWing].map(|it| judge(rated, 9, it)), [None, Some(Reason::NeedsMore(NakedPair))]);
        assert_eq!(judge(Demand { hardest: Some(Trial), ..demand }, 9999, Trial), Some(Reason::NeedsTrial));
    }

    #[test]
    fn a_hardest_technique_below_the_level_is_refused_with_what_would_do() {
        use {Level::*, Variant::*};
        let check =
            |variant, level, hardest| Demand { hardest: Some(hardest), ..Demand::default() }.check(variant, level);
        for (variant, level, hardest, other_way, least) in [
            (Classic, Expert, NakedSingle, "the level standard", NakedPair),
            (Classic, Expert, Pointing, "the level tough", NakedPair),
            (Classic, Tough, NakedSingle, "the level standard", Pointing),
            (Jigsaw, Expert, CommonPeer, "the level tough", Leftovers),
            (Killer, Gentle, NakedSingle, "the level beginner", CageOneSet),
            (Thermo, Gentle, NakedSingle, "another variant", ThermoRange),
            (Kakuro9, Tough, NakedPair, "the level standard", KakuroSubset),
        ] {
            let message = check(variant, level, hardest).unwrap_err().to_string();
            assert!(message.ends_with(&format!("{other_way}, or raise `hardest` to `{least}` or beyond")), "{message}");
            assert!(check(variant, level, least).is_ok());
        }
        assert!(check(Size6, Expert, NakedSingle).is_ok() && check(Sandwich, Gentle, NakedSingle).is_ok());
        let rated = Demand { needs: None, hardest: Some(Pointing), rating: "600..".parse().ok() };
        assert!(rated.check(Classic, Expert).is_ok());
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
