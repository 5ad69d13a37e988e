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

/// The level whose band holds `effort`.
pub(crate) fn difficulty(variant: Variant, effort: u32) -> Level {
    level_among(variant.spec().bands, effort)
}

/// What a manifest printed if it does not say. These figures never change.
pub(crate) fn difficulty_in_release_1(variant: Variant, effort: u32) -> Level {
    let bands = match variant {
        Variant::Sandwich => [400, 750, 1150],
        Variant::Classic => [40, 80, 160],
        Variant::Windmill | Variant::Samurai => [170, 350, 800],
        later => later.spec().bands,
    };
    level_among(bands, effort)
}

fn level_among(thresholds: [u32; 3], effort: u32) -> Level {
    Level::ALL[thresholds.partition_point(|&threshold| threshold <= effort)]
}

impl Level {
    /// How a page shows a difficulty: from 1 for gentle to 4 for expert.
    pub(crate) fn dots(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn of_dots(dots: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.dots() == dots)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variants_bands_rise_without_gap_or_overlap() {
        for &variant in Variant::ALL {
            let bands: Vec<_> = Level::ALL.iter().map(|&level| band(variant, level)).collect();
            assert!(bands.iter().all(|band| !band.is_empty()), "{variant}");
            assert!(bands.windows(2).all(|pair| pair[0].end() + 1 == *pair[1].start()), "{variant}");
            for (band, &level) in bands.iter().zip(Level::ALL) {
                assert_eq!([*band.start(), *band.end()].map(|effort| difficulty(variant, effort)), [level; 2]);
            }
        }
    }
}
