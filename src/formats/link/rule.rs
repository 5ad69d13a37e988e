//! How f-puzzles data holds each of our rules.

use serde_json::Value;

use super::{cage, sandwich};
use crate::formats::error::Cause;
use crate::model::{Figure, Puzzle};
use crate::rules::{Constraint, Rule};

pub(super) struct RuleForm {
    /// The key of the list of its constraints.
    pub key: &'static str,
    /// The rule for a player, since SudokuPad only draws it.
    pub words: &'static str,
    pub read: fn(&Figure, &[Value]) -> Result<Vec<Constraint>, Cause>,
    pub write: fn(&Puzzle) -> Vec<Value>,
}

impl RuleForm {
    pub fn of(rule: Rule) -> Self {
        match rule {
            Rule::Sandwich => sandwich::FORM,
            Rule::Cage => cage::FORM,
        }
    }
}
