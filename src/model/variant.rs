//! The variants and levels, and each variant's row of data.

use std::sync::OnceLock;

use super::GridName::*;
use super::Level::*;
use super::{Figure, Fill, Goal, Rule, Shape, Spec, StepLimits, Symmetry, named_enum};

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
        /// The least.
        Expert = "expert",
    }
}

/// The goals of the four levels, as their most givens.
macro_rules! givens {
    ($gentle:expr, $standard:expr, $tough:expr, $expert:expr) => {
        &[
            Goal::givens(Gentle, $gentle),
            Goal::givens(Standard, $standard),
            Goal::givens(Tough, $tough),
            Goal::givens(Expert, $expert),
        ]
    };
}

const CLASSIC: Spec = Spec {
    shape: Shape::grid(3, 3),
    rules: &[],
    fill: Fill::Preferences,
    symmetry: Symmetry::HalfTurn,
    goals: &[
        Goal::givens(Gentle, 38),
        Goal::givens(Standard, 32),
        Goal::givens(Tough, 28).offered(75),
        Goal::givens(Expert, 26).offered(25),
    ],
    bands: [40, 80, 160],
    step_limits: StepLimits::SHORT,
};

const SANDWICH: Spec = Spec {
    rules: &[Rule::Sandwich],
    symmetry: Symmetry::None,
    goals: &[
        Goal::givens(Gentle, 30),
        Goal::givens(Standard, 22),
        Goal::givens(Tough, 16),
        Goal::givens(Expert, 8).offered(90),
    ],
    bands: [400, 750, 1150],
    ..CLASSIC
};

const WINDMILL: Spec = Spec {
    shape: Shape::grids(&[(Middle, 6, 6), (Top, 0, 3), (Right, 3, 12), (Bottom, 12, 9), (Left, 9, 0)]),
    goals: givens![140, 116, 102, 94],
    bands: [170, 350, 800],
    step_limits: StepLimits::LONG,
    ..CLASSIC
};

const SAMURAI: Spec = Spec {
    shape: Shape::grids(&[
        (Middle, 6, 6),
        (TopLeft, 0, 0),
        (TopRight, 0, 12),
        (BottomRight, 12, 12),
        (BottomLeft, 12, 0),
    ]),
    goals: givens![165, 136, 120, 114],
    ..WINDMILL
};

const KILLER: Spec = Spec {
    rules: &[Rule::Cage],
    fill: Fill::Singles,
    goals: &[
        Goal::cages(Gentle, 35, 4),
        Goal::cages(Standard, 31, 5),
        Goal::cages(Tough, 29, 6),
        Goal::cages(Expert, 27, 7),
    ],
    bands: [1200, 1500, 1800],
    step_limits: StepLimits::LONG,
    ..CLASSIC
};

impl Variant {
    pub(crate) const fn spec(self) -> &'static Spec {
        match self {
            Self::Sandwich => &SANDWICH,
            Self::Classic => &CLASSIC,
            Self::Windmill => &WINDMILL,
            Self::Samurai => &SAMURAI,
            Self::Killer => &KILLER,
        }
    }

    pub(crate) fn figure(self) -> &'static Figure {
        static FIGURES: [OnceLock<Figure>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
        FIGURES[self as usize].get_or_init(|| Figure::new(self.spec().shape))
    }

    pub(crate) const fn rules(self) -> &'static [Rule] {
        self.spec().rules
    }

    pub(crate) fn has(self, rule: Rule) -> bool {
        self.rules().contains(&rule)
    }

    pub(crate) fn goal(self, level: Level) -> &'static Goal {
        self.spec().goals.iter().find(|goal| goal.level == level).expect("a variant has every level")
    }
}
