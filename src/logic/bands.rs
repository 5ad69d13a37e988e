//! The efforts that a book accepts at each level.

use std::ops::RangeInclusive;

use crate::model::{Level, Variant};

/// The efforts of a level. A variant's four bands rise, and every effort lies in exactly one.
pub(crate) fn band(variant: Variant, level: Level) -> RangeInclusive<u32> {
    let [standard, tough, expert] = variant.spec().bands;
    match level {
        Level::Gentle => 0..=standard - 1,
        Level::Standard => standard..=tough - 1,
        Level::Tough => tough..=expert - 1,
        Level::Expert | Level::Master => expert..=u32::MAX,
        Level::Sparse => tough..=u32::MAX,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::tests::offered;
    use crate::logic::{Technique, rate};
    use crate::model::Id;

    #[test]
    fn a_variants_bands_rise_without_gap_or_overlap() {
        for &variant in Variant::ALL {
            let bands: Vec<_> = Level::ALL.iter().map(|&level| band(variant, level)).collect();
            assert!(bands.iter().all(|band| !band.is_empty()), "{variant}");
            assert!(bands.windows(2).all(|pair| pair[0].end() + 1 == *pair[1].start()), "{variant}");
        }
    }

    #[test]
    fn each_band_holds_a_fifth_of_its_levels_puzzles() {
        for (&variant, &level) in
            Variant::ALL.iter().flat_map(|variant| Level::ALL.iter().map(move |level| (variant, level)))
        {
            let puzzles = (1..).filter_map(|seed| offered(Id { variant, level, seed })).take(50);
            let ratings = puzzles.map(|puzzle| rate(&puzzle)).filter(|rating| rating.hardest != Technique::Trial);
            let held = ratings.filter(|rating| band(variant, level).contains(&rating.effort)).count();
            assert!(held >= 10, "{variant} {level}: {held} of 50");
        }
    }
}
