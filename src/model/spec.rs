//! What a variant's row of data holds. The rows are in `rows.rs`.

use super::{Level, Shape};
use crate::rules::Rule;

#[derive(Debug)]
pub(crate) struct Spec {
    /// The name that all sizes of the variant share, such as "killer". Its phrases are filed under this name.
    pub family: &'static str,
    pub shape: Shape,
    pub rules: &'static [Rule],
    pub fill: Fill,
    pub symmetry: Symmetry,
    pub goals: &'static [Goal],
    /// How many filled figures the recipe tries for one seed. It is more than one where few of them can reach a goal.
    pub rounds: usize,
    /// The lowest ratings that count as standard, tough and expert.
    pub bands: [u32; 3],
    /// How many unsuitable seeds in a row make a count give up. It is lower where each seed takes longer.
    pub patience: usize,
    pub step_limits: StepLimits,
}

/// How the recipe fills the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    /// The first solution in a shuffled order of digits. It suits only plain 9×9 grids, since elsewhere the search can
    /// be long.
    Preferences,
    /// Random digits and the singles that follow from them. At a dead end, the filling starts again.
    Singles,
    /// Random blocks and random digits. The digits are then changed until the sums leave only one solution.
    Repair,
}

/// Which givens are blanked together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    None,
    HalfTurn,
}

/// What the recipe must reach for a seed to be offered at a level. A rule may add a goal of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub level: Level,
    /// The most givens.
    pub givens: usize,
    /// A low estimate of the percentage of seeds that reach the goal.
    pub percent_offered: u64,
    /// The variant's patience is divided by this, at a level whose seeds take far longer than the others'.
    pub slowness: usize,
}

impl Goal {
    pub(super) const fn givens(level: Level, givens: usize) -> Self {
        Self { level, givens, percent_offered: 99, slowness: 1 }
    }

    pub(super) const fn slower(self, slowness: usize) -> Self {
        Self { slowness, ..self }
    }

    pub(super) const fn offered(self, percent_offered: u64) -> Self {
        Self { percent_offered, ..self }
    }
}

/// How many search steps each seed is allowed, in a command that goes through many seeds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StepLimits {
    /// For each of the generator's questions, such as whether a given can go.
    pub search: u64,
    /// For all of them together.
    pub seed: u64,
    /// For the separate solver.
    pub proof: u64,
}

impl StepLimits {
    pub(super) const SHORT: Self = Self { search: 20_000, seed: 400_000, proof: 200_000 };
    pub(super) const LONG: Self = Self { search: 2_000_000, seed: 40_000_000, proof: 20_000_000 };
    pub const NONE: Self = Self { search: u64::MAX, seed: u64::MAX, proof: u64::MAX };
}
