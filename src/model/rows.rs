//! Each variant's row of data. `docs/recipe.md` has the same figures; only `bands`, `patience`, `offered`
//! and `slower` may ever change.

use super::GridName::*;
use super::Level::*;
use super::UnitKind::{Box, Diagonal, Region, Window};
use super::{Fill, Goal, Shape, Spec, StepLimits, Symmetry};
use crate::rules::Rule;

/// The goals of the four levels, as their most givens, and a low estimate of the seeds that reach each, in percent.
macro_rules! givens {
    ($gentle:expr, $standard:expr, $tough:expr, $expert:expr) => {
        givens![$gentle, $standard, $tough, $expert; offered [95; 4]]
    };
    ($gentle:expr, $standard:expr, $tough:expr, $expert:expr; offered $percent:expr) => {
        &[
            Goal::givens(Gentle, $gentle).offered($percent[0]),
            Goal::givens(Standard, $standard).offered($percent[1]),
            Goal::givens(Tough, $tough).offered($percent[2]),
            Goal::givens(Expert, $expert).offered($percent[3]),
        ]
    };
}

pub(super) const CLASSIC: Spec = Spec {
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
    bands: [40, 200, 600],
    // A section that keeps one seed in 2,200, as one of X-wings does, meets such a run once in 800,000 puzzles.
    patience: 30_000,
    step_limits: StepLimits::SHORT,
};

pub(super) const SANDWICH: Spec = Spec {
    rules: &[Rule::Sandwich],
    symmetry: Symmetry::None,
    goals: &[
        Goal::givens(Gentle, 30),
        Goal::givens(Standard, 22),
        Goal::givens(Tough, 16),
        Goal::givens(Expert, 8).offered(90),
        Goal::givens(Master, 3).offered(20).slower(10),
        Goal::givens(Sparse, 14).clues(10).offered(97).slower(20),
    ],
    bands: [250, 480, 800],
    ..CLASSIC
};

pub(super) const WINDMILL: Spec = Spec {
    shape: Shape::grids(&[(Middle, 6, 6), (Top, 0, 3), (Right, 3, 12), (Bottom, 12, 9), (Left, 9, 0)]),
    goals: givens![140, 116, 102, 94],
    bands: [170, 500, 1300],
    patience: 3_000,
    step_limits: StepLimits::LONG,
    ..CLASSIC
};

pub(super) const SAMURAI: Spec = Spec {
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

/// What every variant after the first four starts from.
const LATER: Spec = Spec { fill: Fill::Singles, step_limits: StepLimits::LONG, ..CLASSIC };

pub(super) const KILLER: Spec = Spec {
    rules: &[Rule::Cage],
    goals: &[
        Goal::cages(Gentle, 35, 4).offered(95),
        Goal::cages(Standard, 31, 5).offered(95),
        Goal::cages(Tough, 29, 6).offered(95),
        Goal::cages(Expert, 27, 7).offered(95),
    ],
    bands: [1200, 1500, 1800],
    patience: 6_000,
    ..LATER
};

pub(super) const KILLER_6: Spec = Spec {
    shape: Shape::grid(2, 3),
    goals: &[
        Goal::cages(Gentle, 16, 3).offered(95),
        Goal::cages(Standard, 14, 4).offered(95),
        Goal::cages(Tough, 12, 5).offered(90),
        Goal::cages(Expert, 10, 6).offered(60),
    ],
    bands: [340, 500, 700],
    patience: 15_000,
    ..KILLER
};

pub(super) const JIGSAW: Spec = Spec {
    shape: Shape::grid(3, 3).with_units(&[Region]),
    goals: givens![34, 29, 26, 24],
    bands: [45, 200, 600],
    patience: 10_000,
    ..LATER
};

pub(super) const DIAGONAL: Spec = Spec {
    shape: Shape::grid(3, 3).with_units(&[Box, Diagonal]),
    goals: givens![34, 29, 26, 24],
    bands: [42, 200, 600],
    patience: 10_000,
    ..LATER
};

pub(super) const WINDOKU: Spec = Spec {
    shape: Shape::grid(3, 3).with_units(&[Box, Window]),
    goals: givens![33, 27, 24, 22],
    bands: [42, 200, 600],
    patience: 15_000,
    ..LATER
};

pub(super) const SIZE_4: Spec =
    Spec { shape: Shape::grid(2, 2), goals: givens![10, 8, 6, 4; offered [95, 95, 95, 80]], bands: [3, 4, 5], ..LATER };

pub(super) const SIZE_6: Spec = Spec {
    shape: Shape::grid(2, 3),
    goals: givens![18, 14, 12, 10; offered [95, 95, 85, 20]],
    bands: [9, 14, 20],
    ..LATER
};

pub(super) const JIGSAW_6: Spec = Spec {
    shape: Shape::grid(2, 3).with_units(&[Region]),
    goals: givens![16, 12, 10, 8; offered [95, 95, 80, 40]],
    bands: [11, 18, 30],
    ..LATER
};

pub(super) const SIZE_12: Spec = Spec {
    shape: Shape::grid(3, 4),
    goals: givens![70, 64, 58, 54; offered [95, 95, 95, 85]],
    bands: [90, 400, 1200],
    patience: 6_000,
    ..LATER
};

pub(super) const SIZE_16: Spec = Spec {
    shape: Shape::grid(4, 4),
    goals: givens![128, 120, 114, 110],
    bands: [220, 1200, 3000],
    patience: 1_500,
    ..LATER
};

pub(super) const TWODOKU: Spec = Spec {
    shape: Shape::grids(&[(TopLeft, 0, 0), (BottomRight, 6, 6)]),
    goals: givens![69, 58, 52, 48; offered [95, 95, 95, 80]],
    bands: [75, 300, 900],
    patience: 10_000,
    ..LATER
};

pub(super) const BUTTERFLY: Spec = Spec {
    shape: Shape::grids(&[(TopLeft, 0, 0), (TopRight, 0, 3), (BottomLeft, 3, 0), (BottomRight, 3, 3)]),
    goals: givens![60, 48, 40, 34],
    bands: [55, 250, 800],
    patience: 3_000,
    ..LATER
};

pub(super) const FLOWER: Spec = Spec {
    shape: Shape::grids(&[(Middle, 3, 3), (Top, 0, 3), (Left, 3, 0), (Right, 3, 6), (Bottom, 6, 3)]),
    goals: givens![80, 62, 50, 44],
    bands: [75, 300, 900],
    patience: 3_000,
    ..LATER
};

pub(super) const SOHEI: Spec = Spec {
    shape: Shape::grids(&[(Top, 0, 6), (Left, 6, 0), (Right, 6, 12), (Bottom, 12, 6)]),
    goals: givens![130, 108, 96, 90],
    bands: [120, 350, 900],
    patience: 6_000,
    ..LATER
};
