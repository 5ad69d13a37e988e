//! The variants and levels of recipe 1, as rows of data.

use std::sync::LazyLock;

use super::GridName::{self, *};
use super::{Figure, named_enum};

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
    }
}

named_enum! {
    /// How many givens a puzzle keeps.
    #[non_exhaustive]
    pub enum Level as "level" {
        /// The most givens. Also called easy.
        Gentle = "gentle" | "easy",
        /// Also called medium.
        Standard = "standard" | "medium",
        /// Also called hard.
        Tough = "tough" | "hard",
        /// The fewest givens.
        Expert = "expert",
    }
}

struct Definition {
    /// Each grid's name and top-left row and column, in fill order.
    grids: &'static [(GridName, u8, u8)],
    has_clues: bool,
    /// The target number of givens, by level.
    targets: [usize; 4],
}

impl Variant {
    const fn definition(self) -> &'static Definition {
        match self {
            Self::Sandwich => &Definition { grids: &[(Only, 0, 0)], has_clues: true, targets: [30, 22, 16, 8] },
            Self::Classic => &Definition { grids: &[(Only, 0, 0)], has_clues: false, targets: [38, 32, 28, 26] },
            Self::Windmill => &Definition {
                grids: &[(Middle, 6, 6), (Top, 0, 3), (Right, 3, 12), (Bottom, 12, 9), (Left, 9, 0)],
                has_clues: false,
                targets: [140, 116, 102, 94],
            },
            Self::Samurai => &Definition {
                grids: &[
                    (Middle, 6, 6),
                    (TopLeft, 0, 0),
                    (TopRight, 0, 12),
                    (BottomRight, 12, 12),
                    (BottomLeft, 12, 0),
                ],
                has_clues: false,
                targets: [165, 136, 120, 114],
            },
        }
    }

    pub(crate) fn figure(self) -> &'static Figure {
        static FIGURES: LazyLock<Vec<Figure>> =
            LazyLock::new(|| Variant::ALL.iter().map(|variant| Figure::new(variant.definition().grids)).collect());
        &FIGURES[self as usize]
    }

    /// Whether rows and columns carry sandwich clues.
    pub(crate) const fn has_clues(self) -> bool {
        self.definition().has_clues
    }

    /// Removal stops once a puzzle has at most this many givens.
    pub(crate) const fn target_givens(self, level: Level) -> usize {
        self.definition().targets[level as usize]
    }
}
