//! The variants and their levels.

use std::sync::OnceLock;

use super::{Figure, Goal, Spec, named_enum, rows};
use crate::rules::Rule;

named_enum! {
    /// A kind of sudoku.
    #[non_exhaustive]
    pub enum Variant as "variant" {
        /// One grid, with the sum of the digits between the 1 and the 9 given for each line.
        Sandwich = "sandwich",
        /// One grid.
        Classic = "classic",
        /// Five grids; each arm shares two boxes with the middle. Also called Kazaguruma.
        Windmill = "windmill" | "kazaguruma",
        /// Five grids; each corner shares one box with the middle.
        Samurai = "samurai",
        /// One grid with no givens, covered by cages whose digits differ and make a sum.
        Killer = "killer",
        /// One grid with irregular regions in place of boxes.
        Jigsaw = "jigsaw" | "irregular",
        /// One grid whose two long diagonals also hold every digit.
        Diagonal = "diagonal" | "x",
        /// One grid with four shaded windows that also hold every digit.
        Windoku = "windoku" | "hyper",
        /// Four digits, in boxes of two rows and two columns.
        Size4 = "4x4" | "4×4",
        /// Six digits, in boxes of two rows and three columns.
        Size6 = "6x6" | "6×6",
        /// Killer with six digits.
        Killer6 = "killer6x6" | "killer6×6",
        /// Jigsaw with six digits.
        Jigsaw6 = "jigsaw6x6" | "jigsaw6×6",
        /// Twelve digits, in boxes of three rows and four columns.
        Size12 = "12x12" | "12×12",
        /// Sixteen digits, in boxes of four rows and four columns.
        Size16 = "16x16" | "16×16",
        /// Two grids that share a corner box.
        Twodoku = "twodoku",
        /// Four grids within a square of twelve cells a side.
        Butterfly = "butterfly",
        /// Five grids; each petal shares six boxes with the middle.
        Flower = "flower",
        /// Four grids in a ring; each shares a corner box with either neighbour.
        Sohei = "sohei",
    }
}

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
    pub(crate) const fn spec(self) -> &'static Spec {
        match self {
            Self::Sandwich => &rows::SANDWICH,
            Self::Classic => &rows::CLASSIC,
            Self::Windmill => &rows::WINDMILL,
            Self::Samurai => &rows::SAMURAI,
            Self::Killer => &rows::KILLER,
            Self::Jigsaw => &rows::JIGSAW,
            Self::Diagonal => &rows::DIAGONAL,
            Self::Windoku => &rows::WINDOKU,
            Self::Size4 => &rows::SIZE_4,
            Self::Size6 => &rows::SIZE_6,
            Self::Killer6 => &rows::KILLER_6,
            Self::Jigsaw6 => &rows::JIGSAW_6,
            Self::Size12 => &rows::SIZE_12,
            Self::Size16 => &rows::SIZE_16,
            Self::Twodoku => &rows::TWODOKU,
            Self::Butterfly => &rows::BUTTERFLY,
            Self::Flower => &rows::FLOWER,
            Self::Sohei => &rows::SOHEI,
        }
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
