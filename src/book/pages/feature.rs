//! What a figure needs drawn that an older template would leave out without a word.
//!
//! A template reports each feature that it draws, with `drew` in `drawing.typ`, and `render` refuses a document that
//! lacks a report. Whatever the first release's templates draw needs none.

use std::collections::BTreeSet;

use crate::model::{Rule, UnitKind, Variant, named_enum};

named_enum! {
    /// Its name is the one that templates report, and completes "the puzzle's … are not drawn".
    pub(crate) enum Feature as "feature" {
        Cages = "cages",
    }
}

impl Feature {
    pub fn of(variant: Variant) -> BTreeSet<Self> {
        let of_rule = |rule: &Rule| match rule {
            Rule::Sandwich => None,
            Rule::Cage => Some(Self::Cages),
        };
        let of_unit = |kind| match kind {
            UnitKind::Row | UnitKind::Column | UnitKind::Box => None,
        };
        let of_units = variant.figure().units().filter_map(|unit| of_unit(unit.kind));
        variant.rules().iter().filter_map(of_rule).chain(of_units).collect()
    }

    /// Whether an answer would mislead without it.
    pub fn is_needed_in_answers(self) -> bool {
        match self {
            Self::Cages => false,
        }
    }
}
