//! What each rule asks of a page: room, data and an example. Only this module tells the rules apart.

mod cage;
mod sandwich;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::model::Variant;
use crate::rules::Rule;
use crate::verify::Verified;

/// The room that a variant's rules take, in and around the cells.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// The space between the figure and the clues to its left and above it, in cells.
    pub clue_clearance: f64,
    /// The width of those clues, in their own type size.
    pub clue_width: f64,
    /// A digit's type size, in cells.
    pub digit: f64,
    /// The type size of labels within cells, in cells, if there are any.
    pub label: Option<f64>,
    /// The least cell in which the rules can be read, in the least type size.
    pub least_cell: f64,
    /// The height of the plan under the figure, in cells.
    pub plan: f64,
}

impl Room {
    /// For digits alone.
    pub const PLAIN: Self =
        Self { clue_clearance: 0.0, clue_width: 0.0, digit: 0.6, label: None, least_cell: 0.0, plan: 0.0 };

    /// For a variant's digits alone. Numbers of two figures are smaller, and need more of a cell.
    pub fn bare(variant: Variant) -> Self {
        if variant.figure().size() > 9 {
            Self { digit: 0.52, least_cell: 1.0 / 0.6, ..Self::PLAIN }
        } else {
            Self::PLAIN
        }
    }

    pub fn of(variant: Variant) -> Self {
        let room = |rule: &Rule| match rule {
            Rule::Sandwich => sandwich::ROOM,
            Rule::Cage => cage::ROOM,
        };
        let figure = Self { plan: if variant.figure().has_deep_overlaps() { 2.0 } else { 0.0 }, ..Self::bare(variant) };
        variant.rules().iter().map(room).fold(figure, |all, one| Self {
            clue_clearance: all.clue_clearance.max(one.clue_clearance),
            clue_width: all.clue_width.max(one.clue_width),
            digit: all.digit.min(one.digit),
            label: all.label.or(one.label),
            least_cell: all.least_cell.max(one.least_cell),
            plan: all.plan,
        })
    }

    pub fn has_clues(&self) -> bool {
        self.clue_width > 0.0
    }
}

/// A puzzle's constraints, with a field for each rule.
#[derive(Default, Serialize)]
pub(super) struct RuleData {
    clues: Option<sandwich::Clues>,
    cages: Option<cage::Cages>,
}

impl RuleData {
    pub fn new(verified: &Verified) -> Self {
        let puzzle = verified.puzzle();
        let mut data = Self::default();
        for rule in puzzle.variant().rules() {
            match rule {
                Rule::Sandwich => data.clues = Some(sandwich::Clues::new(verified)),
                Rule::Cage => data.cages = Some(cage::Cages::new(puzzle)),
            }
        }
        data
    }
}

/// The data of those examples on the rules page that a template cannot work out by itself.
#[derive(Serialize)]
pub(super) struct Examples {
    /// By the size of the grid.
    cage: BTreeMap<usize, cage::Example>,
}

impl Examples {
    pub fn new() -> Self {
        Self { cage: cage::Example::by_size() }
    }
}
