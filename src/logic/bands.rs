//! The efforts that a book accepts at each level.

use std::ops::RangeInclusive;

use crate::model::{Level, Variant};

/// The lowest effort of standard, tough and expert.
const fn thresholds(variant: Variant) -> [u32; 3] {
    match variant {
        Variant::Sandwich => [400, 750, 1150],
        Variant::Classic => [45, 90, 180],
        Variant::Windmill | Variant::Samurai => [180, 400, 900],
    }
}

/// The efforts of a level. A variant's four bands rise, and every effort lies in exactly one.
pub(crate) fn band(variant: Variant, level: Level) -> RangeInclusive<u32> {
    let [standard, tough, expert] = thresholds(variant);
    match level {
        Level::Gentle => 0..=standard - 1,
        Level::Standard => standard..=tough - 1,
        Level::Tough => tough..=expert - 1,
        Level::Expert => expert..=u32::MAX,
    }
}
