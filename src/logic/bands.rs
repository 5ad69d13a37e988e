//! The efforts that a book accepts at each level.

use std::ops::RangeInclusive;

use crate::model::{Level, Variant};

/// The efforts of a level. A variant's four bands rise, and every effort lies in exactly one.
/// A level of the variant's own differs from expert in what it gives away, and is at least as hard.
pub(crate) fn band(variant: Variant, level: Level) -> RangeInclusive<u32> {
    let [standard, tough, expert] = variant.spec().bands;
    match level {
        Level::Gentle => 0..=standard - 1,
        Level::Standard => standard..=tough - 1,
        Level::Tough => tough..=expert - 1,
        Level::Expert | Level::Master | Level::Sparse => expert..=u32::MAX,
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
    fn each_band_holds_a_good_share_of_its_levels_puzzles() {
        let mut thin = Vec::new();
        for (variant, level) in Variant::ALL.iter().flat_map(|&variant| variant.levels().map(move |at| (variant, at))) {
            let puzzles = (1..).filter_map(|seed| offered(Id { variant, level, seed })).take(50);
            let ratings = puzzles.map(|puzzle| rate(&puzzle)).filter(|rating| rating.hardest != Technique::Trial);
            let held = ratings.filter(|rating| band(variant, level).contains(&rating.effort)).take(8).count();
            if held < 8 {
                thin.push(format!("{variant} {level}: {held} of 50"));
            }
        }
        assert_eq!(thin, [""; 0]);
    }
}
