//! The levels, and what follows from a variant's row.

use std::sync::OnceLock;

use super::{Figure, Goal, Variant, named_enum};
use crate::rules::Rule;

named_enum! {
    /// How much a puzzle gives away.
    #[non_exhaustive]
    pub enum Level as "level" {
        /// The most. Also called easy.
        Gentle = "gentle" | "easy",
        /// Also called medium.
        Standard = "standard" | "medium",
        /// Also called hard.
        Tough = "tough" | "hard",
        /// The least of the levels that every variant has.
        Expert = "expert",
        /// For sandwich alone: every clue, and hardly any givens.
        Master = "master",
        /// For sandwich alone: few givens, and only some of the clues.
        Sparse = "sparse",
    }
}

impl Level {
    /// The four levels that every variant has, rising. [`Variant::levels`] may list more.
    pub const COMMON: &'static [Self] = &[Self::Gentle, Self::Standard, Self::Tough, Self::Expert];
}

/// A level that a variant does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{variant} has no level {level}; its levels are {}", Vec::from_iter(variant.levels().map(Level::name)).join(", "))]
pub struct NoSuchLevel {
    variant: Variant,
    level: Level,
}

impl Variant {
    /// The name that it shares with its other sizes, such as "killer".
    pub(crate) fn family(self) -> &'static str {
        self.spec().family
    }

    /// Without regions, if it has them: those are in [`Puzzle::figure`](super::Puzzle::figure).
    pub(crate) fn figure(self) -> &'static Figure {
        static FIGURES: [OnceLock<Figure>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
        FIGURES[self as usize].get_or_init(|| Figure::new(self.spec().shape))
    }

    pub(crate) const fn rules(self) -> &'static [Rule] {
        self.spec().rules
    }

    /// Whether it is one grid of lines and boxes, with no rule of its own.
    pub(crate) fn is_plain(self) -> bool {
        self.rules().is_empty() && self.spec().shape == self.spec().shape.plain()
    }

    /// Its levels: those of [`Level::COMMON`], and then any of its own.
    pub fn levels(self) -> impl Iterator<Item = Level> + Clone {
        self.spec().goals.iter().map(|goal| goal.level)
    }

    pub(crate) fn goal(self, level: Level) -> Result<&'static Goal, NoSuchLevel> {
        self.spec().goals.iter().find(|goal| goal.level == level).ok_or(NoSuchLevel { variant: self, level })
    }
}
