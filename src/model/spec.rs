//! What a variant's row of data holds. The rows are in `rows.rs`.

use super::{Level, Shape};
use crate::rules::Rule;

#[derive(Debug)]
pub(crate) struct Spec {
    /// The name that its sizes have in common, under which the phrases have its words.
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
    /// The seeds in a row that a count passes over before it gives up: fewer where each takes longer.
    pub patience: usize,
    pub step_limits: StepLimits,
}

/// How the recipe fills the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    /// The first completion in a shuffled order. It suits only plain 9×9 grids: elsewhere the search can be long.
    Preferences,
    /// Drawn digits and the singles that follow from them, starting again at a dead end.
    Singles,
    /// Drawn blocks, and drawn digits that are changed until their sums settle every cell.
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
    /// A low estimate of the seeds that reach it.
    pub percent_offered: u64,
    /// Divides the variant's patience, at a level whose seeds take far longer than the rest.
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

/// The search steps that a walk over many seeds allows for each.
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
