//! The sections that the next volume of a series has, if it states none of its own.

use std::collections::BTreeMap;

use super::{Day, SectionFile, Source, Span};
use crate::catalog::{Choice, Pick, SeedRange};
use crate::model::Id;

/// What follows `sections`: as many new puzzles, the next days, and the next seeds. A list of puzzles has no sequel.
///
/// Days and seeds move on together, so that two sections never grow into each other. Seeds also pass by the ids that
/// are `taken` in the series, since another sequel to the same volume may have the range that comes next.
pub(crate) fn continued(sections: &[SectionFile], taken: &[Id]) -> Vec<SectionFile> {
    let sources = Vec::from_iter(sections.iter().filter_map(|section| Some((section, section.source().ok()?))));
    let (mut calendars, mut ranges) = (Vec::new(), BTreeMap::<_, Vec<SeedRange>>::new());
    for (_, source) in &sources {
        match source {
            Source::Days(days) => calendars.push(days.calendar),
            &Source::Recipe(Choice { variant, level, pick: Pick::Seeds(seeds) }) => {
                ranges.entry((variant, level)).or_default().push(seeds);
            }
            Source::Recipe(_) | Source::Ids(_) | Source::File(_) => {}
        }
    }
    let all_days = calendars.iter().map(|it| it.span).reduce(Span::joined).map(|all| all.up_to_next_of(&calendars));

    let next = |(section, source): &(&SectionFile, Source)| {
        let mut next = (*section).clone();
        match *source {
            Source::Recipe(Choice { pick: Pick::Count { .. }, .. }) => {}
            Source::Recipe(Choice { variant, level, pick: Pick::Seeds(seeds) }) => {
                let alike = taken.iter().filter(|id| (id.variant, id.level) == (variant, level));
                let taken = Vec::from_iter(alike.map(|id| id.seed));
                next.seeds = Some(seeds.shifted(free_shift(&ranges[&(variant, level)], &taken)?)?);
            }
            Source::Days(ref days) => {
                let span = days.calendar.span.moved_past(all_days?)?;
                (next.first_date, next.last_date) = (Some(Day(span.first)), Some(Day(span.last)));
            }
            Source::Ids(_) | Source::File(_) => return None,
        }
        Some(next)
    };
    sources.iter().filter_map(next).collect()
}

/// The least multiple of the ranges' whole extent by which they can all move on, and then hold no `taken` seed.
fn free_shift(ranges: &[SeedRange], taken: &[u64]) -> Option<u64> {
    let (first, last) = (ranges.iter().map(|it| it.first()).min()?, ranges.iter().map(|it| it.last()).max()?);
    let extent = (last - first).checked_add(1)?;
    let holds_taken = |shift: u64| {
        let mut unshifted = taken.iter().filter_map(|seed| seed.checked_sub(shift));
        unshifted.any(|seed| ranges.iter().any(|range| (range.first()..=range.last()).contains(&seed)))
    };
    (1..).map_while(|times| extent.checked_mul(times)).find(|&shift| !holds_taken(shift))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(sections: &[&str], taken: &[&str]) -> Vec<String> {
        let sections = Vec::from_iter(sections.iter().map(|keys| toml::from_str(keys).unwrap()));
        let taken = Vec::from_iter(taken.iter().map(|id| id.parse().unwrap()));
        continued(&sections, &taken).iter().map(|section| section.source().unwrap().to_string()).collect()
    }

    #[test]
    fn january_and_february_are_followed_by_march_and_april() {
        let months =
            ["first_date = 2027-01-01\nlast_date = 2027-01-31", "first_date = 2027-02-01\nlast_date = 2027-02-28"];
        assert_eq!(
            after(&months, &[]),
            ["days 2027-03-01..2027-03-31 from seed 1", "days 2027-04-01..2027-04-30 from seed 1"]
        );
    }

    #[test]
    fn ranges_of_one_kind_move_on_together_and_pass_by_what_is_taken() {
        let ranges = ["seeds = '1..5'", "seeds = '6..10'", "level = 'tough'\nseeds = '1..3'"];
        assert_eq!(after(&ranges, &[]), ["seeds 11..15", "seeds 16..20", "seeds 4..6"]);
        assert_eq!(after(&ranges, &["sandwich-standard-17"]), ["seeds 21..25", "seeds 26..30", "seeds 4..6"]);
    }
}
