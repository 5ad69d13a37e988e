//! The efforts that a book accepts at each level.

use std::ops::RangeInclusive;

use crate::model::{Level, Variant};

/// The efforts of a level. The bands of the four common levels rise, and every effort lies in exactly one.
/// Beginner has the lower three fifths of gentle's. Master and sparse differ from expert only in what they give away.
pub(crate) fn band(variant: Variant, level: Level) -> RangeInclusive<u32> {
    let [standard, tough, expert] = variant.spec().bands;
    match level {
        Level::Beginner => 0..=standard * 3 / 5,
        Level::Gentle => 0..=standard - 1,
        Level::Standard => standard..=tough - 1,
        Level::Tough => tough..=expert - 1,
        Level::Expert | Level::Master | Level::Sparse => expert..=u32::MAX,
    }
}

/// The level whose band holds `effort`. Where gentle's and beginner's both do, the puzzle's own `level` decides.
pub(crate) fn difficulty(variant: Variant, level: Option<Level>, effort: u32) -> Level {
    match level {
        Some(Level::Beginner) if band(variant, Level::Beginner).contains(&effort) => Level::Beginner,
        _ => level_among(variant.spec().bands, effort),
    }
}

/// The difficulty that was printed for a row of a manifest with no `difficulty` column. These bands never change.
pub(crate) fn difficulty_if_manifest_omits_it(variant: Variant, effort: u32) -> Level {
    let bands = match variant {
        Variant::Sandwich => [400, 750, 1150],
        Variant::Classic => [40, 80, 160],
        Variant::Windmill | Variant::Samurai => [170, 350, 800],
        later => later.spec().bands,
    };
    level_among(bands, effort)
}

fn level_among(thresholds: [u32; 3], effort: u32) -> Level {
    Level::COMMON[thresholds.partition_point(|&threshold| threshold <= effort)]
}

impl Level {
    /// The level whose band it has.
    pub(crate) fn difficulty(self) -> Self {
        self.min(Self::Expert)
    }

    /// How many of its four dots a page fills for a difficulty: none for beginner, 1 for gentle, and all for expert.
    pub(crate) fn dots(self) -> usize {
        Self::COMMON.partition_point(|&level| level <= self)
    }

    pub(crate) fn of_dots(dots: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.dots() == dots)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rows of the table in `docs/internals/difficulty.md`, as variants and the first effort of each later band.
    fn documented() -> Vec<(Variant, Vec<u32>)> {
        let page = include_str!("../../docs/internals/difficulty.md");
        let rows = page.lines().skip_while(|line| !line.starts_with("| band |")).skip(2);
        let mut bands = Vec::new();
        for row in rows.take_while(|line| line.starts_with('|')) {
            let cells = Vec::from_iter(row.split('|').map(str::trim));
            let start = |band: &&str| band.split(['–', ' ']).next().unwrap().parse::<u32>().unwrap();
            let starts = Vec::from_iter(cells[3..6].iter().map(start));
            bands.extend(cells[1].split(", ").map(|name| (name.parse().unwrap(), starts.clone())));
        }
        bands
    }

    #[test]
    fn each_level_starts_where_the_manual_says() {
        let documented = documented();
        assert_eq!(documented.len(), Variant::ALL.len());
        for (variant, starts) in documented {
            for (levels, start) in Level::COMMON.windows(2).zip(starts) {
                assert_eq!([start - 1, start].map(|effort| difficulty(variant, None, effort)), levels, "{variant}");
                assert_eq!([*band(variant, levels[0]).end(), *band(variant, levels[1]).start()], [start - 1, start]);
            }
        }
    }

    #[test]
    fn only_a_beginners_puzzle_within_its_band_has_no_dot() {
        let dots = |level, effort| difficulty(Variant::Classic, level, effort).dots();
        assert_eq!([24, 25, 40].map(|effort| dots(Some(Level::Beginner), effort)), [0, 1, 2]);
        assert_eq!([None, Some(Level::Gentle)].map(|level| dots(level, 1)), [1, 1]);
        assert_eq!(Vec::from_iter((0..6).filter_map(Level::of_dots)), [&[Level::Beginner], Level::COMMON].concat());
    }

    #[test]
    fn an_old_manifest_keeps_the_dots_that_it_printed() {
        let edges = [(Variant::Sandwich, 399), (Variant::Classic, 79), (Variant::Windmill, 799)];
        for ((variant, last), levels) in edges.into_iter().zip(Level::COMMON.windows(2)) {
            assert_eq!(
                [last, last + 1].map(|effort| difficulty_if_manifest_omits_it(variant, effort)),
                levels,
                "{variant}"
            );
        }
    }
}
